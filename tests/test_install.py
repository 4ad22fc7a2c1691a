"""Installed away from the checkout, the package has all that it needs."""

import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.server import environment

ROOT = Path(__file__).parents[1]
UV = [sys.executable, "-m", "uv", "--quiet"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, env=environment(), **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(directory):
    run(*UV, "build", "--wheel", "--out-dir", directory, ROOT)
    return next(directory.glob("*.whl"))


def git_url(_):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_serve_and_demo_work(source, tmp_path):
    venv = tmp_path / "venv"
    run(*UV, "venv", "--python", sys.executable, venv)
    pins = ROOT / "requirements" / "run.txt"
    run(*UV, "pip", "install", "--python", venv, "--constraints", pins, source(tmp_path))
    linkboy = venv / "bin" / "linkboy"

    assert "torch" in run(linkboy, "demo", cwd=tmp_path)

    command = [linkboy, "serve", "--port", "0", "--data-dir", tmp_path / "data"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=tmp_path, env=environment()
    ) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(base_url=url, trust_env=False) as http:
                assert http.post("/v1/sessions", json={"ruleset": "odd"}).status_code == 201
                pages = ["/", "/referee", "/play", "/docs", "/openapi.json"]
                assert [http.get(page).status_code for page in pages] == [200] * len(pages)
        finally:
            server.terminate()
