"""From Python 3.14, a class's annotations are worked out late, and find its own fields first."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]


def hidden_names(source):
    for cls in ast.walk(ast.parse(source)):
        if isinstance(cls, ast.ClassDef):
            fields = [each for each in cls.body if isinstance(each, ast.AnnAssign)]
            own = {field.target.id for field in fields}
            used = (node for field in fields for node in ast.walk(field.annotation))
            yield from (f"{cls.name}.{n.id}" for n in used if getattr(n, "id", None) in own)


def test_no_field_hides_a_name_that_an_annotation_needs():
    assert list(hidden_names("class View:\n  party: party.View")) == ["View.party"]
    sources = [path.read_text("utf-8") for path in (ROOT / "service").rglob("*.py")]
    assert [name for source in sources for name in hidden_names(source)] == []
