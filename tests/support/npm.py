"""The npm packages that a directory pins, installed once however many tests ask at a time."""

import subprocess

from filelock import FileLock


def installed(directory):
    """Gives its node_modules."""
    modules, pins = directory / "node_modules", (directory / "package-lock.json").read_text()
    stamp = modules / "installed-from.json"
    with FileLock(directory / "__pycache__" / "npm.lock"):
        if not stamp.exists() or stamp.read_text() != pins:
            options = ["--loglevel=error", "--ignore-scripts", "--no-audit", "--no-fund"]
            subprocess.run(["npm", "ci", *options], cwd=directory, check=True)
            stamp.write_text(pins)
    return modules
