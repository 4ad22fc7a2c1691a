"""Characters join, leave and are put somewhere else."""

import pytest

from tests.rules.delve import ANN, BO, CY, LAIR, RIVAL, Delve, person, places, refused, token_for
from tests.support.table import PLAYER

REX = person("rex", partyId="rivals")


def encounters(delve):
    return [each["characterIds"] for each in delve.session()["referee"]["encounters"]]


def test_a_newcomer_joins_at_the_back_wherever_the_front_of_the_party_is(mapped):
    delve = Delve("odd", mapped)
    delve.do("placeParty", areaId="tomb", characterIds=["ann"])
    [joined] = delve.do("addCharacter", character=CY)
    assert (joined["type"], joined["text"]) == ("character.joined", "Cy joins the party.")
    assert list(places(delve).items())[-1] == ("cy", "tomb")


def test_a_new_party_id_makes_a_party_which_begins_at_the_start_and_looks_around():
    delve = Delve("odd", True)
    delve.do("placeParty", areaId="tomb")
    delve.do("addCharacter", character=person("rex", partyId="red-hand"))
    rex = token_for(party="red-hand")
    assert delve.session(rex)["parties"][0]["name"] == "Red hand"
    assert delve.heard(rex).one("area.described")["areaId"] == "hall"


@pytest.mark.parametrize(
    "order",
    [
        {"character": person("pip", employerId="rex")},
        {"character": person("pip"), "partyId": "rivals"},
    ],
    ids=["the employer's", "the command's"],
)
def test_a_newcomer_who_names_no_party_joins_the_one_that_is_implied(order):
    delve = Delve("odd", party=[ANN, REX])
    delve.do("addCharacter", **order)
    assert delve.character("pip")["partyId"] == "rivals"


def test_a_newcomer_who_is_put_apart_comes_upon_what_is_there():
    told = Delve("odd", True, tomb=LAIR).do("addCharacter", character=CY | {"areaId": "tomb"})
    assert told.one("creatures.present")["characterIds"] == ["cy"]


def test_a_newcomer_who_sees_in_the_dark_shows_the_party_the_room():
    told = Delve("odd", True).do("addCharacter", character=CY | {"infravisionFeet": 60})
    assert told.one("area.described")["name"] == "Hall"


@pytest.mark.parametrize(
    ("character", "code"),
    [
        (ANN, "idTaken"),
        (CY | {"areaId": "attic"}, "unknownArea"),
        (CY | {"employerId": "nobody"}, "unknownEmployer"),
        (CY | {"employerId": "pip"}, "unknownEmployer"),
        (CY | {"employerId": "ann", "partyId": "rivals"}, "unknownEmployer"),
    ],
)
def test_a_newcomer_needs_a_free_id_a_real_place_and_an_employer_who_can_hire(character, code):
    delve = Delve("odd", True, [ANN, person("pip", employerId="ann")])
    with refused(code):
        delve.do("addCharacter", character=character)


def test_a_newcomer_cannot_have_been_busy_meanwhile_before_joining():
    delve = Delve("odd", party=[ANN])
    delve.do("act", characterIds=["ann"], name="dig", seconds=60)
    delve.do("addCharacter", character=BO)
    delve.do("act", characterIds=["bo"], name="dig", seconds=60, meanwhile=True)
    assert delve.elapsed == 120


def test_a_namesake_gets_an_id_of_their_own():
    told = Delve("odd").do("addCharacter", character={"name": "Ann"})
    assert told.one("character.joined")["characterId"] == "ann-2"


def test_a_character_who_leaves_is_gone_and_leaves_no_empty_pack():
    delve = Delve("odd", True)
    [left] = delve.do("removeCharacter", characterId="bo")
    assert (left["type"], left["text"]) == ("character.left", "Bo leaves the party.")
    assert places(delve) == {"ann": "hall"}
    assert delve.map()["areas"][0]["treasure"] == []


def test_a_removed_characters_coins_stay_where_they_fell():
    delve = Delve("odd", True, [ANN, BO | {"coins": 300}])
    delve.do("removeCharacter", characterId="bo")
    [pack] = delve.map(PLAYER)["areas"][0]["treasure"]
    assert (pack["name"], pack["coins"]) == ("Bo's pack", 300)


def test_a_removed_characters_items_can_be_picked_up():
    delve = Delve("odd", True, [ANN, BO | {"items": [{"name": "Ring"}]}])
    delve.do("removeCharacter", characterId="bo")
    assert delve.do("takeItem", PLAYER, characterId="ann", itemId="ring").has("item.taken")


