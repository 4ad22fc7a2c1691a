"""Lights are dropped, picked up and handed over, within a party and between two."""

import pytest

from tests.rules.delve import (
    ANN,
    BO,
    CY,
    RIVAL,
    ROOK,
    Delve,
    labels,
    offers,
    person,
    refused,
    sentences,
    token_for,
)
from tests.support.table import PLAYER


def held(mapped=True, party=(ANN, BO)):
    delve = Delve("odd", mapped, party, door=None)
    delve.kindle()
    return delve


def dropped(mapped=True, party=(ANN, BO)):
    delve = held(mapped, party)
    delve.do("dropLight", lightId="torch")
    return delve


def whereabouts(delve):
    return [(each["id"], each["holderId"], each["areaId"]) for each in delve.session()["lights"]]


def test_a_light_is_dropped_where_its_holder_stands_and_picked_up_from_there():
    delve = held()
    told = delve.do("dropLight", PLAYER, lightId="torch")
    assert sentences(told) == ["Ann drops the torch."]
    assert whereabouts(delve) == [("torch", None, "hall")]
    told = delve.do("pickUpLight", PLAYER, lightId="torch", characterId="bo")
    assert sentences(told) == ["Bo takes the torch."]
    assert whereabouts(delve) == [("torch", "bo", None)]


def test_a_light_on_the_floor_cannot_be_dropped_nor_one_in_a_hand_picked_up():
    with refused("notHeld"):
        dropped().do("dropLight", lightId="torch")
    with refused("alreadyHeld"):
        held().do("pickUpLight", lightId="torch", characterId="bo")


def test_a_player_neither_gives_away_anothers_light_nor_picks_one_up_for_them():
    with refused("forbidden"):
        held().do("giveLight", token_for("bo"), lightId="torch", characterId="bo")
    with refused("forbidden"):
        dropped().do("pickUpLight", token_for("bo"), lightId="torch", characterId="ann")


def test_a_player_hands_their_own_light_to_anyone_beside_them(mapped):
    delve = held(mapped)
    delve.do("giveLight", token_for("ann"), lightId="torch", characterId="bo")
    assert delve.light()["holderId"] == "bo"


def test_a_light_on_the_floor_is_tended_only_by_a_player_who_is_beside_it(mapped):
    delve = dropped(mapped)
    delve.do("placeParty", characterIds=["ann"], areaId="tomb")
    with refused("outOfReach"):
        delve.do("douseLight", token_for("ann"), lightId="torch")
    assert delve.do("douseLight", token_for("bo"), lightId="torch").has("light.doused")


def test_the_referee_can_douse_a_light_that_nobody_is_beside_and_only_the_referee_hears():
    delve = dropped()
    delve.do("move", exitId="north")
    assert sentences(delve.do("douseLight", lightId="torch")) == ["The torch is put out."]
    assert not delve.heard(PLAYER).has("light.doused")


def test_overruled_a_light_that_was_left_elsewhere_is_handed_over_and_shows_the_room():
    delve = dropped()
    delve.do("move", exitId="north")
    told = delve.do("giveLight", lightId="torch", characterId="bo", overrule=True)
    assert told.one("refusal.overruled")["code"] == "outOfReach"
    assert told.one("area.described")["name"] == "Tomb"


def test_without_a_map_a_dropped_light_stays_with_those_who_stay():
    delve = dropped(mapped=False)
    delve.do("move", characterIds=["ann"], feet=30)
    assert delve.character("bo")["vision"] == "bright"


def test_without_a_map_a_light_that_was_left_behind_can_be_fetched_and_dropped_again():
    delve = dropped(mapped=False)
    delve.do("move", feet=30)
    delve.do("pickUpLight", PLAYER, lightId="torch", characterId="bo")
    delve.do("dropLight", PLAYER, lightId="torch")
    assert delve.character("ann")["vision"] == "bright"


def test_a_party_knows_of_a_rivals_light_only_once_it_lies_where_they_are():
    delve = held(party=[ANN, ROOK])
    with refused("unknownLight"):
        delve.do("douseLight", RIVAL, lightId="torch")
    delve.do("dropLight", lightId="torch")
    assert delve.heard(RIVAL).has("light.dropped")
    assert delve.heard(PLAYER).has("light.dropped")
    assert delve.do("douseLight", RIVAL, lightId="torch").has("light.doused")


@pytest.mark.parametrize(("party_id", "holder"), [(None, "ann"), ("rivals", "rook")])
def test_of_two_lights_with_one_id_the_referee_means_that_of_the_party_named(party_id, holder):
    delve = Delve("odd", party=[ANN, ROOK])
    delve.kindle("rook")
    delve.kindle("ann")
    told = delve.do("douseLight", lightId="torch", partyId=party_id)
    assert told.one("light.doused")["holderId"] == holder


def test_a_light_that_a_rival_picks_up_is_theirs():
    delve = dropped(party=[ANN, ROOK])
    delve.do("pickUpLight", RIVAL, lightId="torch", characterId="rook")
    assert delve.light(by=RIVAL)["holderId"] == "rook"
    assert delve.session(PLAYER)["lights"] == []


@pytest.mark.parametrize(("theirs", "new_id"), [("Torch", "torch-2"), ("other", "Torch")])
def test_a_light_handed_to_a_rival_keeps_its_id_unless_they_have_one_by_it(theirs, new_id):
    delve = Delve("odd", True, [ANN, ROOK])
    delve.kindle("ann", lightId="Torch")
    delve.kindle("rook", lightId="torch")
    delve.kindle("rook", lightId=theirs)
    told = delve.do("giveLight", lightId="Torch", characterId="rook")
    assert told.one("light.taken")["lightId"] == new_id


def test_those_beside_a_light_on_the_floor_are_offered_it_until_it_is_spent():
    delve = dropped(party=[ANN, BO | {"areaId": "tomb"}])
    assert offers(delve, "pickUpLight", PLAYER) == [
        ("Ann picks up the torch", {"lightId": "torch", "characterId": "ann"})
    ]
    delve.do("passTime", turns=6)
    assert offers(delve, "pickUpLight", PLAYER) == []


def test_a_light_that_was_left_behind_is_not_offered():
    delve = dropped(mapped=False)
    delve.do("move", feet=30)
    assert labels(delve, "pickUpLight") == []


def test_the_holder_is_offered_to_hand_a_light_to_each_companion_who_is_there():
    delve = held(party=[ANN, BO, CY | {"areaId": "tomb"}, ROOK])
    assert offers(delve, "giveLight") == [
        ("Hand Ann's torch to Bo", {"lightId": "torch", "characterId": "bo"})
    ]


@pytest.mark.parametrize("name", ["douseLight", "dropLight"])
def test_a_light_that_is_out_or_on_the_floor_is_not_offered_round(name):
    delve = held()
    delve.do(name, lightId="torch")
    assert labels(delve, "giveLight") == []


def test_a_crowd_with_torches_is_not_offered_every_way_of_swapping_them():
    crowd = [person(f"c{n}") for n in range(30)]
    delve = Delve("odd", party=crowd)
    for each in crowd:
        delve.kindle(each["id"], lightId=None)
    offered = [action["procedure"] for action in delve.actions()]
    assert 300 < offered.count("giveLight") <= 500
    assert offered.count("douseLight") == 30
