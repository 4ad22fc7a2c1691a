"""The procedure that docs/extending.md works through does work, and its glossary is true."""

import re
import runpy
from pathlib import Path

from linkboy.game.catalog import PROCEDURES
from linkboy.game.procedures import doors
from linkboy.game.setup import EXAMPLE
from tests.rules import delve
from tests.support.table import PLAYER, Table

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/extending.md").read_text("utf-8")


def test_the_worked_procedure_passes_its_test_and_is_offered(tmp_path, monkeypatch):
    (file := tmp_path / "knock.py").write_text(
        "\n".join(re.findall(r"```python\n(.*?)```", PAGE, re.S))
    )
    names = runpy.run_path(str(file), vars(delve) | vars(doors))
    monkeypatch.setitem(PROCEDURES, "knock", names["knock"])

    names["test_a_knock_brings_a_wandering_check"]()

    table = Table(EXAMPLE)
    assert "Knock on the north door" in [action["label"] for action in table.actions(PLAYER)]
    assert table.do("knock", names["knock"].example, PLAYER)


def test_each_class_in_the_glossary_is_declared_once():
    source = "\n".join(path.read_text("utf-8") for path in (ROOT / "service").rglob("*.py"))
    declared = re.findall(r"^(?:class )?([A-Z]\w+)(?:[(:]| = Annotated)", source, re.M)
    listed = re.findall(r"`([A-Z]\w+)`", PAGE.partition("## Procedures and rules")[0])
    assert {name: declared.count(name) for name in listed} == dict.fromkeys(listed, 1)