def test_the_pack_of_one_with_the_longest_of_names_has_a_name_no_longer():
    delve = Delve("odd", True, [ANN, person("bo", name="o" * 200, coins=1)])
    delve.do("removeCharacter", characterId="bo")
    assert delve.map()["areas"][0]["treasure"][0]["name"] == "o" * 193 + "'s pack"


def test_a_removed_characters_timers_end_and_nobody_elses():
    delve = Delve("odd")
    for id in ("ann", "bo"):
        delve.do("startTimer", name="Bless", characterId=id)
    assert delve.do("removeCharacter", characterId="bo").has("timer.cancelled")
    assert [each["characterId"] for each in delve.session()["timers"]] == ["ann"]


def test_a_removed_character_lets_go_of_the_door():
    delve = Delve("odd", True)
    delve.do("holdDoor", characterId="bo", exitId="north")
    delve.do("removeCharacter", characterId="bo")
    assert delve.map()["exits"][0]["referee"]["heldBy"] is None


def test_an_encounter_goes_on_until_the_last_who_is_in_it_is_removed(mapped):
    delve = Delve("odd", mapped)
    delve.meet()
    delve.do("removeCharacter", characterId="ann")
    assert encounters(delve) == [["bo"]]
    delve.do("removeCharacter", characterId="bo")
    assert encounters(delve) == []


@pytest.mark.parametrize(("gone", "left"), [("bo", None), ("cy", "bo")])
def test_a_removed_character_is_no_longer_the_caller_an_employer_or_aided(gone, left):
    party = [ANN, BO, CY, person("pip", employerId="bo")]
    delve = Delve("lumina", party=party, parties=[{"id": "party", "callerId": "bo"}])
    delve.kindle()
    delve.do("aid", characterId="ann", aidingId="bo")
    delve.do("removeCharacter", characterId=gone)
    assert delve.session()["parties"][0]["callerId"] == left
    assert delve.character("pip")["employerId"] == left
    assert delve.character("ann")["aidingId"] == left


def test_placing_a_party_moves_all_its_groups_by_default_to_the_start():
    delve = Delve("odd", True, [ANN, BO | {"areaId": "tomb"}, REX | {"areaId": "tomb"}])
    told = delve.do("placeParty")
    assert [each["characterIds"] for each in told.all("party.placed")] == [["ann"], ["bo"]]
    assert places(delve) == {"ann": "hall", "bo": "hall", "rex": "tomb"}


def test_each_party_hears_only_of_its_own_characters_being_placed():
    delve = Delve("odd", party=[ANN, REX])
    delve.do("placeParty", areaId="camp", characterIds=["ann", "rex", "ann"])
    assert delve.heard(PLAYER).one("party.placed")["text"] == "The referee moves Ann."
    assert delve.heard(RIVAL).one("party.placed")["text"] == "Rivals: The referee moves Rex."


def test_on_a_map_a_party_is_placed_only_in_one_of_its_areas():
    with refused("unknownArea"):
        Delve("odd", True).do("placeParty", areaId="attic")


def test_someone_who_is_put_where_an_encounter_is_joins_it(mapped):
    delve = Delve("odd", mapped, [ANN, BO | {"areaId": "tomb"}])
    delve.meet(characterIds=["bo"])
    delve.do("placeParty", areaId="tomb", characterIds=["ann"])
    assert encounters(delve) == [["bo", "ann"]]


def test_placing_a_party_on_a_map_makes_it_forget_the_door_that_it_had_tried():
    delve = Delve("odd", True)
    delve.force(6)
    delve.do("placeParty", areaId="tomb")
    met = delve.meet(dice={"creatureSurprise": [1]}, throughDoor=True)
    assert met["creaturesSurprised"]


def test_without_a_map_being_given_a_place_beyond_a_door_is_still_coming_through_it():
    delve = Delve("odd")
    delve.force(1, 1, by=["ann", "bo"])
    delve.do("placeParty", areaId="crypt")
    assert delve.meet(throughDoor=True)["offGuardIds"] == ["ann", "bo"]


def test_a_new_hireling_joins_their_employer_and_not_the_front_of_the_party(mapped):
    delve = Delve("odd", mapped)
    delve.do("placeParty", areaId="tomb", characterIds=["bo"])
    delve.do("leaveDungeon", characterIds=["ann"])
    delve.do("addCharacter", character=CY | {"employerId": "bo"})
    assert (places(delve)["cy"], delve.character("cy")["outside"]) == ("tomb", False)
