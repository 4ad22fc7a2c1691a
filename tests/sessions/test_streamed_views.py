"""A client needs only its stream to stay right, and the stream tells it nothing else."""

import re
from contextlib import AsyncExitStack, aclosing, suppress
from itertools import pairwise
from random import Random
from types import SimpleNamespace

import pytest
from pydantic import ValidationError

from linkboy import rulesets
from linkboy.game.refusal import Refusal
from linkboy.game.setup import NewSession
from linkboy.sessions import map_room
from linkboy.sessions.screens import StreamedView
from tests.game import playing
from tests.game.playing import EVERYTHING
from tests.sessions.screen import Screen, told_all
from tests.sessions.table import REALTIME, Table, next_of, refused

pytestmark = pytest.mark.anyio

NEVER = 3600
QUIET = {"wandering": {"enabled": False}}


@pytest.fixture
async def watch(process):
    async with AsyncExitStack() as stack:
        yield lambda table, token: stack.enter_async_context(Screen(table, token).following())


async def started(sessions, game):
    return Table.of(sessions, await sessions.create(NewSession.from_data(game), "tester"))


async def with_rivals(sessions, ruleset="odd", **house_rules):
    game = playing.setup(ruleset, secrets=True) | {"houseRules": QUIET | house_rules, "seed": "s"}
    return await started(sessions, game)


async def tokens_of_every_kind(table):
    invites = {
        "mira": {"characterIds": ["mira"]},
        "tam": {"characterIds": ["tam"]},
        "watching tam": {"role": "spectator", "characterIds": ["tam"]},
        "rivals": {"partyId": "rivals"},
    }
    tokens = {name: (await table.invite(**invite)).token for name, invite in invites.items()}
    return tokens | {"referee": table.referee, "party": table.player, "shared": table.spectator}


@pytest.mark.parametrize("seed", range(len(rulesets.IDS)))
async def test_under_random_play_each_screen_equals_a_fresh_read(process, watch, seed):
    """Commands go through the streams' own process and through another."""
    random, game = Random(seed), playing.setup(rulesets.IDS[seed], mapped=seed != 4, secrets=True)
    here = await started(await process(recheck_seconds=NEVER), playing.scatter(game))
    there = here.on(await process())
    tokens = await tokens_of_every_kind(here)
    screens = {name: await watch(here, token) for name, token in tokens.items()}
    offers = SimpleNamespace(actions=lambda name: screens[name].actions["actions"])
    callers = ("referee", "referee", "referee", "party", "mira", "tam", "rivals")
    for _ in range(40):
        name, input, by = playing.any_command(random, offers, EVERYTHING, callers)
        before = {each: (each.views, len(each.updates)) for each in screens.values()}
        with suppress(Refusal, ValidationError):
            await random.choice((here, there)).do(name, tokens[by], **input)
        for screen, (views, count) in before.items():
            await screen.comes_right(Screen(there, screen.token))
            idle = [each for each in screen.updates[count:] if not each["entries"]]
            assert not (idle and screen.views == views), (name, input)
    await told_all(here)
    for screen in screens.values():
        heard = [entry["version"] for update in screen.updates for entry in update["entries"]]
        logged = await here.log(screen.token, after=screen.updates[0]["cursor"])
        assert {entry.version for entry in logged.entries} <= set(heard)
        assert heard == sorted(set(heard))


async def test_a_torch_burns_down_while_another_party_spends_time(sessions, watch):
    table = await with_rivals(sessions)
    await table.do("kindleLight", characterId="mira")
    screen = await watch(table, table.player)
    await table.do("rest", characterIds=["rook"], turns=4)
    await screen.comes_right()
    assert screen.session["lights"][0]["remainingSeconds"] == 1200
    update = screen.updates[-1]
    assert (update["entries"], update["map"]) == ([], None)


@pytest.mark.parametrize("answer", ["dismissEncounter", "startEncounter"])
async def test_a_group_that_was_stopped_sees_the_wait_for_the_referee_end(sessions, watch, answer):
    table = await with_rivals(sessions, wandering={"enabled": True})
    mira = await watch(table, (await table.invite(characterIds=["mira"])).token)
    rivals = await watch(table, (await table.invite(partyId="rivals")).token)

    async def waiting(screen):
        await screen.comes_right()
        return [each["waitingForReferee"] for each in screen.session["groups"]]

    await table.do("passTime", turns=3, rolls=[{"purpose": "wandering", "faces": [6, 1]}])
    assert (await waiting(mira), await waiting(rivals)) == ([True], [False])
    await table.do(answer, partyId="party")
    assert await waiting(mira) == [False]
    assert bool(mira.updates[-1]["entries"]) == (answer == "startEncounter")
    await table.do("undo")
    assert await waiting(mira) == [True]


