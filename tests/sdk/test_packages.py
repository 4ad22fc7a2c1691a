import sys

import pytest

from tests.sdk import examples
from tests.sdk.packages import PROGRAMS, ROOT, install_workspace, run

GENERATED = ("typescript/src/generated", "python/src/linkboy_sdk/generated")


def files(directory):
    paths = (path for suffix in ("ts", "py") for path in directory.rglob(f"*.{suffix}"))
    return {path.relative_to(directory): path.read_text(encoding="utf-8") for path in paths}


def test_the_generated_code_is_up_to_date(tmp_path):
    install_workspace()
    run(ROOT / "scripts/generate-sdks", tmp_path)
    for directory in GENERATED:
        fresh, kept = files(tmp_path / directory), files(ROOT / "sdk" / directory)
        stale = [str(path) for path in fresh | kept if fresh.get(path) != kept.get(path)]
        assert fresh
        assert not stale, "Run scripts/generate-sdks."


def test_typescript_narrows_events_and_checks_inputs(node_project):
    options = ["--noEmit", "--strict", "--module", "nodenext"]
    run(ROOT / "node_modules/.bin/tsc", *options, "typed.ts", cwd=node_project)


def test_mypy_narrows_events_and_checks_inputs(python, tmp_path):
    options = ["--strict", "--config-file=", "--python-executable", python]
    run(sys.executable, "-m", "mypy", *options, PROGRAMS / "typed.py", cwd=tmp_path)


def test_python_decodes_each_event_as_its_own_class(python, game):
    game.do("kindleLight", characterId="mira")
    program = f"""
from linkboy_sdk import Linkboy, models
page = Linkboy({game.server.url!r}).game({game.id!r}, {game.tokens["referee"]!r}).get_log()
newer = page.model_dump_json(by_alias=True).replace("light.kindled", "light.enchanted")
for each in (page, models.LogPage.model_validate_json(newer)):
    print(*(type(event).__name__ for entry in each.entries for event in entry.events))
"""
    known, newer = (line.split() for line in run(python, "-c", program).splitlines())
    assert "UnknownEvent" not in known
    assert newer.index("UnknownEvent") == known.index("LightKindled")


def packed_readme(language, node_project, python):
    if language == "js":
        return (node_project / "node_modules/@linkboy/sdk/README.md").read_text(encoding="utf-8")
    program = "import importlib.metadata as m; print(m.metadata('linkboy-sdk')['Description'])"
    return run(python, "-c", program)


@pytest.mark.parametrize("language", ["js", "python"])
@pytest.mark.parametrize("where", ["manual", "package"])
def test_the_examples_run(node_project, python, server, where, language):
    page = (ROOT / "docs/sdks.md").read_text(encoding="utf-8")
    if where == "package":
        page = packed_readme(language, node_project, python)
    assert len(examples.blocks(page, language, server.url)[0].splitlines()) <= 10
    examples.check(page, language, server.url, "node" if language == "js" else python, node_project)
