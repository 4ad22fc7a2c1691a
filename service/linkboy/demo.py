"""A short delve in the sample dungeon, played over HTTP against a server of its own."""

import asyncio
import json
import socket
import textwrap
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx
import uvicorn

from linkboy import logs, rulesets, server
from linkboy.sessions.service import Sessions
from linkboy.settings import ServeOptions
from linkboy.store import open_store

Json = dict[str, Any]

SEED = "snuff"
WIDTH = 100


def play(ruleset: str, seed: str = SEED) -> None:
    """Prints the delve. Any seed will do: the party answers whatever the dice bring."""
    rulesets.resolve(ruleset)
    logs.configure("warning")
    server.run(_play(ruleset, seed))


async def _play(ruleset: str, seed: str) -> None:
    async with _own_server() as http:
        rules = (await http.get(f"/v1/rulesets/{ruleset}")).raise_for_status().json()
        created = await http.post("/v1/sessions", json=_setup(rules, seed))
        print(f"Linkboy plays '{ruleset}': {rules['name']}.")
        print(textwrap.fill(rules["credit"], WIDTH))
        print("Each > is a call to the API. Only the referee hears what is marked [secret].\n")
        await _delve(Party(Table(http, created.raise_for_status().json()), rules))


@asynccontextmanager
async def _own_server() -> AsyncIterator[httpx.AsyncClient]:
    with TemporaryDirectory() as directory, socket.create_server(("127.0.0.1", 0)) as listener:
        options = ServeOptions(data_dir=Path(directory))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        async with open_store(options.store) as store, Sessions(store, options.sessions) as games:
            app = server.build_app(games, options)
            running = uvicorn.Server(uvicorn.Config(app, lifespan="off", log_config=None))
            serving = asyncio.create_task(running.serve([listener]))
            try:
                async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=60) as http:
                    yield http
            finally:
                running.should_exit = True
                await serving


def _setup(rules: Json, seed: str) -> Json:
    # Danger Rolls add an ability. Other rulesets take a character without any to be average.
    score = 14 if rules["scores"]["modifiers"] else 2
    able = (
        {"abilities": dict.fromkeys(("str", "dex", "wil", "wis"), score)} if rules["danger"] else {}
    )
    pip = {"species": "halfling", "small": True, "employerId": "mira", "supplies": {"torch": 50}}
    return {
        "name": "The raid on the Sunken Chandlery",
        "ruleset": rules["id"],
        "seed": seed,
        "characters": [
            {"name": "Mira", "species": "elf", "holding": ["her bow"], **able},
            {"name": "Tam", "holding": ["his axe"], "supplies": {"spike": 4}, **able},
            {"name": "Pip", **pip, **able},
        ],
        "dungeon": json.loads((files(rulesets) / "sample_dungeon.json").read_bytes()),
    }


