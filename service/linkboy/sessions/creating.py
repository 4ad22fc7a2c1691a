"""New games, from a set-up or from an export."""

import asyncio
import hashlib
import secrets
from collections.abc import Callable

from linkboy import rulesets
from linkboy.game import archive, engine
from linkboy.game.codes import Code
from linkboy.game.engine import Change
from linkboy.game.play import Role
from linkboy.game.refusal import Refusal
from linkboy.game.setup import NewSession
from linkboy.game.views.session import SessionView, session_view
from linkboy.sessions import receipts
from linkboy.sessions.errors import StoreAway
from linkboy.sessions.games import Games
from linkboy.sessions.grants import Grant, Grants, digest, mint
from linkboy.sessions.locks import GameLocks
from linkboy.sessions.receipts import IdempotentRequest, ReceiptBody
from linkboy.sessions.results import CreatedSession, Tokens
from linkboy.sessions.visit import Visit, Write
from linkboy.store.base import Meter

Start = tuple[Change, list[archive.Entry]]


class Creator:
    def __init__(self, games: Games, locks: GameLocks, per_minute: int) -> None:
        self._games, self._store = games, games.store
        self._locks = locks
        self._per_minute = per_minute

    async def admit(self, client: str) -> None:
        if self._per_minute:
            name = digest(f"client {client}")[:32]
            await self._store.current(name, Meter(name, self._per_minute))

    async def create(self, setup: NewSession, client: str, key: str | None) -> CreatedSession:
        def start(now_ms: int) -> Start:
            seed = secrets.token_hex(16) if setup.seed is None else setup.seed
            change = engine.begin(setup, rulesets.resolve(setup.ruleset), seed, now_ms)
            return change, [archive.Entry(1, change.events)]

        request = None
        if key is not None:
            request = IdempotentRequest.creating(
                client, key, digest(setup.model_dump_json(exclude_unset=True))
            )
        return await self._make(start, client, request)

    async def restore(self, export: bytes, client: str, key: str | None) -> CreatedSession:
        def start(now_ms: int) -> Start:
            change, log = archive.restore(export, now_ms)
            if log[0].version < 1:
                raise Refusal(
                    Code.BAD_EXPORT, "This export is damaged: its log starts at version 0."
                )
            return change, log

        request = None
        if key is not None:
            request = IdempotentRequest.creating(client, key, hashlib.sha256(export).hexdigest())
        return await self._make(start, client, request)

    async def _make(
        self, start: Callable[[int], Start], client: str, request: IdempotentRequest | None
    ) -> CreatedSession:
        id = secrets.token_hex(12)
        if request:
            id = request.name[0] + id[1:]  # One commit can write to only one shard.
        async with self._locks.of(id):
            await self.admit(client)
            if request and (done := await request.find(self._store)):
                return await self._repeat(request, done)

            now_ms = self._store.now_ms()
            # A large dungeon takes a while, and other tables are playing meanwhile.
            change, log = await asyncio.to_thread(start, now_ms)
            tokens, grants = _mint(id), Grants()
            for role, token in tokens.items():
                viewer = engine.viewer_for(change.play, role, None, None)
                grants = grants.added(role.value, Grant(viewer, now_ms), token)
            view = session_view(change.play, id, log[-1].version)
            receipt = request.receipt(id, view.version, outcome=view) if request else None
            if await self._games.add(id, change, log, grants, receipt):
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


def _mint(id: str) -> dict[Role, str]:
    return {role: mint(id, role.value) for role in (Role.REFEREE, Role.PLAYER, Role.SPECTATOR)}
