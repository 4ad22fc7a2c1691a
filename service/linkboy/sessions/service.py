"""The one door to the games, for the API and the pages."""

from collections.abc import AsyncGenerator, Callable
from typing import Self, TypeVar

from linkboy.game.archive import Export
from linkboy.game.play import Play
from linkboy.game.procedures.procedure import Command, Procedure
from linkboy.game.setup import NewSession
from linkboy.game.views.session import SessionView
from linkboy.sessions.invite import Invite
from linkboy.sessions.results import (
    CreatedSession,
    IssuedToken,
    LogPage,
    Outcome,
    TokenList,
    Update,
)
from linkboy.sessions.settings import LOG_PAGE, Settings
from linkboy.store import Store

T = TypeVar("T")


class Sessions:
    """Use as `async with open_store(...) as store, Sessions(store) as sessions`.

    `token` is the bare bearer token, or "" if none came. `key` is the caller's idempotency key.
    `client` names who is creating: an API key or an address. See `errors` for what is raised.
    """

    def __init__(self, store: Store, settings: Settings | None = None) -> None:
        raise NotImplementedError

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        """Ends the streams, turns new commands away and waits for those in hand."""

    def end_streams(self) -> None:
        """Ends every stream cleanly, so that its reader resumes on another process."""

    async def ready(self) -> bool:
        """Whether the store answers and this process takes commands."""
        raise NotImplementedError

    async def admit(self, client: str) -> None:
        """Counts other costly work, such as converting a file, against the limit on creating."""

    async def create(
        self, setup: NewSession, client: str, key: str | None = None
    ) -> CreatedSession:
        """Raises pydantic's `ValidationError` for bad house rules."""
        raise NotImplementedError

    async def restore(self, export: bytes, client: str, key: str | None = None) -> CreatedSession:
        """Imports an exported game, under a new id and with new tokens."""
        raise NotImplementedError

    async def run(
        self, id: str, token: str, procedure: Procedure, command: Command, key: str | None = None
    ) -> Outcome:
        raise NotImplementedError

    async def read(self, id: str, token: str, view: Callable[[Play], T]) -> T:
        """Gives `view` of the caught-up game. It may be called more than once, so keep it pure."""
        raise NotImplementedError

    async def session(self, id: str, token: str) -> SessionView:
        raise NotImplementedError

    async def log(self, id: str, token: str, after: int = 0, limit: int = LOG_PAGE) -> LogPage:
        raise NotImplementedError

    async def recap(self, id: str, token: str, after: int = 0, *, for_players: bool = False) -> str:
        """The log as Markdown. With `for_players`, a referee gets what the player token would."""
        raise NotImplementedError

    async def stream(self, id: str, token: str, after: int | None = None) -> AsyncGenerator[Update]:
        """Checks the token at once, then gives the current view and all that follows `after`.

        Without `after` it starts from now. Close the generator when done (`aclosing`). It ends at
        shutdown, and raises if the token is revoked or the game deleted. It sends no heartbeats.
        """
        raise NotImplementedError

    async def export(self, id: str, token: str) -> Export:
        raise NotImplementedError

    async def delete(self, id: str, token: str) -> None:
        raise NotImplementedError

    async def invite(
        self, id: str, token: str, invite: Invite, key: str | None = None
    ) -> IssuedToken:
        raise NotImplementedError

    async def tokens(self, id: str, token: str) -> TokenList:
        raise NotImplementedError

    async def revoke(self, id: str, token: str, token_id: str) -> TokenList:
        """Gives the tokens that are left. Refused with `unknownToken` or `lastReferee`."""
        raise NotImplementedError

    async def replace(self, id: str, token: str, token_id: str) -> IssuedToken:
        """A new secret for a token. The old one works until the new one is first used."""
        raise NotImplementedError
