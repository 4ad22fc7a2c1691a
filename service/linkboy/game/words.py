"""Small phrases for the sentences in events and refusals."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from hashlib import blake2b
from itertools import count
from typing import Protocol, SupportsFloat

DAY = 24 * 3600
FAULTS_TOLD = 20

_LETTERS = "bcdfghjkmnpqrstv"  # with no vowel or digit, an id spells no word or room number


class Named(Protocol):
    @property
    def name(self) -> str: ...


def listed(items: Iterable[str]) -> str:
    *rest, last = list(items) or ["nothing"]
    return f"{', '.join(rest)} and {last}" if rest else last


def first_few(faults: Sequence[str], separator: str) -> str:
    more = [f"and {len(faults) - FAULTS_TOLD:,} more"] * (len(faults) > FAULTS_TOLD)
    return separator.join([*faults[:FAULTS_TOLD], *more])


def names(things: Iterable[Named]) -> str:
    return listed(thing.name for thing in things)


def they(doers: Sequence[Named], verb: str) -> str:
    """`Mira searches`, or `Mira and Tam search`."""
    ending = "" if len(doers) > 1 else "es" if verb.endswith(("ch", "o")) else "s"
    return f"{names(doers)} {verb}{ending}"


def are(subjects: Sequence[Named]) -> str:
    """`Mira is`, or `Mira and Tam are`."""
    return f"{names(subjects)} {'are' if len(subjects) > 1 else 'is'}"


def counted(number: SupportsFloat, noun: str) -> str:
    amount = str(round(float(number), 3)).removesuffix(".0")
    return f"{amount} {noun}" if amount == "1" else f"{amount} {noun}s"


def duration(seconds: SupportsFloat) -> str:
    total = float(seconds)
    if total < 60:
        return counted(total, "second")
    minutes, rest = divmod(round(total), 60)
    hours, minutes = divmod(minutes, 60)
    amounts = *divmod(hours, 24), minutes, rest
    parts = zip(amounts, ("day", "hour", "minute", "second"), strict=True)
    return " ".join(counted(amount, unit) for amount, unit in parts if amount)


def spaced(camel_case: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", camel_case).lower()


def spoken(key: str) -> str:
    """A key of the rules, such as `doors.retrySeconds`, as `doors retry seconds`."""
    return spaced(key).replace(".", " ")


def reported(error: object) -> str:
    """What a library says of a fault, with what it sets as code put in quotes."""
    return str(error).replace("`", "'").rstrip(".")


def capital(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def id_stem(name: str, otherwise: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:48] or otherwise


def opaque_id(kind: str, *source: object) -> str:
    """Such as `area-kqfvtmbrhd`. It tells nothing of a source that cannot be guessed."""
    digest = blake2b(repr(source).encode(), digest_size=10).digest()
    return f"{kind}-{''.join(_LETTERS[byte % 16] for byte in digest)}"


def is_opaque(id: str) -> bool:
    return bool(re.fullmatch(rf"[a-z]+-[{_LETTERS}]{{10}}", id))


def fresh_ids(stem: str, taken: Container[str]) -> Iterator[str]:
    """`old-tom`, `old-tom-2` and so on, without those that are taken when their turn comes."""
    candidates = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
    return (id for id in candidates if id not in taken)


def fresh_id(name: str, taken: Container[str], otherwise: str) -> str:
    """An id that reads like `name`."""
    return next(fresh_ids(id_stem(name, otherwise), taken))


def in_order(name: str) -> list[str]:
    """A key to sort by, with `Room 9` before `Room 10`."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", name.lower())]
