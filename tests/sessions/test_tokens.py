from uuid import uuid4

import pytest

from linkboy.sessions.settings import TOKENS
from tests.sessions.table import Table, next_of, refused, setup, whole

pytestmark = pytest.mark.anyio

FOR_ANYONE = {
    "session": lambda s, id, token: s.session(id, token),
    "read": lambda s, id, token: s.read(id, token, lambda play: None),
    "log": lambda s, id, token: s.log(id, token),
    "recap": lambda s, id, token: whole(s.recap(id, token)),
    "stream": lambda s, id, token: s.stream(id, token),
}
FOR_THE_REFEREE = {
    "run": lambda s, id, token: Table(s, id, token, "", "").tick(),
    "invite": lambda s, id, token: Table(s, id, token, "", "").invite(),
    "export": lambda s, id, token: whole(s.export(id, token)),
    "trim": lambda s, id, token: s.trim_log(id, token, 1),
    "delete": lambda s, id, token: s.delete(id, token),
    "tokens": lambda s, id, token: s.tokens(id, token),
    "revoke": lambda s, id, token: s.revoke(id, token, "spectator"),
    "replace": lambda s, id, token: s.replace(id, token, "player"),
}
CALLS = FOR_ANYONE | FOR_THE_REFEREE


@pytest.mark.parametrize("name", CALLS)
async def test_every_call_with_every_kind_of_token(table, name):
    sessions, call = table.sessions, CALLS[name]
    stranger = await Table.start(sessions)
    for wrong in (
        "",
        "nonsense",
        "\ud800",
        table.referee[:-1],
        table.referee[:-32] + "A" * 32,
        table.player.replace("player", "referee", 1),
        stranger.referee.replace(stranger.id, table.id),
    ):
        with refused("unauthorized"):
            await call(sessions, table.id, wrong)
    details = set()
    for id in (table.id, "0" * 24, "", "{odd}:id"):
        with refused("unknownSession") as refusal:
            await call(sessions, id, stranger.referee)
        details.add(refusal.value.detail)
    assert len(details) == 1
    for token in (table.player, table.spectator):
        if name in FOR_ANYONE:
            await call(sessions, table.id, token)
        else:
            with refused("forbidden"):
                await call(sessions, table.id, token)
    await call(sessions, table.id, table.referee)


async def test_an_invite_is_for_named_characters(table):
    invited = await table.invite(characterIds=["odo"], name="Sam")
    assert (await table.view(invited.token)).you.character_ids == ["odo"]
    listing = await table.sessions.tokens(table.id, table.referee)
    assert [(each.id, each.role, each.name) for each in listing.tokens] == [
        ("referee", "referee", None),
        ("player", "player", None),
        ("spectator", "spectator", None),
        (invited.id, "player", "Sam"),
    ]
    with refused("unknownCharacter"):
        await table.invite(characterIds=["nobody"])


async def test_a_change_of_tokens_holds_at_once_in_every_process(table, process):
    other = table.on(await process())
    await other.view()
    deputy = await table.invite(role="referee")
    await other.tick(deputy.token)
    for call in (other.tick, other.view):
        await table.sessions.revoke(table.id, table.referee, deputy.id)
        with refused("unauthorized"):
            await call(deputy.token)
        deputy = await table.invite(role="referee")
        await other.view(deputy.token)


async def test_undo_does_not_bring_back_a_token(table):
    await table.tick()
    await table.sessions.revoke(table.id, table.referee, "player")
    await table.do("undo")
    with refused("unauthorized"):
        await table.view(table.player)


@pytest.mark.parametrize("role", ["referee", "player", "spectator"])
async def test_replacing_a_token_ends_the_old_one_and_its_stream_at_once(table, process, role):
    other, leaked = table.on(await process()), await table.invite(role=role)
    stream = await other.sessions.stream(table.id, leaked.token)
    await next_of(stream)
    new = await table.sessions.replace(table.id, table.referee, leaked.id)
    assert not new.replacing
    with refused("unauthorized"):
        await next_of(stream)
    with refused("unauthorized"):
        await other.view(leaked.token)
    assert (await other.view(new.token)).you.role == role


async def test_a_thief_s_own_replacement_ends_with_the_token_that_was_stolen(table):
    stolen = await table.invite(role="referee")
    thiefs = await table.sessions.replace(table.id, stolen.token, stolen.id)
    await table.sessions.replace(table.id, table.referee, stolen.id)
    with refused("unauthorized"):
        await table.view(thiefs.token)


async def test_the_callers_own_token_works_until_its_successor_is_used(table, process):
    unused = await table.sessions.replace(table.id, table.referee, "referee")
    successor = await table.sessions.replace(table.id, table.referee, "referee")
    assert successor.replacing
    await table.tick()
    await table.on(await process()).view(successor.token)
    for old in (table.referee, unused.token):
        with refused("unauthorized"):
            await table.tick(old)
    await table.tick(successor.token)


async def test_the_last_referee_token_stays(table):
    sessions = table.sessions
    with refused("lastReferee"):
        await sessions.revoke(table.id, table.referee, "referee")
    deputy = await table.invite(role="referee")
    await sessions.revoke(table.id, deputy.token, "referee")
    with refused("lastReferee"):
        await sessions.revoke(table.id, deputy.token, deputy.id)
    for call in (sessions.revoke, sessions.replace):
        with refused("unknownToken"):
            await call(table.id, deputy.token, "referee")


async def test_the_number_of_tokens_is_bounded(table):
    for _ in range(TOKENS - 3):
        await table.invite()
    with refused("limitExceeded"):
        await table.invite()


async def test_no_secret_reaches_the_store(sessions, server, tmp_path):
    table = Table.of(sessions, await sessions.create(setup(), "an api key", str(uuid4())))
    invited = await table.invite(key="i")
    successor = await sessions.replace(table.id, table.referee, "player")
    await table.tick(key="t")
    server.client.config_set("rdbcompression", "no")
    stored = b"".join(map(server.client.dump, server.client.keys()))
    stored += b"".join(file.read_bytes() for file in tmp_path.glob("*.db*"))
    assert b"Friday" in stored
    for secret in (table.referee, table.player, invited.token, successor.token, "an api key"):
        assert secret[-20:].encode() not in stored
