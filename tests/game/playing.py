"""Random play. Inputs come from each procedure's schema, so a new one is covered unlisted."""

import copy
from functools import cache

from pydantic import ValidationError

from linkboy.api.problems import problem_for
from linkboy.game.catalog import PROCEDURES
from linkboy.game.play import REFEREE, Role, Viewer
from linkboy.game.refusal import Refusal
from tests.support.table import PLAYER, Table

MIRA = Viewer(Role.PLAYER, "party", ("mira",))
TAM = Viewer(Role.PLAYER, "party", ("tam",))
SPECTATOR = Viewer(Role.SPECTATOR, "party")
RIVALS = Viewer(Role.PLAYER, "rivals")

STOCK = {"torch": 9, "lantern": 1, "oil": 3, "spike": 5, "food": 3}
CHARACTERS = [
    {"id": "mira", "name": "Mira", "species": "elf", "supplies": STOCK, "holding": ["bow"]},
    {"id": "tam", "name": "Tam", "movement": 9, "small": True, "coins": 300, "supplies": STOCK},
    {"id": "pip", "name": "Pip", "employerId": "mira", "skills": {"openLocks": 3, "findTraps": 3}},
]
RING = {"id": "ring", "name": "Ring", "value": 200, "weight": 500}
CHEST = {"id": "chest", "closed": True, "coins": 900, "items": [RING], "supplies": {"torch": 4}}
COFFER = {"id": "coffer", "locked": True, "key": "spike", "trap": {"id": "gas", "resets": True}}
DUNGEON = {
    "areas": [
        {"id": "hall", "name": "Hall", "boxedText": "Dust.", "treasure": [CHEST]},
        {"id": "tomb", "name": "Tomb", "treasure": [{"id": "heap", "coins": 1500}, COFFER]},
        {"id": "well", "name": "Well", "level": 2},
    ],
    "exits": [
        {"id": "north", "between": ["hall", "tomb"], "direction": "north", "feet": 90, "door": {}},
        {"id": "east", "between": ["hall", "well"], "direction": "east", "feet": 250},
        {
            "id": "gate",
            "between": ["well", "tomb"],
            "door": {"stuck": False, "locked": True, "barSide": "well"},
        },
    ],
}
KNOWN = {
    "character": ["mira", "tam", "pip"],
    "area": ["hall", "tomb", "well"],
    "exit": ["north", "east", "gate"],
    "treasure": ["chest", "heap", "coffer"],
    "trap": ["gas"],
    "item": ["ring"],
    "light": ["a", "b", "torch-1"],
    "timer": ["haste"],
    "party": ["party"],
    "table": ["mine"],
}
HIDDEN = {
    "character": ["rook"],
    "area": ["den", "camp"],
    "exit": ["panel", "crawl"],
    "treasure": ["cache", "lining"],
    "trap": ["trap", "wire"],
    "item": ["gem"],
    "light": ["rivals-torch-1"],
    "timer": ["doom"],
    "party": ["rivals"],
    "table": ["theirs"],
}
EVERYTHING = {kind: KNOWN[kind] + HIDDEN[kind] for kind in KNOWN}
ALIASES = {
    **dict.fromkeys(["toId", "aidingId", "callerId", "employerId", "marchingOrder"], "character"),
    "bodyId": "character",
    **dict.fromkeys(["route", "between", "plainFrom", "barSide"], "area"),
    "inside": "treasure",
    "toPartyId": "party",
}
WORDS = {
    "kind": ["torch", "lantern", "magicSword"],
    "dice": ["2d6+1", "d66"],
    "damage": ["1d6"],
    "situation": ["avoidDanger"],
    "ability": ["dex", "Open Locks"],
    "name": ["torch", "<b>{0}</b>"],
    "text": ["2d4 rats"],
}
STATUSES = ["active", "active", "down", "dead"]
HOUSE_RULES = [
    {"light": {"sharing": "shared"}},
    {"light": {"sharing": "replace"}},
    {"light": {"shown": "band"}},
    {"light": {"limitsSight": True, "darkvision": True}},
    {"clock": {"mode": "realtime"}},
    {"clock": {"mode": "turns"}},
    {"wandering": {"ask": False}},
    {"wandering": {"table": {"rows": [{"text": "A draught.", "kind": "omen"}, {"text": "1 bat"}]}}},
    {"rounds": None},
    {"rounds": {"actions": 1, "steps": 2, "skips": 1}},
]
FALL = [("editCharacter", {"characterId": "pip", "status": "down"})]
SCENES = {  # what chance seldom arranges
    "unlockDoor": [
        ("placeParty", {"areaId": "tomb"}),
        ("kindleLight", {"characterId": "mira", "kind": "torch"}),
    ],
    "shareMap": [("placeParty", {"characterIds": ["rook"], "areaId": "hall"})],
    **dict.fromkeys(["carryBody", "putDownBody", "takeFromBody"], FALL),
}
RARE = {"overrule": 0.1, "rolls": 0, "ifVersion": 0, "partyId": 0.1, "door": 0.15, "exitId": 0.8}


def setup(ruleset, *, mapped=True, secrets=False):
    game = copy.deepcopy({"ruleset": ruleset, "characters": CHARACTERS, "dungeon": DUNGEON})
    if secrets:
        add_secrets(game)
    if not mapped:
        game["dungeon"] = {"tables": game["dungeon"].get("tables", [])}
        for character in game["characters"]:
            character.pop("areaId", None)
    return game


def scatter(game):
    """Tam starts apart from the others, on the map or off it."""
    game["characters"][1]["areaId"] = "well"
    return game


