"""The names of abilities and skills, however people spell them."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, TypeVar

from pydantic import AfterValidator, Field

from linkboy.game import limits
from linkboy.game.specs.base import WHOLE, Modifier, Name

T = TypeVar("T")

_ABILITIES = {
    "str": ("strength",),
    "dex": ("dexterity",),
    "con": ("constitution",),
    "int": ("intelligence",),
    "wis": ("wisdom",),
    "cha": ("charisma",),
    "wil": ("will", "willpower"),
}
_SAVES = {
    f"{short}Save": tuple(
        name + word for name in (short, *long) for word in ("save", "savingthrow")
    )
    for short, long in _ABILITIES.items()
}
_SKILLS = {
    "openLocks": ("openlock", "picklock", "picklocks", "lockpicking"),
    "findTraps": ("findtrap", "findremovetraps", "findandremovetraps", "findorremovetraps"),
    "hearNoise": ("hearnoises", "listen"),
    "detectThoughts": ("esp",),
}
_OURS = {
    spelling: name
    for name, others in (_ABILITIES | _SAVES | _SKILLS).items()
    for spelling in (name.lower(), *others)
}
_WORD = re.compile(r"[^\W_]+")


@lru_cache(maxsize=4096)
def spelled(name: str) -> str:
    """`Dexterity` is `dex`, and `Sleight of Hand` is `sleightOfHand`."""
    words = _WORD.findall(name) or [name]
    if ours := _OURS.get("".join(words).lower()):
        return ours
    first, *rest = (word.lower() if word.isupper() else word for word in words)
    camel: str = (
        first[:1].lower() + first[1:] + "".join(word[:1].upper() + word[1:] for word in rest)
    )
    return camel[: len(name)]  # A few letters grow when their case changes.


def meaning(name: str) -> str:
    """The same for every spelling of one name."""
    return spelled(name).lower()


def look_up(named: Mapping[str, T], name: str) -> T | None:
    if not named or name in named:
        return named.get(name)
    meant = meaning(name)
    return next((value for each, value in named.items() if meaning(each) == meant), None)


def merged(old: Mapping[str, T], changes: Mapping[str, T | None]) -> dict[str, T]:
    """A change replaces the name in any spelling, and a null one removes it."""
    entries = {meaning(name): (name, value) for name, value in (*old.items(), *changes.items())}
    return {spelled(name): value for name, value in entries.values() if value is not None}


def _each_once(named: dict[str, T]) -> dict[str, T]:
    seen: dict[str, str] = {}
    for name in named:
        if (first := seen.setdefault(meaning(name), name)) != name:
            raise ValueError(f"'{first}' and '{name}' are one name; give it once")
    return {spelled(name): value for name, value in named.items()}


ScoreName = Annotated[Name, AfterValidator(spelled)]
Skill = Annotated[int, Field(ge=-100, le=200), WHOLE]  # A percentage can pass 100.

_FEW, _EACH_ONCE = Field(max_length=limits.THINGS), AfterValidator(_each_once)
Abilities = Annotated[dict[Name, Modifier], _FEW, _EACH_ONCE]
Skills = Annotated[dict[Name, Skill], _FEW, _EACH_ONCE]
AbilityChanges = Annotated[dict[Name, Modifier | None], _FEW, _EACH_ONCE]
SkillChanges = Annotated[dict[Name, Skill | None], _FEW, _EACH_ONCE]
