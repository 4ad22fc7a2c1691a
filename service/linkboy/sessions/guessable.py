"""Whoever repeats a creation gets its tokens, so its idempotency key must be hard to guess.

No test can show that a key is random. This one catches what people and counters come up with.
"""

import re
from itertools import pairwise

from linkboy.game.codes import Code
from linkboy.game.refusal import Refusal

MIN_LENGTH = 20
RULE = (
    f"A key is refused if it has fewer than {MIN_LENGTH} characters, mostly repeats itself or "
    "counts up, or is only words, dates and short numbers."
)

_MIN_STEPS = 12
# Past these lengths, plain letters or digits are enough for 100 random bits.
_WORD_OR_NUMBER = re.compile(r"[A-Z]?[a-z]{1,25}|\d[\dTZ]*")
_ENOUGH_DIGITS = 32


def check_unguessable(key: str) -> None:
    if len(key) < MIN_LENGTH or _is_monotonous(key) or _is_readable(key):
        raise Refusal(
            Code.GUESSABLE_KEY,
            "That Idempotency-Key could be guessed, and whoever repeats this request gets the "
            f"game's tokens. Send a random key, such as a version 4 UUID. {RULE}",
        )


def _is_monotonous(key: str) -> bool:
    steps = {(a, b) for a, b in pairwise(key) if ord(b) - ord(a) not in (0, 1)}
    return len(steps) < _MIN_STEPS


def _is_readable(key: str) -> bool:
    if len(re.findall("[0-9A-Fa-f]", key)) >= _ENOUGH_DIGITS:
        return False
    return all(map(_WORD_OR_NUMBER.fullmatch, re.findall("[0-9A-Za-z]+", key)))
