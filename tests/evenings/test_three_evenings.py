"""A short `bx` campaign, played over REST as a table would play it.

The players press their own offers. The referee never overrules, places a party or edits the map,
and edits a character only to say who has died and who changes party.
"""

import json
from pathlib import Path

import yaml

from tests.evenings.table import Table

MILL = yaml.safe_load(Path(__file__).with_name("mill.yaml").read_text())
CHARACTERS = [
    {
        "name": "Wren",
        "skills": {"Open Locks": 45, "Find/Remove Traps": 40, "Hear Noise": 2},
        "supplies": {"thieves' tools": 1, "rations": 2},
    },
    {
        "name": "Borin",
        "species": "dwarf",
        "movement": 9,
        "abilities": {"STR": 16},
        "supplies": {"iron spikes": 3, "rations": 2},
    },
    {"name": "Ysolde", "supplies": {"rations": 2}},
    {"name": "Hale", "abilities": {"CHA": 13}, "supplies": {"rations": 2}},
    {"name": "Pip", "employerId": "hale", "supplies": {"torch": 4}},
]
SEATS = {"fighter": "hale", "mage": "ysolde", "dwarf": "borin", "thief": "wren"}
EVERYONE = list(SEATS)  # those with a light go first


def test_three_evenings(linkboy):
    table = Table(linkboy.create({"ruleset": "bx", "dungeon": MILL, "characters": CHARACTERS}))
    for player, character_id in SEATS.items():
        table.seat(player, character_id)

    # The first evening.
    get_past_the_cellar(table)
    rout_the_bandits(table)
    crack_the_strongbox(table)
    go_home_rich(table)
    table.adjourn()

    # The second.
    split_up(table)
    fight_in_two_rooms(table)
    carry_pip_out(table)
    spend_a_week_in_town(table)
    table.adjourn()

    # The third.
    brief_a_second_group(table)
    let_a_rival_get_there_first(table)
    find_what_has_changed(table)


def get_past_the_cellar(table):
    table.press("fighter", "kindleLight", characterId="pip")
    table.each(EVERYONE, "move", exitId="steps")
    assert table.groups() == {"cellar": {"wren", "borin", "ysolde", "hale", "pip"}}
    assert table.minutes == 5  # one walk, at the dwarf's pace

    told = table.press("dwarf", "findTraps", {"findTraps": [2]}, exitId="hatch")
    assert told.one("trap.found", "trapId", "state") == ("wire", "armed")
    told = table.press("thief", "disarmTrap", {"disarmTrap": [3]}, trapId="wire")
    assert told.one("disarm.failed", "characterId") == "wren"
    assert not table.offers("thief", "disarmTrap")
    assert table.minutes == 25

    told = table.press("thief", "listen", {"listen": [2]}, exitId="hatch")
    assert told.one("door.listened", "heard")
    assert not table.press("dwarf", "forceDoor", {"forceDoor": [5]}).one("door.forced", "opened")
    assert table.press("dwarf", "forceDoor", {"forceDoor": [4]}).one("door.forced", "opened")
    table.press("dwarf", "spikeDoor", exitId="hatch")
    assert table.character("borin", "supplies")["iron spikes"] == 2

    told = table.press("referee", "move", {"spike": [1]}, exitId="hatch")
    assert told.one("trap.bypassed", "trapId") == "wire"
    assert table.minutes == 31


def rout_the_bandits(table):
    # The party heard them and they heard the first shove, so nobody rolls for surprise.
    told = table.press("referee", "startEncounter", {"distance": [1, 2], "reaction": [1, 1]})
    assert told.one("encounter.started", "distanceFeet") == 30

    table.press("referee", "endRound")
    assert table.press("referee", "checkMorale", {"morale": [3, 4]}).one("morale.checked", "holds")
    table.press("referee", "endRound")
    told = table.press("referee", "checkMorale", {"morale": [4, 4]})
    assert not told.one("morale.checked", "holds")
    told = table.do("endEncounter", defeated=True, turns=1)
    assert told.one("encounter.ended", "rounds", "defeated") == (2, True)
    assert table.minutes == 41  # the rounds are part of the Turn
    assert not table.heard("fighter").of("morale.checked")

    table.press("dwarf", "takeSupplies", treasureId="sacks")
    assert table.character("borin", "supplies")["rations"] == 6


