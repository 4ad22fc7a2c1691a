"""Each SDK, packed and then installed in a directory outside the repository."""

import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from tests.support import npm

ROOT = Path(__file__).parents[2]
PROGRAMS = Path(__file__).parent / "programs"
UV = [sys.executable, "-m", "uv"]


def run(*command, cwd=ROOT):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def workspace_lock():
    (ROOT / ".tools").mkdir(exist_ok=True)
    return FileLock(ROOT / ".tools/npm.lock")


def install_workspace():
    npm.installed(ROOT)


def install_typescript(directory):
    install_workspace()
    with workspace_lock():
        run("npm", "pack", "--workspace", "sdk/typescript", "--pack-destination", directory)
    (directory / "package.json").write_text('{"type": "module"}')
    run("npm", "install", "--prefer-offline", *directory.glob("*.tgz"), cwd=directory)
    shutil.copytree(PROGRAMS, directory, dirs_exist_ok=True)


def install_python(directory):
    """In an environment of its own, without the service. Gives its interpreter."""
    python = directory / "venv/bin/python"
    run(*UV, "build", "sdk/python", "--out-dir", directory)
    run(*UV, "venv", "--python", sys.executable, directory / "venv")
    wheels, pins = directory.glob("*.whl"), ROOT / "requirements/dev.txt"
    run(*UV, "pip", "install", "--compile", "--python", python, "--constraints", pins, *wheels)
    return python
