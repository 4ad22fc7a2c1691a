"""A stand-in for Roll20's chat server. The user `mod` is the sandbox that runs Mods."""

import re

from tests.integrations.stand_ins.host import HERE, Host

GMS = {"ann", "ben"}
# What Roll20 would take for a roll, an attribute, an ability, a query, a macro or Markdown.
INTERPRETED = re.compile(r"\[\[|[@%?&]\{|\{\{|(?<!&)#\w|\]\(|\*|`")


class Roll20(Host):
    def __init__(self, built):
        super().__init__(
            {
                "/editor/": b'<!doctype html><script type="module" src="/roll20.js"></script>',
                "/sandbox/": b'<!doctype html><script type="module" src="/sandbox.js"></script>',
                "/roll20.js": (HERE / "roll20.js").read_bytes(),
                "/sandbox.js": (HERE / "roll20-sandbox.js").read_bytes(),
                "/linkboy.user.js": (built / "linkboy.user.js").read_bytes(),
                "/linkboy-mod.js": (built / "linkboy-mod.js").read_bytes(),
            }
        )
        self.chat, self.interpreted = [], []

    def joined(self, client):
        user = self.clients[client]
        self.send([each for each in self.chat if user != "mod" and shown(each, user)], client)

    def received(self, client, said):
        for line in said["text"].splitlines():
            if INTERPRETED.search(line):
                self.interpreted.append(line)
            kind = "api" if line[:1] == "!" else "whisper" if line[:6] == "/w gm " else "general"
            message = {
                "id": f"-N{len(self.chat):018}",
                "type": kind,
                "playerid": said.get("playerid", self.clients[client]),
                "who": said["who"],
                "content": line.removeprefix("/w gm "),
            }
            self.chat.append(message)
            for each, user in self.clients.items():
                if shown(message, user):
                    self.send([message], each)


def shown(message, user):
    if user == "mod" or message["type"] == "api":
        return user == "mod"
    return message["type"] == "general" or user in GMS or user == message["playerid"]
