"""New games, from a set-up or from an export."""

import asyncio
import hashlib
import secrets
from collections.abc import Awaitable, Callable
from typing import TypeVar

from linkboy.game.play import Role
from linkboy.game.setup import NewSession
from linkboy.game.specs.pieces import Unread
from linkboy.game.views.session import SessionView
from linkboy.jobs import starting
from linkboy.jobs.pool import Jobs
from linkboy.jobs.starting import NewGame
from linkboy.sessions import receipts
from linkboy.sessions.errors import StoreAway
from linkboy.sessions.games import Games
from linkboy.sessions.grants import Grant, Grants, digest, mint
from linkboy.sessions.locks import GameLocks
from linkboy.sessions.receipts import IdempotentRequest, ReceiptBody
from linkboy.sessions.results import CreatedSession, Tokens
from linkboy.sessions.visit import Visit, Write
from linkboy.store.base import Meter

# Up to this size a thread will do: no one call is long, and no process need be started.
THREAD_BYTES = 128 << 10

T = TypeVar("T")
Start = Callable[[str, int], Awaitable[NewGame]]
"""Works out the game, given its id and the time."""


class Creator:
    def __init__(self, games: Games, locks: GameLocks, jobs: Jobs, per_minute: int) -> None:
        self._games, self._store = games, games.store
        self._locks = locks
        self._jobs = jobs
        self._per_minute = per_minute
        # Each busy thread takes its turn at the interpreter ahead of the event loop.
        self._threads = asyncio.Semaphore(2)

    async def admit(self, client: str) -> None:
        if self._per_minute:
            name = digest(f"client {client}")[:32]
            await self._store.current(name, Meter(name, self._per_minute))

    async def create(
        self, setup: NewSession | Unread[NewSession], client: str, key: str | None
    ) -> CreatedSession:
        def start(id: str, now_ms: int) -> Awaitable[NewGame]:
            if isinstance(setup, Unread) and len(setup.text) > THREAD_BYTES:
                return self._jobs.run(starting.BEGIN_CAPS, starting.begin, setup, id, now_ms)
            return self._in_thread(starting.begin, setup, id, now_ms)

        request = None
        if key is not None:
            if isinstance(setup, Unread):
                fingerprint = await _fingerprint(setup.text)
            else:
                fingerprint = digest(setup.model_dump_json(exclude_unset=True))
            request = IdempotentRequest.creating(client, key, fingerprint)
        return await self._make(start, client, request)

    async def restore(self, export: bytes, client: str, key: str | None) -> CreatedSession:
        def start(id: str, now_ms: int) -> Awaitable[NewGame]:
            if len(export) > THREAD_BYTES:
                caps = starting.restore_caps(export)
                return self._jobs.run(caps, starting.restore, export, id, now_ms)
            return self._in_thread(starting.restore, export, id, now_ms)

        request = None
        if key is not None:
            request = IdempotentRequest.creating(client, key, await _fingerprint(export))
        return await self._make(start, client, request)

    async def _in_thread(
        self, job: Callable[[T, str, int], NewGame], input: T, id: str, now_ms: int
    ) -> NewGame:
        async with self._threads:
            return await asyncio.to_thread(job, input, id, now_ms)

    async def _make(
        self, start: Start, client: str, request: IdempotentRequest | None
    ) -> CreatedSession:
        id = secrets.token_hex(12)
        if request:
            id = request.name[0] + id[1:]  # One commit can write to only one shard.
        async with self._locks.of(id):
            await self.admit(client)
            if request and (done := await request.find(self._store)):
                return await self._repeat(request, done)

            game = await start(id, self._store.now_ms())
            tokens, grants = _mint(id), Grants()
            for viewer in game.viewers:
                role = viewer.role
                grants = grants.added(role.value, Grant(viewer, game.at_ms), tokens[role])
            view = game.view
            receipt = request.receipt(id, view.version, outcome=view) if request else None
            if await self._games.add(id, game, grants, receipt):
                return CreatedSession(view, Tokens(*tokens.values()))
            if request and (done := await request.find(self._store)):
                return await self._repeat(request, done)
            raise StoreAway

    async def _repeat(self, request: IdempotentRequest, done: ReceiptBody) -> CreatedSession:
        request.check(done)
        tokens = _mint(done.game_id)

        def reissue(visit: Visit) -> Write[SessionView]:
            grants = visit.game.grants
            for role, token in tokens.items():
                grants = grants.reissued(role.value, token)
            return Write(visit.view(), grants=grants)

        async with self._locks.of(done.game_id):
            current = await self._games.write(done.game_id, None, reissue)
        first = await receipts.first_outcome(self._store, done, SessionView)
        return CreatedSession(first or current, Tokens(*tokens.values()))


async def _fingerprint(text: bytes) -> str:
    """hashlib lets other threads run while it works."""
    hashed = await asyncio.to_thread(hashlib.sha256, text)
    return hashed.hexdigest()


def _mint(id: str) -> dict[Role, str]:
    return {role: mint(id, role.value) for role in (Role.REFEREE, Role.PLAYER, Role.SPECTATOR)}
