"""What the referee may say of a door."""

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal
from linkboy.game.state.dungeon import Exit


def check_dc(play: Play, exit: Exit, dc: int | None) -> None:
    rules = play.ruleset.doors
    if dc is not None and not (rules.force.takes_dc or (rules.pick and rules.pick.takes_dc)):
        raise Refusal(
            Code.NO_EFFECT,
            f"The door of '{exit.id}' has a `dc`, which these rules never read. "
            "Leave it out, or set the house rule `doors.force.takesDc`.",
        )


def check_bar(exit: Exit, side: str | None) -> None:
    if side and side not in exit.between:
        ends = " or ".join(f"'{end}'" for end in exit.between)
        raise Refusal(Code.NOT_AN_END, f"`barSide` must be an end of the exit '{exit.id}': {ends}.")
