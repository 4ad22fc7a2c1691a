"""What every store must do."""

import asyncio
import secrets

import pytest

from linkboy.store import open_store
from linkboy.store.base import NOTICE_MS, OUTCOMES_KEPT, PAGE_BYTES, Meter, Receipt, StoredEntry
from linkboy.store.errors import RateLimited
from tests.store.helpers import Clock, first, following, large, near, stored
from tests.support import redis

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module", params=["sqlite", "standalone", "sentinel", "cluster"])
def location(request, tmp_path_factory):
    if request.param == "sqlite":
        yield tmp_path_factory.mktemp("data")
    else:
        with getattr(redis, request.param)() as servers:
            yield servers.url


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def store(location, clock):
    async with open_store(location, clock=clock) as store:
        yield store


async def test_a_game_comes_back_as_it_was_stored(store):
    records = {"game": '{"name":"Kæmpe 🔥"}'.encode(), "commit": b"1", "area/a:b": b"2"}
    game = await stored(store, first(records, deadline=5, at=7))
    whole = await store.load(game.game_id, None)
    assert (whole.head, whole.tokens, whole.records) == (game.head, b"[]", records)
    part = await store.load(game.game_id, ["commit", "absent"])
    assert part.records == {"commit": b"1", "absent": None}
    assert await store.current(game.game_id) == game.head.commit


async def test_an_unknown_game_is_none(store):
    id = secrets.token_hex(12)
    assert await store.current(id) is None
    assert await store.load(id, None) is None
    assert await store.load(id, ["game"]) is None
    assert await store.log(id, 0, 10) == []


async def test_a_commit_touches_only_what_it_names(store):
    game = await stored(store, first({"a": b"1", "b": b"2", "c": b"3"}))
    game = await stored(store, following(game, {"a": b"4", "b": None}))
    loaded = await store.load(game.game_id, None)
    assert (loaded.records, loaded.tokens) == ({"a": b"4", "c": b"3"}, b"[]")
    await stored(store, following(game, logged=False, tokens=b"[1]"))
    loaded = await store.load(game.game_id, None)
    assert (loaded.head.version, loaded.tokens) == (2, b"[1]")


async def test_a_commit_from_an_old_parent_writes_nothing(store, clock):
    game = await stored(store, first())
    winner = await stored(store, following(game, {"game": b"1"}))
    receipt = Receipt(near(game), b"{}")
    loser = following(game, {"game": b"2"}, deadline=clock(), receipt=receipt, tokens=b"[2]")
    assert not await store.commit(loser)
    loaded = await store.load(game.game_id, None)
    assert (loaded.head, loaded.tokens) == (winner.head, b"[]")
    assert loaded.records == {"game": b"1"}
    assert await store.log(game.game_id, 1, 10) == winner.entries
    assert await store.receipt(receipt.name) is None
    assert game.game_id not in await store.due(1000)


async def test_a_new_game_cannot_take_an_id_that_is_in_use(store):
    game = await stored(store, first())
    assert not await store.commit(first(id=game.game_id))


async def test_of_racing_commits_exactly_one_lands(store):
    game = await stored(store, first())
    rivals = [following(game) for _ in range(100)]
    landed = await asyncio.gather(*map(store.commit, rivals))
    assert sum(landed) == 1
    assert await store.current(game.game_id) == rivals[landed.index(True)].head.commit


async def test_each_of_many_concurrent_calls_gets_its_own_answer(store):
    games = await asyncio.gather(*(stored(store, first()) for _ in range(300)))
    commits = await asyncio.gather(*(store.current(game.game_id) for game in games))
    assert commits == [game.head.commit for game in games]


async def test_a_caller_who_gives_up_does_not_disturb_the_others(store):
    game = await stored(store, first())
    calls = [asyncio.create_task(store.current(game.game_id)) for _ in range(3)]
    await asyncio.sleep(0)
    calls[0].cancel()
    assert await asyncio.gather(*calls[1:]) == [game.head.commit] * 2


