"""Changes one thing, plays the same scenes with and without it, and looks for a difference."""

import copy
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

from pydantic import ValidationError

from linkboy.game.catalog import PROCEDURES
from linkboy.game.dice import SeededDice
from linkboy.game.play import REFEREE
from linkboy.game.refusal import Refusal
from tests.effects.scenes import CHOICES, SCENES, example, off_the_map
from tests.support.table import PLAYER, Table

# They repeat what was given, and so would make anything seem to have an effect.
ECHOES = {"danger.set", "rules.changed", "rolls.unused"}
LUCKS = {
    "lowest": lambda *_: 1,
    "highest": lambda _, purpose, stream, sides: sides,
}


@contextmanager
def luck(kind):
    with patch.object(SeededDice, "face", LUCKS[kind]):
        yield


def start(setup):
    """The table, or None if the game is refused."""
    try:
        return Table(setup, cold=False)
    except (Refusal, ValidationError):
        return None


def fork(table):
    other = copy.copy(table)
    other.log = list(table.log)
    return other


def take(table, name, input):
    """The events of a step, or the code that it is refused with."""
    if name == "wait":
        told = len(table.heard())
        table.wait(input["seconds"])
        return table.heard()[told:]
    input = dict(input)
    by = PLAYER if input.pop("by", None) else REFEREE
    try:
        return [each for each in table.do(name, input, by) if each["type"] not in ECHOES]
    except Refusal as refusal:
        return str(refusal.code)
    except ValidationError:
        return "invalidInput"


def play(table, steps, kind, *, shown):
    """What happens or, in a scene with no steps, what is on offer. If `shown`, the views too."""
    table = fork(table)
    with luck(kind):
        told = [take(table, *each) for each in steps]
        if not steps:
            told.append(table.actions())
        if shown:
            told += [(table.session(by), table.map(by)) for by in (REFEREE, PLAYER)]
    return told


@cache
def scenes(mapped):
    every = [*SCENES.values(), *CHOICES, *map(example, PROCEDURES)]
    return every if mapped else [[off_the_map(*each) for each in steps] for steps in every]


class Comparison:
    """Holds one game's scenes as they go when nothing is changed."""

    def __init__(self, setup, mapped):
        self.table = Table(setup, cold=False)
        named = scenes(mapped)[: len(SCENES)]
        self.trials = [(steps, kind) for steps in named for kind in LUCKS]
        self.usual = {}

    def any_differs(self, others, *, shown):
        if any(other.log[0] != self.table.log[0] for other in others):
            return True
        for trial in self.trials:
            if (key := (id(trial), shown)) not in self.usual:
                self.usual[key] = play(self.table, *trial, shown=shown)
            if any(play(other, *trial, shown=shown) != self.usual[key] for other in others):
                # Neighbouring keys are mostly for one rule, so this scene is tried first next time.
                self.trials.sort(key=lambda each: each is not trial)
                return True
        return False
