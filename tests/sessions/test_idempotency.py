import asyncio
import base64
import random
import string
import uuid

import pytest

from linkboy.sessions.guessable import check_unguessable
from linkboy.store.base import OUTCOMES_KEPT
from tests.sessions.table import Table, refused, setup

pytestmark = pytest.mark.anyio

KEY = str(uuid.uuid4())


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
    first, *repeats = await asyncio.gather(*(s.create(setup(), "me", KEY) for s in makers))
    await Table.of(sessions, first).tick()
    repeats.append(await sessions.create(setup(), "me", KEY))
    for again in repeats:
        assert again.session == first.session
        assert again.tokens.referee != first.tokens.referee
        assert (await sessions.session(first.session.id, again.tokens.player)).you.role == "player"
    assert (await sessions.create(setup(), "you", KEY)).session.id != first.session.id
    with refused("idempotencyKeyReused"):
        await sessions.create(setup(name="Saturday"), "me", KEY)


async def test_creating_again_cannot_win_back_a_replaced_token(sessions):
    table = Table.of(sessions, await sessions.create(setup(), "me", KEY))
    await sessions.replace(table.id, table.referee, "referee")
    with refused("tokenWithdrawn"):
        await sessions.create(setup(), "me", KEY)


async def test_importing_again_gives_the_same_game(table):
    sessions = table.sessions
    export = await table.export()
    first, again = [await sessions.restore(export, "me", KEY) for _ in range(2)]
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


async def test_a_guessable_key_neither_makes_a_game_nor_finds_one(table):
    export = await table.export()
    for attempt in (
        table.sessions.create(setup(), "me", "1"),
        table.sessions.restore(export, "me", "1"),
    ):
        with refused("guessableKey") as refusal:
            await attempt
        assert "Send a random key, such as a version 4 UUID" in refusal.value.detail


@pytest.mark.parametrize(
    "key",
    [
        "1",
        "x7Qp2mZ9",
        "1".zfill(32),
        "request-" + "4711".zfill(32),
        "00000000-0000-0000-0000-000000000000",
        "00000000-0000-4000-8000-000000000042",
        "ffffffff-ffff-ffff-ffff-ffffffffffff",
        "12345678-1234-1234-1234-123456789012",
        "0123456789abcdef" * 2,
        "deadbeef" * 4,
        string.ascii_letters,
        "create-friday-night-game",
        "correct horse battery staple",
        "My_First_Session_2_Final",
        "1799086169123456789",
        "session-1799086169123-1",
        "2027-01-04T18:09:29.123456+00:00",
        "game-42-20270104T180929Z",
        "Mon, 04 Jan 2027 18:09:29 +0000",
    ],
)
def test_what_people_and_counters_come_up_with_is_guessable(key):
    with refused("guessableKey"):
        check_unguessable(key)


def drawn(alphabet, length):
    return lambda rng: "".join(rng.choices(alphabet, k=length))


RANDOM_KEYS = {
    "uuid": lambda rng: str(uuid.UUID(int=rng.getrandbits(128), version=4)),
    "uuid 1": lambda rng: str(uuid.UUID(f"{rng.getrandbits(32):08x}a7c311f18d2e0242ac110002")),
    "uuid 7": lambda rng: f"01ac7f00-0000-7000-8{rng.getrandbits(12):03x}-{rng.randbytes(6).hex()}",
    "prefixed uuid": lambda rng: f"new-game-{uuid.UUID(int=rng.getrandbits(128), version=4)}",
    "hex": lambda rng: rng.randbytes(16).hex(),
    "upper hex": lambda rng: rng.randbytes(16).hex().upper(),
    "base64": lambda rng: base64.b64encode(rng.randbytes(16)).decode(),
    "base64url": lambda rng: base64.urlsafe_b64encode(rng.randbytes(16)).decode().rstrip("="),
    "ulid": lambda rng: "01KE5CW000" + drawn("0123456789ABCDEFGHJKMNPQRSTVWXYZ", 16)(rng),
    "nanoid": drawn(string.ascii_letters + string.digits + "_-", 21),
    "nanoid that looks like words": lambda rng: "_Hsuz47__ND-ol_wni925",
    "letters": drawn(string.ascii_lowercase, 28),
    "the pages'": lambda rng: "-".join(str(rng.getrandbits(32)) for _ in range(4)),
}


@pytest.mark.parametrize("kind", RANDOM_KEYS)
def test_a_random_key_is_not(kind):
    rng = random.Random(kind)
    for _ in range(3_000):
        check_unguessable(RANDOM_KEYS[kind](rng))
