"""The limits on a game: at the limit it works, and above it is refused with nothing changed."""

import re
import socket
from itertools import pairwise

import msgspec
import pytest

from tests.limits.capped import BARE, MIB, refused
from tests.limits.conftest import capped
from tests.support.large import crowd, hub, scattered
from tests.support.server import Game, bearer

DAY = 24 * 3600


def areas(n):
    return {"dungeon": {"areas": [{"id": f"a{each}"} for each in range(n)]}}


def exits(n):
    ends = ([f"a{each % 5000}", f"a{(each + 1) % 5000}"] for each in range(n))
    joined = [{"id": f"e{each}", "between": pair} for each, pair in enumerate(ends)]
    return {"dungeon": areas(5000)["dungeon"] | {"exits": joined}}


def characters(n):
    return {"characters": [{"name": f"C{each}"} for each in range(n)]}


def parties(n):
    return {"parties": [{"id": f"p{each}"} for each in range(n)]}


def tables(n, rows=1):
    return {
        "dungeon": {"tables": [{"id": f"t{t}", "rows": [{"text": "x"}] * rows} for t in range(n)]}
    }


def rows(n):
    return tables(1, n)


def in_an_area(kind, n):
    return {"dungeon": {"areas": [{"id": "a"}, {"id": "b", kind: [{"name": "Thing"}] * n}]}}


def creatures(n):
    return in_an_area("creatures", n)


def traps(n):
    return in_an_area("traps", n)


def treasures(n):
    return in_an_area("treasure", n)


def items(n):
    return {"characters": [{"name": "Mira", "items": [{"name": "Thing"}] * n}]}


def nested(n, branches=1):
    def row(t):
        return {"range": [1, 1], "text": "x"} | ({"tableId": f"t{t + 1}"} if t + 1 < n else {})

    return {"dungeon": {"tables": [{"id": f"t{t}", "rows": [row(t)] * branches} for t in range(n)]}}


@pytest.mark.parametrize(
    ("setup", "limit", "far", "status"),
    [
        (areas, 5000, 290_000, 422),
        (exits, 20_000, 120_000, 422),
        (characters, 100, 290_000, 422),
        (parties, 20, 290_000, 422),
        (tables, 200, 100_000, 422),
        (rows, 1000, 290_000, 422),
        (creatures, 100, 290_000, 422),
        (traps, 100, 290_000, 422),
        (treasures, 100, 290_000, 422),
        (items, 100, 290_000, 422),
        (nested, 16, 200, 409),
    ],
)
def test_a_new_session(server, setup, limit, far, status):
    with server.within(20, 300):
        game = server.create(BARE | setup(limit))
        game.do("passTime", turns=1)
        game.get("/map")
        game.get("/actions", by="player")
        export = game.request("GET", "/export").content
        assert server.http.post("/v1/sessions/import", content=export).status_code == 201
    for size in (limit + 1, far):
        with server.within(5, 500):
            refused(server.http.post("/v1/sessions", json=BARE | setup(size)), status, str(limit))


@pytest.mark.parametrize(
    ("setup", "limit", "procedure", "input"),
    [
        (areas, 5000, "addArea", {"area": {"id": "more"}}),
        (characters, 100, "addCharacter", {"character": {"name": "More"}}),
        (tables, 200, "setTable", {"table": {"id": "more", "rows": [{"text": "x"}]}}),
        (nested, 16, "setTable", {"table": {"id": "more", "rows": [{"tableId": "t0"}]}}),
    ],
)
def test_a_limit_cannot_be_passed_one_command_at_a_time(server, setup, limit, procedure, input):
    server.create(BARE | setup(limit - 1)).do(procedure, **input)
    full = server.create(BARE | setup(limit))
    with server.within(1, 50):
        refused(full.post(procedure, input), 409, f"{limit:,}")
    assert full.get()["version"] == 1


