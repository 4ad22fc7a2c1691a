"""Each key of each ruleset, changed by a house rule, changes play or is refused."""

import pytest

from linkboy import rulesets
from linkboy.game.ruleset.checks import Check
from tests.effects.scenes import world
from tests.effects.varying import Comparison, start

OTHER_WORDS = {
    "mode": ["turns", "realtime"],
    "passes": ["atMost", "atLeast"],
    "shown": ["exact", "band"],
    "sharing": ["separate", "shared", "replace"],
    "danger": ["safe", "deadly"],
    "ability": ["str", "dex"],
    "stealth": ["str", "dex"],
    "prying": ["str", "dex"],
    "darkness": ["str", "dex"],
    "stepRound": ["never", "always"],
    "retry": ["always", "never"],
    "needsSkill": ["openLocks", "singing"],
    "skill": ["openLocks", "hearNoise"],
}
# These are changed as one.
WHOLE = {
    "table": {"id": "t", "rows": [{"text": "1 newt"}]},
    "difficulty": {"always": 2},
    "situations": dict.fromkeys(["avoidDanger", "danger", "medium"], 4),
    "standIns": dict.fromkeys(["stealth", "hearNoise", "findTraps"], "cha"),
}
# These are for people to read, in the session and its ruleset.
LABELS = {"format", "id", "name", "credit"}
# One routine reads these for every check, and tests/rules/ has them. So only a target is changed.
OF_ANY_CHECK = {field.alias for field in Check.model_fields.values()} - {"target"}
# For these it is enough to be shown, to the table or to a VTT that draws the light.
SHOWN = {"shown", "penalty", "startHour", "radiusFeet", "dimFeet", "infravisionFeet", "mapInDark"}
SHOWN |= {"dimUnlessHeld", "darkvision", "surpriseRounds", "bearerDivisor"}


def leaves(data, path=()):
    for key, value in data.items():
        if isinstance(value, dict) and value and key not in WHOLE:
            yield from leaves(value, (*path, key))
        else:
            yield (*path, key), value


def other_values(path, value):
    key = path[-1]
    if key in WHOLE:
        return [WHOLE[key]]
    if key in OTHER_WORDS:
        return [each for each in OTHER_WORDS[key] if each != value]
    if key.lower().endswith("dice"):
        return ["1d6+1"]
    match value:
        case bool():
            return [not value]
        case int() | float():
            return [value + 1, value * 3, 1]
        case [{"gives": _}, *_]:
            return [[value[-1]], [value[0]]]
        case list():
            return [[], ["human"]]
        case str():
            return [1, 4] if key == "target" else ["other"]
    return [1, 90, "torch", {"target": 3}]


def nested(path, value):
    return {path[0]: nested(path[1:], value)} if path else value


@pytest.mark.parametrize("mapped", [True, False])
def test_a_game_in_which_nothing_is_changed_shows_no_difference(mapped):
    """Or else every field and key would seem to have an effect."""
    setup = world("lumina", mapped)
    assert not Comparison(setup, mapped).any_differs([start(setup)], shown=True)


@pytest.mark.parametrize("id", rulesets.IDS)
def test_each_key_has_an_effect_or_is_refused(id):
    setup = world(id, mapped=True)
    del setup["dungeon"]["tableId"], setup["dungeon"]["levels"]
    usual, idle = Comparison(setup, mapped=True), []
    for path, value in leaves(rulesets.resolve(id).model_dump(mode="json")):
        if (key := ".".join(path)) in LABELS or path[-1] in OF_ANY_CHECK:
            continue
        if key == "situations" and not value:  # They would be names for other keys to use.
            continue
        changes = [nested(path, each) for each in other_values(path, value) if each != value]
        tables = [table for each in changes if (table := start(setup | {"houseRules": each}))]
        if tables and not usual.any_differs(tables, shown=path[-1] in SHOWN):
            idle.append(key)
    assert not idle, " ".join(idle)
