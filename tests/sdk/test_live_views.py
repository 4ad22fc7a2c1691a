"""What a live session keeps must equal a fresh read, whatever happens to the game or the line."""

import random

import pytest

from tests.api.helpers import QUIET
from tests.sdk.packages import run

BOTH = ["map", "actions"]


@pytest.fixture(params=["typescript", "polling", "sync", "async"])
def sdk(request):
    return request.param


@pytest.fixture
def crypt(server):
    return server.create(houseRules=QUIET, seed="crypt")


def without_versions(views):
    return {name: views[name] | {"version": None} for name in BOTH}


def caught_up(client, game, by="referee"):
    """Checks what the client keeps, once it has heard a note that ends all that went before."""
    kept = client.hear_session(game.do("note", text="So far.")["version"])
    fresh = {name: game.get(f"/{name}", by) for name in BOTH}
    assert without_versions(kept) == without_versions(fresh)
    assert kept["session"] | {"serverTime": None} == game.get(by=by) | {"serverTime": None}
    return kept


def ids(kept):
    return [area["id"] for area in kept["map"]["areas"]]


@pytest.mark.parametrize("by", ["referee", "player", "tam"])
def test_it_equals_a_fresh_read_under_random_play(crypt, connect, by):
    crypt.tokens["tam"] = crypt.do("invite", characterIds=["tam"])["token"]
    client, chance = connect(crypt, by), random.Random(by)
    client.follow(views=BOTH)
    crypt.do("kindleLight", characterId="mira")
    for step in range(24):
        offers = crypt.get("/actions")["actions"]
        onward = [each for each in offers if each["procedure"] in ("move", "forceDoor", "openDoor")]
        offer = chance.choice(onward if onward and step % 2 else offers)
        crypt.do(offer["procedure"], **offer["input"])
        if step % 5 == 4:
            crypt.post("undo")
        if step % 4 == 3:
            caught_up(client, crypt, by)


def test_areas_and_exits_come_and_go_in_order_and_with_undo(crypt, connect):
    client = connect(crypt)
    before = ids(client.follow(views=BOTH))
    for id in ("zz", "A", "i", "_"):
        crypt.do("addArea", area={"id": id})
        crypt.do("addExit", exit={"id": f"{id}.way", "between": ["hall", id]})
    assert ids(caught_up(client, crypt)) == sorted([*before, "zz", "A", "i", "_"])
    crypt.do("removeArea", areaId="i")
    assert "i" not in ids(caught_up(client, crypt))
    for _ in ("note", "removal"):
        crypt.do("undo")
    assert "i" in ids(caught_up(client, crypt))


def test_a_game_with_no_map_keeps_its_doors(game, connect):
    client = connect(game)
    assert client.follow(views=BOTH)["map"]["doors"] == []
    game.do("listen", characterIds=["mira"], door="north")
    assert len(caught_up(client, game)["map"]["doors"]) == 1
    game.do("addArea", area={"id": "hall"})
    assert len(caught_up(client, game)["map"]["doors"]) == 1


@pytest.mark.parametrize("fault", [None, "halve"])
def test_only_a_changed_area_is_a_new_object_even_after_reconnecting(crypt, connect, proxy, fault):
    proxy.faults = [fault]
    client = connect(crypt)
    client.follow(views=BOTH)
    version = crypt.do("editArea", areaId="vault", notes="Damp.")["version"]
    assert client.hear_session(version)["newAreas"] == ["vault"]


@pytest.mark.parametrize("sdk", ["typescript", "sync", "async"])
def test_half_an_update_is_dropped_and_comes_again_whole(crypt, connect, proxy):
    proxy.faults = ["halve"]
    client = connect(crypt)
    client.follow()
    version = crypt.do("addArea", area={"id": "annex"})["version"]
    assert client.hear() == {"reconnecting": True}
    (heard,) = (each for each in client.hear_until(version) if "entry" in each)
    assert heard["keptVersion"] == version
    assert "annex" in ids(caught_up(client, crypt))


