"""The checks on a history can fail: each is shown one with the fault that it looks for."""

import pytest

from tests.faults import checks
from tests.faults.crowd import Answer, Table, sentences

FIRST = {"type": "time.passed", "seconds": 1, "text": "1"}
SECOND = {"type": "time.passed", "seconds": 2, "text": "2"}
LIT = {"type": "light.kindled", "lightId": "a", "text": "lit"}
OUT = {"type": "light.expired", "lightId": "a", "text": "out"}
TOLD = [(1, 1, 1), (2, 2, 3), ("a", 3, 3)]


def check(events=(FIRST, SECOND, LIT, OUT), told=TOLD, heard=(1, 2, 3, 4)):
    log = [{"version": n, "events": [event]} for n, event in enumerate(events, 1)]
    answers = [Answer(*each, asked_at=0, answered_at=0, port=0) for each in told]
    table = Table(None, answers, [[sentences(log[version - 1]) for version in heard]])
    checks.check_table(table, log, counting=True)


FAULTS = {
    "a lost command": {"told": [*TOLD, (7, 2, 3)]},
    "a command that landed twice": {
        "events": (FIRST, SECOND, LIT, OUT, FIRST),
        "heard": range(1, 6),
    },
    "a command that nobody was told of": {"told": TOLD[1:]},
    "a repeat with another version": {"told": [*TOLD, (1, 2, 3)]},
    "a state that the log does not lead to": {"told": [*TOLD, (None, 2, 4)]},
    "no expiry": {"events": (FIRST, SECOND, LIT), "heard": (1, 2, 3)},
    "two expiries": {"events": (FIRST, SECOND, LIT, OUT, OUT), "heard": range(1, 6)},
    "a gap in a stream": {"heard": (1, 2, 4)},
    "a repeat in a stream": {"heard": (1, 2, 2, 3, 4)},
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_sound_history_passes_and_a_faulty_one_does_not(fault):
    check()
    with pytest.raises(AssertionError):
        check(**FAULTS[fault])
