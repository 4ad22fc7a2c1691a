"""The scripts find .venv's programs on either layout. A shell script stands in for Python."""

import os
import shutil
import subprocess

import pytest

from tests.deploy.containers import ROOT

PYTHON = """#!/bin/sh
[ "$1 $2" = "-m venv" ] || exit 0
mkdir -p "$3/$LAYOUT"
for name in pip python linkboy uv; do
  printf '#!/bin/sh\\necho %s "$@"\\n' $name > "$3/$LAYOUT/$name"
  chmod +x "$3/$LAYOUT/$name"
done
"""


@pytest.mark.parametrize("layout", ["bin", "Scripts"])
def test_a_fresh_checkout_is_set_up_and_served(tmp_path, layout):
    checkout = tmp_path / "My Games"
    for folder in ("scripts", "requirements"):
        shutil.copytree(ROOT / folder, checkout / folder)
    shutil.copy(ROOT / "pyproject.toml", checkout)
    (python := tmp_path / "python").write_text(PYTHON)
    python.chmod(0o755)

    def run(script, *arguments):
        variables = os.environ | {"PYTHON": str(python), "LAYOUT": layout}
        command = [f"My Games/scripts/{script}", *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=variables, text=True)

    assert run("serve", "--port", "0").endswith("--editable .\nlinkboy serve --port 0\n")
    assert run("generate") == "python -m linkboy.api.generated\n"
    assert run("lock").startswith("uv pip compile")


def test_no_script_assumes_a_layout():
    assert [path for path in (ROOT / "scripts").iterdir() if ".venv/bin" in path.read_text()] == []
