"""Counts and coins that were given as dice are rolled once, as they come into the game."""

from typing import Annotated, TypeVar

from linkboy.game import dice, effort, limits
from linkboy.game.codes import Code
from linkboy.game.events import Event, Shown, about
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal
from linkboy.game.rules.rolling import FacesLacking, Purpose, sides_lacking
from linkboy.game.specs.contents import CreatureSpec, TreasureSpec
from linkboy.game.specs.directory import Headed, called
from linkboy.game.specs.dungeon import AreaSpec
from linkboy.game.words import listed

S = TypeVar("S", CreatureSpec, TreasureSpec)

_STREAM = "/secret"  # no party's, so that no other die is shifted
_IN_WORDS = 10


class RolledAmount(Shown):
    area_id: Annotated[str | None, about("Null for the creatures of an encounter.")]
    name: str
    purpose: Purpose
    dice: str
    faces: list[int]
    result: int


class AmountsRolled(Event, tag="amounts.rolled"):
    """For the referee: dice were rolled for creatures' counts or for coins."""

    amounts: list[RolledAmount]
    unlisted: Annotated[int, about("How many more there were. The map has them all.")]


class Roller:
    """Gives specs back with numbers for their dice, and on leaving tells the referee of them all.

    A dungeon can hold far more of these than the log has room for as single rolls. A referee
    who is to be asked for one is asked on leaving, so that a fault in a later edit comes first.
    """

    def __init__(self, play: Play) -> None:
        self._play = play
        self._told: list[RolledAmount] = []
        self._phrases: list[str] = []
        self._unlisted = 0
        self._parsed: dict[str, dice.Expression] = {}  # more than `dice.parse` remembers
        self._lack: FacesLacking | None = None

    def __enter__(self) -> "Roller":
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if self._lack and failure in (None, FacesLacking):
            raise self._lack
        if self._told and not failure:
            self._tell()

    def creatures(self, specs: list[CreatureSpec], area: Headed | None) -> list[CreatureSpec]:
        return [self._rolled(spec, Purpose.COUNT, area, least=1) for spec in specs]

    def treasure(self, specs: list[TreasureSpec], area: Headed) -> list[TreasureSpec]:
        return [self._rolled(spec, Purpose.COINS, area, least=0) for spec in specs]

    def area(self, spec: AreaSpec) -> AreaSpec:
        if not (spec.creatures or spec.treasure):
            return spec
        creatures = self.creatures(spec.creatures, spec)
        treasure = self.treasure(spec.treasure, spec)
        return spec.model_copy(update={"creatures": creatures, "treasure": treasure})

    def _rolled(self, spec: S, purpose: Purpose, area: Headed | None, *, least: int) -> S:
        """Each purpose has the name of the field that it is rolled for."""
        if not isinstance(text := getattr(spec, purpose), str):
            return spec
        if text not in self._parsed:
            self._parsed[text] = dice.parse(text)
        sides = self._parsed[text].sides
        if not self._lack and (lacking := sides_lacking(self._play, purpose, sides)):
            area_id = area.id if area else None
            self._lack = FacesLacking(purpose, text, lacking, subject=spec.name, area_id=area_id)
        faces = self._throw(purpose, self._parsed[text])
        result = max(least, self._parsed[text].total(iter(faces)))
        if len(self._told) < limits.AMOUNTS_TOLD:
            amount = RolledAmount(
                area.id if area else None, spec.name, purpose, text, faces, result
            )
            self._told.append(amount)
            if len(self._phrases) < _IN_WORDS:
                self._phrases.append(_in_words(amount, area))
        else:
            self._unlisted += 1
        return spec.model_copy(update={purpose.value: result})

    def _throw(self, purpose: Purpose, expression: dice.Expression) -> list[int]:
        play, source = self._play, self._play.dice
        play.pace()
        play.effort.charge(effort.DIE * len(expression.sides))
        if play.effort.spent:
            raise Refusal(
                Code.LIMIT_EXCEEDED,
                f"The limit is {limits.EFFORT >> 20} MiB of events and dice for one command. "
                "Give fewer dice for counts and coins.",
            )
        return [source.face(purpose, _STREAM, sides) for sides in expression.sides]

    def _tell(self) -> None:
        phrases = list(self._phrases)
        if more := len(self._told) + self._unlisted - len(phrases):
            phrases.append(f"{more:,} more")
        text = f"Rolled: {listed(phrases)}."
        self._play.tell_referee(AmountsRolled(self._told, self._unlisted, text=text))


def _in_words(amount: RolledAmount, area: Headed | None) -> str:
    what = amount.name if amount.purpose is Purpose.COUNT else f"coins for {amount.name}"
    where = f" in {called(area)}" if area else ""
    return f"{amount.result:,} {what} ({amount.dice}){where}"


def for_an_encounter(play: Play, specs: list[CreatureSpec]) -> list[CreatureSpec]:
    with Roller(play) as roller:
        return roller.creatures(specs, None)
