"""The bystander. It has a process of its own, so that the load's client cannot delay it."""

import json
import select
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.load import Connection, Unsound, require

PAUSE_SECONDS = 0.003  # Keeps it under the default limit of 500 calls a second.


class Bystander:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process

    def begin(self, port: int, request: bytes) -> None:
        """Returns once it has had a first answer, which is not timed."""
        self._ask(f"{port} {request.hex()}")

    def end(self) -> tuple[float, str]:
        """Its worst wait in seconds, and what went wrong for it, if anything did."""
        worst, fault = json.loads(self._ask("end"))
        return worst, fault

    def _ask(self, line: str) -> str:
        print(line, file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline() if self._process.stdout else ""
        require(answer, "The bystander failed, and has said why above.")
        return answer


@contextmanager
def bystander() -> Iterator[Bystander]:
    with subprocess.Popen(
        [sys.executable, "-m", __name__],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield Bystander(process)
        finally:
            process.kill()


def _call(connection: Connection, request: bytes) -> str:
    try:
        connection.send(request)
        while not connection.answered:
            connection.receive()
    except (OSError, Unsound) as error:
        return f"The bystander had no answer: {error}"
    status = connection.parser.get_status_code()
    return "" if status == 200 else f"The bystander got {status}: {bytes(connection.body[:200])!r}"


def _watch(port: int, request: bytes) -> tuple[float, str]:
    connection = Connection(port)
    with connection.socket:
        worst, fault, ending = 0.0, _call(connection, request), False
        print("watching", flush=True)
        # One more call follows the word to end, since a server tidies up after it has answered.
        while not (fault or ending):
            ending = bool(select.select([sys.stdin], [], [], PAUSE_SECONDS)[0])
            began = time.perf_counter()
            fault = _call(connection, request)
            worst = max(worst, time.perf_counter() - began)
    sys.stdin.readline()
    return worst, fault


if __name__ == "__main__":
    while line := sys.stdin.readline():
        port, request = line.split()
        print(json.dumps(_watch(int(port), bytes.fromhex(request))), flush=True)
