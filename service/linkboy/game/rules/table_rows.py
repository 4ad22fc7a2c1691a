"""The dice in the rows that one roll on a table draws."""

import re

from linkboy.game import dice, effort, limits
from linkboy.game.play import Play, Whose
from linkboy.game.rules import rolling
from linkboy.game.rules.building import adopt
from linkboy.game.rules.rolling import Purpose
from linkboy.game.specs import mentions
from linkboy.game.specs.contents import NatureSpec
from linkboy.game.specs.tables import KindSpec, RowKind, RowSpec, kinds_in
from linkboy.game.state.dungeon import Creature
from linkboy.game.words import listed

_NOTES_LENGTH = 20_000
_WORD = re.compile(r"[^\W\d]{2,}")


class Throw:
    """Overlapping rows can each lead to a table, so the draws are bounded as well as the depth.
    Dice that are past a bound stay as they are written."""

    def __init__(self, play: Play, whose: Whose, *, secret: bool) -> None:
        self.play = play
        self.length = 0  # of the text and notes drawn so far
        self._whose, self._secret = whose, secret
        self._draws = iter(range(limits.TABLE_DRAWS))

    def roll(self, text: str, *, table: str | None = None, subject: str | None = None) -> int:
        play, whose, secret = self.play, self._whose, self._secret
        return rolling.roll(
            play, Purpose.TABLE, text, whose, secret=secret, table=table, subject=subject
        )

    def draws_a_row(self) -> bool:
        has_enough = self.length >= limits.TABLE_TEXT or self.play.effort.nearly_spent
        return not (self.length and has_enough) and next(self._draws, None) is not None

    def creatures(self, row: RowSpec) -> list[Creature]:
        """Only their counts are rolled."""
        kinds = kinds_in(row.text) if row.creatures is None else row.creatures
        nature = row.creature or NatureSpec()
        notes = nature.notes
        if _says_more(row.text, kinds):
            notes = f"{row.text.strip()}\n{notes}".strip()[:_NOTES_LENGTH]
        counted = [*map(self._counted, kinds)]
        self.play.effort.charge(len(row.text) + len(notes) * len(kinds))
        return [adopt(nature, Creature, name=name, count=n, notes=notes) for n, name in counted]

    def text(self, row: RowSpec, kind: RowKind) -> str:
        """An omen or an event has all its dice rolled. Other rows keep those of a stat block."""
        text = row.text.strip()
        self.play.effort.charge(len(text))
        if row.creatures and row.creatures != kinds_in(text):
            met = listed(f"{count} {name}" for count, name in map(self._counted, row.creatures))
            return f"{met} ({text})" if _says_more(text, row.creatures) else met
        if kind is RowKind.CREATURES:
            amounts = mentions.amounts(text)
        else:
            amounts = [(found.span(), found[0]) for found in mentions.DICE.finditer(text)]
        parts, at = [], 0
        for (start, end), amount in amounts:
            if (total := self._total(amount, text)) is not None:
                parts += [text[at:start], f"{total:,}" if "," in amount else str(total)]
                at = end
        return "".join([*parts, text[at:]])

    def _counted(self, kind: KindSpec) -> tuple[int, str]:
        if isinstance(kind.count, int):
            return kind.count, kind.name
        total = self._total(kind.count, kind.name)
        return (1, f"{kind.count} {kind.name}") if total is None else (max(1, total), kind.name)

    def _total(self, written: str, subject: str) -> int | None:
        if self.play.effort.nearly_spent or next(self._draws, None) is None:
            return None
        text = written.replace(",", "")
        self.play.effort.charge(effort.PARSING * len(text))
        try:
            dice.parse(text)
        except ValueError:
            return None  # it only looked like dice
        return self.roll(text, subject=subject)


def _says_more(text: str, kinds: list[KindSpec]) -> bool:
    named = {word for kind in kinds for word in _WORD.findall(kind.name)}
    return not named.issuperset(_WORD.findall(text))
