import asyncio

import pytest

from linkboy.store.base import OUTCOMES_KEPT
from tests.sessions.table import Table, refused, setup

pytestmark = pytest.mark.anyio


async def test_a_repeat_gives_the_first_outcome_for_a_day(table, process, clock):
    first = await table.tick(key="k")
    await table.tick()
    clock.advance(24 * 3600 - 1)
    assert await table.tick(key="k") == first
    assert await table.on(await process()).tick(key="k") == first
    clock.advance(1)
    assert (await table.tick(key="k")).version == 4


async def test_racing_repeats_land_once(table, process):
    tables = [table, table.on(await process())] * 5
    outcomes = await asyncio.gather(*(each.tick(key="k") for each in tables))
    assert outcomes == [outcomes[0]] * 10
    assert (await table.view()).version == 2


async def test_a_repeat_is_not_refused_for_what_the_first_try_did(table):
    first = await table.tick(key="k", ifVersion=1)
    assert await table.tick(key="k", ifVersion=1) == first


async def test_a_key_is_for_one_request(table):
    await table.tick(key="k")
    with refused("idempotencyKeyReused"):
        await table.tick(key="k", seconds=2)
    with refused("idempotencyKeyReused"):
        await table.invite(key="k")


async def test_a_refusal_does_not_use_up_its_key(table):
    with refused("stale"):
        await table.tick(key="k", ifVersion=9)
    assert (await table.tick(key="k")).version == 2


async def test_keys_belong_to_a_token_and_a_game(table):
    other = await Table.start(table.sessions)
    deputy = await table.invite(role="referee")
    await table.tick(key="k")
    assert (await table.tick(deputy.token, key="k")).version == 3
    assert (await other.tick(key="k")).session.id == other.id


async def test_a_revoked_token_cannot_fetch_its_old_outcome(table, process):
    deputy = await table.invite(role="referee")
    await table.tick(deputy.token, key="k")
    await (await process()).revoke(table.id, table.referee, deputy.id)
    with refused("unauthorized"):
        await table.tick(deputy.token, key="k")


async def test_a_late_repeat_gives_the_first_events_with_the_current_session(table):
    first = await table.tick(key="k")
    for n in range(OUTCOMES_KEPT):
        last = await table.tick(key=f"later {n}")
    again = await table.tick(key="k")
    assert (again.version, again.events) == (first.version, first.events)
    assert again.session == last.session


async def test_creating_again_gives_the_same_game_with_fresh_tokens(sessions, process):
    makers = [sessions, await process()] * 2
    first, *repeats = await asyncio.gather(*(s.create(setup(), "me", "k") for s in makers))
    await Table.of(sessions, first).tick()
    repeats.append(await sessions.create(setup(), "me", "k"))
    for again in repeats:
        assert again.session == first.session
        assert again.tokens.referee != first.tokens.referee
        assert (await sessions.session(first.session.id, again.tokens.player)).you.role == "player"
    assert (await sessions.create(setup(), "you", "k")).session.id != first.session.id
    with refused("idempotencyKeyReused"):
        await sessions.create(setup(name="Saturday"), "me", "k")


async def test_creating_again_cannot_win_back_a_replaced_token(sessions):
    table = Table.of(sessions, await sessions.create(setup(), "me", "k"))
    await sessions.replace(table.id, table.referee, "referee")
    with refused("tokenWithdrawn"):
        await sessions.create(setup(), "me", "k")


async def test_importing_again_gives_the_same_game(table):
    sessions = table.sessions
    export = await table.export()
    first, again = [await sessions.restore(export, "me", "k") for _ in range(2)]
    assert first.session == again.session
    assert first.tokens != again.tokens


async def test_inviting_again_gives_a_fresh_secret_that_is_revoked_with_the_first(table):
    first, again = [await table.invite(key="k", characterIds=["mira"]) for _ in range(2)]
    assert first.id == again.id
    assert first.token != again.token
    assert await table.view(first.token) == await table.view(again.token)
    await table.sessions.revoke(table.id, table.referee, first.id)
    with refused("unauthorized"):
        await table.view(again.token)
    with refused("tokenWithdrawn"):
        await table.invite(key="k", characterIds=["mira"])
