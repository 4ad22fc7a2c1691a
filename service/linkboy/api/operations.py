"""Every operation: one for each procedure in the catalog, and those around them."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from typing import Annotated, Any, TypeVar, cast

from msgspec import structs
from pydantic import Field

from linkboy import drawing, rulesets
from linkboy.api import files, pictures, webhooks  # noqa: F401  (they declare operations)
from linkboy.api.declaring import DECLARED, SESSION, operation, view
from linkboy.api.operation import EXPORT_BYTES, NEW_SESSION_BYTES, Call, Needs, Operation
from linkboy.api.problems import Rejected
from linkboy.game import setup
from linkboy.game.actions import ActionsView, open_actions
from linkboy.game.archive import Export
from linkboy.game.catalog import PROCEDURES
from linkboy.game.events import Shown, about
from linkboy.game.play import Play
from linkboy.game.procedures.procedure import Procedure
from linkboy.game.refusal import Refusal
from linkboy.game.ruleset.model import Ruleset
from linkboy.game.specs.base import WHOLE, Id, Spec, Version
from linkboy.game.specs.dungeon import DungeonSpec
from linkboy.game.specs.tables import TableSpec
from linkboy.game.views.documents import rules_view, tables_view
from linkboy.game.views.dungeon import dungeon_view
from linkboy.game.views.map import map_view
from linkboy.game.views.map_parts import MapView
from linkboy.game.views.session import SessionView, session_view
from linkboy.game.words import listed
from linkboy.sessions.documents import Parts
from linkboy.sessions.invite import Invite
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
from linkboy.sessions.settings import LOG_PAGE

T = TypeVar("T")


# Sessions


@operation(
    "POST",
    "/v1/sessions",
    "sessions",
    input=setup.NewSession,
    example=setup.EXAMPLE,
    needs=Needs.KEY,
    takes_key=True,
    max_bytes=NEW_SESSION_BYTES,
    status=201,
)
async def create_session(call: Call) -> CreatedSession:
    """Start a game.

    Only `ruleset` is required. Keep the tokens: they cannot be shown again.
    """
    return await call.sessions.create(call.input, call.credential, call.key)


@operation("GET", SESSION, "sessions")
async def get_session(call: Call) -> SessionView:
    """The session, as this token may see it."""
    return await call.sessions.session(call.id, call.credential)


@view("map", tagged=True)
def get_map(play: Play) -> MapView:
    """The areas and exits that this token may see."""
    return structs.replace(map_view(play), version=play.stored_version)


@view("map.svg", slow=True, tagged=True, media_type="image/svg+xml")
def get_map_svg(play: Play) -> str:
    """The map drawn as SVG, as this token may see it."""
    return drawing.draw(map_view(play), session_view(play, "", 0))


@view("actions", tagged=True)
def get_actions(play: Play) -> ActionsView:
    """What this token can do now, with the cost and the odds of each."""
    return structs.replace(open_actions(play), version=play.stored_version)


@view("rules")
def get_rules(play: Play) -> Ruleset:
    """The session's ruleset, with its house rules laid over it.

    Referee only.
    """
    return rules_view(play)


@view("dungeon", slow=True)
def get_dungeon(play: Play) -> DungeonSpec:
    """The dungeon as it stands, with its pictures, in the form that a new session takes.

    Referee only.
    """
    return cast(DungeonSpec, dungeon_view(play))


class TableList(Shown):
    """A session's random tables."""

    tables: list[TableSpec]


@view("tables")
def get_tables(play: Play) -> TableList:
    """The session's random tables.

    Referee only.
    """
    return TableList(cast(list[TableSpec], tables_view(play)))


@operation("GET", f"{SESSION}/export", "sessions", output=Export, in_parts=True)
async def export_session(call: Call) -> Parts:
    """The whole game with its log, to keep or to import elsewhere.

    Referee only. It holds every secret of the game, and no token.
    """
    return call.sessions.export(call.id, call.credential)


@operation(
    "POST",
    "/v1/sessions/import",
    "sessions",
    example=None,
    needs=Needs.KEY,
    takes_file=True,
    takes_key=True,
    max_bytes=EXPORT_BYTES,
    status=201,
)
async def import_session(call: Call) -> CreatedSession:
    """Take back an exported game, under a new id and with new tokens."""
    return await call.sessions.restore(call.file, call.credential, call.key)


class Deleted(Shown):
    """The session is gone."""

    id: str


@operation("DELETE", SESSION, "sessions")
async def delete_session(call: Call) -> Deleted:
    """Delete the game, its log and its tokens for good.

    Referee only.
    """
    await call.sessions.delete(call.id, call.credential)
    return Deleted(call.id)


# The log


class LogQuery(Spec):
    after: Version = 0
    """Leave out the entries up to this version."""
    limit: Annotated[int, Field(ge=1, le=LOG_PAGE), WHOLE] = LOG_PAGE
    """The most entries on one page."""


@operation("GET", f"{SESSION}/log", "log", input=LogQuery)
async def get_log(call: Call) -> LogPage:
    """What has happened, as far as this token may know."""
    return await call.sessions.log(call.id, call.credential, call.input.after, call.input.limit)


