import pytest
from markdown_it import MarkdownIt

from linkboy.game.events import Audience, Event
from linkboy.game.play import REFEREE
from linkboy.game.rules.notes import NoteWritten
from linkboy.game.rules.undo_steps import StepUndone
from linkboy.game.views.recap import Recap
from tests.support.table import PLAYER

TOLD = {"audience": Audience.PARTY, "party_id": "party"}


def lines(*events, by=PLAYER):
    recap = Recap("Delve", by)
    recap.add(events)
    return recap.take(to_the_end=True).decode().splitlines()[2:]


def test_an_undo_that_marks_no_entry_is_one_line_for_each_reader():
    """As in the log of a game that 0.2.0 stored."""
    events = (
        Event(text="Time passes.", at=60, **TOLD),
        StepUndone("passTime", text="The referee takes back pass time."),
        StepUndone(None, text="The referee takes back a step.", **TOLD),
    )
    assert lines(*events)[1:] == ["- **0:01** The referee takes back a step."]
    assert lines(*events, by=REFEREE)[1:] == [
        "- **0:01** The referee takes back pass time. *(secret)*"
    ]


def test_a_note_whose_author_is_not_known_still_cannot_pass_for_an_event():
    assert lines(NoteWritten(text="Mira dies.", **TOLD)) == ["- **0:00** Note: Mira dies."]


@pytest.mark.parametrize("control", "\x00\x07\x1b\x7f\x9b\u061c\u200f\u202e\u2066")
def test_no_control_character_reaches_it(control):
    assert lines(Event(text=f"a{control}b", **TOLD)) == ["- **0:00** a\ufffdb"]


@pytest.mark.parametrize(
    "text", [r"\*a* `b` _c_ [d](e) <i> &amp; ~~f~~ ![g](h) \\", "👩\u200d🚒 a://b www.c"]
)
def test_users_text_is_rendered_as_it_was_typed(text):
    (line,) = lines(Event(text=text, **TOLD))
    shown = MarkdownIt("commonmark").enable("strikethrough").parseInline(line)[0].children[4:]
    assert [(each.type, each.content) for each in shown] == [("text", f" {text}")]


def test_it_is_the_same_whether_taken_whole_or_in_parts():
    events = [Event(text=f"Event {n}.", at=n, **TOLD) for n in range(1000)]
    recap, text = Recap("Delve", PLAYER), ""
    for event in events:
        recap.add([event])
        text += recap.take().decode()
    assert text.count("\n") > 500
    assert (text + recap.take(to_the_end=True).decode()).splitlines() == [
        "# Delve",
        "",
        *lines(*events),
    ]
