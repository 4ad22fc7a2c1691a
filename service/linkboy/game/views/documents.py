"""The session's own copies of its rules and tables."""

from linkboy.game.play import Play
from linkboy.game.refusal import Forbidden
from linkboy.game.ruleset.model import Ruleset
from linkboy.game.specs.tables import TableSpec


def rules_view(play: Play) -> Ruleset:
    """House rules can hold an encounter table, or the length of a hidden light."""
    _require_referee(play, "rules")
    return play.ruleset


def tables_view(play: Play) -> list[TableSpec]:
    _require_referee(play, "tables")
    return play.tables.many(list(play.dungeon.table_links))


def _require_referee(play: Play, what: str) -> None:
    if not play.by_referee:
        raise Forbidden(f"Only the referee may read the session's {what}.")
