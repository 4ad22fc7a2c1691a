"""The command line of scripts/mutate."""

import multiprocessing
import os
import random
import resource
import signal
import sys
import time
from functools import partial
from pathlib import Path

import coverage
import cyclopts
import pytest

from linkboy import game
from tests.mutation.mutants import mutants_of

GAME = Path(game.__file__).parent
# Only tests with exact answers count. The manual's run in another process, out of a mutant's reach.
TESTS = ["tests/rules", "tests/game", "-m", "not hypothesis", "--ignore=tests/rules/test_manual.py"]
QUIET = ["-o", "addopts=--import-mode=importlib", "-o", "timeout=0", "-qq", "--tb=no", "-s"]
ENDLESS_SECONDS = 30
MEMORY_BYTES = 4 << 30


def in_a_fork(work):
    """What `work` gives, or None if it crashes. The tests are collected once, before any fork."""
    ours, theirs = multiprocessing.Pipe(duplex=False)
    if not (child := os.fork()):
        try:
            theirs.send(work())
        finally:
            os._exit(0)
    theirs.close()
    try:
        return ours.recv()
    except EOFError:
        return None
    finally:
        os.waitpid(child, 0)


def passes(test):
    signal.alarm(ENDLESS_SECONDS)  # ends the process
    test.ihook.pytest_runtest_protocol(item=test, nextitem=None)
    return not test.session.testsfailed


def trace(tests):
    """Each test's time, and for each line of each file the numbers of the tests that run it."""
    tracer, seconds = coverage.Coverage(data_file=None, include=[f"{GAME}/*"]), []
    with tracer.collect():
        for number, test in enumerate(tests):
            tracer.switch_context(str(number))
            began = time.perf_counter()
            if not passes(test):
                print(f"{test.nodeid} fails with no mutant.", file=sys.stderr)
                return None
            seconds.append(time.perf_counter() - began)
    data = tracer.get_data()
    return seconds, {file: data.contexts_by_lineno(file) for file in data.measured_files()}


def survives(mutant, tests):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    mutant.apply()
    return all(map(passes, tests))


class Trial:
    """A pytest plugin that runs the tests once for each mutant."""

    def __init__(self, mutants):
        self.mutants = mutants

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self):
        return "", "", ""  # no row of dots

    def pytest_runtestloop(self, session):
        if session.testsfailed or not (traced := in_a_fork(partial(trace, session.items))):
            pytest.exit("The tests must pass first.", returncode=1)
        (seconds, runners), missed = traced, 0
        for mutant in self.mutants:
            by_line = runners.get(str(mutant.path), {})
            numbers = {int(each) for line in mutant.lines for each in by_line.get(line, ()) if each}
            tests = [session.items[n] for n in sorted(numbers, key=seconds.__getitem__)]
            if in_a_fork(partial(survives, mutant, tests)):
                missed += 1
                print(mutant, flush=True)
        caught, tried = len(self.mutants) - missed, len(self.mutants)
        print(f"Caught {caught} of {tried} ({caught / tried:.1%}).")
        return True


def mutate(*files: str, sample: int | None = None, seed: int = 0, again: Path | None = None):
    """Breaks the rules in small ways, one at a time, and prints each that no test catches.

    Parameters
    ----------
    files
        Such as `rules/doors.py`. By default, all of `rules/` and `procedures/`.
    sample
        Try only this many, drawn at random.
    seed
        For the draw.
    again
        An earlier run's output: try only what it missed.
    """
    paths = [GAME / name for name in files] or [
        path
        for folder in ("rules", "procedures")
        for path in sorted((GAME / folder).glob("*.py"))
        if path.name != "procedure.py"  # it has run before a mutant can be made
    ]
    mutants = [mutant for path in paths for mutant in mutants_of(path)]
    if again:
        missed = set(again.read_text("utf-8").splitlines())
        mutants = [mutant for mutant in mutants if str(mutant) in missed]
    if not mutants:
        sys.exit("There is no mutant to try.")
    if sample:
        print(f"{sample} of {len(mutants)} mutants:", flush=True)
        mutants = random.Random(seed).sample(mutants, sample)
    sys.exit(pytest.main([*TESTS, *QUIET], [Trial(mutants)]))


if __name__ == "__main__":
    cyclopts.App("scripts/mutate", default_command=mutate, version_flags=())()
