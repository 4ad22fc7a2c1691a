"""What each column of a table holds, going by its heading."""

import re
from enum import Enum, auto

from linkboy.importers.tables.rolls import DIE


class Role(Enum):
    ROLL = auto()
    LOW = auto()
    HIGH = auto()
    WEIGHT = auto()
    COUNT = auto()
    TEXT = auto()
    DETAIL = auto()
    NOTES = auto()


_HEADINGS = {
    Role.ROLL: rf"(?:(?:die|dice) )?(?:roll|range|total)s?(?: (?:range|result|{DIE}))?|die|dice|d"
    rf"|(?:die|dice) (?:result|score)|{DIE}(?: (?:roll|result|total))?|\d?w\d+",
    Role.LOW: r"(?:(?:roll|range) )?(?:min|minimum|low|from|start)(?: roll)?",
    Role.HIGH: r"(?:(?:roll|range) )?(?:max|maximum|high|to|end)(?: roll)?",
    Role.WEIGHT: r"weight(?:s|ing)?|chances?|odds|freq(?:uency)?|probability|likelihood|percent|%",
    Role.COUNT: r"(?:#|no|num|number)(?: (?:app|appearing|enc|encountered))?|na|count|qty|quantity"
    r"|amount|how many",
    Role.TEXT: r"(?:wandering |random )?(?:encounter|result|monster|creature|event|outcome|item"
    r"|effect)s?(?: (?:name|text|type))?|text|name|entry|value",
    Role.DETAIL: r"description|details?",
    Role.NOTES: r"(?:(?:gm|dm|referee) )?(?:notes?|comments?|remarks?)",
}
_PATTERNS = {role: re.compile(pattern) for role, pattern in _HEADINGS.items()}


def role_of(heading: str) -> Role | None:
    if len(heading) > 40:
        return None
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading).lower()
    for spelling in (words, re.sub(r"\(.*\)", "", words)):
        spelling = " ".join(re.sub(r"[_.:()*]", " ", spelling).split())
        for role, pattern in _PATTERNS.items():
            if pattern.fullmatch(spelling):
                return role
    return None
