"""Keys that the rest of a ruleset leaves with nothing to do, so that changing one is refused."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from linkboy.game.words import listed, spoken

Rules = Mapping[str, Any]
"""A whole ruleset, as JSON."""


class Cause(NamedTuple):
    """While a ruleset has all these `settings`, those `keys` do nothing."""

    settings: dict[str, object]
    keys: list[str]


_SET = object()  # stands for any value but null

_CAUSES = [
    Cause({"clock.mode": "turns"}, ["clock.idlePauseSeconds"]),
    Cause(
        {"clock.actionsTakeTime": False},
        [
            "movement.flightFeetPerTurn",
            "doors.retrySeconds",
            "doors.thoughtsTurns",
            "locks.picking.turns",
            "locks.forcing.turns",
            "search.areaTurns",
            "search.containerTurns",
            "loading",
            "traps.find.turns",
            "traps.disarm.turns",
        ],
    ),
    Cause(
        {"rest.afterTurns": None, "rest.afterFlightTurns": 0, "wandering.hazard": None},
        ["rest.penalty"],
    ),
    Cause({"food.daily": False}, ["food.automatic"]),
    Cause({"doors.pick": None}, ["locks.picking.retry"]),
    Cause({"doors.shut": False, "doors.shutSpikesSlip": False}, ["doors.slip"]),
    Cause({"traps.save": _SET}, ["traps.poisonSave"]),
    Cause({"doors.slip": None}, ["doors.shutSpikesSlip"]),
    Cause({"search.notice": None}, ["search.noticers"]),
    Cause({"search.noticers": []}, ["search.notice"]),
    Cause(
        {"wandering.hazard": _SET},
        # Its `passes` and `avoids` still say at which end of the die a place's own chance lies.
        [
            "wandering.check.dice",
            "wandering.check.target",
            "wandering.check.difficulty",
            "wandering.check.alwaysPasses",
            "wandering.check.alwaysFails",
        ],
    ),
    Cause(
        {"surprise.party": None},
        [
            "surprise.doorShieldsParty",
            "surprise.warningShieldsParty",
            "surprise.creatureLightShows",
        ],
    ),
    Cause(
        {"surprise.party": None, "surprise.darkSurprises": False},
        ["distance.surprisedDice", "distance.surprisedDivisor", "pursuit.noEvasionFeet"],
    ),
    Cause(
        {"surprise.party": None, "surprise.darkSurprises": False, "surprise.creaturesDrop": False},
        ["surprise.drop"],
    ),
    Cause(
        {
            "surprise.party": None,
            "surprise.creatures": None,
            "surprise.darkSurprises": False,
            "doors.crowdCannotReact": False,
        },
        ["fights.surpriseRounds"],
    ),
    Cause({"surprise.creatures": None}, ["surprise.partyLightShows"]),
    Cause({"surprise.drop": None}, ["surprise.creaturesDrop"]),
    Cause(
        {"distance.bands": _SET},
        [
            "distance.surprisedDice",
            "distance.surprisedDivisor",
            "distance.lightRadii",
            "distance.fitsArea",
        ],
    ),
    Cause({"distance.lightRadii": None}, ["distance.lightRadiusFeet"]),
    Cause({"reaction.onMeeting": True}, ["reaction.attack"]),
]


def changed_in_vain(before: Rules, after: Rules) -> Iterator[tuple[str, str]]:
    """Each key that was changed though it did nothing before and does nothing now, and why."""
    for settings, keys in _CAUSES:
        if all(_has(rules, *each) for each in settings.items() for rules in (before, after)):
            for key in keys:
                if _value(before, key) != _value(after, key):
                    yield key, f"{_in_words(settings)}. Change that too"


def _value(rules: Rules, key: str) -> object:
    value: Any = rules
    for name in key.split("."):
        value = value[name]
    return value


def _has(rules: Rules, key: str, setting: object) -> bool:
    return _value(rules, key) is not None if setting is _SET else _value(rules, key) == setting


def _in_words(settings: dict[str, object]) -> str:
    return listed(f"'{spoken(key)}' is {_setting(value)}" for key, value in settings.items())


def _setting(value: object) -> str:
    if value is _SET:
        return "set"
    if isinstance(value, bool):
        return "on" if value else "off"
    return "not set" if value is None or value == [] else str(value)