async def test_a_player_who_is_refused_for_the_wait_sees_it_begin_and_end(sessions, watch):
    table = await with_rivals(sessions, wandering={"enabled": True})
    rolls = [{"purpose": "wandering", "faces": [6, 1]}]
    version = (await table.do("passTime", turns=1, rolls=rolls)).version
    screen = await watch(table, table.player)

    async def waiting():
        await screen.comes_right()
        return screen.session["groups"][0]["waitingForReferee"]

    for token, told in ((table.referee, False), (table.player, True), (table.player, True)):
        with refused("waitingForReferee"):
            await table.do("rest", token, partyId="party")
        assert (await waiting(), (await table.view()).version) == (told, version)
    await table.do("dismissEncounter", partyId="party")
    assert not await waiting()
    assert [each["entries"] for each in screen.updates] == [[], [], []]


HIDDEN_DOINGS = [
    ("note", {"text": "A secret.", "secret": True}),
    ("roll", {"dice": "3d6", "secret": True}),
    ("startTimer", {"name": "Doom", "seconds": 7, "secret": True}),
    ("kindleLight", {"characterId": "rook", "seconds": 20}),
    ("lookAround", {"characterIds": ["rook"]}),
    ("editArea", {"areaId": "hall", "notes": "More secrets."}),
    ("addArea", {"area": {"id": "annex"}}),
    ("undo", {}),
    ("editExit", {"exitId": "panel", "feet": 50}),
    ("reveal", {"areaId": "hall", "partyId": "rivals"}),
    ("invite", {}),
]
OPEN_DOINGS = [
    ("kindleLight", {"characterId": "mira", "seconds": 100}),
    ("startTimer", {"name": "Haste", "rounds": 3}),
    ("note", {"text": "Hello.", "secret": False}),
    ("move", {"exitId": "east"}),
]


def beats(session):
    """What a running clock changes, but for the counts of seconds."""
    rounds = [each["roundsLeft"] for each in session["timers"]]
    return session["clock"]["timeOfDay"], [each["band"] for each in session["lights"]], rounds


@pytest.mark.parametrize("running", [False, True])
async def test_what_is_hidden_changes_no_message_and_causes_none(sessions, watch, clock, running):
    rules = {"clock": {"mode": "realtime"}} if running else {}
    twins = plain, secret = [await with_rivals(sessions, **rules) for _ in range(2)]
    screens = {}
    for table in twins:
        if running:
            await table.do("resume")
        tokens = await tokens_of_every_kind(table)
        screens[table.id] = [await watch(table, tokens[by]) for by in ("party", "mira", "shared")]

    async def after(seconds):
        clock.advance(seconds)
        for table in twins:
            await told_all(table)

    for name, input in OPEN_DOINGS:
        for table in twins:
            await table.do(name, **input)
        await after(0)
        for name, input in HIDDEN_DOINGS:
            if running and name == "undo":  # It stops the clock, which everyone can see.
                name, input = "removeArea", {"areaId": "annex"}
            await after(3.5)
            await (secret.invite() if name == "invite" else secret.do(name, **input))
            await after(0)

    def sent(screen):
        return re.sub(r"'(version|cursor)': \d+", "", str(screen.updates)).replace(
            screen.table.id, ""
        )

    for one, other in zip(screens[plain.id], screens[secret.id], strict=True):
        assert len(one.updates) > len(OPEN_DOINGS)
        assert sent(one) == sent(other)
        for earlier, update in pairwise(other.updates):
            assert update["entries"] or beats(update["session"]) != beats(earlier["session"])


async def test_a_running_clock_sends_each_beat_and_nothing_between(process, watch, clock):
    table = await Table.burning(await process(recheck_seconds=0.05), seconds=3600)
    await table.do("passTime", seconds=1790)
    await table.do("changeHouseRules", houseRules={"light": {"shown": "band"}})
    screen = await watch(table, table.player)
    clock.advance(9)
    await told_all(table)
    assert len(screen.updates) == 1
    for seconds, band, time in ((1, "waning", "08:30"), (60, "waning", "08:31")):
        clock.advance(seconds)
        await screen.comes_right()
        assert screen.session["lights"][0]["band"] == band
        assert screen.session["clock"]["timeOfDay"] == time
    assert len(screen.updates) == 3


async def test_a_light_wanes_between_two_minutes(process, watch, clock):
    table = await Table.start(await process(recheck_seconds=NEVER), houseRules=REALTIME)
    await table.do("resume")
    await table.do("kindleLight", characterId="mira", kind="torch", seconds=3620)
    await table.do("passTime", seconds=1809.9)
    screen = await watch(table, table.player)
    assert screen.session["lights"][0]["band"] == "fresh"
    clock.advance(0.1)
    await screen.comes_right()
    assert screen.session["lights"][0]["band"] == "waning"


