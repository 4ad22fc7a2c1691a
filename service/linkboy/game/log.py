"""What the game says about its own log: that it was trimmed, and what an undo withdraws."""

from collections.abc import Iterable
from typing import Annotated

from linkboy.game.events import Event, about
from linkboy.game.play import Role, Viewer
from linkboy.game.rules.notes import NoteWritten


class LogTrimmed(Event, tag="log.trimmed"):
    """The referee removed the older part of the log, to make room."""

    up_to: Annotated[int, about("The last version that was removed.")]


def heard(events: Iterable[Event], viewer: Viewer, *, undone: bool) -> list[Event]:
    """An undone note is withdrawn from the players, since it may have been meant as a secret."""
    withdraws = undone and viewer.role is not Role.REFEREE
    return [
        event
        for event in events
        if viewer.hears(event) and not (withdraws and isinstance(event, NoteWritten))
    ]
