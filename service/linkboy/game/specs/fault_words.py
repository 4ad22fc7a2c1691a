"""Faults as they are told: a sentence for a person, and a path for a program."""

from collections.abc import Sequence

from linkboy.game.codes import Code
from linkboy.game.refusal import Refusal
from linkboy.game.specs.faults import Fault, Path, meant_path
from linkboy.game.specs.whereabouts import in_words
from linkboy.game.words import capital, listed

MOST_CHOICES_TOLD = 12
# A name that begins with one of these, as `if version` does, would be read as part of the sentence.
_LITTLE_WORDS = {"after", "as", "at", "before", "between", "by", "for", "from", "if", "to", "up"}


def dotted(path: Path) -> str:
    parts = (f"[{part}]" if isinstance(part, int) else f".{part[:100]}" for part in path)
    return "".join(parts).removeprefix(".")


def sentence(faults: Sequence[Fault], whole: str = "the input") -> str:
    """For the parts of one thing that have the same fault. An unknown one is quoted as sent."""
    places, cause = [each.thing_and_keys() for each in faults], faults[0].cause
    thing, keys = places[0]
    where = [thing, *map(in_words, keys[:-1])] if keys else []
    parts = [*dict.fromkeys(in_words(key[-1]) if key else item for item, key in places)]
    if faults[0].name in ("enum", "literal_error") and cause.count(",") + 2 > MOST_CHOICES_TOLD:
        cause = "should be one that Linkboy knows"
    if faults[0].name == "extra_forbidden":
        cause = "there is no field " + " or ".join(f"'{key[-1]}'" for _, key in places)
    elif cause.startswith(("should ", "must ")):
        cause = f"{listed(map(_as_subject, parts)) or whole} {cause}"
    else:
        where.append(listed(parts))
    place = ", ".join(filter(None, where))
    return capital(f"{place}: {cause}." if place else f"{cause}.")


def _as_subject(name: str) -> str:
    return f"the field '{name}'" if name.partition(" ")[0] in _LITTLE_WORDS else name


def refusal_with(code: Code, detail: str, faults: Sequence[Fault]) -> Refusal:
    refusal = Refusal(code, detail)
    refusal.faults = {dotted(meant_path(each.path, each.name)): each.cause for each in faults}
    return refusal
