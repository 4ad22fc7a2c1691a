"""`Table` checks every command of every test for this. Here, that the check can fail."""

import dataclasses

import pytest

from linkboy.game.catalog import PROCEDURES
from linkboy.game.codes import Code
from linkboy.game.refusal import Refusal
from linkboy.game.rules.notes import NoteWritten
from linkboy.game.setup import EXAMPLE
from linkboy.game.tasks import Quote
from tests.support.table import Table


def changes_a_character(play):
    play.game.characters["mira"].coins += 1


def changes_a_door(play):
    play.exits["north"].door.alerted = True


def rolls(play):
    play.dice.face("roll", "party", 6)


def tells(play):
    play.tell_referee(NoteWritten(text="Too soon."))


def changes_and_refuses(play):
    changes_a_door(play)
    raise Refusal(Code.DOOR_OPEN, "No.")


def instead_of_rest(monkeypatch, run):
    monkeypatch.setitem(PROCEDURES, "rest", dataclasses.replace(PROCEDURES["rest"], run=run))
    return Table(EXAMPLE)


@pytest.mark.parametrize(
    "too_soon", [changes_a_character, changes_a_door, rolls, tells, changes_and_refuses]
)
def test_a_procedure_may_only_read_before_its_quote(monkeypatch, too_soon):
    def run(play, order):
        too_soon(play)
        yield Quote()

    table = instead_of_rest(monkeypatch, run)
    for use in (lambda: table.do("rest"), lambda: table.do("rest", roll=[3]), table.actions):
        with pytest.raises(AssertionError, match="only read"):
            use()


@pytest.mark.parametrize(("quotes", "complaint"), [(0, "must yield"), (2, "only once")])
def test_a_procedure_that_quotes_does_so_once(monkeypatch, quotes, complaint):
    table = instead_of_rest(monkeypatch, lambda play, order: iter([Quote()] * quotes))
    with pytest.raises(AssertionError, match=complaint):
        table.do("rest")
