"""The harness, at a tiny size. Nothing here depends on how fast anything is."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import nullcontext
from importlib import import_module
from itertools import product
from pathlib import Path
from typing import get_args

import pytest

if sys.platform != "linux":
    pytest.skip("the benchmarks read /proc", allow_module_level=True)

from benchmarks import __main__ as command
from benchmarks import machine, report, services, work
from benchmarks.bystander import calls, games, operations
from benchmarks.bystander.asking import Asking
from benchmarks.bystander.venue import Case, venue
from benchmarks.load import Unsound, request, wrk
from benchmarks.sections import bystander, compare
from linkboy.api.operations import OPERATIONS
from linkboy.game import limits
from linkboy.game.catalog import PROCEDURES

needs_wrk = pytest.mark.skipif(not shutil.which("wrk"), reason="wrk is not installed")

SECTIONS = get_args(command.Section)
SOME_ROWS = {
    "compare": ["Baseline, GraphQL", "Linkboy, REST", "boardgame.io, Socket.IO"],
    "table": ["boardgame.io, patches", "Linkboy, maps and actions | 60"],
    "reads": ["`map.svg`, player", "Players' page"],
    "procedures": [f"`{name}`" for name in PROCEDURES],
    "sdks": ["Python SDK, Redis", "TypeScript SDK, SQLite", "Python live, 200 areas"],
    "growth": ["`move`, SQLite, cold cache"],
    "worker": ["99 % within", "Writes in 0.2 s with nothing due | 0"],
    "streams": ["99 % within", "Open streams | 8"],
    "importing": ["Convert a key", "Convert a Foundry scene", "Create, SQLite"],
    "pictures": ["`passTime`, Redis", "Map, player, SQLite"],
    "memory": ["A log entry"],
    "bystander": ["None", "Commands, at the limits", "Reads, usual", "Made to be costly"],
}


@pytest.fixture(scope="module")
def service():
    with services.new_store("SQLite") as store, services.linkboy(work.SMOKE, store) as service:
        yield service


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=needs_wrk if name == "compare" else ()) for name in SECTIONS]
)
def test_each_section_does_its_work_and_reports_it(name, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "sdk/python/src")

    figures = import_module(f"benchmarks.sections.{name}").run(work.SMOKE)

    assert [row for row in SOME_ROWS[name] if f"| {row} |" not in figures] == []
    assert "Failed" not in figures
    for table in figures.split("\n\n"):
        assert len({line.count("|") for line in table.splitlines()}) == 1


def test_the_work_is_as_the_page_states_it(service):
    games = service.create_lit(work.new_session(), 1)
    [session], [map] = service.tell(games, ""), service.tell(games, "/map")

    assert len(session["characters"]) == 6
    assert [light["state"] for light in session["lights"]] == ["burning"] * 3
    assert (len(map["areas"]), sum(bool(exit["door"]) for exit in map["exits"])) == (50, 70)


def test_a_refusal_is_not_timed(service):
    [game] = service.create(work.new_session(), 1)

    with pytest.raises(Unsound, match="nothingToUndo"):
        service.time([game.rest("/undo", {})])


@needs_wrk
def test_a_graphql_refusal_is_not_timed_though_it_is_a_200(service):
    [game] = service.create(work.new_session(), 1)
    stale = game.graphql(compare.MUTATION, input={"seconds": 1, "ifVersion": 99})

    with pytest.raises(Unsound, match="calls failed: 200"):
        wrk(service.port, [stale], compare.PASSED, connections=1, seconds=2)


def test_lights_that_went_out_spoil_the_comparison(service):
    games = service.create_lit(work.new_session(), 1, seconds=1)

    with pytest.raises(Unsound, match="not burning"):
        compare.require_burning(service, games)


@pytest.fixture(scope="module")
def place():
    with venue(work.SMOKE, "SQLite") as place:
        yield place


def making(call):
    return Case("A test", "A test", lambda _: nullcontext(call))


def test_the_bystander_watches_every_operation_in_every_way():
    names = {name for store in services.STORES for name in bystander.picked(work.FULL, store)}

    for name, operation in OPERATIONS.items():
        stores = (
            [f", {each}" for each in services.STORES] if "/sessions" in operation.path else [""]
        )
        ways = product(("usual", "at the limits"), ("REST", "GraphQL"), stores)
        assert {f"`{name}`, {size}, {api}{store}" for size, api, store in ways} <= names


def test_the_large_game_is_within_two_percent_of_the_limits():
    setup = games.large(work.FULL)
    dungeon = setup["dungeon"]

    for things, limit in [
        (dungeon["areas"], limits.AREAS),
        (dungeon["exits"], limits.EXITS),
        (dungeon["tables"], limits.TABLES),
        (dungeon["tables"][0]["rows"], limits.TABLE_ROWS),
        (setup["characters"], limits.CHARACTERS),
    ]:
        assert 0.98 * limit <= len(things) <= limit


@pytest.mark.parametrize("api", operations.APIS)
def test_a_refusal_does_not_pass_for_the_bystanders_work(place, api):
    undoing = Asking(OPERATIONS["undo"], place.create(games.small()), or_refused="limit")
    call = undoing.rest() if api == "REST" else undoing.graphql(place.schema)

    with pytest.raises(Unsound, match="nothingToUndo"):
        call(place.port)


def test_a_refusal_at_a_limit_passes_only_where_the_case_allows_it(place):
    too_long = place.create(games.small()).rest("/pass-time", {"turns": 1_000_000})

    assert calls.Http(too_long, or_refused="limit")(place.port).refused
    with pytest.raises(Unsound, match="The limit is"):
        calls.Http(too_long)(place.port)


@pytest.mark.parametrize("mishap", [signal.SIGKILL, signal.SIGSTOP], ids=["dies", "hangs"])
def test_the_bystanders_cases_go_on_after_a_server_that(place, mishap, monkeypatch):
    healthy = calls.Http(request("/healthz"))

    def fatal(port):
        with monkeypatch.context() as patch:
            patch.setattr(calls, "PATIENCE_SECONDS", 0.2)
            os.kill(place.pid, mishap)
            return healthy(port)

    assert place.run(making(fatal)).fault
    assert place.run(making(healthy)).fault == ""


def test_memory_counts_a_childs_peak_and_not_an_earlier_one():
    script = "for mib in open(0): b'x' * (int(mib) << 20); print(flush=True)"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        ["sh", "-c", '"$0" -c "$1"; :', sys.executable, script], **pipes
    ) as shell:

        def take(mib):
            print(mib, file=shell.stdin, flush=True)
            shell.stdout.readline()

        take(200)
        with machine.watching_memory(shell.pid) as rise:
            take(60)

    assert 55 < rise() / games.MIB < 65


def test_percentiles_are_by_rank():
    delays = [n / 1000 for n in range(200, 0, -1)]

    assert [value for _, value in report.percentiles(delays)] == [
        "100.0 ms",
        "198.0 ms",
        "200.0 ms",
    ]


@pytest.mark.parametrize("name", ["hardware", *command.ON_THE_PAGE])
def test_writing_changes_only_what_is_between_the_markers(name):
    page = command.PAGE.read_text("utf-8")

    written = report.rewritten(report.rewritten(page, name, "old"), name, r"new \1")

    markers = f"<!-- /?{name} -->"
    before, _, after = re.split(markers, page)
    assert re.split(markers, written) == [before, "\n\nnew \\1\n\n", after]
