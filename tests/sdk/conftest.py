import json
import subprocess
from contextlib import ExitStack

import pytest

from tests.sdk import packages
from tests.sdk.proxy import Proxy
from tests.support.server import Server


class Client:
    """A program that uses an installed SDK."""

    def __init__(self, process):
        self.process = process
        self.asked = []

    def order(self, **order):
        print(json.dumps(order), file=self.process.stdin, flush=True)

    def hear(self):
        line = self.process.stdout.readline()
        assert line, "The client has died."
        return json.loads(line)

    def attempt(self, name, /, key=None, dice_on_table=None, **input):
        """`dice_on_table` are the answers to give, in order, when it is asked for a roll.

        One that is a function is called then. `...` is a callback that forgets to answer.
        """
        self.order(do="call", name=name, input=input, key=key, realDice=dice_on_table is not None)
        answers = iter(dice_on_table or ())
        while "question" in (message := self.hear()):
            self.asked.append(message["question"])
            faces = answer() if callable(answer := next(answers)) else answer
            self.order(**{} if faces is ... else {"faces": faces})
        return message

    def call(self, name, /, **input):
        answer = self.attempt(name, **input)
        assert "result" in answer, answer
        return answer["result"]

    def seconds_left(self):
        """Of each light in the last result."""
        self.order(do="secondsLeft")
        return self.hear()

    def follow(self, after=None, stall=60, views=None):
        """Gives the first view."""
        self.order(do="follow", after=after, stall=stall, views=views)
        while "reconnecting" in (message := self.hear()):
            pass
        return message

    def hear_session(self, version):
        """The first message that has the session at that version or later."""
        while (message := self.hear()).get("session", {}).get("version", 0) < version:
            pass
        return message

    def hear_until(self, version):
        """The messages up to that entry."""
        messages = [self.hear()]
        while messages[-1].get("entry", {}).get("version", 0) < version:
            messages.append(self.hear())
        return messages


@pytest.fixture(scope="session")
def node_project(tmp_path_factory):
    directory = tmp_path_factory.mktemp("typescript")
    packages.install_typescript(directory)
    return directory


@pytest.fixture(scope="session")
def python(tmp_path_factory):
    return packages.install_python(tmp_path_factory.mktemp("python"))


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server


@pytest.fixture
def game(server):
    characters = [{"id": "mira", "name": "Mira", "supplies": {"torch": 6}}]
    rules = {"wandering": {"enabled": False}}
    return server.create({"ruleset": "odd", "characters": characters, "houseRules": rules})


@pytest.fixture
def proxy(server):
    with Proxy(server) as proxy:
        yield proxy


@pytest.fixture(params=["typescript", "sync", "async"])
def sdk(request):
    return request.param


@pytest.fixture
def connect(request, sdk, proxy):
    """Starts a client of a game, which reaches the service through the proxy."""
    if sdk in {"sync", "async"}:
        program = [request.getfixturevalue("python"), packages.PROGRAMS / "driver.py"]
    else:
        program = ["node", request.getfixturevalue("node_project") / "driver.js"]

    def connect(game, by="referee", url=proxy.url, retries=5, timeout=60):
        settings = {"url": url, "id": game.id, "token": game.tokens[by]}
        command = [*program, sdk, json.dumps(settings | {"retries": retries, "timeout": timeout})]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        process = stack.enter_context(subprocess.Popen(command, encoding="utf-8", **pipes))
        stack.callback(process.kill)
        return Client(process)

    with ExitStack() as stack:
        yield connect
