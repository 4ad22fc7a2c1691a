"""All that the API and the pages can do with games."""

import asyncio
import secrets
import time
from collections.abc import AsyncGenerator, Callable, Collection
from typing import Any, Self, TypeVar

from msgspec import structs

from linkboy import metrics
from linkboy.game import engine
from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.procedures.procedure import Command, Procedure
from linkboy.game.setup import NewSession
from linkboy.game.specs.pieces import Unread
from linkboy.game.views.session import SessionView, session_view
from linkboy.jobs.pool import Jobs
from linkboy.sessions import documents, following, log_room, receipts, trimming
from linkboy.sessions.creating import Creator
from linkboy.sessions.documents import Parts
from linkboy.sessions.errors import NotFound, RateLimited, Refusal, StoreAway, Unauthorized
from linkboy.sessions.games import AlreadyDone, Games
from linkboy.sessions.grants import Bearer, Grant, mint
from linkboy.sessions.invite import Invite
from linkboy.sessions.locks import GameLocks
from linkboy.sessions.log_reading import Bookmark, LogReader
from linkboy.sessions.pictures import PictureFile, Pictures
from linkboy.sessions.receipts import IdempotentRequest, ReceiptBody
from linkboy.sessions.results import (
    CreatedSession,
    IssuedToken,
    LogPage,
    Outcome,
    TokenList,
    TrimmedLog,
    Update,
)
from linkboy.sessions.screens import StreamedView
from linkboy.sessions.settings import LOG_PAGE, Settings
from linkboy.sessions.streams import Streams
from linkboy.sessions.visit import CommitFirst, Visit, Write, encode
from linkboy.sessions.webhooks.managing import Webhooks
from linkboy.store import Store

T = TypeVar("T")


