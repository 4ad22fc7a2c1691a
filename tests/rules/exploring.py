"""Neighbours for a `Delve`, and short ways to read what it shows."""

from linkboy.game.play import REFEREE
from tests.rules.delve import ANN, BO, ROOK, Delve, offered
from tests.support.table import PLAYER

ROOK_IN_THE_TOMB = ROOK | {"areaId": "tomb"}

UNSTUCK = {"stuck": False}
OPEN = {"open": True}
SECRET = {"secret": True, "stuck": False}

# A rest falls due after five Turns, and stops whatever takes six.
TOO_LONG = {"turns": 6}


def with_a_rival(ruleset="odd", **more):
    """Rook, of another party, stands in the tomb."""
    return Delve(ruleset, True, [ANN, BO, ROOK_IN_THE_TOMB], **more)


def with_a_yard(delve, **exit):
    """The gate, an open passage, leads 10 feet east from the hall."""
    gate = {"id": "gate", "between": ["hall", "yard"], "direction": "east"}
    delve.do("addArea", area={"id": "yard", "name": "Yard"})
    delve.do("addExit", exit=gate | exit)
    return delve


def at_the_door(delve, name, who="ann", by=REFEREE, **more):
    """One character does something at the north door."""
    one = {"characterIds": [who]} if name in ("forceDoor", "listen") else {"characterId": who}
    return delve.do(name, by, **one | delve.door | more)


def said(told):
    """The sentences of some events, without the dice."""
    return [event["text"] for event in told if event["type"] != "dice.rolled"]


def actions_by_label(delve, procedure, by=PLAYER):
    """One procedure's actions, by label."""
    return {each["label"]: each for each in offered(delve, procedure, by)}


def inputs_by_label(delve, procedure, by=PLAYER):
    return {label: each["input"] for label, each in actions_by_label(delve, procedure, by).items()}


def odds(action):
    return {each["outcome"]: each["chance"] for each in action["odds"]}


def area(delve, id, by=REFEREE):
    return next(each for each in delve.map(by)["areas"] if each["id"] == id)


def way(delve, id="north", by=REFEREE):
    return next(each for each in delve.map(by)["exits"] if each["id"] == id)


def ids(things):
    return [each["id"] for each in things]
