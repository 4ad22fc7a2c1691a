"""Settings as templates and `.env` files leave them."""

import subprocess

import pytest

from tests.support.server import LINKBOY, Server, environment


def test_an_empty_variable_is_an_unset_one(tmp_path):
    empty = {f"LINKBOY_{name}": "" for name in ("HOST", "DATA_DIR", "OPEN", "EXPIRE_IDLE_DAYS")}
    with Server(**empty, HOME=str(tmp_path), XDG_DATA_HOME=str(tmp_path)) as server:
        assert server.greeting.startswith("Linkboy is at http://localhost:")
        assert "other devices" not in server.greeting
        assert len(list(tmp_path.rglob("linkboy.db"))) == 1


@pytest.mark.parametrize(("option", "value"), [("--host", ""), ("--expire-idle-days", "inf")])
def test_a_value_that_cannot_be_meant_is_refused(option, value):
    command = [*LINKBOY, "worker", "--redis-url", "nowhere", option, value]
    done = subprocess.run(command, capture_output=True, text=True, env=environment())
    assert done.returncode != 0
    assert option in done.stderr