async def test_a_slow_reader_gets_what_it_missed_of_the_map_as_one_change(sessions, watch):
    table = await with_rivals(sessions)
    quick, slow = await watch(table, table.referee), Screen(table, table.referee)
    async with aclosing(await sessions.stream(table.id, slow.token, None, StreamedView)) as stream:
        slow.take(await next_of(stream))
        for id in ("a", "b", "c"):
            await table.do("addArea", area={"id": id})
            await quick.comes_right()
        await table.do("removeArea", areaId="den")
        await quick.comes_right()
        slow.take(await next_of(stream))
    changes = slow.updates[-1]["map"]
    assert [each["id"] for each in changes["areas"]] == ["a", "b", "c"]
    assert (changes["whole"], changes["removedAreaIds"]) == (False, ["den"])
    assert slow.views == quick.views


async def test_a_reconnection_begins_with_the_whole_of_each_view(sessions):
    table = await with_rivals(sessions)
    screen = Screen(table, table.player)
    async with screen.following():
        await table.do("kindleLight", characterId="mira")
        await screen.comes_right()
    count, moved = len(screen.updates), await table.do("move", exitId="east")
    async with screen.following():
        assert screen.views == await screen.read_afresh()
        await told_all(table)
    first, backlog = screen.updates[count:]
    assert (first["map"]["whole"], backlog["map"], backlog["actions"]) == (True, None, None)
    assert [entry["version"] for entry in backlog["entries"]] == [moved.version]


async def test_a_token_that_follows_its_character_gets_the_other_partys_map(sessions, watch):
    table = await with_rivals(sessions)
    screen = await watch(table, (await table.invite(characterIds=["tam"])).token)
    await table.do("editCharacter", characterId="tam", partyId="rivals")
    await screen.comes_right()
    assert screen.session["you"]["partyId"] == "rivals"
    assert screen.updates[-1]["map"]["whole"]
    await table.do("undo")
    await screen.comes_right()
    assert screen.session["you"]["partyId"] == "party"


async def test_another_process_s_commit_is_followed_without_loading_the_game(
    process, watch, monkeypatch
):
    here = await with_rivals(await process(recheck_seconds=NEVER))
    there = here.on(await process())
    screen, truth = await watch(here, here.referee), Screen(there, here.referee)
    await truth.read_afresh()
    await there.tick()
    await screen.comes_right(truth)
    store, loads, load = here.sessions.games.store, [], here.sessions.games.store.load

    async def counted(id, keys, meter=None):
        loads.append(keys)
        return await load(id, keys, meter)

    monkeypatch.setattr(store, "load", counted)
    await there.do("editArea", areaId="den", name="Lair")
    await screen.comes_right(truth)
    assert loads == [{"game", "area/den"}]


async def test_with_no_word_of_a_commit_the_map_still_comes_as_changes(monkeypatch, process, watch):
    deaf = await process(recheck_seconds=0.05)
    monkeypatch.setattr(deaf.games.store, "watch", lambda id, tell: None)
    monkeypatch.setattr(deaf.games.store, "unwatch", lambda id: None)
    table = await with_rivals(await process())
    screen = await watch(table.on(deaf), table.referee)
    await table.do("editArea", areaId="den", name="Lair")
    await screen.comes_right(Screen(table, table.referee))
    changes = next(each["map"] for each in screen.updates[1:] if each["map"])
    assert (changes["whole"], [each["name"] for each in changes["areas"]]) == (False, ["Lair"])


async def test_live_maps_are_bounded_and_large_ones_leave_room_for_small(process, monkeypatch):
    monkeypatch.setattr(map_room, "LEAST_BYTES", 0)
    monkeypatch.setattr(map_room, "LARGE_BYTES", 60_000)
    sessions = await process(cache_bytes=150_000)
    large = {"areas": [{"id": f"a{n}", "notes": "x" * 15_000} for n in range(3)]}
    first, second = await Table.start(sessions), await Table.start(sessions, dungeon=large)
    small = await Table.start(sessions)
    one, other = Screen(first, first.referee), Screen(first, first.referee)
    async with one.following(), other.following():
        for area in large["areas"]:
            await first.do("addArea", area=area)
        await one.comes_right()
        with refused("rateLimited"):
            await sessions.stream(second.id, second.referee, None, [StreamedView.MAP])
        await told_all(second)
        async with Screen(small, small.referee).following() as screen:
            await screen.comes_right()
    async with Screen(second, second.referee).following() as screen:
        await screen.comes_right()


async def test_one_token_has_only_so_many_streams_of_a_large_map(table, watch, monkeypatch):
    monkeypatch.setattr(map_room, "TOKENS_BYTES", 1)
    for _ in range(map_room.TOKENS_FEWEST - 1):
        await watch(table, table.player)
    async with Screen(table, table.player).following():
        with refused("rateLimited"):
            await watch(table, table.player)
        await watch(table, table.referee)
    await (await watch(table, table.player)).comes_right()
