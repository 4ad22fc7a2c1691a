"""The command line of scripts/bench."""

import sys
import time
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Literal, get_args

import cyclopts

from benchmarks import machine, report, work

PAGE = Path(__file__).parents[1] / "docs" / "performance.md"

Section = Literal[
    "compare",
    "table",
    "reads",
    "procedures",
    "sdks",
    "growth",
    "worker",
    "streams",
    "importing",
    "pictures",
    "memory",
    "bystander",
]
ON_THE_PAGE = ("compare", "table", "worker", "streams", "bystander", "memory")


def bench(
    *sections: Section, quick: bool = False, write: bool = False, cases: str | None = None
) -> None:
    """Times Linkboy and prints each section's method and figures.

    Parameters
    ----------
    sections
        By default, all.
    quick
        Fewer rounds and smaller cases, for use while changing the code.
    write
        Also update the figures that docs/performance.md shows.
    cases
        Run and print each case of `bystander` whose name matches this pattern. `.` is all.
    """
    if write and (quick or cases is not None):
        sys.exit("The page describes the full run, so --write cannot go with --quick or --cases.")
    if cases is not None and sections != ("bystander",):
        sys.exit("Only the section `bystander` has cases. Name it alone.")
    size = replace(work.QUICK if quick else work.FULL, cases=cases)
    machine.allow_many_sockets()
    hardware = machine.describe()
    print(hardware)
    for name in sections or get_args(Section):
        began = time.monotonic()
        with machine.on_core(machine.LOAD_CORE):
            section = import_module(f"benchmarks.sections.{name}")
            figures = section.run(size)
        print(
            f"\n## {name} ({time.monotonic() - began:.0f} s)\n\n{section.__doc__}\n{figures}",
            flush=True,
        )
        if write and name in ON_THE_PAGE:
            page = report.rewritten(PAGE.read_text("utf-8"), name, figures)
            PAGE.write_text(report.rewritten(page, "hardware", f"Hardware: {hardware}."), "utf-8")


if __name__ == "__main__":
    flags = cyclopts.Parameter(negative=())
    cyclopts.App(
        "scripts/bench", default_command=bench, default_parameter=flags, version_flags=()
    )()