async def test_a_large_game_with_a_long_log(store):
    game = first({f"area/{n}": b"%d" % n for n in range(12_000)})
    game.entries = [StoredEntry(n, game.head.commit, b"[%d]" % n) for n in range(1, 4_502)]
    await stored(store, game)
    assert (await store.load(game.game_id, None)).records == game.records
    assert await store.log(game.game_id, 0, 10_000) == game.entries
    assert await store.log(game.game_id, 1_990, 70) == game.entries[1_990:2_060]
    await stored(store, following(game, dict.fromkeys(game.records), logged=False))
    assert (await store.load(game.game_id, None)).records == {}


async def test_a_large_game_appears_at_once_while_other_games_go_on(store):
    game, other = large(), await stored(store, first())
    adding, commits_meanwhile = asyncio.create_task(stored(store, game)), 0
    while not await store.log(game.game_id, 0, 1):
        other = await stored(store, following(other))
        commits_meanwhile += 1
    assert (await store.load(game.game_id, None)).records == game.records
    assert await store.log(game.game_id, 2990, 100) == game.entries[2990:]
    assert commits_meanwhile > 1
    await adding


async def test_a_large_change_lands_whole_or_not_at_all(store):
    game = await stored(store, first({"kept": b"1", "dropped": b"2"}))
    records = large().records
    receipt = Receipt(near(game), b"{}", b"1")
    change = await stored(store, following(game, records | {"dropped": None}, receipt=receipt))
    assert not await store.commit(following(game, dict.fromkeys(records, b"0" * 1000)))
    assert not await store.commit(large(id=game.game_id))
    loaded = await store.load(game.game_id, None)
    assert (loaded.head, loaded.tokens) == (change.head, b"[]")
    assert loaded.records == records | {"kept": b"1"}
    assert await store.log(game.game_id, 0, 10) == [*game.entries, *change.entries]
    assert await store.outcome(game.game_id, 2) == b"1"


@pytest.mark.parametrize(("count", "size"), [(1, PAGE_BYTES), (9000, 1)])
async def test_named_records_can_be_large_or_many(store, count, size):
    game = await stored(store, first({str(n): b"1" * size for n in range(count)}))
    loaded = await store.load(game.game_id, [*game.records, "absent"])
    assert (loaded.head, loaded.records) == (game.head, game.records | {"absent": None})
    assert await store.load(secrets.token_hex(12), game.records) is None


async def test_many_long_reads_at_once_each_get_their_own_answer(store):
    game = await stored(store, large())
    pages = await asyncio.gather(*(store.log(game.game_id, n, 900) for n in range(10)))
    assert pages == [game.entries[n : n + 900] for n in range(10)]


