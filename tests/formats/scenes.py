"""A game in each ruleset, left in the middle of an encounter, and how it goes on from there."""

from dataclasses import dataclass

from tests.game.playing import setup

MIRA, TAM = {"characterId": "mira"}, {"characterId": "tam"}
JUST_MIRA, JUST_TAM = {"characterIds": ["mira"]}, {"characterIds": ["tam"]}
NORTH, OAK = {"exitId": "north"}, {"door": "oak/iron"}
ORCS = {"creatures": [{"name": "Orc", "count": 3, "movement": 9}]}
TORCH = ("kindleLight", MIRA | {"lightId": "a"})
UNDO, REDO = ("undo", {}), ("redo", {})


def dice(**faces):
    return {"rolls": [{"purpose": purpose, "faces": each} for purpose, each in faces.items()]}


@dataclass
class Scene:
    setup: dict
    before: list
    """Played before the game is stored. A number is seconds of real time."""
    after: list
    """Played on the stored game, by the release and by every later one."""


def quiet(ruleset, *, mapped=True, **house_rules):
    game = setup(ruleset, mapped=mapped, secrets=True)
    return game | {"seed": ruleset, "houseRules": {"wandering": {"enabled": False}} | house_rules}


SCENES = {
    # Facing an area's creatures, just through its door, with a rival on its way and a step undone.
    "odd": Scene(
        quiet("odd"),
        [
            TORCH,
            ("startTimer", {"name": "Bless", "turns": 3, "secret": True}),
            ("setTable", {"table": {"id": "mine", "rows": [{"text": "2d4 rats"}]}}),
            ("sendParty", {"partyId": "rivals", "route": ["den", "hall"], "lingerTurns": 2}),
            ("forceDoor", JUST_MIRA | NORTH | dice(forceDoor=[1])),
            ("spikeDoor", MIRA | dice(spike=[1])),
            ("move", NORTH),
            ("startEncounter", {}),
            ("flee", {}),
            UNDO,
        ],
        [
            REDO,
            ("run", NORTH | {"overrule": True}),
            *[UNDO] * 3,
            ("startEncounter", dice(partySurprise=[1])),
            ("endEncounter", {"turns": 3, "defeated": True}),
            ("removeSpike", MIRA),
        ],
    ),
    # With no map, in flight, past a labelled door and one that has no label.
    "talysman": Scene(
        quiet("talysman", mapped=False),
        [
            TORCH,
            ("listen", JUST_MIRA | OAK | {"beyond": ORCS["creatures"]} | dice(listen=[6])),
            ("forceDoor", JUST_MIRA | dice(forceDoor=[1])),
            ("move", {"feet": 30}),
            ("holdDoor", TAM | {"position": "shut"}),
            ("startEncounter", ORCS | dice(distance=[3, 3])),
            ("flee", {"overrule": True}),
        ],
        [
            ("creaturesOpenDoor", {}),
            ("dropLure", {"lure": "food"} | dice(lure=[1])),
            ("run", {"feet": 30, "obstacle": "door"}),
            *[UNDO] * 7,
            ("forceDoor", JUST_MIRA | dice(forceDoor=[6])),
        ],
    ),
    # A split party, part of the way round the table, whose real-time clock has paused itself.
    "lumina": Scene(
        quiet("lumina", clock={"idlePauseSeconds": 2}),
        [
            ("kindleLight", MIRA | {"lightId": "a", "seconds": 1.5}),
            ("placeParty", JUST_TAM | {"areaId": "well"}),
            ("listen", JUST_MIRA | NORTH),
            ("skipTurn", MIRA),
            ("startEncounter", JUST_TAM | ORCS),
            ("resume", {}),
            2.5,
        ],
        [
            ("pause", {"backdateSeconds": 1}),
            ("endTurn", TAM),
            ("holdDoor", MIRA),
            ("stand", JUST_TAM),
            ("endRound", {}),
        ],
    ),
    # A search cut short by creatures that are still pending, after a change of house rules.
    "bx": Scene(
        quiet("bx"),
        [
            TORCH,
            ("search", JUST_TAM | {"feet": 10} | dice(search=[6])),
            ("forceDoor", JUST_MIRA | NORTH | dice(forceDoor=[6])),
            ("changeHouseRules", {"houseRules": {"wandering": {"enabled": True}}}),
            ("search", JUST_MIRA | {"feet": 30} | dice(wandering=[1, 6])),
        ],
        [
            ("startEncounter", {}),
            ("endEncounter", {}),
            ("search", JUST_TAM | {"feet": 10}),
            ("search", JUST_MIRA | {"feet": 30} | dice(wandering=[6] * 4, search=[1])),
            ("forceDoor", JUST_MIRA | dice(forceDoor=[1])),
        ],
    ),
    # With no map, tired, two encounters at once, and a spiked door that the party has left behind.
    "hazard": Scene(
        quiet("hazard", mapped=False),
        [
            TORCH,
            ("spikeDoor", MIRA | OAK),
            ("move", {"feet": 30} | dice(spike=[1])),
            ("checkWandering", dice(hazard=[2])),
            ("spikeDoor", {"characterId": "rook", "door": "oak/iron"}),
            ("startEncounter", ORCS),
            ("startEncounter", ORCS | {"partyId": "rivals"}),
        ],
        [
            ("removeSpike", MIRA),
            ("removeSpike", {"characterId": "rook"}),
            ("stand", {}),
            ("endEncounter", {}),
            ("removeSpike", MIRA | OAK),
            ("rest", {}),
        ],
    ),
}
