"""Requests that are made to be costly, each in its own way."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import fmean

import msgspec

from benchmarks.bystander import games
from benchmarks.bystander.asking import Asking
from benchmarks.bystander.calls import Call, Http, UnreadStreams
from benchmarks.bystander.games import TEXT, Order, Plan, Rehearsal
from benchmarks.bystander.venue import Case, Venue
from benchmarks.load import Game, request
from benchmarks.work import Json
from linkboy.api.operations import OPERATIONS
from linkboy.game import limits
from linkboy.sessions.map_room import TOKENS_FEWEST

KIND = "Made to be costly"
CASES: list[Case] = []
ALIASES = 50
EMOJI = "\N{FIRE}" * 16_000
FILE_BYTES = 8_000_000

Prepare = Callable[[Venue], Call]


def case(name: str, *, on_each_store: bool = False) -> Callable[[Prepare], None]:
    def declare(prepare: Prepare) -> None:
        @contextmanager
        def call(venue: Venue) -> Iterator[Call]:
            yield prepare(venue)

        CASES.append(Case(KIND, name, call, on_each_store))

    return declare


def _played(venue: Venue, setup: Json, orders: list[Order]) -> Game:
    game = Rehearsal(setup)
    game.do(orders)
    return venue.restore(game.export())


def _logged(venue: Venue, orders: list[Order], entries: int) -> Game:
    game = Rehearsal(games.small())
    game.log(game.do(orders), venue.size.of(entries))
    return venue.restore(game.export())


def _notes(venue: Venue, text: str, count: int) -> Game:
    return _logged(venue, [("note", {"text": text})], count)


def _rest(name: str, game: Game, by: str = "referee", /, **input: object) -> Call:
    return Asking(OPERATIONS[name], game, input, by=by).rest()


def _crowd(venue: Venue, **each: object) -> list[Json]:
    count = venue.size.of(limits.CHARACTERS)
    return [{"id": f"c{n}", "name": f"C{n}", **each} for n in range(count)]


def _hub(exits: int) -> Json:
    """All its doors are in the first area."""
    rooms = min(exits, limits.AREAS - 1)
    return {
        "areas": [{"id": "hub"}] + [{"id": f"a{n}"} for n in range(rooms)],
        "exits": [
            {"id": f"e{n}", "between": ["hub", f"a{n % rooms}"], "door": {}} for n in range(exits)
        ],
    }


# With no token


def _query(text: str, or_refused: str = "limit") -> Call:
    return Http(request("/graphql", {"query": text}), 200, b'"data":{', or_refused)


def _aliased(field: str, count: int = ALIASES) -> str:
    return " ".join(f"a{n}: {field}" for n in range(count))


@case("Introspection under 50 aliases")
def _(venue: Venue) -> Call:
    kind = "type { kind name ofType { kind name ofType { kind name } } }"
    fields = f"fields {{ name description {kind} args {{ name description {kind} }} }}"
    types = f"types {{ kind name description {fields} inputFields {{ name description {kind} }} }}"
    aliases = _aliased("__schema { ...all }", venue.size.of(ALIASES))
    return _query(f"{{ {aliases} }} fragment all on __Schema {{ {types} }}")


@case("Aliases inside nested fragments")
def _(venue: Venue) -> Call:
    outer = _aliased("types { ...kind }", venue.size.of(4))
    inner = _aliased("fields { ...field }", venue.size.of(11))
    return _query(
        f"{{ __schema {{ {outer} }} }} fragment kind on __Type {{ {inner} }}"
        " fragment field on __Field { type { ...inside ofType { ...inside } } }"
        " fragment inside on __Type { fields { name description type { kind name } } }"
    )


@case("A query that repeats a field 9,000 times")
def _(venue: Venue) -> Call:
    query = f"{{ rulesets {{ ... on RulesetList {{ rulesets {{ {'id ' * 9_000} }} }} }} }}"
    return _query(query, "Validation aborted|repeats")


@case("The first `/openapi.json`")
def _(venue: Venue) -> Call:
    return Http(request("/openapi.json"), expected=b"passTime")


# A spectator


def _log_under_aliases(venue: Venue, text: str) -> Call:
    asking = Asking(
        OPERATIONS["getLog"], _notes(venue, text, 1000), by="spectator", or_refused="limit"
    )
    return asking.graphql(venue.schema, f"entries {{ events {{ {_aliased('text')} }} }}")


@case("50 aliases of the text of 1,000 long notes", on_each_store=True)
def _(venue: Venue) -> Call:
    return _log_under_aliases(venue, games.prose(TEXT))


@case("50 aliases of the text of 1,000 notes of emoji")
def _(venue: Venue) -> Call:
    return _log_under_aliases(venue, EMOJI)


@case("The recap of 100 notes of asterisks")
def _(venue: Venue) -> Call:
    return _rest("getRecap", _notes(venue, "*" * TEXT, 100), "spectator")


@case("The recap of a full ordinary log", on_each_store=True)
def _(venue: Venue) -> Call:
    game = Rehearsal(games.small())
    game.do([*games.torches(1), ("placeParty", {"areaId": "room-15"})])
    entries = game.do([("move", {"exitId": "door-16"})] * 2 + games.ORDINARY)
    fitting = int(games.LOG_BYTES / fmean(map(len, entries)))
    game.log(entries, venue.size.of(min(fitting, games.LOG_ENTRIES)))
    return _rest("getRecap", venue.restore(game.export()), "spectator")


@case("A page of a log that is all secret", on_each_store=True)
def _(venue: Venue) -> Call:
    game = _logged(venue, [("roll", {"dice": "1d6", "secret": True})], games.LOG_ENTRIES)
    return _rest("getLog", game, "spectator")


@case("100 unread streams behind 300 long notes", on_each_store=True)
def _(venue: Venue) -> Call:
    asked = _notes(venue, games.prose(TEXT), 300).rest("/stream?after=0", by="spectator")
    return UnreadStreams(asked, venue.size.of(100), venue.size.quiet_seconds / 2)


@case("A token's share of unread streams of the largest map")
def _(venue: Venue) -> Call:
    asked = venue.shared(Plan(True)).rest("/stream?views=map", by="spectator")
    return UnreadStreams(asked, TOKENS_FEWEST, venue.size.quiet_seconds / 2)


@case("The largest map, by a query with a directive")
def _(venue: Venue) -> Call:
    asking = Asking(
        OPERATIONS["getMap"], venue.shared(Plan(True)), by="spectator", or_refused="limit"
    )
    return asking.graphql(venue.schema, "areas { id name } exits @skip(if: false) { id between }")


@case("The drawing of 200,000 shapes")
def _(venue: Venue) -> Call:
    shapes = [{"x": n % 100, "y": n // 100, "width": 1, "height": 1} for n in range(10_000)]
    areas = [{"id": f"a{n}", "shapes": shapes[: venue.size.of(10_000)]} for n in range(20)]
    return _rest("getMapSvg", _played(venue, games.small(dungeon={"areas": areas}), []))


# A player


@case("The actions with 499 dropped torches")
def _(venue: Venue) -> Call:
    orders: list[Order] = []
    for n in range(venue.size.of(limits.LIGHTS_AND_TIMERS - 1)):
        torch = {"lightId": f"torch-{n}"}
        orders += [("kindleLight", {"characterId": "ada"} | torch), ("dropLight", torch)]
    return _rest("getActions", _played(venue, games.small(), orders), "player")


@case("The actions with 100 characters and 4,000 doors")
def _(venue: Venue) -> Call:
    setup = games.small(characters=_crowd(venue), dungeon=_hub(venue.size.of(4_000)))
    return _rest("getActions", venue.create(setup), "player")


@case("The actions with 100 laden characters, half of them dead")
def _(venue: Venue) -> Call:
    items = [{"name": games.prose(200), "value": 1}] * venue.size.of(limits.THINGS)
    crowd = _crowd(venue, items=items, supplies={"food": 9})
    crowd[1::2] = [each | {"status": "dead"} for each in crowd[1::2]]
    return _rest("getActions", venue.create(games.small(characters=crowd)), "player")


@case("`roll` where the characters carry 8 MB", on_each_store=True)
def _(venue: Venue) -> Call:
    items = [{"name": games.prose(200), "magic": games.prose(500)}] * venue.size.of(limits.THINGS)
    game = venue.create(games.small(characters=_crowd(venue, items=items)))
    return _rest("roll", game, "player", dice="1d6")


# The referee


@case("`passTime` as 100 groups meet a row of 99 times `1000d1000`")
def _(venue: Venue) -> Call:
    crowd = [each | {"areaId": each["id"]} for each in _crowd(venue)]
    table = {"id": "horde", "rows": [{"text": "1000d1000 " * venue.size.of(99)}]}
    dungeon = {"areas": [{"id": each["id"]} for each in crowd], "tables": [table]}
    always = {"wandering": {"check": {"target": 1}}}
    setup = games.small(characters=crowd, houseRules=always, dungeon=dungeon | {"tableId": "horde"})
    asked = venue.create(setup).rest("/pass-time", {"turns": 1})
    return Http(asked, expected=b"encounter.pending", or_refused="limit")


@case("`passTime` of 30 days under 500 repeating timers")
def _(venue: Venue) -> Call:
    timers: list[Order] = [
        ("startTimer", {"name": games.prose(200), "seconds": 1 + n / 997, "repeats": True})
        for n in range(venue.size.of(limits.LIGHTS_AND_TIMERS))
    ]
    game = _played(venue, games.small(), timers)
    return _rest("passTime", game, seconds=venue.size.of(limits.JUMP_SECONDS))


@case("`restock` of 500 areas, with dice for their coins")
def _(venue: Venue) -> Call:
    ids = [f"a{n}" for n in range(venue.size.of(limits.RESTOCKED))]
    table = {"id": "rats", "rows": [{"text": "2d4 rats"}]}
    dungeon = {"areas": [{"id": id} for id in ("hall", *ids)], "tables": [table]}
    game = venue.create(games.small(dungeon=dungeon))
    return _rest("restock", game, areaIds=ids, tableId="rats", coins="100d6")


def _beside_a_hub(venue: Venue, path: str) -> Call:
    dungeon = _hub(venue.size.of(limits.EXITS)) | {"start": "a0"}
    game = venue.create(games.small(dungeon=dungeon))
    return Http(game.rest(path, {"areaId": "hub"}), or_refused="limit")


@case("`placeParty` in an area of 20,000 doors")
def _(venue: Venue) -> Call:
    return _beside_a_hub(venue, "/place-party")


@case("`removeArea` with 20,000 doors", on_each_store=True)
def _(venue: Venue) -> Call:
    return _beside_a_hub(venue, "/remove-area")


# A creator


def _converting(file: bytes, status: int) -> Call:
    return Http(request("/v1/dungeons/convert", file), status, or_refused="limit|too long")


def _unknown_keys(venue: Venue) -> Json:
    return dict.fromkeys(map(str, range(venue.size.of(700_000))), 0)


@case("Converting 839 KB of combining marks")
def _(venue: Venue) -> Call:
    # Normalising must put all of the second kind before all of the first.
    marks = "".join(mark * venue.size.of(839_000 // 4) for mark in "\u0301\u0316")
    return _converting(f"1, a{marks}\n2, an ogre\n".encode(), 200)


@case("Converting 49 KB of YAML aliases")
def _(venue: Venue) -> Call:
    things = ", ".join(["{name: a}"] * limits.THINGS)
    areas = [f"- &a {{id: a, creatures: &c [{things}], traps: *c, treasure: *c}}"]
    areas += [f"- {{<<: *a, id: a{n}}}" for n in range(venue.size.of(2_300))]
    return _converting("\n".join(("areas:", *areas)).encode(), 200)


@case("Converting 8 MB of unknown keys")
def _(venue: Venue) -> Call:
    return _converting(msgspec.json.encode({"areas": []} | _unknown_keys(venue)), 409)


@case("A new session with 8 MB of unknown keys")
def _(venue: Venue) -> Call:
    setup = msgspec.json.encode(games.small() | _unknown_keys(venue))
    return Http(request("/v1/sessions", setup), 422, or_refused="limit")


@case("A new session with 500,000 traps")
def _(venue: Venue) -> Call:
    areas = [
        {"id": f"a{n}", "traps": [{}] * limits.THINGS} for n in range(venue.size.of(limits.AREAS))
    ]
    setup = msgspec.json.encode(games.small(dungeon={"areas": areas}))
    return Http(request("/v1/sessions", setup), 201, or_refused="limit")


@case("A query with 8 MB of empty variables")
def _(venue: Venue) -> Call:
    body = {"query": "{ __typename }", "variables": {"a": [{}] * venue.size.of(FILE_BYTES // 3)}}
    return Http(
        request("/graphql", msgspec.json.encode(body)), expected=b"Query", or_refused="limit"
    )
