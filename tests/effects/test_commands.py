"""Each field of each command changes what happens, or is refused."""

from functools import cache
from itertools import product

import pytest

from linkboy.game.catalog import PROCEDURES
from tests.effects.scenes import WATCH, world
from tests.effects.values import Schema
from tests.effects.varying import LUCKS, play, scenes, start

# These say how to take the command, and have their own tests.
MANNER = {"ifVersion", "overrule", "rolls", "askForRolls", "partyId"}


@cache
def table_for(ruleset, mapped):
    return start(world(ruleset, mapped))


def moments(name, field, mapped):
    """The steps before each call of this procedure, its input, and the steps after."""
    for steps in reversed(scenes(mapped)):  # Its own example is last, and mostly enough.
        for n, (each, input) in enumerate(steps):
            if each == name and field != "meanwhile":
                yield steps[:n], input, steps[n + 1 :]
            elif each == name:  # It needs time to save, and a companion to save it beside.
                timed = {"seconds": 60} if "seconds" in PROCEDURES[name].input.model_fields else {}
                yield [*steps[:n], WATCH], timed | input, steps[n + 1 :]


def is_ignored(tables, name, field, values, default, mapped):
    """Whether some other value is accepted, and none that is accepted makes a difference."""
    accepted = False
    for (before, input, after), table, luck in product(moments(name, field, mapped), tables, LUCKS):
        usual = play(table, [*before, (name, input), *after], luck, shown=True)
        for value in (each for each in values if each != input.get(field, default)):
            told = play(table, [*before, (name, input | {field: value}), *after], luck, shown=True)
            if not isinstance(told[len(before)], str):
                if told != usual:
                    return False
                accepted = True
    return accepted


@pytest.mark.parametrize("mapped", [True, False])
@pytest.mark.parametrize("name", PROCEDURES)
def test_each_field_has_an_effect_or_is_refused(name, mapped):
    procedure = PROCEDURES[name]
    rulesets = dict.fromkeys([procedure.example_ruleset, "talysman", "lumina", "srd5"])
    tables = [table_for(id, mapped) for id in rulesets]
    schema = Schema(procedure.input)
    ignored = [
        field
        for field, of in schema.top["properties"].items()
        if field not in MANNER
        and is_ignored(tables, name, field, schema.values(field, of), of.get("default"), mapped)
    ]
    assert not ignored, f"{name}: {ignored}"
