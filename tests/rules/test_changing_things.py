"""Mid-game edits, house rules and a ruleset of one's own."""

import ast
from pathlib import Path

import pytest
from pydantic import ValidationError

from linkboy import game, rulesets
from linkboy.game.play import REFEREE, Role, Viewer
from tests.rules.delve import GOBLINS, PIT, TURN, Delve, person, refused
from tests.support.table import PLAYER, Table


def test_a_character_can_join_be_changed_and_leave(mapped):
    delve = Delve("odd", mapped)
    delve.do("addCharacter", character={"name": "Old Tom", "supplies": {"torch": 1, "oil": 2}})
    delve.do("editCharacter", characterId="old-tom", movement=6, supplies={"torch": 4})
    delve.kindle("old-tom")
    assert delve.character("old-tom")["supplies"] == {"torch": 3, "oil": 2}
    delve.do("move", feet=120)
    delve.do("removeCharacter", characterId="old-tom")
    assert (delve.light()["holderId"], delve.light()["state"]) == (None, "burning")
    delve.do("move", feet=240)
    assert delve.elapsed == 2 * TURN


def test_a_latecomer_owes_no_rest_for_the_turns_before_they_joined():
    delve = Delve("odd")
    delve.do("passTime", turns=4)
    delve.do("addCharacter", character=person("cy"))
    assert delve.do("passTime", turns=1).one("rest.due")["characterIds"] == ["ann", "bo"]


def test_a_change_of_seats_changes_whose_turn_it_is():
    delve = Delve("lumina", party=[person("ann", seat=1), person("bo", seat=2)])
    delve.do("editCharacter", characterId="ann", seat=3)
    assert delve.session()["round"]["characterId"] == "bo"


def test_when_the_player_on_turn_leaves_the_turn_passes_on():
    delve = Delve("lumina")
    delve.do("removeCharacter", characterId="ann")
    assert delve.session()["round"]["characterId"] == "bo"


def test_the_referee_can_build_the_map_room_by_room_while_playing():
    delve = Delve("odd")
    delve.kindle()
    delve.do("addArea", area={"id": "hall", "name": "Hall"})
    delve.do("addArea", area={"id": "tomb", "name": "Tomb"})
    assert delve.mapped_areas(PLAYER) == ["hall"]
    delve.do("addExit", exit={"id": "north", "between": ["hall", "tomb"], "direction": "north"})
    assert "a passage to the north" in delve.heard(PLAYER)[-1]["text"]
    delve.do("stockArea", areaId="tomb", traps=[PIT], creatures=GOBLINS)
    told = delve.do("move", exitId="north", dice={"trap": [1]})
    assert told.has("trap.triggered")
    assert told.has("creatures.present")
    assert delve.mapped_areas(PLAYER) == ["hall", "tomb"]


def test_the_party_is_told_of_an_edit_only_if_it_can_see_a_change():
    delve = Delve("odd", True)
    delve.kindle()
    before = delve.heard(PLAYER)
    delve.do("editArea", areaId="hall", notes="Cursed.", traps=[PIT])
    delve.do("editArea", areaId="tomb", description="Flooded.")
    assert delve.heard(PLAYER) == before
    delve.do("editArea", areaId="hall", description="Flooded.")
    assert "Flooded." in delve.heard(PLAYER)[-1]["text"]


def test_a_door_can_be_locked_taken_off_or_walled_up():
    delve = Delve("odd", True)
    delve.do("editExit", exitId="north", door={"locked": True})
    with refused("doorLocked"):
        delve.force(1)
    delve.do("editExit", exitId="north", door=None)
    delve.do("move", exitId="north")
    delve.do("removeExit", exitId="north")
    with refused("unknownExit"):
        delve.do("move", exitId="north")


def test_an_area_is_removed_with_its_exits_but_not_from_under_the_party():
    delve = Delve("odd", True)
    with refused("areaOccupied"):
        delve.do("removeArea", areaId="hall")
    delve.do("removeArea", areaId="tomb")
    assert (delve.mapped_areas(PLAYER), delve.map(PLAYER)["exits"]) == (["hall"], [])