class Table:
    """One game over HTTP. It prints the referee's log as it grows."""

    def __init__(self, http: httpx.AsyncClient, created: Json) -> None:
        self.http = http
        self.session: Json = created["session"]
        self.tokens: dict[str, str] = created["tokens"]
        self.path = f"/v1/sessions/{self.session['id']}"
        self.printed = 0

    def _as(self, role: str) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.tokens[role]}"}

    async def get(self, role: str, path: str = "") -> Any:
        response = await self.http.get(self.path + path, headers=self._as(role))
        return response.raise_for_status().json()

    async def post(self, role: str, procedure: str, order: Json) -> httpx.Response:
        return await self.http.post(f"{self.path}/{procedure}", json=order, headers=self._as(role))

    async def call(self, role: str, procedure: str, **order: Any) -> dict[str, Json]:
        return await self.report(role, procedure, await self.post(role, procedure, order))

    async def report(self, role: str, procedure: str, response: httpx.Response) -> dict[str, Json]:
        response.raise_for_status()
        print(f"> {role}: {procedure}")
        return await self.read_log()

    async def read_log(self) -> dict[str, Json]:
        """Prints what is new, and returns the last event of each type."""
        entries = (await self.get("referee", f"/log?after={self.printed}"))["entries"]
        events = [event for entry in entries for event in entry["events"]]
        for event in events:
            hours, minutes = divmod(int(event["at"]) // 60, 60)
            margin = f"  {hours}:{minutes:02} {'[secret]' * (event['audience'] == 'referee'):9}"
            lines = textwrap.wrap(event["text"], WIDTH - len(margin))
            print(margin + f"\n{' ' * len(margin)}".join(lines))
        self.session = await self.get("referee")
        self.printed = max((entry["version"] for entry in entries), default=self.printed)
        return {event["type"]: event for event in events}

    async def known_doors(self) -> Json:
        return {way["id"]: way["door"] for way in (await self.get("player", "/map"))["exits"]}

    def stage(self) -> str | None:
        encounter = self.session["encounter"]
        return encounter["stage"] if encounter else None


class Party:
    """Does as it is told, and deals with what gets in the way: rest, turns, darkness, creatures."""

    def __init__(self, table: Table, rules: Json) -> None:
        self.table = table
        self.rules = rules

    def hands(self, *ids: str) -> list[str]:
        """In turn order, characters act one at a time."""
        return list(ids[:1] if self.rules["rounds"] else ids)

    async def do(self, procedure: str, **order: Any) -> dict[str, Json]:
        table = self.table
        while True:
            response = await table.post("player", procedure, order)
            refusal = response.json().get("code")
            if refusal in ("notYourTurn", "noActionsLeft"):
                whose = table.session["round"]["characterId"]
                await table.call("player", "end-turn", characterId=whose)
            elif refusal == "restRequired":
                await table.call("player", "rest")
            elif refusal == "doorStuck":
                await self.force(order["exitId"])
            else:
                told = await table.report("player", procedure, response)
                if "action.interrupted" not in told:
                    await self.recover()
                    return told
            await self.recover()

    async def force(self, exit_id: str) -> None:
        while not (await self.table.known_doors())[exit_id]["open"]:
            await self.do("force-door", characterIds=self.hands("tam", "mira"), exitId=exit_id)

    async def recover(self) -> None:
        while self.table.session["referee"]["encounters"]:
            await self.meet()
        await self.keep_a_light()

    async def keep_a_light(self) -> None:
        table = self.table
        burning = [light for light in table.session["lights"] if light["state"] == "burning"]
        if not burning:
            await table.call("player", "kindle-light", characterId="pip")
        elif not burning[0]["holderId"]:
            await table.call("player", "pick-up-light", characterId="pip", lightId=burning[0]["id"])

    async def meet(self) -> None:
        """Linkboy runs no combat: the referee only says how it ended, and how long it took."""
        table = self.table
        told = await table.call("referee", "start-encounter")
        if "reaction.decided" not in told:
            told = await table.call("referee", "stand", force="superior")
        fight = told["reaction.decided"]["reaction"] in ("attacks", "hostile")
        print("The table plays out the fight." if fight else "The two sides part in peace.")
        await table.call("referee", "end-encounter", turns=int(fight), defeated=True)


async def _delve(party: Party) -> None:
    table = party.table
    await table.read_log()
    if table.session["clock"]["mode"] == "realtime":
        await table.call("referee", "resume")
    await party.keep_a_light()
    if party.rules["light"]["dimUnlessHeld"]:
        await party.do("aid", characterId="pip", aidingId="mira")
    await _break_in(party)
    await _rob_the_counting_house(party)
    await _try_the_south_wall(party)

    session = await table.get("player")
    mapped, whole = [
        len((await table.get(role, "/map"))["areas"]) for role in ("player", "referee")
    ]
    print(
        f"\nIn Turn {session['clock']['turn']} the party has {session['parties'][0]['haul']:,} "
        f"coins, and has mapped {mapped} of the {whole} areas.\n"
        "Run a game of your own with `linkboy serve`."
    )


async def _break_in(party: Party) -> None:
    print("\n== A stuck door ==")
    await party.do("move", exitId="landing-east")
    await party.do("listen", characterIds=party.hands("mira", "tam"), exitId="hall-north")
    await party.force("hall-north")
    await party.do("spike-door", characterId="tam", exitId="hall-north")
    await party.do("move", exitId="hall-north")
    await party.meet()
    await party.recover()


async def _rob_the_counting_house(party: Party) -> None:
    print("\n== A key, a trap and a chest ==")
    await party.do("move", exitId="dipping-east")
    await party.do("take-item", characterId="mira", itemId="brass-key")
    await party.do("move", exitId="dormitory-south")
    await party.do("unlock-door", characterId="mira", exitId="gallery-east")
    await party.do("move", exitId="gallery-east")
    await party.do("open-chest", characterId="tam", treasureId="chest")
    await party.do("load-coins", characterIds=party.hands("tam", "pip"), coins=1000)
    told = await party.do(
        "search-container", characterId="mira", treasureId="chest", meanwhile=True
    )
    if "secret.found" in told:
        await party.do("take-item", characterId="mira", itemId="boots")
        await party.do("wear-item", characterId="mira", itemId="boots")
    if not party.rules["clock"]["actionsTakeTime"]:
        print("They agree to spend 55 minutes on the ledgers, and cut to the chase.")
        await party.table.call("referee", "pass-time", seconds=55 * 60)
        await party.recover()


async def _try_the_south_wall(party: Party) -> None:
    print("\n== The south wall ==")
    searchers = ["mira", "tam", "pip"]
    while "counting-south" not in await party.table.known_doors():
        if not searchers:
            print("They give up, and never learn what lay behind it.")
            return
        await party.do("search", characterIds=[searchers.pop(0)], feet=10, direction="south")
    await party.do("move", exitId="counting-south")
    await _run_for_it(party.table)


async def _run_for_it(table: Table) -> None:
    await table.call("referee", "start-encounter")
    print("The kneeling figures stand up. Nobody waits to learn what they want.")
    response = await table.post("player", "flee", {})
    if response.json().get("code") == "cannotEvade":
        print(response.json()["detail"])
    else:
        await table.report("player", "flee", response)
    if table.stage() == "pursuit":
        await table.call("player", "drop-lure", lure="treasure", characterId="tam")
    for exit_id in ("counting-south", "gallery-east", "hall-east"):
        if table.stage() == "pursuit":
            await table.call("player", "run", exitId=exit_id)
    if table.stage():
        print("The party turns, and the table plays out the fight.")
        await table.call("referee", "end-encounter", turns=1, defeated=True)
