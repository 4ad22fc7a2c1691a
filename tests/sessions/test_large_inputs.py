"""A large set-up or export is read in a separate process, and makes the same game."""

import json
import uuid

import msgspec
import pytest
from pydantic import ValidationError

from linkboy.game.setup import NewSession
from linkboy.game.specs.pieces import Unread
from linkboy.sessions.creating import THREAD_BYTES
from tests.sessions.table import SETUP, Table, refused

pytestmark = pytest.mark.anyio


def large(document):
    return json.dumps(document).encode().ljust(THREAD_BYTES + 1)


async def exported(table):
    return json.loads(await table.export())


async def test_a_large_setup_and_its_export_make_the_game_that_small_ones_do(sessions, process):
    small, key = await Table.start(sessions, seed="same"), str(uuid.uuid4())
    setup = Unread(NewSession, large(SETUP | {"seed": "same"}))
    made = await sessions.create(setup, "me", key)
    assert made.session == msgspec.structs.replace(await small.view(), id=made.session.id)
    assert (await sessions.create(setup, "me", key)).session == made.session
    export = await exported(small)
    assert await exported(Table.of(sessions, made)) == export
    copy = Table.of(await process(), await sessions.restore(large(export), "me"))
    assert await exported(copy) == export

    with pytest.raises(ValidationError, match="nmae"):
        await sessions.create(Unread(NewSession, large(SETUP | {"nmae": "Friday"})), "me")
    with refused("badExport"):
        await sessions.restore(large(export | {"log": []}), "me")


async def test_an_imported_log_may_begin_at_any_version(table):
    await table.tick()
    export = await exported(table)
    for entry in export["log"]:
        entry["version"] += 2**31 - 3
    copy = Table.of(table.sessions, await table.sessions.restore(large(export), "me"))
    assert [entry.version for entry in (await copy.log()).entries] == [2**31 - 2, 2**31 - 1]
