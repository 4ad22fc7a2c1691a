"""What the referee may say of a door."""

from linkboy.game.codes import Code
from linkboy.game.refusal import Refusal
from linkboy.game.state.dungeon import Exit


def check_bar(exit: Exit, side: str | None) -> None:
    if side and side not in exit.between:
        ends = " or ".join(f"'{end}'" for end in exit.between)
        raise Refusal(Code.NOT_AN_END, f"`barSide` must be an end of the exit '{exit.id}': {ends}.")
