"""One session, played through the sessions layer."""

import asyncio
from contextlib import contextmanager
from dataclasses import dataclass, replace

import pytest

from linkboy.game.catalog import PROCEDURES
from linkboy.game.refusal import Refusal
from linkboy.game.setup import NewSession
from linkboy.sessions.invite import Invite
from linkboy.sessions.service import Sessions

SETUP = {
    "name": "Friday",
    "ruleset": "odd",
    "houseRules": {"wandering": {"enabled": False}},
    "characters": [{"id": "mira", "name": "Mira"}, {"id": "odo", "name": "Odo"}],
    "dungeon": {
        "name": "Crypt",
        "start": "hall",
        "areas": [{"id": "hall", "name": "Hall"}, {"id": "tomb", "name": "Tomb"}],
        "exits": [{"id": "north", "between": ["hall", "tomb"], "feet": 10}],
    },
}
REALTIME = {"wandering": {"enabled": False}, "clock": {"mode": "realtime"}}


def setup(**changes):
    return NewSession.from_data(SETUP | changes)


def types(*entries):
    return [event.__struct_config__.tag for entry in entries for event in entry.events]


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code


def texts(*entries):
    return [event.text for entry in entries for event in entry.events]


async def whole(parts):
    return b"".join([part async for part in parts])


async def next_of(stream):
    return await asyncio.wait_for(anext(stream), 30)


@dataclass
class Table:
    sessions: Sessions
    id: str
    referee: str
    player: str
    spectator: str

    @classmethod
    def of(cls, sessions, made):
        tokens = made.tokens
        return cls(sessions, made.session.id, tokens.referee, tokens.player, tokens.spectator)

    @classmethod
    async def start(cls, sessions, **changes):
        return cls.of(sessions, await sessions.create(setup(**changes), "tester"))

    @classmethod
    async def burning(cls, sessions, seconds=3):
        """A real-time game whose one torch is burning."""
        table = await cls.start(sessions, houseRules=REALTIME)
        await table.do("resume")
        await table.do("kindleLight", characterId="mira", kind="torch", seconds=seconds)
        return table

    def on(self, sessions):
        return replace(self, sessions=sessions)

    async def do(self, name, /, token=None, key=None, **input):
        procedure = PROCEDURES[name]
        command = procedure.input.from_data(input)
        token = token or self.referee
        return await self.sessions.run(self.id, token, procedure, command, key, lambda done: done)

    async def tick(self, token=None, key=None, **input):
        return await self.do("passTime", token, key, **{"seconds": 1} | input)

    async def whisper(self):
        """A log entry that only the referee hears."""
        return await self.do("note", text="A secret.", secret=True)

    async def view(self, token=None):
        return await self.sessions.session(self.id, token or self.referee)

    async def log(self, token=None, **paging):
        return await self.sessions.log(self.id, token or self.referee, **paging)

    async def recap(self, token=None, **options):
        return (
            await whole(self.sessions.recap(self.id, token or self.referee, **options))
        ).decode()

    async def export(self, token=None):
        return await whole(self.sessions.export(self.id, token or self.referee))

    async def copied(self, sessions=None):
        """Another table, made from this one's export."""
        sessions = sessions or self.sessions
        return Table.of(sessions, await sessions.restore(await self.export(), "tester"))

    async def trim(self, up_to, token=None):
        return await self.sessions.trim_log(self.id, token or self.referee, up_to)

    async def invite(self, token=None, key=None, **invite):
        invite = Invite.from_data(invite)
        return await self.sessions.invite(self.id, token or self.referee, invite, key)
