"""A game played straight through the engine, with a wall clock that the test turns."""

import copy
import dataclasses
from contextlib import contextmanager

import msgspec

from linkboy import rulesets
from linkboy.game import archive, engine
from linkboy.game.actions import open_actions
from linkboy.game.catalog import PROCEDURES, AnyEvent
from linkboy.game.play import REFEREE, Overruled, Role, Viewer
from linkboy.game.setup import NewSession
from linkboy.game.state.records import ALWAYS_LOADED, NotLoaded, Records
from linkboy.game.tasks import Quote
from linkboy.game.views.map import map_view
from linkboy.game.views.session import session_view
from tests.support.wording import refusing_in_words

PLAYER = Viewer(Role.PLAYER, "party")


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@contextmanager
def changing_nothing(play):
    """The referee's overruling is logged, but no offer is ever made with it."""

    def state():
        told = [event for event in play.events if not isinstance(event, Overruled)]
        faces = play.supplied and {
            purpose: [*left] for purpose, left in play.supplied.unused.items()
        }
        return play.changes(), told, faces

    before = state()
    try:
        yield
    finally:
        assert state() == before, "This may only read."


def read_only(view):
    def read(play):
        with changing_nothing(play):
            return view(play)

    return read


def watched(procedure):
    """Fails unless a procedure that yields does so once, and only reads or refuses until then.

    The list of actions runs every offer that far, all on one copy of the game.
    """

    def run(play, order):
        if (quotes := procedure.run(play, order)) is not None:
            with changing_nothing(play):
                quote = next(quotes, None)
            assert isinstance(quote, Quote), "It must yield its quote."
            yield quote
            assert list(quotes) == [], "It may yield only once."

    return dataclasses.replace(procedure, run=run)


class Table:
    """Takes and gives JSON as a client would. A `cold` call starts as a new process does."""

    def __init__(self, setup, cold=True):
        self.cold = cold
        self.now_ms = 1_800_000_000_000
        self.stored, self.log = {}, []
        with refusing_in_words(REFEREE):
            setup = NewSession.from_data(setup)
            ruleset = rulesets.resolve(setup.ruleset)
            self._commit(engine.begin(setup, ruleset, setup.seed or "seed", self.now_ms))

    def _commit(self, change):
        self.stored = {k: v for k, v in (self.stored | change.records).items() if v is not None}
        self.log.append(change.events)
        self.deadline_ms = change.deadline_ms

    def read(self, function, by=REFEREE):
        records = Records({key: self.stored[key] for key in ALWAYS_LOADED})
        if not self.cold:
            records = Records(dict(self.stored), complete=True)
        while True:
            try:
                play = engine.open_game(records, by, self.now_ms, len(self.log) + 1)
                if not (change := engine.catch_up(play)):
                    return function(play)
                self._commit(change)
                records.values.update(change.records)
            except NotLoaded as missing:
                keys = self.stored if missing.keys is None else missing.keys
                records.values.update({key: self.stored.get(key) for key in keys})
                records.complete |= missing.keys is None

    def do(self, name, input=None, by=REFEREE, **faces):
        """Runs a procedure, with scripted `faces` by purpose. Returns what `by` hears."""
        rolls = [{"purpose": purpose, "faces": each} for purpose, each in faces.items()]
        procedure = watched(PROCEDURES[name])
        with refusing_in_words(by):
            order = procedure.input.from_data((input or {}) | ({"rolls": rolls} if rolls else {}))
            change = self.read(lambda play: engine.apply(play, procedure, order), by)
        self._commit(change)
        return as_json([event for event in change.events if by.hears(event)])

    def wait(self, seconds):
        self.now_ms += round(seconds * 1000)

    def session(self, by=REFEREE):
        return as_json(self.read(lambda play: session_view(play, "id", len(self.log)), by))

    def map(self, by=REFEREE):
        return as_json(self.read(map_view, by))

    def actions(self, by=REFEREE):
        return as_json(self.read(read_only(open_actions), by))["actions"]

    def refused(self, by=REFEREE):
        return as_json(self.read(read_only(open_actions), by))["refused"]

    def heard(self, by=REFEREE):
        self.read(lambda play: None)
        return as_json([event for entry in self.log for event in entry if by.hears(event)])

    def exported(self):
        log = [archive.Entry(version, events) for version, events in enumerate(self.log, 1)]
        return msgspec.json.encode(self.read(lambda play: archive.export(play, log)))

    def imported(self, document=None):
        """Another table, made from this one's export."""
        change, log = archive.restore(document or self.exported(), self.now_ms)
        other = copy.copy(self)
        other.stored = change.records
        other.log = [
            msgspec.json.decode(log.events(n), type=list[AnyEvent]) for n in range(len(log))
        ]
        return other