class StreamQuery(Spec):
    after: Version | None = None
    """Begin with the entries after this version. By default, begin from now."""
    views: list[StreamedView] = []
    """What it carries besides the session. In a URL, with commas between."""


@operation(
    "GET",
    f"{SESSION}/stream",
    "log",
    input=StreamQuery,
    output=Update,
    media_type="text/event-stream",
)
async def stream(call: Call) -> AsyncGenerator[Update]:
    """Follow the game live: first the current views, then each log entry and each change."""
    return await call.sessions.stream(call.id, call.credential, call.input.after, call.input.views)


class RecapQuery(Spec):
    after: Version = 0
    """Leave out the entries up to this version."""
    for_players: bool = False
    """Gives the referee the players' version, which is safe to share."""


@operation(
    "GET",
    f"{SESSION}/recap",
    "log",
    input=RecapQuery,
    output=str,
    in_parts=True,
    media_type="text/markdown",
)
async def get_recap(call: Call) -> Parts:
    """The log as Markdown, without what has been undone."""
    return call.sessions.recap(
        call.id, call.credential, call.input.after, for_players=call.input.for_players
    )


class TrimLog(Spec):
    up_to: Version
    """The last version to remove: at most the last that your export has."""


@operation("POST", f"{SESSION}/trim-log", "log", input=TrimLog, example={"upTo": 1})
async def trim_log(call: Call) -> TrimmedLog:
    """Make room in the log, by removing its older part for good. Export the game first to keep it.

    Referee only. The game, its tokens and undo go on as they were.
    """
    return await call.sessions.trim_log(call.id, call.credential, call.input.up_to)


# Tokens


class TokenChoice(Spec):
    token_id: Id
    """The token's `id` in the list of tokens; not its secret."""


@operation(
    "POST", f"{SESSION}/invite", "tokens", input=Invite, example={"name": "Sam"}, takes_key=True
)
async def invite(call: Call) -> IssuedToken:
    """Make a token for a party, for named characters, for a spectator or for another referee.

    Referee only.
    """
    return await call.sessions.invite(call.id, call.credential, call.input, call.key)


@operation("GET", f"{SESSION}/tokens", "tokens")
async def list_tokens(call: Call) -> TokenList:
    """The session's tokens, without their secrets.

    Referee only.
    """
    return await call.sessions.tokens(call.id, call.credential)


@operation(
    "POST", f"{SESSION}/replace-token", "tokens", input=TokenChoice, example={"tokenId": "player"}
)
async def replace_token(call: Call) -> IssuedToken:
    """Give a token a new secret. The old one, and its streams, end at once.

    Referee only. If it is the caller's own, the old secret works until the new one is first used.
    """
    return await call.sessions.replace(call.id, call.credential, call.input.token_id)


@operation(
    "POST", f"{SESSION}/revoke-token", "tokens", input=TokenChoice, example={"tokenId": "spectator"}
)
async def revoke_token(call: Call) -> TokenList:
    """Stop a token from working, and end its streams.

    Referee only. Gives the tokens that are left.
    """
    return await call.sessions.revoke(call.id, call.credential, call.input.token_id)


# Rulesets


class RulesetSummary(Shown):
    """A ruleset that ships with Linkboy."""

    id: str
    name: str
    credit: Annotated[str, about("Whose rules these are.")]


class RulesetList(Shown):
    """The rulesets that ship with Linkboy."""

    rulesets: list[RulesetSummary]


@operation("GET", "/v1/rulesets", "library", needs=Needs.NOTHING)
async def list_rulesets(_: Call) -> RulesetList:
    """The rulesets that ship with Linkboy."""
    shipped = rulesets.shipped().values()
    return RulesetList([RulesetSummary(each.id, each.name, each.credit) for each in shipped])


@operation("GET", "/v1/rulesets/{id}", "library", needs=Needs.NOTHING)
async def get_ruleset(call: Call) -> Ruleset:
    """One ruleset in full. Any of its keys can be changed by a house rule."""
    try:
        return rulesets.resolve(call.id)
    except Refusal as refusal:
        raise Rejected(refusal.code, refusal.detail, 404) from None


# Procedures


def _notes(procedure: Procedure[Any]) -> Iterator[str]:
    if procedure.referee_only:
        yield "Referee only."
    if procedure.example_ruleset != setup.EXAMPLE["ruleset"]:
        yield f"The example needs a session with the ruleset `{procedure.example_ruleset}`."
    if procedure.after:
        yield f"Before the example, run {listed([f'`{name}`' for name in procedure.after])}."


def _command(procedure: Procedure[Any]) -> Operation:
    def run(call: Call, render: Callable[[Outcome], T]) -> Awaitable[T]:
        id, token = call.id, call.credential
        return call.sessions.run(id, token, procedure, call.input, call.key, render)

    return Operation(
        procedure.name,
        "POST",
        f"{SESSION}/{procedure.path}",
        procedure.topic,
        "\n\n".join((procedure.doc, *_notes(procedure))),
        run,
        Outcome,
        procedure.input,
        procedure.example,
        takes_key=True,
    )


OPERATIONS = DECLARED | {name: _command(procedure) for name, procedure in PROCEDURES.items()}
