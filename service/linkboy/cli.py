"""The `linkboy` command. Each command imports what it needs, so that the others start quickly."""

import os
import sys
from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter, config

from linkboy import logs
from linkboy.game.refusal import Refusal
from linkboy.settings import ServeOptions, WorkerOptions
from linkboy.store import CannotOpen

app = App(
    name="linkboy",
    help="Runs the dungeon crawl's bookkeeping for any client, over REST and GraphQL.",
    config=config.Env("LINKBOY_", command=False),
    error_formatter=lambda error: f"linkboy: {error}",
)


@app.command
def serve(options: ServeOptions | None = None) -> None:
    """Serve the API and the pages."""
    from linkboy import server

    options = options or ServeOptions()
    logs.configure(options.log_level)
    server.run(server.serve(options))


@app.command
def worker(options: WorkerOptions) -> None:
    """Fire real-time timers for the API processes that share a Redis."""
    from linkboy import server

    logs.configure(options.log_level)
    server.run(server.work(options))


@app.command(name="import")
def import_(
    file: Annotated[Path, Parameter(allow_leading_hyphen=True)], /, *, cell_feet: int = 10
) -> None:
    """Print a map, a table or a ruleset as our JSON. What cannot be carried over goes to stderr.

    Parameters
    ----------
    file
        Its format is recognised by its content. A hyphen reads standard input.
    cell_feet
        The side of one square of the map's grid.
    """
    from linkboy import importers

    with sys.stdin.buffer if str(file) == "-" else file.open("rb") as source:
        data = source.read(importers.document.MAX_BYTES + 1)
    converted = importers.convert(data, cell_feet=cell_feet)
    for warning in () if converted.ruleset else converted.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    result = converted.ruleset or converted.dungeon
    sys.stdout.buffer.write(f"{result.model_dump_json(indent=2)}\n".encode())


@app.command
def demo(*, ruleset: str = "odd") -> None:
    """Play a short delve through the real API, and print it.

    Parameters
    ----------
    ruleset
        The rules to play by.
    """
    from linkboy.demo import play

    play(ruleset)


def main() -> None:
    # An empty variable is an unset one, as `LINKBOY_HOST=` in a template means.
    for name, value in list(os.environ.items()):
        if name.startswith("LINKBOY_") and not value:
            del os.environ[name]
    try:
        app()
    except (Refusal, CannotOpen) as error:
        sys.exit(f"linkboy: {error}")
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}." if error.filename else error
        sys.exit(f"linkboy: {cause}")
