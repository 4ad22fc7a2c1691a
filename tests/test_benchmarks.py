"""The harness, at a tiny size. Nothing here depends on how fast anything is."""

import re
import shutil
import sys
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest

if sys.platform != "linux":
    pytest.skip("the benchmarks read /proc", allow_module_level=True)

from benchmarks import __main__ as command
from benchmarks import report, services, work
from benchmarks.load import Unsound, wrk
from benchmarks.sections import compare
from linkboy.game.catalog import PROCEDURES

needs_wrk = pytest.mark.skipif(not shutil.which("wrk"), reason="wrk is not installed")

SECTIONS = get_args(command.Section)
SOME_ROWS = {
    "compare": ["Baseline, GraphQL", "Linkboy, REST", "boardgame.io, Socket.IO"],
    "reads": ["`map.svg`, player", "Players' page"],
    "procedures": [f"`{name}`" for name in PROCEDURES],
    "sdks": ["Python SDK, Redis", "TypeScript SDK, SQLite"],
    "growth": ["`move`, SQLite, cold cache"],
    "worker": ["99 % within", "Writes in 0.2 s with nothing due | 0"],
    "streams": ["99 % within", "Open streams | 8"],
    "importing": ["Convert a Watabou map", "Create, SQLite"],
    "memory": ["A log entry"],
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
    assert len({line.count("|") for line in figures.splitlines()}) == 1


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