class Sessions:
    """Use as `async with open_store(...) as store, Sessions(store) as sessions`.

    `token` is the bare bearer token, or "" if none came. `key` is the client's idempotency key.
    `client` names who is creating: an API key or an address. See `errors` for what is raised.
    """

    def __init__(self, store: Store, settings: Settings | None = None) -> None:
        self.settings = settings or Settings()
        self.games = Games(store, self.settings)
        self._store = store
        self._locks = GameLocks()
        self._log = LogReader(store)
        self._streams = Streams(self.games, self._log, self.settings)
        self.jobs = Jobs()
        self._pictures = Pictures(self.games, self.jobs)
        self.webhooks = Webhooks(self.games, self.settings, self._write)
        self._creator = Creator(
            self.games, self._locks, self.jobs, self.settings.creations_per_minute
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        """Ends the streams, turns new commands away and waits for those in hand."""
        self._streams.end()
        await self.jobs.aclose()
        await self._locks.drain()
        self.games.slow_lane.close()

    async def ready(self) -> bool:
        """Whether the store answers and this process takes commands."""
        try:
            await self._store.ping()
        except StoreAway:
            return False
        return not self._locks.closed

    async def admit(self, client: str) -> None:
        """Counts other costly work, such as converting a file, against the limit on creating."""
        await self._creator.admit(client)

    async def create(
        self, setup: NewSession | Unread[NewSession], client: str, key: str | None = None
    ) -> CreatedSession:
        """Raises pydantic's `ValidationError` for bad house rules."""
        return await self._creator.create(setup, client, key)

    async def restore(self, export: bytes, client: str, key: str | None = None) -> CreatedSession:
        """Imports an exported game, under a new id and with new tokens."""
        return await self._creator.restore(export, client, key)

    async def run(
        self,
        id: str,
        token: str,
        procedure: Procedure[Any],
        command: Command,
        key: str | None,
        render: Callable[[Outcome], T],
    ) -> T:
        """Runs a command, and gives what `render` makes of its outcome.

        `render` is called before the commit, and again if the commit must be tried again. The
        outcome's many small objects can then be freed at once. Keeping them until the store has
        answered, while other commands run, costs measurably more CPU.
        """

        # The return type is in quotes because Python would otherwise build it on every command.
        def carry_out(visit: Visit) -> "Write[T]":
            play = visit.play()
            _check_can_go_on(visit, bearer, command)
            roster = following.roster(play) if play.by_referee else None
            try:
                change = engine.apply(play, procedure, command)
            except Refusal as refusal:
                if refusal.code is Code.WAITING_FOR_REFEREE and not play.by_referee:
                    _keep_waiting(visit, play.held_up_ids)
                raise
            version, hears = visit.game.head.version + 1, visit.viewer.hears
            events = [event for event in change.events if hears(event)]
            outcome = Outcome(version, events, session_view(change.play, id, version))
            receipt = request.receipt(id, version, outcome=outcome) if request else None
            logged, grants = encode(change.events), None
            if roster:
                grants = following.follow(visit.game.grants, roster, play, version)
            else:
                weight = log_room.weight(logged)
                grants = visit.game.grants.charged(bearer.token_id, weight, visit.now_ms)
            return Write(
                render(outcome), change.records, logged, change.deadline_ms, grants, receipt
            )

        started, result = time.perf_counter(), "failed"
        try:
            bearer = Bearer.of(id, token)
            request = (
                None
                if key is None
                else IdempotentRequest.in_game(bearer, key, procedure.name, command)
            )
            answer = await self._write(bearer, carry_out, request)
            if isinstance(answer, ReceiptBody):
                answer = render(await self._outcome_again(bearer, answer))
            result = "ok"
        except Refusal as refusal:
            result = "unavailable" if isinstance(refusal, StoreAway) else "refused"
            raise
        finally:
            metrics.count_command(procedure.name, result, time.perf_counter() - started)
        return answer

    async def read(
        self, id: str, token: str, view: Callable[[Play], T], *, slow: bool = False
    ) -> T:
        """Gives `view` of the caught-up game. Keep it pure: it may be called again, in a thread."""
        bearer = Bearer.of(id, token)
        return await self.games.read(id, bearer, lambda visit: view(visit.play()), slow=slow)

    async def session(self, id: str, token: str) -> SessionView:
        return await self.games.read(id, Bearer.of(id, token), Visit.view)

    async def picture(self, id: str, token: str, level: int) -> PictureFile:
        """Whole for the referee. For anyone else, the floors that their party has mapped."""
        return await self._pictures.get(Bearer.of(id, token), level)

    async def log(self, id: str, token: str, after: int = 0, limit: int = LOG_PAGE) -> LogPage:
        mark = await self.games.read(id, Bearer.of(id, token), Bookmark.of)
        return await self._log.page(mark, max(0, after), max(1, min(limit, LOG_PAGE)))

    def recap(self, id: str, token: str, after: int = 0, *, for_players: bool = False) -> Parts:
        """The log as Markdown. With `for_players`, a referee gets what the player token would."""
        bearer = Bearer.of(id, token)
        return documents.recap(self.games, self._log, bearer, after, for_players=for_players)

    async def trim_log(self, id: str, token: str, up_to: int) -> TrimmedLog:
        """Removes the log's entries up to that version."""
        return await trimming.trim(self.games, self._log, self._locks, Bearer.of(id, token), up_to)

    async def stream(
        self, id: str, token: str, after: int | None = None, views: Collection[StreamedView] = ()
    ) -> AsyncGenerator[Update]:
        """Checks the token at once, then gives the current views and all that follows `after`.

        Without `after` it starts from now. Close the generator when done (`aclosing`). It ends at
        shutdown, and raises if the token is revoked or the game deleted. It sends no heartbeats.
        """
        return await self._streams.open(Bearer.of(id, token), after, views)

    def export(self, id: str, token: str) -> Parts:
        return documents.export(self.games, self._log, Bearer.of(id, token))

    async def delete(self, id: str, token: str) -> None:
        def commit(visit: Visit) -> str:
            visit.referee_only("delete the session")
            return visit.game.head.commit

        bearer = Bearer.of(id, token)
        async with self._locks.of(id):
            while not await self.games.delete(id, await self.games.read(id, bearer, commit)):
                metrics.CONFLICTS.inc()

    async def invite(
        self, id: str, token: str, invite: Invite, key: str | None = None
    ) -> IssuedToken:
        bearer = Bearer.of(id, token)
        request = None if key is None else IdempotentRequest.in_game(bearer, key, "invite", invite)

        def issue(visit: Visit) -> Write[IssuedToken]:
            visit.referee_only("invite")
            named = None if invite.character_ids is None else tuple(invite.character_ids)
            play = visit.play()
            viewer = engine.viewer_for(play, invite.role, invite.party_id, named)
            token_id = secrets.token_hex(4)
            new = mint(id, token_id)
            stays = following.first_stays(play, viewer)
            grant = Grant(viewer, visit.now_ms, invite.name, stays=stays)
            grants = visit.game.grants.added(token_id, grant, new)
            receipt = (
                request.receipt(id, visit.game.head.version, token_id=token_id) if request else None
            )
            return Write(grants.issued(token_id, new), grants=grants, receipt=receipt)

        done = await self._write(bearer, issue, request)
        if not isinstance(done, ReceiptBody):
            return done

        def reissue(visit: Visit) -> Write[IssuedToken]:
            new = mint(id, done.token_id)
            grants = visit.game.grants.reissued(done.token_id, new)
            return Write(grants.issued(done.token_id, new), grants=grants)

        async with self._locks.of(id):
            return await self.games.write(id, bearer, reissue)

    async def tokens(self, id: str, token: str) -> TokenList:
        def listing(visit: Visit) -> TokenList:
            visit.referee_only("list the tokens")
            return visit.game.grants.listing()

        return await self.games.read(id, Bearer.of(id, token), listing)

    async def revoke(self, id: str, token: str, token_id: str) -> TokenList:
        """Gives the tokens that are left. Refused with `unknownToken` or `lastReferee`."""

        def withdraw(visit: Visit) -> Write[TokenList]:
            visit.referee_only("revoke a token")
            grants = visit.game.grants.without(token_id)
            return Write(grants.listing(), grants=grants)

        async with self._locks.of(id):
            return await self.games.write(id, Bearer.of(id, token), withdraw)

    async def replace(self, id: str, token: str, token_id: str) -> IssuedToken:
        """A new secret for a token. The old one ends at once, unless it is the caller's own.

        That works until the new one is used, since a lost answer would else lock the referee out.
        """
        bearer = Bearer.of(id, token)

        def renew(visit: Visit) -> Write[IssuedToken]:
            visit.referee_only("replace a token")
            new = mint(id, token_id)
            grants, own = visit.game.grants, token_id == bearer.token_id
            grants = grants.replacing(token_id, new) if own else grants.replaced(token_id, new)
            return Write(grants.issued(token_id, new), grants=grants)

        async with self._locks.of(id):
            return await self.games.write(id, bearer, renew)

    async def _write(
        self, bearer: Bearer, work: Callable[[Visit], Write[T]], request: IdempotentRequest | None
    ) -> T | ReceiptBody:
        """Commits the work, or gives the receipt from when it was committed before."""
        id = bearer.game_id
        # Lets the other requests in hand be parsed first. Commands then run back to back, on code
        # that is still in the processor's cache.
        await asyncio.sleep(0)
        try:
            async with self._locks.of(id):
                return await self.games.write(id, bearer, work)
        except (Unauthorized, NotFound, RateLimited, StoreAway):
            raise
        except AlreadyDone:
            if request is None or (done := await request.find(self._store)) is None:
                raise StoreAway from None
        except Refusal:
            # If this is a repeat, the rules may be refusing it only because it has been done.
            if request is None or (done := await request.find(self._store)) is None:
                raise
        await self.games.read(id, bearer, lambda _: None, counted=False)  # Checks the token.
        request.check(done)
        return done

    async def _outcome_again(self, bearer: Bearer, done: ReceiptBody) -> Outcome:
        if first := await receipts.first_outcome(self._store, done, Outcome):
            return first
        id, version = done.game_id, done.version
        mark, view = await self.games.read(id, bearer, Bookmark.with_view, counted=False)
        page = await self._log.page(structs.replace(mark, version=version), version - 1, 1)
        return Outcome(version, page.entries[0].events if page.entries else [], view)


def _keep_waiting(visit: Visit, character_ids: list[str]) -> None:
    """The one thing that a refusal changes. The command is then tried, and refused, again."""
    if change := engine.keep_waiting(visit.play(), character_ids):
        raise CommitFirst(Write(None, change.records, deadline_ms=change.deadline_ms))


def _check_can_go_on(visit: Visit, bearer: Bearer, command: Command) -> None:
    head = visit.game.head
    if command.if_version is not None and command.if_version != head.version:
        raise Refusal(
            Code.STALE,
            f"The session is at version {head.version}, not {command.if_version}. "
            "Look at it again.",
        )
    log_room.check(head.log_bytes, visit.game.grants.by_id[bearer.token_id], visit.now_ms)
