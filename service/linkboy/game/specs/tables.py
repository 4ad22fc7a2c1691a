"""Random tables."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from linkboy.game import limits
from linkboy.game.specs import mentions
from linkboy.game.specs.amounts import PositiveOrDice
from linkboy.game.specs.base import DiceText, Id, Integer, Name, Positive, Spec, Text
from linkboy.game.specs.contents import NatureSpec


class RowKind(StrEnum):
    CREATURES = "creatures"
    OMEN = "omen"
    EVENT = "event"


class KindSpec(Spec):
    """One kind of creature in a row."""

    name: Name
    """What players are told that they meet."""
    count: PositiveOrDice = 1
    """Dice are rolled each time that the row is drawn, for 1 at least."""


class RowSpec(Spec):
    """One result. Give every row of a table a `range`, or none of them."""

    text: Text = ""
    """Such as `2d4 rats`. Where it says more than who is met, it becomes their notes."""
    creatures: Annotated[list[KindSpec], Field(max_length=limits.THINGS)] | None = None
    """Who is met, and how many. By default as the text says. With none, the row is an event."""
    kind: RowKind | None = None
    """An omen or an event is no meeting. By default as the row that led here, or `creatures`."""
    range: Annotated[list[Integer], Field(min_length=2, max_length=2)] | None = None
    """The lowest and highest totals that draw this row. Rows that overlap are drawn together."""
    weight: Positive = 1
    """The row's share of the die, in a table without ranges."""
    table_id: Id | None = None
    """Another table to roll on."""
    creature: NatureSpec | None = None
    """The nature of the row's creatures."""


class TableSpec(Spec):
    """A table to roll on, for encounters or anything else."""

    id: Id = Field(default_factory=str)
    """By default made from the name."""
    name: Name = "Table"
    dice: DiceText | None = None
    """By default one die, as large as the highest range or the sum of the weights."""
    level: Integer | None = None
    """Makes it the encounter table of that dungeon level."""
    last_level: Integer | None = None
    """It also serves the levels down to this one, or to the next that has a table of its own."""
    rows: Annotated[list[RowSpec], Field(min_length=1, max_length=limits.TABLE_ROWS)]

    @model_validator(mode="after")
    def _rows_agree(self) -> Self:
        table = f"the table '{self.id or self.name}'"
        if self.last_level is not None and (self.level is None or self.level >= self.last_level):
            raise ValueError(f"{table} needs a level that is less than its last level")
        for number, row in enumerate(self.rows, 1):
            where = f"row {number} of {table}"
            if (row.range is None) != (self.rows[0].range is None):
                raise ValueError(f"{where}: give every row a range, or none of them")
            if row.range and row.range[0] > row.range[1]:
                raise ValueError(f"{where}: its range runs backward")
            if not (row.text.strip() or row.creatures or row.table_id):
                raise ValueError(f"{where} needs a text, creatures or another table")
            if (row.creature or row.creatures) and row.kind not in (None, RowKind.CREATURES):
                raise ValueError(f"{where} is an {row.kind}, and so has no creature")
        if sum(row.weight for row in self.rows) > limits.NUMBER:
            raise ValueError(f"the limit is {limits.NUMBER:,} for the weights of {table}")
        return self


def kinds_in(text: str) -> list[KindSpec]:
    return [KindSpec(name=each.name, count=each.count) for each in mentions.read(text)]


def with_creatures(table: TableSpec) -> TableSpec:
    """Spells out who is met in each row that leaves it to its text."""
    rows = [
        row.model_copy(update={"creatures": kinds_in(row.text)})
        if row.creatures is None and row.text and row.kind in (None, RowKind.CREATURES)
        else row
        for row in table.rows
    ]
    return table.model_copy(update={"rows": rows})


def check_nesting(links: Mapping[str, list[str]]) -> None:
    """Given the tables that each table leads to, refuses a dead end, a loop or too deep a nest."""
    for id, targets in links.items():
        for target in targets:
            if target not in links:
                raise ValueError(f"the table '{id}' leads to '{target}', which is not a table")
    deepest = set(links)
    for _ in range(limits.TABLE_DEPTH):
        deepest = {target for id in deepest for target in links[id]}
    if deepest:
        raise ValueError(
            f"the table '{min(deepest)}' is in a loop, or past the limit of tables nested "
            f"{limits.TABLE_DEPTH} deep"
        )


def leads_to(table: TableSpec) -> list[str]:
    return sorted({row.table_id for row in table.rows if row.table_id})


Tables = Annotated[list[TableSpec], Field(max_length=limits.TABLES)]
