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
    """Fire real-time timers and send webhooks for the API processes that share a Redis."""
    from linkboy import server

    logs.configure(options.log_level)
    server.run(server.work(options))


@app.command(name="import")
def import_(
    file: Annotated[Path, Parameter(allow_leading_hyphen=True)],
    /,
    *more: Path,
    cell_feet: int | None = None,
    as_key: Annotated[bool, Parameter(negative=())] = False,
) -> None:
    """Print a key, maps, pictures and tables as one dungeon, in JSON. Warnings go to stderr.

    Parameters
    ----------
    file
        A file, known by its content, or a folder or a zip archive. A hyphen reads standard input.
    more
        Further files of the same dungeon.
    cell_feet
        The side of a map's square. By default as its file says, or else 10, or for a VTT's, 5.
    as_key
        Read text as a key, even where it could be a table.
    """
    from linkboy import importers

    files = importers.bundles.from_disk([file, *more])
    converted = importers.convert(files, cell_feet=cell_feet, as_key=as_key)
    ruleset = converted.ruleset if converted.format == "ruleset" else None
    if converted.ruleset and not ruleset:
        print("warning: The ruleset is no part of a dungeon. Import it alone.", file=sys.stderr)
    for warning in () if ruleset else converted.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    result = ruleset or converted.dungeon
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