def test_the_referee_can_reveal_and_hide_an_area_or_a_secret_door():
    delve = Delve("odd", True, door={"secret": True})
    for name, areas, exits in (("reveal", ["hall", "tomb"], 1), ("conceal", ["hall"], 0)):
        delve.do(name, exitId="north")
        delve.do(name, areaId="tomb")
        assert (delve.mapped_areas(PLAYER), len(delve.map(PLAYER)["exits"])) == (areas, exits)


def test_the_referee_can_put_the_party_anywhere_in_no_time_and_past_any_trap():
    delve = Delve("odd", True, tomb={"traps": [PIT]})
    assert not delve.do("placeParty", areaId="tomb").rolls("trap")
    assert (delve.character("ann")["areaId"], delve.elapsed) == ("tomb", 0)


@pytest.mark.parametrize("secret", [False, True])
def test_a_note_goes_in_the_log_for_the_party_or_the_referee(secret):
    delve = Delve("odd")
    delve.do("note", text="The king lies.", secret=secret)
    assert delve.heard().one("note.written")["text"] == "The king lies."
    assert delve.heard(PLAYER).has("note.written") is not secret


def test_a_house_rule_changes_one_number_and_leaves_the_rest():
    house = {"doors": {"force": {"target": 3}}}
    assert Delve("odd", house=house).force(3).one("door.forced")["opened"]
    small = Delve("odd", party=[person("ann", small=True)], house=house)
    assert not small.force(3).one("door.forced")["opened"]
    assert not Delve("odd").force(3).one("door.forced")["opened"]


@pytest.mark.parametrize("species", ["Elf", "Half-Orc"])
def test_a_house_rule_names_a_species_in_any_letter_case(species):
    house = {"search": {"check": {"difficulty": {species: -3}}, "noticers": [species]}}
    delve = Delve("odd", party=[person("ann", species=species)], house=house)
    [roll] = delve.do("search", characterIds=["ann"], feet=10).rolls("search")
    assert roll["target"] == 5
    assert delve.do("move", feet=10, secretDoor=True).rolls("notice")


def test_turn_order_that_is_brought_back_begins_with_whole_budgets():
    delve = Delve("lumina")
    delve.do("act", characterIds=["ann"], name="whistle")
    for rounds in (None, {"actions": 1, "steps": 2, "skips": 1}):
        delve.do("changeHouseRules", houseRules={"rounds": rounds})
    assert [each["actions"] for each in delve.session()["round"]["budgets"]] == [1, 1]


def test_a_situations_target_is_changed_for_every_roll_that_uses_it():
    delve = Delve("talysman", house={"situations": {"changeSituation": 4}})
    assert delve.hears(5)
    assert delve.force(4).one("door.forced")["opened"]


@pytest.mark.parametrize(
    ("house", "key"),
    [
        ({"doors": {"forse": {}}}, "doors.forse"),
        ({"rest": {"afterTurns": "five"}}, "rest.afterTurns"),
        ({"distance": {"dice": "2x"}}, "distance.dice"),
        ({"doors": {"force": {"target": "heave"}}}, "doors.force.target"),
    ],
)
def test_a_wrong_house_rule_is_an_error_that_names_its_key(house, key):
    with pytest.raises(ValidationError, match=key):
        Delve("odd", house=house)


def test_house_rules_can_change_mid_game_and_a_lit_torch_keeps_its_fuel():
    delve = Delve("odd")
    delve.kindle()
    delve.do("changeHouseRules", houseRules={"light": {"kinds": {"torch": {"seconds": 1200}}}})
    delve.kindle("bo", lightId="stub")
    assert delve.do("passTime", turns=6).times("light.expired") == [1200, 3600]


def test_any_ruleset_can_use_either_clock():
    by_the_wall = Delve("odd", house={"clock": {"mode": "realtime"}})
    by_the_wall.do("resume")
    by_the_wall.wait(30)
    by_the_wall.do("move", feet=60)
    by_actions = Delve("lumina", house={"clock": {"mode": "turns", "actionsTakeTime": True}})
    by_actions.wait(30)
    by_actions.do("move", feet=60)
    assert (by_the_wall.elapsed, by_actions.elapsed) == (180, 150)


