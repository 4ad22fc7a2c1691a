"""Holds what the clients were told against the log that the store ended with."""

from collections import Counter

from tests.faults.crowd import sentences

MARKS = {"time.passed": "seconds", "light.kindled": "lightId"}


def events(log, type):
    return [event for entry in log for event in entry["events"] if event["type"] == type]


def marks(log):
    """Each command in the log, with its version."""
    return [
        (event[MARKS[event["type"]]], entry["version"])
        for entry in log
        for event in entry["events"]
        if event["type"] in MARKS
    ]


def lost_commands(answers, log):
    logged = set(marks(log))
    return [a for a in answers if a.mark and (a.mark, a.version) not in logged]


def untrue_answers(answers, log):
    """At a counting table, those that show a state which the log does not lead to."""
    elapsed, clock_at = 0, {}
    for entry in log:
        elapsed += sum(event["seconds"] for event in events([entry], "time.passed"))
        clock_at[entry["version"]] = elapsed
    return [answer for answer in answers if clock_at.get(answer.version) != answer.elapsed]


def check_log(log):
    """What holds even after a failover."""
    assert [entry["version"] for entry in log] == list(range(1, len(log) + 1))
    repeated = [mark for mark, n in Counter(mark for mark, _ in marks(log)).items() if n > 1]
    assert not repeated
    lit = Counter(event["lightId"] for event in events(log, "light.kindled"))
    assert Counter(event["lightId"] for event in events(log, "light.expired")) == lit


def check_table(table, log, counting):
    check_log(log)
    assert not lost_commands(table.answers, log)
    assert {mark for mark, _ in marks(log)} == {a.mark for a in table.answers if a.mark}
    if counting:
        assert not untrue_answers(table.answers, log)
    for heard in table.streams:
        assert heard == list(map(sentences, log))


def check_nothing_was_lost(crowd):
    """Gives the figures of the run."""
    crowd.finish()
    figures = Counter(crowd.counts)
    for table in crowd.tables:
        log = table.log()
        assert marks(log)
        check_table(table, log, counting=table is not crowd.burning)
        figures["commands"] += len(marks(log))
        figures["expiries"] += len(events(log, "light.expired"))
    return figures