def crack_the_strongbox(table):
    table.each(EVERYONE, "move", exitId="ladder")
    table.do("startTimer", name="Light", characterId="ysolde", turns=12, lightFeet=15)

    told = table.press("thief", "findTraps", {"findTraps": [40]}, treasureId="strongbox")
    assert told.one("trap.found", "trapId") == "needle"
    assert (table.minutes, table.character("wren", "penalty")) == (56, -1)
    table.each(EVERYONE, "rest")
    assert (table.minutes, table.character("wren", "penalty")) == (66, 0)
    assert table.heard("thief").one("light.expired", "holderId", "at") == ("pip", 3600)
    assert table.character("wren", "vision") == "bright"  # by the spell

    table.press("thief", "disarmTrap", {"disarmTrap": [17]}, trapId="needle")
    # The referee types 54 for 45. The undo gives back the Turn, and the thief's only try.
    assert not table.press("thief", "pickLock", {"pickLock": [54]}).one("lock.picked", "unlocked")
    assert not table.offers("thief", "pickLock")
    table.press("referee", "undo")
    assert table.minutes == 76
    assert table.press("thief", "pickLock", {"pickLock": [45]}).one("lock.picked", "unlocked")
    assert not table.press("thief", "openChest").of("trap.triggered")

    table.do("loadCoins", "fighter", characterIds=["hale", "pip"], coins=500)
    table.press("mage", "takeItem", itemId="salver")
    assert table.character("pip", "load", "movement") == (250, 12)
    assert table.character("ysolde", "load", "movement") == (450, 9)
    assert table.party("party", "coins", "haul") == (500, 800)
    assert table.minutes == 96


def go_home_rich(table):
    told = table.do("search", dice={"search": [1]}, characterIds=["borin"], feet=10)
    assert told.one("secret.found", "exitId") == "panel"

    for way in ["ladder", "hatch", "steps"]:
        table.press("player", "move", exitId=way)  # the whole party's token
    table.each(EVERYONE, "leaveDungeon")
    assert table.minutes == 121
    assert set(table.areas("thief")) == {"yard", "cellar", "granary", "office"}

    table.press("fighter", "dropCoins")
    table.press("mage", "dropItem", itemId="salver")
    assert table.character("ysolde", "load", "movement") == (0, 12)
    table.do("passTime", seconds=(24 * 60 - 121) * 60)  # until the same hour of the next day


def split_up(table):
    start = table.minutes
    table.each(EVERYONE, "enterDungeon")
    table.press("fighter", "kindleLight", characterId="pip")
    table.do("startTimer", name="Light", characterId="ysolde", turns=12, lightFeet=15)
    table.each(EVERYONE, "move", exitId="steps")

    # Nobody has searched the way east. The boards bear Hale, and not Pip.
    told = table.press("fighter", "move", {"trap": [3, 2], "damage": [3]}, exitId="race")
    assert told.one("trap.triggered", "characterId", "damage") == ("pip", 3)

    for way in ["hatch", "ladder"]:
        table.each(["mage", "dwarf", "thief"], "move", exitId=way)
    table.do("move", "player", characterIds=["ysolde", "borin", "wren"], exitId="panel")
    assert table.groups("thief") == {
        "wheelpit": {"hale", "pip"},
        "vault": {"wren", "borin", "ysolde"},
    }
    assert table.minutes - start == 20


def fight_in_two_rooms(table):
    told = table.do("passTime", dice={"wandering": [1], "table": [2, 1, 2]}, turns=1)
    (rats,) = told.one("encounter.pending", "creatures")
    assert (rats["name"], rats["count"]) == ("rats", 3)

    start = table.minutes
    meeting = {"partySurprise": [6], "distance": [1, 1], "reaction": [1, 1]}
    for someone in ["wren", "hale"]:
        table.do("startEncounter", dice=meeting, characterIds=[someone])
    assert set(table.game.get("", "fighter")["encounter"]["characterIds"]) == {"hale", "pip"}
    assert table.game.post("endRound").json()["code"] == "partySplit"
    for someone in ["wren", "hale"] * 3:
        table.do("endRound", characterIds=[someone])
    assert table.minutes - start == 0.5  # the two fights share their three rounds

    told = table.press("referee", "checkLoyalty", {"loyalty": [4, 4]})
    assert told.one("loyalty.checked", "score", "holds") == (8, True)
    told = table.do("editCharacter", characterId="pip", status="dead")
    assert told.one("light.dropped", "kind") == "torch"
    for someone in ["wren", "hale"]:
        table.do("endEncounter", characterIds=[someone], defeated=True)


