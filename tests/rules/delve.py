"""A party before a door, on a two-room map or on the referee's own paper."""

from contextlib import contextmanager

import pytest

from linkboy.game.play import REFEREE, Role, Viewer
from linkboy.game.refusal import Refusal
from linkboy.game.ruleset.model import overlay
from tests.support.table import Table

TURN = 600
NO_WANDERERS = {"wandering": {"enabled": False}}
WANDERERS = {"wandering": {"enabled": True}}
NO_SURPRISE = {"partySurprise": [6], "creatureSurprise": [6]}

GOBLINS = [{"name": "goblins", "count": 2}]
SKELETONS = [{"name": "skeletons", "count": 2, "undead": True, "intelligence": "none"}]
LAIR = {"creatures": GOBLINS}
PIT = {"id": "pit", "name": "Pit", "damage": "1d6"}
NEEDLE = {"id": "needle", "name": "Needle", "damage": "2d6", "poison": True}


def person(id, **more):
    return {"id": id, "name": id.title()} | more


ANN, BO, CY, DI = map(person, ("ann", "bo", "cy", "di"))


def token_for(*ids, party="party"):
    return Viewer(Role.PLAYER, party, ids or None)


ROOK = person("rook", partyId="rivals")
RIVAL = token_for(party="rivals")


def offered(delve, procedure, by=REFEREE):
    """What the list of open actions holds for one procedure."""
    return [each for each in delve.actions(by) if each["procedure"] == procedure]


def labels(delve, procedure, by=REFEREE):
    return [each["label"] for each in offered(delve, procedure, by)]


def inputs(delve, procedure, by=REFEREE):
    return [each["input"] for each in offered(delve, procedure, by)]


def offers(delve, procedure, by=REFEREE):
    return [(each["label"], each["input"]) for each in offered(delve, procedure, by)]


def visions(delve):
    return [each["vision"] for each in delve.session()["characters"]]


def places(delve):
    return {each["id"]: each["areaId"] for each in delve.session()["characters"]}


def sentences(events):
    return [event["text"] for event in events]


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code


class Told(list):
    """The events of one command."""

    def all(self, type):
        return [event for event in self if event["type"] == type]

    def one(self, type):
        [event] = self.all(type)
        return event

    def has(self, type):
        return bool(self.all(type))

    def times(self, type):
        return [event["at"] for event in self.all(type)]

    def rolls(self, purpose):
        return [event for event in self.all("dice.rolled") if event["purpose"] == purpose]


class Delve(Table):
    """If `mapped`, they stand in the hall, and the tomb is 60 feet off by the north door.

    `hall`, `tomb`, `exit` and `door` add to those; a `door` of None leaves an open passage.
    Nothing wanders unless the house rules say so.
    """

    def __init__(
        self,
        ruleset,
        mapped=False,
        party=(ANN, BO),
        *,
        house=(),
        hall=(),
        tomb=(),
        exit=(),
        door=(),
        dungeon=(),
        **setup,
    ):
        north = {"id": "north", "between": ["hall", "tomb"], "direction": "north", "feet": 60}
        rooms = {
            "areas": [
                {"id": "hall", "name": "Hall"} | dict(hall),
                {"id": "tomb", "name": "Tomb"} | dict(tomb),
            ],
            "exits": [north | {"door": None if door is None else dict(door)} | dict(exit)],
        }
        setup |= {
            "ruleset": ruleset,
            "houseRules": overlay(NO_WANDERERS, dict(house)),
            "characters": list(party),
            "dungeon": (rooms if mapped else {}) | dict(dungeon),
        }
        super().__init__(setup)
        self.mapped = mapped
        self.door = {"exitId": "north"} if mapped else {"door": "north"}
        self.onward = {"exitId": "north"} if mapped else {"feet": 60}

    def do(self, name, /, by=REFEREE, dice=(), **input):
        """Fails if a scripted face is left over, so no test passes on a roll never made."""
        told = Told(super().do(name, input, by, **dict(dice)))
        assert not told.has("rolls.unused"), told
        return told

    def facts(self, **facts):
        """What the referee must say when there is no map to say it."""
        return {} if self.mapped else facts

    def heard(self, by=REFEREE):
        return Told(super().heard(by))

    @property
    def elapsed(self):
        return self.session()["clock"]["elapsedSeconds"]

    def character(self, id, by=REFEREE):
        return next(each for each in self.session(by)["characters"] if each["id"] == id)

    def light(self, id="torch", by=REFEREE):
        return next(each for each in self.session(by)["lights"] if each["id"] == id)

    def kindle(self, holder="ann", kind="torch", **more):
        return self.do("kindleLight", characterId=holder, kind=kind, **{"lightId": kind} | more)

    def force(self, *faces, by=("ann",), **more):
        dice = {"forceDoor": list(faces)}
        return self.do("forceDoor", characterIds=list(by), dice=dice, **self.door | more)

    def hears(self, *faces, beyond=GOBLINS, by=("ann",)):
        """Listens at the door. On a map, what is beyond is the tomb's own."""
        order = {"characterIds": list(by), **self.door, **self.facts(beyond=beyond)}
        return self.do("listen", dice={"listen": list(faces)}, **order).one("door.listened")[
            "heard"
        ]

    def door_state(self, by=REFEREE):
        [way] = self.map(by)["exits" if self.mapped else "doors"]
        return way["door"]

    def mapped_areas(self, by):
        return [area["id"] for area in self.map(by)["areas"]]

    def meet(self, creatures=GOBLINS, dice=(), **more):
        """Gives `encounter.started`."""
        told = self.do("startEncounter", creatures=creatures, dice=dice, **more)
        return told.one("encounter.started")

    def meet_beyond_the_door(self, creatures=GOBLINS, dice=()):
        """Goes through the open door. On a map, the creatures are the tomb's own."""
        if self.mapped:
            self.do("move", exitId="north")
        facts = self.facts(creatures=creatures, throughDoor=True)
        return self.do("startEncounter", dice=dice, **facts)

    def chased(self, gap=(2, 2), **nature):
        """Nobody is surprised, and the party flees with a start of `gap` tens of feet."""
        self.meet([GOBLINS[0] | nature], NO_SURPRISE | {"distance": list(gap)})
        self.do("flee")
        return self
