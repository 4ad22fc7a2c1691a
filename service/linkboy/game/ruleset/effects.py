"""Finds the keys of a ruleset's checks that could never take effect.

Only new input is held to this. A stored ruleset may have such keys, and must still open.
"""

from collections.abc import Iterator

from pydantic.alias_generators import to_camel

from linkboy.game.ruleset.checks import Check
from linkboy.game.words import listed, spaced

_LURES = [
    f"pursuit.{lure}.{wit}" for lure in ("food", "treasure") for wit in ("none", "semi", "full")
]
# The checks that no character rolls, and the difficulties that each can meet.
_IMPERSONAL = {
    **dict.fromkeys(["wandering.check", "doors.slip", *_LURES], ("always",)),
    "pursuit.follow": ("always", "corner", "door", "secretDoor", "diversion"),
}
_PERSONAL_KEYS = (
    "ability",
    "ability_difficulty",
    "usual_score",
    "skill",
    "roll_under",
    "percent_above",
    "takes_dc",
    "hard_dice",
    "disadvantage_in",
    "passive",
)


def idle_keys(path: str, check: Check) -> Iterator[tuple[str, str]]:
    """Each such key of the check at `path`, with the reason."""
    traits = [trait for trait, harder in check.difficulty.items() if harder]
    if known := _IMPERSONAL.get(path):
        for key in _PERSONAL_KEYS:
            if getattr(check, key):
                yield f"{path}.{to_camel(key)}", "no character rolls this check"
        for trait in traits:
            if trait not in known:
                words = listed(map(spaced, known))
                yield f"{path}.difficulty.{trait}", f"this check knows only {words}"
        return
    if "secretDoor" in traits:
        yield f"{path}.difficulty.secretDoor", "only pursuers meet it, so give the door a DC"
    if check.percent_above is not None and not check.skill:
        yield f"{path}.percentAbove", "it needs a skill to read"
    if check.roll_under and check.takes_dc:
        yield f"{path}.takesDc", "in rolling under, the character's own score is the target"
    if check.percent_above is not None and check.takes_dc:
        yield f"{path}.takesDc", "a percentage has no DC, so read no skill as one"
    if check.takes_dc and path in ("situationRoll", "surprise.drop"):
        yield f"{path}.takesDc", "nothing gives this check a DC"
    if path == "danger.roll":
        if check.skill or (check.ability and not check.ability_difficulty):
            key = "skill" if check.skill else "ability"
            yield f"{path}.{key}", "each Danger Roll names its own ability or skill"
    elif check.roll_under and not (check.ability or check.skill):
        yield f"{path}.rollUnder", "it needs an ability or a skill to roll under"
