"""What the sessions layer answers with."""

from typing import Annotated

from linkboy.game.actions import ActionsView
from linkboy.game.catalog import AnyEvent
from linkboy.game.events import Shown, WallTime, about
from linkboy.game.play import Role
from linkboy.game.views.map_parts import MapChanges
from linkboy.game.views.session import SessionView


class Outcome(Shown):
    """What a command did."""

    version: Annotated[
        int, about("The session's version after the command, which is also its place in the log.")
    ]
    events: Annotated[list[AnyEvent], about("What happened, as far as this token may know.")]
    session: Annotated[SessionView, about("The session after the command.")]


class Tokens(Shown):
    """A new session's bearer tokens. They are stored hashed and cannot be shown again."""

    referee: Annotated[str, about("Sees and may do everything.")]
    player: Annotated[str, about("Acts for the whole party.")]
    spectator: Annotated[str, about("Watches, and cannot act.")]


class CreatedSession(Shown):
    """A new session, as its referee sees it."""

    session: SessionView
    tokens: Tokens


class LogEntry(Shown):
    """The events of one version that this token may know."""

    version: int
    events: list[AnyEvent]
    undone: Annotated[bool, about("The referee has taken it back, as of when it was read.")]


class LogPage(Shown):
    """Part of the log, oldest first. Entries with nothing for this token are left out."""

    entries: list[LogEntry]
    next: Annotated[
        int | None, about("Pass it as `after` for the next page. Null on the last page.")
    ]


class TrimmedLog(Shown):
    """The log has room again."""

    version: Annotated[int, about("The session's version after the trim.")]


class Update(Shown):
    """One step of a stream. The first has no entries."""

    entries: Annotated[list[LogEntry], about("New log entries, oldest first.")]
    session: Annotated[SessionView, about("The session as it now stands.")]
    cursor: Annotated[int, about("Pass it as `after` to resume from here.")]
    map: Annotated[
        MapChanges | None, about("If `views` has it: whole at first, then null until it changes.")
    ] = None
    actions: Annotated[
        ActionsView | None, about("If `views` has them: at first, then null until they differ.")
    ] = None

    @property
    def is_long(self) -> bool:
        """Whether encoding it on the event loop would hold other tables up."""
        return self.map is not None and len(self.map.areas) + len(self.map.exits) > 500


class TokenInfo(Shown):
    """What a token is for."""

    id: Annotated[str, about("Names the token, to revoke or replace it. It is no secret.")]
    role: Role
    name: Annotated[str | None, about("The referee's label for it.")]
    party_id: str | None
    character_ids: Annotated[
        list[str] | None, about("The characters that it acts for. Null if it is not tied to any.")
    ]
    created_at: WallTime
    replacing: Annotated[bool, about("It has replaced itself, and its successor is not yet used.")]


class IssuedToken(TokenInfo):
    """A new token. It is stored hashed and cannot be shown again."""

    token: Annotated[str, about("The secret, for `Authorization: Bearer`.")]


class TokenList(Shown):
    """A session's tokens, oldest first, without their secrets."""

    tokens: list[TokenInfo]
