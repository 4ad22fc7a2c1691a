"""Two processes, a running clock, streams and exports together, in and out of the slow lane."""

import asyncio
import json
import random
from contextlib import aclosing
from itertools import count

import pytest

from linkboy.sessions import games
from linkboy.sessions.worker import Worker
from tests.sessions.table import REALTIME, Table, next_of, texts, types

pytestmark = pytest.mark.anyio

NOTES = 15


@pytest.mark.parametrize("process", ["redis"], indirect=True)
@pytest.mark.parametrize("seed", range(2))
async def test_everything_happens_once_and_is_heard_once(process, clock, monkeypatch, seed):
    rng, numbers = random.Random(seed), count()
    first = await Table.start(await process(), houseRules=REALTIME)
    tables = [first, first.on(await process())]
    await first.do("resume")
    await first.do("startTimer", name="Drip", seconds=2, repeats=True)

    async def write(table, token):
        for _ in range(NOTES):
            monkeypatch.setattr(games, "SLICE_SECONDS", rng.choice([-1, 60]))
            clock.advance(rng.choice([0, 1, 1]))
            await table.do("note", token, text=f"Number {next(numbers)}")

    async def export(table):
        for _ in range(NOTES):
            await Worker(table.sessions).run_once()
            log = json.loads(await table.export())["log"]
            assert [entry["version"] for entry in log] == list(range(1, len(log) + 1))

    async def listen(table):
        heard = []
        async with aclosing(await table.sessions.stream(table.id, table.referee, 0)) as stream:
            while "clock.paused" not in types(*heard[-1:]):
                heard += (await next_of(stream)).entries
        return heard

    listening = asyncio.gather(*map(listen, tables))
    writers = (write(table, token) for table in tables for token in (table.referee, table.player))
    await asyncio.gather(*writers, *map(export, tables))
    elapsed = (await first.do("pause")).session.clock.elapsed_seconds

    log = (await first.log()).entries
    assert await listening == [log, log]
    written = [int(text.split()[-1]) for text in texts(*log) if "Number" in text]
    assert sorted(written) == list(range(4 * NOTES))
    assert types(*log).count("timer.expired") == elapsed // 2
    times = [event.at for entry in log for event in entry.events]
    assert times == sorted(times)
