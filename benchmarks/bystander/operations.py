"""A case for every operation, through each API, at its usual size and at the limits."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import product

import msgspec

from benchmarks.bystander import games
from benchmarks.bystander.asking import Asking
from benchmarks.bystander.calls import Call
from benchmarks.bystander.games import Plan
from benchmarks.bystander.venue import Case, Venue
from benchmarks.load import Game
from benchmarks.work import Json
from linkboy.api.operation import Needs, Operation
from linkboy.api.operations import OPERATIONS
from linkboy.game.catalog import PROCEDURES
from linkboy.sessions.settings import LOG_PAGE, TOKENS, WEBHOOKS
from linkboy.sessions.webhooks.managing import EVENT_TYPES
from tests.support.pictures import box, noise, picture, saved

APIS = ("REST", "GraphQL")
# They spoil their game, so they come after all that can share it.
LAST = ("trimLog", "deleteSession")
# The characters in each area that fill 8 MiB: of a new session, and of an export with no tables.
TEXT_IN_A_SETUP, TEXT_IN_AN_EXPORT = 400, 290


@dataclass(frozen=True)
class Use:
    operation: Operation
    api: str
    at_limits: bool
    by: str = "referee"

    @property
    def case(self) -> Case:
        operation, size = self.operation, "at the limits" if self.at_limits else "usual"
        if operation.needs is Needs.KEY:
            kind = "Creating, importing, converting"
        else:
            kind = "Reads" if operation.method == "GET" else "Commands"
        name = f"`{operation.name}`{'' if self.by == 'referee' else f' by a {self.by}'}"
        on_each_store = operation.path.startswith("/v1/sessions") and self.by == "referee"
        return Case(f"{kind}, {size}", f"{name}, {size}, {self.api}", self._call, on_each_store)

    @contextmanager
    def _call(self, venue: Venue) -> Iterator[Call]:
        name = self.operation.name
        prepare = _procedure if name in PROCEDURES else _PREPARED.get(name, _example)
        with contextmanager(prepare)(self, venue) as asking:
            yield asking.rest() if self.api == "REST" else asking.graphql(venue.schema)

    @property
    def plan(self) -> Plan:
        return Plan(self.at_limits, full_log=self.at_limits)

    def asking(self, game: Game | None, input: Json | None = None, file: bytes = b"") -> Asking:
        return Asking(self.operation, game, input or {}, file, self.by)


def cases() -> list[Case]:
    uses = []
    for at_limits, operation in product((False, True), OPERATIONS.values()):
        uses += [Use(operation, api, at_limits) for api in APIS]
        # A player's view is built by other code, from what the party knows.
        reads_a_game = operation.method == "GET" and operation.needs is Needs.TOKEN
        if reads_a_game and "Referee only" not in operation.doc:
            uses.append(Use(operation, "REST", at_limits, "player"))
    return [use.case for use in sorted(uses, key=lambda use: use.operation.name in LAST)]


def _example(use: Use, venue: Venue) -> Iterator[Asking]:
    game = venue.shared(use.plan) if use.operation.needs is Needs.TOKEN else None
    asking = use.asking(game, use.operation.example)
    too_long = use.operation.in_parts and use.at_limits and use.api == "GraphQL"
    yield replace(asking, or_refused="through GraphQL") if too_long else asking


def _procedure(use: Use, venue: Venue) -> Iterator[Asking]:
    procedure = PROCEDURES[use.operation.name]
    plan = use.plan
    if procedure.example_ruleset != plan.ruleset:
        plan = Plan(use.at_limits, procedure.example_ruleset)
    game = venue.shared(plan)
    for name in procedure.after:
        venue.tell(game.rest(f"/{PROCEDURES[name].path}", PROCEDURES[name].example))
    yield use.asking(game, procedure.example)
    for _ in range(venue.tell(game.rest())["referee"]["undoSteps"]):
        venue.tell(game.rest("/undo", {}))


def _create(use: Use, venue: Venue) -> Iterator[Asking]:
    setup = games.large(venue.size, text=TEXT_IN_A_SETUP) if use.at_limits else games.small()
    yield use.asking(None, setup)


def _import(use: Use, venue: Venue) -> Iterator[Asking]:
    if use.at_limits and use.api == "GraphQL":  # which takes only 8 MiB
        dungeon = games.large_dungeon(venue.size, TEXT_IN_AN_EXPORT)
        yield use.asking(None, file=games.Rehearsal(games.small(dungeon=dungeon)).export())
    else:
        yield use.asking(None, file=games.export(venue.size, use.plan))


def _convert(use: Use, venue: Venue) -> Iterator[Asking]:
    setup = games.large(venue.size, text=TEXT_IN_A_SETUP) if use.at_limits else games.small()
    yield use.asking(None, file=msgspec.json.encode(setup["dungeon"]))


def _add_files(use: Use, venue: Venue) -> Iterator[Asking]:
    game = venue.shared(use.plan)
    yield use.asking(game, file=use.operation.example.encode())
    venue.tell(game.rest("/undo", {}))


def _picture(use: Use, venue: Venue) -> Iterator[Asking]:
    """All of it is the floor of one lit hall. At the limits, its file is 4 MiB."""
    side = venue.size.of(1180) if use.at_limits else 200
    level = {"level": 1, "picture": picture(saved(noise(side, side)), forPlayers=True)}
    hall = {"lit": True, "shapes": [box(0, 0, 100, 100)]}
    game = venue.create(games.small(dungeon={"areas": [hall], "levels": [level]}))
    yield use.asking(game, use.operation.example)


def _stream(use: Use, venue: Venue) -> Iterator[Asking]:
    game = venue.shared(use.plan)
    version = venue.tell(game.rest("/note", {"text": "The last entry."}))["version"]
    behind = LOG_PAGE if use.at_limits else 20
    yield replace(use.asking(game, {"after": max(0, version - behind)}), up_to=version)


def _tokens(use: Use, venue: Venue) -> Iterator[Asking]:
    game = venue.shared(use.plan)

    def issued() -> set[str]:
        return {each["id"] for each in venue.tell(game.rest("/tokens"))["tokens"]}

    wanted = venue.size.of(TOKENS - 1) if use.at_limits else 0
    for _ in range(wanted - len(issued())):
        venue.tell(game.rest("/invite", {"name": games.prose(200)}))
    before, input = issued(), use.operation.example
    if "tokenId" in input:  # Other cases need the example's.
        input = {"tokenId": venue.tell(game.rest("/invite", {}))["id"]}
    yield use.asking(game, input)
    for id in issued() - before:
        venue.tell(game.rest("/revoke-token", {"tokenId": id}))


def _webhooks(use: Use, venue: Venue) -> Iterator[Asking]:
    game, adds = venue.shared(use.plan), use.operation.name == "addWebhook"
    new = OPERATIONS["addWebhook"].example | {"url": venue.webhook_url}
    if use.at_limits:
        new |= {"url": venue.webhook_url.ljust(1000, "x"), "eventTypes": sorted(EVENT_TYPES)}
        for number in range(WEBHOOKS - 1):
            venue.tell(game.rest("/add-webhook", new | {"id": f"other-{number}"}))
    if not adds:
        venue.tell(game.rest("/add-webhook", new))
    yield use.asking(game, new if adds else use.operation.example)
    for each in venue.tell(game.rest("/webhooks"))["webhooks"]:
        venue.tell(game.rest("/remove-webhook", {"webhookId": each["id"]}))


def _spoil(use: Use, venue: Venue) -> Iterator[Asking]:
    # A full log is slow to import, and the APIs do not differ in what becomes of it.
    game = venue.take(use.plan if use.api == "REST" else Plan(use.at_limits))
    trims = use.operation.name == "trimLog"
    yield use.asking(game, {"upTo": venue.tell(game.rest())["version"] - 1} if trims else {})


_PREPARED: dict[str, Callable[[Use, Venue], Iterator[Asking]]] = {
    "createSession": _create,
    "importSession": _import,
    "convertDungeon": _convert,
    "addFiles": _add_files,
    "getPicture": _picture,
    "stream": _stream,
    **{name: _tokens for name, each in OPERATIONS.items() if each.topic == "tokens"},
    **{name: _webhooks for name, each in OPERATIONS.items() if each.topic == "webhooks"},
    **dict.fromkeys(LAST, _spoil),
}