def carry_pip_out(table):
    table.press("fighter", "pickUpLight")
    table.press("fighter", "takeFromBody", bodyId="pip")
    table.press("fighter", "carryBody", bodyId="pip")
    assert table.character("hale", "movement") == 6
    assert table.character("hale", "supplies")["torch"] == 2
    assert table.press("dwarf", "useSupply").one("supply.used", "left") == 5

    table.do("move", "player", characterIds=["ysolde", "borin", "wren"], exitId="panel")
    for way in ["ladder", "hatch"]:
        table.each(["mage", "dwarf", "thief"], "move", exitId=way)
    table.press("fighter", "move", exitId="race")
    assert table.character("pip", "areaId") == "cellar"
    table.each(EVERYONE, "move", exitId="steps")
    table.each(EVERYONE, "leaveDungeon")
    assert table.character("pip", "status", "outside") == ("dead", True)
    table.press("fighter", "putDownBody")
    table.do("removeCharacter", characterId="pip")  # the burial


def spend_a_week_in_town(table):
    told = table.press("referee", "passTime", days=7)
    assert not told.of("food.missed")
    assert table.game.get()["clock"]["day"] == 9

    # Two rooms were emptied. A ghoul moves into the granary, and the players cannot tell.
    known = table.areas("thief")
    table.do("restock", dice={"restock": [2, 3], "table": [5]}, chance={"hits": 2})
    lairs = {
        id: [(each["name"], each["count"]) for each in area["referee"]["creatures"]]
        for id, area in table.areas("referee").items()
        if area["referee"]["creatures"]
    }
    assert lairs == {"granary": [("ghoul", 1)]}
    assert table.areas("thief") == known

    table.do("addCharacter", character={"name": "Odo", "employerId": "hale"})
    assert table.character("odo", "outside")


def brief_a_second_group(table):
    table.do("addCharacter", character={"name": "Kit", "partyId": "owls", "supplies": {"torch": 2}})
    table.seat("newcomer", "owls-kit")
    table.each([*EVERYONE, "newcomer"], "enterDungeon")
    assert set(table.areas("newcomer")) == {"yard"}

    table.press("thief", "shareMap", toPartyId="owls")
    assert set(table.areas("newcomer")) == {
        "yard",
        "cellar",
        "granary",
        "office",
        "vault",
        "wheelpit",
    }

    table.do("editCharacter", characterId="wren", partyId="owls")
    assert table.groups("thief") == {"yard": {"wren", "owls-kit"}}
    assert table.groups("mage") == {"yard": {"borin", "ysolde", "hale", "odo"}}


def let_a_rival_get_there_first(table):
    table.each(["fighter", "mage", "dwarf", "thief", "newcomer"], "leaveDungeon")
    table.do("addCharacter", character={"name": "Rook", "partyId": "guild", "areaId": "yard"})
    table.do("kindleLight", characterId="guild-rook")
    table.do("sendParty", partyId="guild", route=["cellar", "wheelpit", "sluice"])
    told = table.do("passTime", turns=4)
    assert [(each["areaId"], each["coins"]) for each in told.of("route.advanced")] == [
        ("cellar", 0),
        ("wheelpit", 0),
        ("sluice", 200),
    ]
    for player in table.seats:
        assert "Rook" not in json.dumps(table.heard(player))


def find_what_has_changed(table):
    # The first party goes east at last, and is too late for the tolls.
    veterans = ["fighter", "mage", "dwarf"]
    table.each(veterans, "enterDungeon")
    for way in ["steps", "race", "culvert"]:
        table.each(veterans, "move", exitId=way)
    assert table.heard("fighter").of("party.met")[-1]["name"] == "Guild"
    assert not table.offers("fighter", "loadCoins")
    assert table.party("guild", "haul") == 200
    assert "sluice" not in table.areas("thief")

    # Kit has never seen the wire, but it is on the map that the Owls copied. The ghoul is not.
    owls = ["newcomer", "thief"]
    table.each(owls, "enterDungeon")
    table.press("newcomer", "kindleLight")
    table.each(owls, "move", exitId="steps")
    for player in owls:
        assert table.press(player, "move", exitId="hatch").one("trap.bypassed", "trapId") == "wire"
    meeting = {"creatureSurprise": [3], "distance": [1, 1], "reaction": [2, 2]}
    table.do("startEncounter", dice=meeting, partyId="owls")
    assert set(table.game.get("", "thief")["encounter"]["characterIds"]) == {"wren", "owls-kit"}
    assert table.game.get("", "mage")["encounter"] is None
