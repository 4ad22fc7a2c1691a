"""Stock schemathesis: its own checks and phases, and no settings.

Set API_FUZZ_EXAMPLES (for each operation) to go longer. Its own default is 100.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import Server

EXAMPLES = os.environ.get("API_FUZZ_EXAMPLES", "4")
HOOKS = Path(__file__).with_name("schemathesis_hooks.py")

pytestmark = pytest.mark.timeout(0)


def fuzz(server, path, directory, **variables):
    program = Path(sys.executable).with_name("schemathesis")
    options = ["--seed=1", f"--max-examples={EXAMPLES}"]
    result = subprocess.run(
        [program, "run", server.url + path, *options],
        env=os.environ | variables,
        cwd=directory,
        capture_output=True,
        text=True,
    )
    print(result.stdout, result.stderr)
    assert result.returncode == 0
    assert "unexpected error" not in server.log


def test_it_finds_nothing_on_a_server_as_it_comes(tmp_path):
    with Server() as server:
        fuzz(server, "/openapi.json", tmp_path)


@pytest.mark.parametrize(("path", "procedures"), [("/openapi.json", 30), ("/graphql", 1)])
def test_it_finds_nothing_with_a_referees_token(path, procedures, tmp_path):
    unlimited = "--requests-per-minute", 0, "--creations-per-minute", 0
    with Server(*unlimited, "--webhook-prefixes", "none") as server:  # It makes addresses up.
        fuzz(server, path, tmp_path, SCHEMATHESIS_HOOKS=str(HOOKS), FUZZED=server.url)
        metrics = server.http.get("/metrics").text.splitlines()
    landed = [line for line in metrics if 'result="ok"' in line and not line.endswith(" 0.0")]
    assert len([line for line in landed if "commands_total" in line]) >= procedures
