"""Numbers that may be given as dice."""

from typing import Annotated

from pydantic import BeforeValidator, TypeAdapter, ValidationInfo

from linkboy.game import dice, limits
from linkboy.game.specs.base import Count, DiceText, Positive

_DICE: TypeAdapter[str] = TypeAdapter(DiceText)


def _one_or_the_other(number: TypeAdapter[int]) -> BeforeValidator:
    """A plain union would report each fault twice, once as a number and once as dice."""

    def check(value: object, info: ValidationInfo) -> int | str:
        if not isinstance(value, str):
            return number.validate_python(value, strict=True)
        text = _DICE.validate_python(value, context=info.context)
        if dice.parse(text).bound > limits.NUMBER:
            raise ValueError(f"the limit is a total of {limits.NUMBER:,}")
        return text

    return BeforeValidator(check)


CountOrDice = Annotated[Count | DiceText, _one_or_the_other(TypeAdapter(Count))]
PositiveOrDice = Annotated[Positive | DiceText, _one_or_the_other(TypeAdapter(Positive))]
