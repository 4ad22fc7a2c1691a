"""What the sessions layer answers with."""

from datetime import datetime

from msgspec import Struct

from linkboy.game.catalog import AnyEvent
from linkboy.game.play import Role
from linkboy.game.views.session import SessionView


class Result(Struct, rename="camel"):
    pass


class Outcome(Result):
    """What a command did."""

    version: int
    """The session's version after the command, which is also its place in the log."""
    events: list[AnyEvent]
    """What happened, as far as this token may know."""
    session: SessionView
    """The session after the command."""


class Tokens(Result):
    """A new session's bearer tokens. They are stored hashed and cannot be shown again."""

    referee: str
    """Sees and may do everything."""
    player: str
    """Acts for the whole party."""
    spectator: str
    """Watches, and cannot act."""


class CreatedSession(Result):
    """A new session, as its referee sees it."""

    session: SessionView
    tokens: Tokens


class LogEntry(Result):
    """The events of one version that this token may know."""

    version: int
    events: list[AnyEvent]


class LogPage(Result):
    """Part of the log, oldest first. Entries with nothing for this token are left out."""

    entries: list[LogEntry]
    next: int | None
    """Pass it as `after` for the next page. Null on the last page."""


class Update(Result):
    """One step of a stream. The first has no entries."""

    entries: list[LogEntry]
    """New log entries, oldest first."""
    session: SessionView
    """The session as it now stands."""
    cursor: int
    """Pass it as `after` to resume from here."""


class TokenInfo(Result):
    """What a token is for."""

    id: str
    """Names the token, to revoke or replace it. It is no secret."""
    role: Role
    name: str | None
    """The referee's label for it."""
    party_id: str | None
    character_ids: list[str] | None
    """The characters that it acts for. Null if it is not tied to any."""
    created_at: datetime
    replacing: bool
    """A successor has been issued and not yet used."""


class IssuedToken(TokenInfo):
    """A new token. It is stored hashed and cannot be shown again."""

    token: str
    """The secret, for `Authorization: Bearer`."""


class TokenList(Result):
    """A session's tokens, oldest first, without their secrets."""

    tokens: list[TokenInfo]