async def test_a_page_of_the_log_is_bounded_in_bytes(store):
    game = await stored(store, first())
    for _ in range(4):
        game = await stored(store, following(game, events=b"1" * (PAGE_BYTES // 2)))
    assert [entry.version for entry in await store.log(game.game_id, 1, 100)] == [2, 3]


async def test_a_commit_can_drop_the_start_of_the_log(store):
    game, other = await stored(store, first()), await stored(store, first())
    for _ in range(3):
        game = await stored(store, following(game))
    game = await stored(store, following(game, trim_to=2))
    assert [entry.version for entry in await store.log(game.game_id, 0, 10)] == [3, 4, 5]
    game = await stored(store, following(game, trim_to=5))
    assert await store.log(game.game_id, 0, 10) == game.entries
    assert await store.log(other.game_id, 0, 10) == other.entries


async def test_a_commit_that_does_not_land_drops_none_of_the_log(store):
    game = await stored(store, first())
    await stored(store, following(game))
    assert not await store.commit(following(game, trim_to=1))
    assert [entry.version for entry in await store.log(game.game_id, 0, 10)] == [1, 2]


async def test_a_receipt_bars_a_second_commit_for_a_day(store, clock):
    game = await stored(store, first())
    receipt = Receipt(near(game), b'{"a": 1}', b'"outcome"')
    game = await stored(store, following(game, receipt=receipt))
    clock.advance(24 * 3600 - 1)
    assert not await store.commit(following(game, receipt=receipt))
    assert await store.receipt(receipt.name) == b'{"a": 1}'
    assert await store.outcome(game.game_id, 2) == b'"outcome"'
    clock.advance(1)
    assert await store.receipt(receipt.name) is None
    assert await store.commit(following(game, receipt=receipt))


async def test_old_outcomes_make_way_but_their_receipts_stay(store):
    game = await stored(store, first())
    receipts = [Receipt(near(game), b"{}", b"%d" % n) for n in range(OUTCOMES_KEPT + 1)]
    for receipt in receipts:
        game = await stored(store, following(game, receipt=receipt))
    assert await store.outcome(game.game_id, 2) is None
    assert await store.outcome(game.game_id, 3) == b"1"
    assert await store.receipt(receipts[0].name) == b"{}"


async def test_a_game_is_due_from_its_deadline_until_that_is_moved(store, clock):
    game = await stored(store, first(deadline=clock() + 1000))
    clock.advance(0.999)
    assert game.game_id not in await store.due(1000)
    clock.advance(0.001)
    assert game.game_id in await store.due(1000)
    game = await stored(store, following(game, deadline=clock() + 1))
    assert game.game_id not in await store.due(1000)
    await stored(store, following(game, deadline=None))
    clock.advance(1)
    assert game.game_id not in await store.due(1000)


async def test_the_soonest_deadline_is_known_before_it_comes(store, clock):
    clock.ms = 0
    game = await stored(store, first(deadline=2))
    await stored(store, first(id=near(game), deadline=3))
    soonest = await store.deadlines(1)
    assert soonest[game.game_id] == 2
    assert 3 not in soonest.values()


async def test_a_near_deadline_gives_notice(store, clock):
    async def noticed(seconds):
        return not (await asyncio.wait([waiting], timeout=seconds))[1]

    waiting = asyncio.create_task(store.wait_for_notice())
    while await noticed(0.2):  # Earlier tests have left some.
        waiting = asyncio.create_task(store.wait_for_notice())
    game = await stored(store, first(deadline=clock() + NOTICE_MS))
    assert not await noticed(0.1)
    await stored(store, following(game, deadline=clock() + NOTICE_MS - 1))
    assert await noticed(20)


async def test_deleting_is_guarded_and_leaves_nothing_of_the_game(store, clock):
    old = await stored(store, first())
    receipt = Receipt(near(old), b"{}", b"1")
    game = await stored(store, following(old, deadline=clock(), receipt=receipt))
    assert not await store.delete(game.game_id, old.head.commit)
    assert await store.delete(game.game_id, game.head.commit)
    assert await store.load(game.game_id, None) is None
    assert await store.log(game.game_id, 0, 10) == []
    assert await store.outcome(game.game_id, 2) is None
    assert game.game_id not in await store.due(1000)
    assert not await store.commit(following(game))


async def test_idle_games_are_those_last_written_before_a_time(store):
    old = [await stored(store, first(at=99)) for _ in range(20)]
    recent = await stored(store, first(at=100))
    idle = await store.idle(100)
    assert {game.game_id for game in old} <= set(idle)
    assert recent.game_id not in idle


async def test_a_meter_allows_its_number_and_then_refills(store, clock):
    game = await stored(store, first())
    meter = Meter(near(game), 3)
    await store.current(game.game_id, meter)
    await store.load(game.game_id, None, meter)
    game = following(game)
    assert await store.commit(game, meter)
    with pytest.raises(RateLimited) as limited:
        await store.commit(following(game), meter)
    assert limited.value.retry_after == 20
    assert await store.current(game.game_id, Meter(near(game), 3)) == game.head.commit
    clock.advance(20)
    await store.current(game.game_id, meter)
    with pytest.raises(RateLimited):
        await store.current(game.game_id, meter)


@pytest.mark.parametrize("step", [-3600, -30, 3600])
@pytest.mark.parametrize("spent", [1, 3])
async def test_a_meter_is_no_stricter_after_the_clock_steps(store, clock, step, spent):
    meter = Meter(id := secrets.token_hex(12), 3)
    for _ in range(spent):
        await store.current(id, meter)
    clock.advance(step)
    for _ in range(3):
        await store.current(id, meter)
    with pytest.raises(RateLimited) as limited:
        await store.current(id, meter)
    assert limited.value.retry_after == 20


async def test_a_receipt_outlasts_a_step_back_of_the_clock(store, clock):
    game = await stored(store, first())
    receipt = Receipt(near(game), b"{}")
    game = await stored(store, following(game, receipt=receipt))
    clock.advance(-48 * 3600)
    assert not await store.commit(following(game, receipt=receipt))


async def test_a_watcher_is_woken_by_a_commit(store):
    game = await stored(store, first())
    woken = asyncio.Event()
    store.watch(game.game_id, lambda _: woken.set())
    for _ in range(3):  # The first wake-up may be the subscription's own.
        game = await stored(store, following(game))
        await asyncio.wait_for(woken.wait(), 20)
        woken.clear()
    store.unwatch(game.game_id)


# Pictures

LARGE = b'"%s"' % (b"A" * (1 << 20))
BULK = {f"area/{n}": LARGE for n in range(5)}  # enough that a commit is staged


async def pictures(store, game, names="abcdef"):
    found = {name: await store.picture(game.game_id, f"picture/{name}") for name in names}
    return {name: value for name, value in found.items() if value}


@pytest.mark.parametrize("bulk", [{}, BULK], ids=["small", "staged"])
async def test_pictures_come_and_go_with_commits_and_not_with_the_whole_game(store, bulk):
    game = await stored(store, first({"game": b"1", "picture/a": b"2", "picture/b": b"3"} | bulk))
    assert (await store.load(game.game_id, None)).records == {"game": b"1"} | bulk
    game = await stored(store, following(game, bulk))
    assert await pictures(store, game) == {"a": b"2", "b": b"3"}
    game = await stored(store, following(game, {"picture/a": None, "picture/c": b"4"} | bulk))
    assert await pictures(store, game) == {"b": b"3", "c": b"4"}
    game = await stored(store, following(game, {"picture/b": None, "picture/c": None} | bulk))
    assert await pictures(store, game) == {}


@pytest.mark.parametrize("bulk", [{}, BULK], ids=["small", "staged"])
async def test_a_commit_that_fails_changes_no_picture(store, bulk):
    game = await stored(store, first({"picture/a": b"1"}))
    await stored(store, following(game))
    assert not await store.commit(following(game, {"picture/a": None, "picture/b": b"2"} | bulk))
    assert await pictures(store, game) == {"a": b"1"}


async def test_pictures_are_one_games_and_go_with_it(store):
    game, other = [await stored(store, first({"picture/a": LARGE})) for _ in range(2)]
    assert await store.delete(game.game_id, game.head.commit)
    assert await pictures(store, game) == {}
    assert await pictures(store, other) == {"a": LARGE}


async def test_redis_keeps_staged_pictures_for_good_and_no_draft():
    with redis.standalone() as server:
        async with open_store(server.url) as opened:
            game = await stored(opened, first({f"picture/{name}": LARGE for name in "abcdef"}))
            assert not await opened.commit(first(BULK | {"picture/g": b"1"}, id=game.game_id))
            assert server.client.keys("*draft*") == []
            assert [server.client.ttl(key) for key in server.client.keys("*pictures*")] == [-1]
            await opened.delete(game.game_id, game.head.commit)
            assert server.client.keys("*") == []
