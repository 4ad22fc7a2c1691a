"""The log as Markdown."""

import re
from collections.abc import Sequence

from linkboy.game.events import Audience, Event
from linkboy.game.play import Role, Viewer
from linkboy.game.rules import notes
from linkboy.game.rules.clock import ClockPaused
from linkboy.game.rules.rolling import DiceRolled
from linkboy.game.rules.undo_steps import StepEvent
from linkboy.game.rules.wandering import WanderingChecked

# The backslash comes first, so that those which the others add are left alone.
ESCAPES = {mark: f"\\{mark}" for mark in (*"\\`*_[]<>&~|#!$@", "://")} | {"www.": "www\\."}
# Control characters, and those that change the direction of the text after them.
CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]+")
HELD_BACK = 200  # lines, which a backdated pause may yet take away


class Recap:
    """Takes the entries that stand, oldest first, and gives the text a part at a time."""

    def __init__(self, name: str, reader: Viewer) -> None:
        self._reader = reader
        self._lines: list[tuple[float, bytes]] = []
        self._title = f"# {plain(name)}\n\n".encode()
        self._latest = 0.0

    def add(self, events: Sequence[Event], reader: Viewer | None = None) -> None:
        """`reader` is who the token was at the time, if it has since changed party."""
        steps = [event for event in events if isinstance(event, StepEvent)]
        if any(step.version for step in steps):
            # The entries that were undone are left out, so there is nothing to explain.
            events = [event for event in events if not isinstance(event, StepEvent)]
        for event in events:
            if isinstance(event, ClockPaused) and event.backdated_seconds and not steps:
                while self._lines and self._lines[-1][0] > event.at:
                    self._lines.pop()
            if (reader or self._reader).hears(event) and not self._left_out(event):
                self._lines.append((event.at, _line(event).encode()))

    def take(self, *, to_the_end: bool = False) -> bytes:
        """The lines can be long, so they are copied only once."""
        count = len(self._lines) if to_the_end else max(0, len(self._lines) - HELD_BACK)
        text, self._title = [self._title], b""
        for at, line in self._lines[:count]:
            # What is said at an undo can be earlier than a step that is later put back.
            self._latest = max(self._latest, at)
            hours, minutes = divmod(int(self._latest) // 60, 60)
            text += f"- **{hours}:{minutes:02}** ".encode(), line, b"\n"
        del self._lines[:count]
        return b"".join(text)

    def _left_out(self, event: Event) -> bool:
        if isinstance(event, StepEvent):  # the referee also hears each party's copy
            return self._reader.role is Role.REFEREE and not event.procedure
        if isinstance(event, DiceRolled):
            return event.purpose != "roll"
        return isinstance(event, WanderingChecked) and not (event.hit or event.hazard)


def _line(event: Event) -> str:
    text = notes.signed(event) if isinstance(event, notes.NoteWritten) else event.text
    mark = " *(secret)*" if event.audience is Audience.REFEREE else ""
    return plain(text) + mark


def plain(text: str) -> str:
    """Users' text stays text: one line, with nothing that Markdown or a terminal would act on."""
    text = CONTROLS.sub("\ufffd", " ".join(text.split()))
    for mark, escaped in ESCAPES.items():
        text = text.replace(mark, escaped)
    return text