def hoards(n):
    return [{"treasure": [{}] * 100}] * (n // 100) + [{"traps": [{}] * (n % 100)}]


def long_dice(n):
    """That many characters of them, all different."""
    dice = [f"{each}".ljust(100) for each in range(n // 100)] + ["1" * (n % 100) or None]
    return [{"traps": [{"damage": each}] * 2} for each in dice]


@pytest.mark.parametrize("contents", [hoards, long_dice])
def test_what_costs_far_more_than_its_bytes_is_counted_over_a_whole_game(server, contents):
    def create(n):
        filled = [each | {"id": f"a{number}"} for number, each in enumerate(contents(n))]
        return server.http.post("/v1/sessions", json=BARE | {"dungeon": {"areas": filled}})

    with server.within(5, 300):
        assert create(100_000).status_code == 201
    for size in (100_001, 290_000):
        with server.within(3, 300):
            refused(create(size), 409, "100,000")


def test_tables_that_branch_at_every_level(server):
    game = server.create(BARE | nested(16, branches=100))
    with server.within(3, 100):
        assert len(game.do("rollTable", tableId="t0")["events"][-1]["results"]) == 100


def test_dice_in_one_expression(server):
    game = server.create(BARE)
    with server.within(1, 20):
        [rolled] = game.do("roll", dice="1000d1000000")["events"]
    assert len(rolled["faces"]) == 1000
    for dice in ("1001d6", "600d6+600d6", "9" * 150 + "d6"):
        with server.within(1, 20):
            refused(game.post("roll", {"dice": dice}), 409, "1,000")


def test_dice_in_a_row_of_a_table(server):
    row = {"range": [1, 1], "text": "1000d6 " * 2800}
    game = server.create(BARE, dungeon={"tables": [{"id": "t", "rows": [row] * 100}]})
    with server.within(5, 200):
        *rolls, drawn = game.do("rollTable", tableId="t")["events"]
    assert (len(rolls), len(drawn["results"])) == (100, 1)


def test_one_jump(server):
    game = server.create(BARE)
    with server.within(3, 100):
        assert (
            game.do("passTime", seconds=30 * DAY)["session"]["clock"]["elapsedSeconds"] == 30 * DAY
        )
    for jump, status in [
        ({"seconds": 30 * DAY + 1}, 422),
        ({"seconds": 1e300}, 422),
        ({"turns": 30 * 144 + 1}, 409),
        ({"turns": 2_000_000}, 409),
    ]:
        with server.within(1, 20):
            response = game.post("passTime", jump)
        refused(response, status, "2592000" if status == 422 else "30 days")
    assert game.get()["version"] == 2


def test_firings_in_one_advance(server):
    game = server.create(BARE)
    game.do("startTimer", name="Drip", seconds=1, repeats=True)
    with server.within(5, 100):
        below, above = (game.do("passTime", seconds=n)["events"] for n in (9000, 30 * DAY))
    assert "action.interrupted" not in {event["type"] for event in below}
    [stopped] = [event for event in above if event["type"] == "action.interrupted"]
    assert "10,000" in stopped["text"]
    assert 9000 < stopped["done"] <= 10_000


def test_lights_and_timers_and_all_of_them_firing(server):
    game = server.create(BARE)
    with server.within(30, 200):
        for n in range(250):
            game.do("kindleLight", characterId="mira", kind="torch", endless=True)
            game.do("startTimer", name=f"T{n}", seconds=1 + n / 997, repeats=True)
    refused(game.post("kindleLight", {"characterId": "mira"}), 409, "500")
    refused(game.post("startTimer", {"name": "More"}), 409, "500")
    with server.within(2, 50):
        assert len(game.do("passTime", seconds=30 * DAY)["events"]) < 10_600


def test_every_group_meets_the_most_dice(server):
    game = server.create(scattered([{"text": "1000d1000 rats", "range": [1, 1]}] * 50))
    with server.within(2, 50):
        assert len(game.do("passTime", turns=1)["session"]["referee"]["encounters"]) == 100


def assert_cut_at_192_kib(actions, procedure):
    """Each action lists its group, so a crowd's reach this limit before that of 500."""
    listed = (msgspec.json.encode(a) for a in actions if a["procedure"] == procedure)
    # Namesakes are numbered after the cut.
    sizes = [len(re.sub(rb"\d+(st|nd|rd|th) (?=torch)", b"", each)) for each in listed]
    assert sum(sizes[:-1]) < 192 << 10 <= sum(sizes)


def test_actions_among_dropped_torches(server):
    game = server.create(BARE, characters=crowd(), dungeon=hub(1))
    for n in range(499):
        game.do("kindleLight", characterId="c0", lightId=f"t{n}")
        game.do("dropLight", lightId=f"t{n}")
    with server.within(1, 50):
        actions = game.get("/actions", by="player")["actions"]
    assert_cut_at_192_kib(actions, "douseLight")


def test_actions_of_a_crowd_among_doors(server):
    game = server.create(BARE, characters=crowd(), dungeon=hub(4000))
    with server.within(2, 100):
        actions = game.get("/actions", by="player")["actions"]
    assert_cut_at_192_kib(actions, "forceDoor")


def test_a_long_route_in_a_game_that_is_not_cached(server):
    ids = [f"a{n}" for n in range(501)]
    ways = [{"id": id, "between": [id, next]} for id, next in pairwise(ids)]
    game = server.create(BARE, dungeon=areas(501)["dungeon"] | {"exits": ways})
    game.do("sendParty", partyId="party", route=ids[1:])
    server.stop()
    server.start()
    with server.within(2, 100):
        assert game.do("passTime", turns=1000)["session"]["characters"][0]["areaId"] == "a500"


def test_tokens(server):
    game = server.create(BARE)
    with server.within(5, 50):
        for _ in range(197):
            game.do("invite")
    refused(game.post("invite"), 409, "200")


def test_a_player_who_writes_without_end_stops_only_themselves(server):
    game = server.create(BARE)
    game.do("passTime", turns=1)
    for _ in range(600):
        if not (response := game.post("note", {"text": "🔥" * 16_000}, "player")).is_success:
            break
    refused(response, 409, "32 MiB")
    with server.within(5, 50):
        recap = game.request("GET", "/recap", by="spectator")
        assert recap.headers["transfer-encoding"] == "chunked"
        assert recap.text.count("🔥" * 16_000) == 523
    query = "query($id: ID!) { recap(sessionId: $id) { ... on Refusal { detail } } }"
    body = {"query": query, "variables": {"id": game.id}}
    answer = server.http.post("/graphql", json=body, headers=bearer(game.tokens["spectator"]))
    assert "16 MiB through GraphQL" in answer.json()["data"]["recap"]["detail"]
    for _ in range(game.get()["referee"]["undoSteps"]):
        game.do("undo")
    assert game.get()["clock"]["turn"] == 1


def test_a_game_with_a_full_log_is_exported_imported_trimmed_and_played_on(on_each_store):
    server = on_each_store
    game = server.create(BARE)
    game.do("startTimer", name="Drip" * 50, seconds=1, repeats=True)
    # Each of these adds 1.5 MiB to the log.
    for _ in range(150):
        if not (response := game.post("passTime", {"seconds": DAY})).is_success:
            break
    refused(response, 409, "160 MiB")
    with server.within(20, 50):
        export = game.request("GET", "/export").content
    assert len(export) > 160 * MIB
    with server.within(60, 1500):
        created = server.http.post("/v1/sessions/import", content=export).json()
    Game(server, created["session"]["id"], created["tokens"]).do("passTime", seconds=1)
    game.do("trimLog", upTo=game.get()["version"])
    game.post("note", {"text": "Onward."}, "player").raise_for_status()


def test_open_streams():
    with capped("--max-streams", 2) as server:
        game = server.create(BARE)
        with game.stream() as first, game.stream() as second:
            assert next(first)["event"] == next(second)["event"] == "session"
            for _ in range(20):
                refused(game.request("GET", "/stream"), 429, "2 open streams")


def test_readers_that_take_nothing_cost_little(on_each_store):
    server = on_each_store
    game = server.create(BARE)
    [(name, value)] = bearer(game.tokens["referee"]).items()
    request = f"GET {game.path}/stream HTTP/1.1\r\nHost: localhost\r\n{name}: {value}\r\n\r\n"
    readers = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(20)]
    try:
        for reader in readers:
            reader.sendall(request.encode())
            assert reader.recv(12) == b"HTTP/1.1 200"
        # Held for them all, this would be 400 MiB.
        with server.within(30, 100):
            for _ in range(500):
                game.do("note", text="x" * 20_000)
    finally:
        for reader in readers:
            reader.close()