@pytest.mark.parametrize("sdk", ["typescript", "sync", "async"])
def test_what_went_while_it_was_away_is_gone(crypt, connect, proxy):
    proxy.faults = ["halve"]
    client = connect(crypt)
    assert "vault" in ids(client.follow())
    crypt.do("removeArea", areaId="vault")
    assert "vault" not in ids(caught_up(client, crypt))


def test_a_torch_burns_down_when_another_party_spends_time(server, connect):
    characters = [{"id": id, "name": id, "partyId": id} for id in ("ada", "bo")]
    parties = [{"id": "ada"}, {"id": "bo"}]
    game = server.create(
        {"ruleset": "odd", "houseRules": QUIET, "parties": parties, "characters": characters}
    )
    game.do("kindleLight", characterId="ada", seconds=3500)
    client = connect(game, "player")
    assert client.follow(views=BOTH)["left"] == [3500]
    for _ in range(4):
        version = game.do("rest", characterIds=["bo"])["version"]
    assert client.hear_session(version)["left"] == [1100]


def test_a_torch_counts_down_from_a_jump_of_a_running_clock(server, connect):
    game = server.create(houseRules=QUIET | {"clock": {"mode": "realtime"}})
    game.do("kindleLight", characterId="mira", seconds=3500)
    game.do("resume")
    client = connect(game)
    client.follow(views=BOTH)
    (left,) = client.hear_session(game.do("passTime", seconds=2400)["version"])["left"]
    assert 1000 < left <= 1101
    game.do("pause")
    caught_up(client, game)


@pytest.mark.parametrize("views", [[], ["map"], ["actions"]], ids=str)
def test_it_asks_only_for_the_views_that_were_chosen(crypt, connect, proxy, views):
    kept = connect(crypt).follow(views=views)
    assert [name for name in BOTH if kept[name]] == views
    assert [name for name in BOTH if name in "".join(proxy.paths).replace(crypt.id, "")] == views


# A repeated key gives the first answer again, which by then is old.
REPLAYS = {
    "js": """
import { Linkboy } from "@linkboy/sdk";
const [url, id, token] = process.argv.slice(1);
const game = new Linkboy(url).game(id, token), told = [];
const first = () => game.passTime({ seconds: 1 }, { idempotencyKey: "first" });
let wake;
const update = () => new Promise((resolve) => (wake = resolve));
await first();
await game.passTime({ seconds: 1 });
const [onMap, onActions] = ["map", "actions"].map((view) => () => told.push(view));
const live = game.live({ onMap, onActions, onSession: () => wake() });
await update();
const { session } = await first();
console.log(session.clock.elapsedSeconds, live.session.clock.elapsedSeconds);
await Promise.all([update(), game.note({ text: "Nothing changes." })]);
await Promise.all([update(), game.editArea({ areaId: "vault", notes: "Damp." })]);
console.log(...told);
live.close();
""",
    "python": """
import sys
from linkboy_sdk import Linkboy
game = Linkboy(sys.argv[1]).game(*sys.argv[2:])
game.with_key("first").pass_time(seconds=1)
game.pass_time(seconds=1)
with game.live() as live:
    next(live)
    session = game.with_key("first").pass_time(seconds=1).session
    print(int(session.clock.elapsed_seconds), int(live.session.clock.elapsed_seconds))
""",
}


def login(game):
    return game.server.url, game.id, game.tokens["referee"]


def test_typescript_ignores_an_old_answer_and_tells_only_of_changes(crypt, node_project):
    node = ["node", "--input-type=module", "--eval", REPLAYS["js"]]
    assert run(*node, *login(crypt), cwd=node_project).splitlines() == ["1 2", "map actions map"]


def test_python_ignores_an_old_answer(crypt, python):
    assert run(python, "-c", REPLAYS["python"], *login(crypt)) == "1 2\n"
