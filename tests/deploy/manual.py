"""Reads docs/operating.md, so that tests run its very words."""

import re
from pathlib import Path

TEXT = (Path(__file__).parents[2] / "docs/operating.md").read_text()


def block(containing):
    [found] = [code for code in re.findall(r"```\w+\n(.*?)```", TEXT, re.S) if containing in code]
    return found
