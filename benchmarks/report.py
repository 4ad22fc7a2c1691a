"""Markdown tables, and their places in a page."""

import re
from collections.abc import Iterable, Sequence
from math import ceil
from statistics import median

Row = Sequence[str | float]


def table(headings: Sequence[str], rows: Iterable[Row]) -> str:
    lines = [headings, ["---"] + ["--:"] * (len(headings) - 1), *rows]
    return "\n".join(map(line, lines))


def line(row: Row) -> str:
    return f"| {' | '.join(map(_cell, row))} |"


def ratio(value: float, reference: float) -> str:
    return f"{value / reference:.2f}"


def spread(ratios: Sequence[float]) -> str:
    return f"**{median(ratios):.2f}** ({min(ratios):.2f} to {max(ratios):.2f})"


def percentiles(seconds: Sequence[float]) -> list[tuple[str, str]]:
    """Rows for a table of delays."""
    ordered = sorted(seconds)
    return [
        (name, f"{1000 * ordered[ceil(share * len(ordered)) - 1]:,.1f} ms")
        for name, share in (("Half within", 0.5), ("99 % within", 0.99), ("All within", 1))
    ]


def _cell(value: str | float) -> str:
    return value if isinstance(value, str) else f"{value:,.0f}"


def rewritten(page: str, name: str, figures: str) -> str:
    """The page, with these figures between the markers of that name."""
    opening, closing = f"<!-- {name} -->", f"<!-- /{name} -->"
    between = re.compile(f"{opening}.*?{closing}", re.DOTALL)
    page, found = between.subn(lambda _: f"{opening}\n\n{figures}\n\n{closing}", page)
    if found != 1:
        raise ValueError(f"The page needs {opening} and {closing}, once each.")
    return page
