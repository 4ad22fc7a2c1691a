"""The log as Markdown."""

import re
from collections.abc import Iterable

from linkboy.game.events import Audience, Event
from linkboy.game.play import Role, Viewer
from linkboy.game.rules.rolling import DiceRolled
from linkboy.game.rules.undo_steps import StepEvent
from linkboy.game.rules.wandering import WanderingChecked

MARKUP = re.compile(r"[\\`*_\[\]<>&~|#!$@]|(?<=\w):(?=//)|(?<=www)\.")


def _plain(text: str) -> str:
    """Users' text stays text: one line, with nothing that Markdown would act on."""
    return MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _left_out(event: Event, reader: Viewer) -> bool:
    if isinstance(event, StepEvent):  # the referee also hears each party's copy
        return reader.role is Role.REFEREE and not event.procedure
    if isinstance(event, DiceRolled):
        return event.purpose != "roll"
    return isinstance(event, WanderingChecked) and not (event.hit or event.hazard)


def recap(name: str, events: Iterable[Event], reader: Viewer) -> str:
    lines = [f"# {_plain(name)}", ""]
    for event in events:
        if not _left_out(event, reader):
            hours, minutes = divmod(int(event.at) // 60, 60)
            mark = " *(secret)*" if event.audience is Audience.REFEREE else ""
            lines.append(f"- **{hours}:{minutes:02}** {_plain(event.text)}{mark}")
    return "\n".join(lines) + "\n"
