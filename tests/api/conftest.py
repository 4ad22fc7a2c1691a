import subprocess
from pathlib import Path

import pytest
from filelock import FileLock

from tests.support import redis

HERE = Path(__file__).parent


@pytest.fixture
def game(linkboy):
    return linkboy.create()


@pytest.fixture
def redis_server():
    with redis.durable() as server:
        yield server


@pytest.fixture(scope="session")
def node_modules():
    modules, pins = HERE / "node_modules", (HERE / "package-lock.json").read_text()
    stamp = modules / "installed-from.json"
    with FileLock(HERE / "__pycache__" / "npm.lock"):
        if not stamp.exists() or stamp.read_text() != pins:
            command = ["npm", "ci", "--silent", "--ignore-scripts", "--no-audit", "--no-fund"]
            subprocess.run(command, cwd=HERE, check=True)
            stamp.write_text(pins)
    return modules
