"""The operations that a refusal can point to. The rules cannot import them, so they name them."""

from typing import Literal, get_args

_Anyones = Literal[
    "act",
    "carryBody",
    "dangerRoll",
    "dropCoins",
    "endTurn",
    "enterDungeon",
    "findTraps",
    "flee",
    "forceDoor",
    "giveLight",
    "giveSupplies",
    "kindleLight",
    "liftBar",
    "move",
    "openDoor",
    "pickLock",
    "pickUpLight",
    "putDownBody",
    "removeSpike",
    "rest",
    "roll",
    "run",
    "shutDoor",
    "spikeDoor",
    "unlockDoor",
]
_Referees = Literal[
    "addCharacter",
    "addFiles",
    "adjustLight",
    "changeHouseRules",
    "convertDungeon",
    "editArea",
    "editCharacter",
    "editExit",
    "editLevel",
    "editTimer",
    "endEncounter",
    "importSession",
    "pause",
    "placeParty",
    "resume",
    "reveal",
    "stand",
    "startEncounter",
    "trimLog",
]

Remedy = Literal[_Anyones, _Referees]

REFEREES = frozenset(get_args(_Referees))
"""Those that a player's token may not call."""