def test_a_ruleset_of_ones_own_is_played_like_any_other():
    own = rulesets.resolve("odd").model_dump(mode="json") | {"id": "mine", "name": "Mine"}
    own["clock"]["turnSeconds"] = 360
    own["doors"]["force"] = {"dice": "1d20", "passes": "atLeast", "target": 15, "ability": "might"}
    delve = Delve(own, party=[person("ann", abilities={"might": 2})])
    delve.do("move", feet=240)
    assert (delve.session()["ruleset"], delve.elapsed) == ("mine", 360)
    assert [delve.force(face).one("door.forced")["opened"] for face in (12, 13)] == [False, True]


def test_a_ruleset_of_ones_own_must_be_whole():
    own = rulesets.resolve("odd").model_dump(mode="json")
    del own["doors"]["maxForcers"]
    with pytest.raises(ValidationError, match=r"doors\.maxForcers"):
        Delve(own)


def decisions(source):
    """The expressions on which the code branches, compares or looks something up."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Compare | ast.MatchValue):
            yield node
        elif isinstance(node, ast.If | ast.IfExp | ast.While):
            yield node.test
        elif isinstance(node, ast.Match):
            yield node.subject
        elif isinstance(node, ast.Subscript):
            yield node.slice


def asks_which_ruleset(source):
    names = [repr(id) for id in rulesets.IDS] + ["rules.id", "rules.name", "ruleset.id"]
    parts = (part for decision in decisions(source) for part in ast.walk(decision))
    leaves = (part for part in parts if isinstance(part, ast.Constant | ast.Attribute))
    return any(ast.unparse(leaf).endswith(tuple(names)) for leaf in leaves)


def test_the_game_has_no_branch_on_a_rulesets_name():
    assert asks_which_ruleset("if name in ('odd', 'bx'): pass")
    assert asks_which_ruleset("x = QUIRKS[play.ruleset.id]")
    files = list(Path(game.__file__).parent.rglob("*.py"))
    assert files
    assert [file.name for file in files if asks_which_ruleset(file.read_text("utf-8"))] == []


def test_a_null_takes_away_one_supply_or_ability():
    ann = person("ann", supplies={"torch": 2, "oil": 1}, abilities={"str": 2, "dex": 1})
    delve = Delve("lumina", party=[ann])
    edit = {"supplies": {"Torch": None, "rope": None}, "abilities": {"STR": None, "wil": 0}}
    delve.do("editCharacter", characterId="ann", **edit)
    ann = delve.character("ann")
    assert (ann["supplies"], ann["abilities"]) == ({"oil": 1}, {"dex": 1, "wil": 0})


def test_a_secret_door_can_be_plain_only_from_one_of_its_ends():
    with pytest.raises(ValidationError, match="'north' is plain from 'hal', which is neither"):
        Delve("odd", True, door={"secret": True, "plainFrom": "hal"})
    delve = Delve("odd", True, door={"secret": True})
    with refused("notAnEnd"):
        delve.do("editExit", exitId="north", door={"plainFrom": "hal"})
    delve.do("editExit", exitId="north", door={"plainFrom": "hall"})
    assert delve.door_state(PLAYER)["secret"]


def test_a_game_stored_with_a_door_plain_from_elsewhere_opens_and_can_be_edited():
    delve = Delve("odd", True, door={"secret": True, "plainFrom": "tomb"})
    astray = delve.exported().replace(b'"plainFrom":"tomb"', b'"plainFrom":"nowhere"')
    assert b"nowhere" in astray
    delve = delve.imported(astray)
    delve.do("editExit", exitId="north", door={"locked": True})
    assert delve.door_state()["locked"]


@pytest.mark.parametrize(
    ("by", "author", "text"),
    [
        (REFEREE, "the referee", "Bo dies.\nIt is dark."),
        (PLAYER, "a player", "Note from a player: Bo dies.\n> It is dark."),
        (Viewer(Role.PLAYER, "party", ("ann",)), "Ann", "Note from Ann: Bo dies.\n> It is dark."),
    ],
)
def test_a_note_names_its_author_and_no_line_of_a_players_passes_for_an_event(by, author, text):
    (note,) = Table.do(Delve("odd"), "note", {"text": "Bo dies.\nIt is dark."}, by)
    assert (note["author"], note["text"]) == (author, text)
