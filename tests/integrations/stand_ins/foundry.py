"""A stand-in for Foundry's server. Like it, this sends every document to every browser."""

import json
import zipfile
from copy import deepcopy

from tests.integrations.stand_ins.host import HERE, Host

GM, PLAYER = 4, 1
DARK = {"bright": 0, "dim": 0, "color": None, "alpha": 0.5, "animation": {"type": None}}


def token(actor_id, **light):
    return {"actorId": actor_id, "x": 200, "y": 300, "width": 1, "height": 1, "light": DARK | light}


WORLD = {
    "User.ann": {"name": "Ann", "role": GM},
    "User.ben": {"name": "Ben", "role": GM},
    "User.sam": {"name": "Sam", "role": PLAYER},
    "User.zoe": {"name": "Zoe", "role": PLAYER},
    "Actor.a1": {"name": "Mira", "ownership": {"sam": 3}},
    "Actor.a2": {"name": "Tam", "ownership": {"zoe": 3}},
    "Actor.a3": {"name": "Innkeeper", "ownership": {}},
    "Scene.crypt": {"active": True, "grid": {"size": 100, "units": "ft"}},
    "Scene.crypt.Token.mira": token("a1"),
    "Scene.crypt.Token.tam": token("a2", dim=2, color="#0000ff"),
    "Scene.crypt.Wall.oak": {"door": 1, "ds": 0},
    "Scene.tower": {"active": False, "grid": {"size": 100, "units": "m"}},
    "Scene.tower.Token.mira": token("a1"),
    "Setting.core/time": {"value": 1000},
    "Setting.core/paused": {"value": True},
}


class Foundry(Host):
    def __init__(self, module_zip):
        with zipfile.ZipFile(module_zip) as archive:
            files = {f"/modules/linkboy/{name}": archive.read(name) for name in archive.namelist()}
        page = b'<!doctype html><title>Foundry</title><script type="module" src="/foundry.js">'
        files |= {"/": page + b"</script>", "/foundry.js": (HERE / "foundry.js").read_bytes()}
        super().__init__(files)
        self.documents, self.refused = deepcopy(WORLD), []

    def __getitem__(self, uuid):
        with self.lock:
            return deepcopy(self.documents[uuid])

    def all(self, kind):
        with self.lock:
            found = self.documents.items()
            return deepcopy([data for uuid, data in found if uuid.split(".")[-2] == kind])

    def setting(self, name):
        return self[f"Setting.{name}"]["value"]

    @property
    def everything_sent(self):
        return "\n".join(self.traffic)

    def joined(self, client):
        self.send({"world": self.documents, "active": list(self.clients.values())}, client)
        self.send({"active": list(self.clients.values())})

    def left(self):
        self.send({"active": list(self.clients.values())})

    def received(self, client, change):
        user, uuid, data = self.clients[client], change["uuid"], change["data"]
        theirs = uuid == f"User.{user}" or (".Wall." in uuid and list(data or {}) == ["ds"])
        if not (theirs or self.documents[f"User.{user}"]["role"] == GM):
            self.refused.append(change)
            return self.send(change | {"error": "You lack permission."}, client)
        if change["action"] == "create" and uuid in self.documents:
            return self.send(change | {"error": "The _id already exists."}, client)
        if change["action"] == "delete":
            del self.documents[uuid]
        elif change["action"] == "update" and not uuid.startswith("Setting."):
            merge(self.documents[uuid], json.loads(json.dumps(data)))
        else:
            self.documents[uuid] = data
        return self.send(change | {"userId": user, "result": self.documents.get(uuid)})


def merge(target, changes):
    for key, value in changes.items():
        if key.startswith("-="):
            target.pop(key[2:], None)
        elif isinstance(value, dict):
            target[key] = target[key] if isinstance(target.get(key), dict) else {}
            merge(target[key], value)
        else:
            target[key] = value