def add_secrets(game, *, easy_ones=True):
    """To a game of three areas, with a chest in the first and a lock on the last exit.

    The easy ones come out with no roll, to whoever opens, wears or senses the thing.
    """
    dungeon = game["dungeon"]
    hall, tomb, well = dungeon["areas"]
    dungeon.update(
        name="Secret", notes="Secret", tables=[{"id": "theirs", "rows": [{"text": "x"}]}]
    )
    hall.update(notes="Secret")
    dungeon["levels"] = [{"level": 9, "danger": "deadly"}]
    if easy_ones:
        hall["treasure"][0]["items"][0]["magic"] = "Secret"
        hall["treasure"][0]["trap"] = {"poison": True, "damage": "1d6"}
    hall["treasure"] += [
        {"id": "cache", "hidden": True, "coins": 70, "items": [{"id": "gem", "name": "Gem"}]},
        {"id": "larder", "hidden": True, "supplies": {"torch": 2, "food": 5}},
        {"id": "lining", "inside": "chest", "coins": "2d4"},
    ]
    tomb.update(
        creatures=[{"name": "Ghoul", "count": "1d4+1", "movement": 9, "undead": not easy_ones}]
    )
    well.update(traps=[{"damage": "1d6"}])
    dungeon["areas"] += [{"id": "den", "name": "Den", "lit": True}, {"id": "camp", "name": "Camp"}]
    dungeon["exits"][-1]["door"].setdefault("key", "secret key")
    dc = {"dc": 12} if game["ruleset"] == "srd5" else {}
    dungeon["exits"][-1]["traps"] = [{"id": "wire"} | dc]
    dungeon["exits"] += [
        {"id": "panel", "between": ["hall", "den"], "door": {"secret": True} | dc},
        {"id": "crawl", "between": ["den", "camp"]},
    ]
    game["characters"].append({"id": "rook", "name": "Rook", "partyId": "rivals", "areaId": "camp"})


NAMES = ["Chest", "Ruby", "Dropped coins", "Pip's pack"]


def any_treasure(random, **secrecy):
    """With few names and no ids, so that most have namesakes."""
    items = [{"name": random.choice(NAMES[:2])} for _ in range(random.randrange(4))]
    return {"name": random.choice(NAMES), "closed": random.random() < 0.5, "items": items} | secrecy


def any_edit(random, ids):
    name = random.choice([name for name, each in PROCEDURES.items() if each.topic == "mapping"])
    return name, any_input(random, name, ids)


@cache
def _schema(name):
    return PROCEDURES[name].input.model_json_schema()


def any_input(random, name, ids, optional=0.3):
    schema = _schema(name)

    def value(field, of, owner):
        if "$ref" in of:
            return value(field, schema["$defs"][of["$ref"].rpartition("/")[2]], owner)
        if "anyOf" in of:
            return None if random.random() < 0.05 else value(field, of["anyOf"][0], owner)
        if "enum" in of:
            return random.choice(of["enum"])
        if field == "houseRules":
            return random.choice(HOUSE_RULES)
        match of["type"]:
            case "object" if "properties" in of:
                return {
                    key: value(key, each, field)
                    for key, each in of["properties"].items()
                    if key != "askForRolls"  # It would turn most commands into questions.
                    if key in of.get("required", ()) or random.random() < RARE.get(key, optional)
                }
            case "object":
                return {"torch": 2}
            case "array":
                size = max(of.get("minItems", 0), random.choice([0, 1, 1, 2]))
                return [value(field, of["items"], owner) for _ in range(size)]
            case "boolean":
                return random.random() < 0.5
            case "integer" | "number":
                usual = [1, 2, 0.25] if "urns" in field else [0, 1, 3, 10, 60, 700]
                return min(max(random.choice(usual), of.get("minimum", 1)), of["maximum"])
        kind = ALIASES.get(field) or field.removesuffix("s").removesuffix("Id")
        if field == "id":
            return random.choice([*ids.get(owner, []), "new"])
        return random.choice(ids.get(kind) or WORDS.get(field, ["oak"]))

    return value("", schema, "")


def likely_inputs(random, table, name, by):
    """An offer, if there is one, and then short inputs that name mostly what is there."""
    offers = [each["input"] for each in table.actions(by) if each["procedure"] == name]
    yield from random.sample(offers, min(1, len(offers)))
    session = table.session(by)
    ids = {
        kind: [*known, "new"] if kind in ("area", "exit") else known
        for kind, known in KNOWN.items()
    }
    for kind in ("character", "light", "timer", "party"):
        there = session["parties" if kind == "party" else f"{kind}s"]
        ids[kind] = [each["id"] for each in there] or ids[kind]
    for _ in range(12):
        yield any_input(random, name, ids, optional=0.15)


def any_command(random, table, ids, callers=(REFEREE, REFEREE, PLAYER, MIRA)):
    """Mostly something that is open, so that play gets somewhere."""
    by = random.choice(callers)
    if by is REFEREE and random.random() < 0.05:  # No offer fells anyone, and bodies need it.
        who = random.choice(ids["character"])
        return "editCharacter", {"characterId": who, "status": random.choice(STATUSES)}, by
    offers = table.actions(by) if random.random() < 0.6 else []
    if not offers:
        name = random.choice(list(PROCEDURES))
        return name, any_input(random, name, ids), by
    name = random.choice(sorted({each["procedure"] for each in offers}))
    return name, random.choice([x["input"] for x in offers if x["procedure"] == name]), by


def attempt(table, name, input, by, *, whole=False):
    """The events that the caller hears, or the refusal's code and words, or the `whole` of it."""
    try:
        return Table.do(table, name, input, by)
    except Refusal as refusal:
        return refusal.code, problem_for(refusal) if whole else refusal.detail
    except ValidationError as error:
        return "invalid", str(error)


def views(table, by):
    session = table.session(by)
    del session["version"]
    return session, table.map(by)
