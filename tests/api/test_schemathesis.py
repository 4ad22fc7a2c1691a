"""Generated calls on live sessions. Set API_FUZZ_EXAMPLES (for each operation) to go longer."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import Server

EXAMPLES = os.environ.get("API_FUZZ_EXAMPLES", "4")
HERE = Path(__file__).parent


@pytest.mark.timeout(0)
@pytest.mark.parametrize("path", ["/openapi.json", "/graphql"])
def test_schemathesis_finds_nothing(path, tmp_path):
    with Server("--requests-per-minute", 0, "--creations-per-minute", 0) as server:
        command = [
            Path(sys.executable).with_name("schemathesis"),
            *("--config-file", HERE / "schemathesis.toml", "run", server.url + path),
            *("--checks=all", "--seed=1", f"--max-examples={EXAMPLES}"),
            "--phases=examples,fuzzing,stateful" + (",coverage" if int(EXAMPLES) > 4 else ""),
            "--suppress-health-check=all",
            *(["--exclude-operation-id=stream"] if "openapi" in path else []),  # It never ends.
        ]
        hooks = {"SCHEMATHESIS_HOOKS": str(HERE / "schemathesis_hooks.py"), "FUZZED": server.url}
        result = subprocess.run(
            command, env=os.environ | hooks, cwd=tmp_path, capture_output=True, text=True
        )
        print(result.stdout, result.stderr)
        assert result.returncode == 0
        assert "unexpected error" not in server.log
        if "openapi" in path:
            assert int(re.search(r"API Links: +(\d+) covered", result.stdout)[1]) > 0
        metrics = server.http.get("/metrics").text.splitlines()
        landed = [line for line in metrics if 'result="ok"' in line and not line.endswith(" 0.0")]
        assert len([line for line in landed if "commands_total" in line]) >= 10
