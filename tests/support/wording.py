"""What a refusal may say to a person, and what it must keep for its fields."""

import re
from contextlib import contextmanager

from pydantic import ValidationError

from linkboy.api.problems import problem_for
from linkboy.game.catalog import PROCEDURES
from linkboy.game.play import Role
from linkboy.game.refusal import Refusal

_QUOTED = re.compile(r"(?<!\w)'[^']*'(?!\w)")  # the sender's own words
_CODE = re.compile(
    r"""`
    | \b[a-z]+[A-Z]\w*                  # passTime
    | \b[a-z]{2,}\.[a-z]{2,}\w*         # clock.mode
    | \w\[\d+\]                         # areas[3]
    | \[\^?\w-\w                        # a pattern
    """,
    re.VERBOSE,
)


def code_in(words):
    """All in it that only a programmer could read."""
    return _CODE.findall(_QUOTED.sub("", words))


def check_problem(problem):
    assert not code_in(problem.detail), problem.detail
    assert problem.detail.endswith("."), problem.detail
    assert not any(code_in(each.message) for each in problem.errors), problem.errors


@contextmanager
def refusing_in_words(by):
    """Checks whatever refusal passes through it."""
    try:
        yield
    except (Refusal, ValidationError) as error:
        check_problem(problem := problem_for(error))
        if problem.remedy and by.role is not Role.REFEREE:
            assert by.role is Role.PLAYER
            assert not PROCEDURES[problem.remedy].referee_only, problem
        raise
