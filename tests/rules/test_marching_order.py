"""Who may name a party and put it in order, and whom the referee places."""

import pytest

from tests.rules.delve import ANN, BO, CY, Delve, person, places, refused, token_for

PARTY = [ANN, BO, CY, person("pip", employerId="cy")]


@pytest.mark.parametrize(
    "order", [["cy"], ["pip", "cy"], ["ann", "cy", "bo"], ["ann", "bo", "pip"]]
)
def test_a_player_places_their_own_character_and_hirelings(order):
    delve = Delve("odd", party=PARTY)
    delve.do("editParty", token_for("cy"), marchingOrder=order)
    assert list(places(delve))[: len(order)] == order


@pytest.mark.parametrize(
    ("player", "edit"),
    [
        ("cy", {"name": "Mine"}),
        ("cy", {"marchingOrder": ["bo"]}),
        ("cy", {"marchingOrder": ["cy", "bo"]}),
        ("ann", {"marchingOrder": ["bo", "ann"]}),
    ],
)
def test_only_the_caller_renames_the_party_or_places_the_others(player, edit):
    delve = Delve("odd", party=PARTY)
    with refused("forbidden"):
        delve.do("editParty", token_for(player), **edit)
    delve.do("editParty", callerId=player)
    assert delve.do("editParty", token_for(player), **edit).has("party.changed")


def test_a_new_marching_order_is_at_once_the_turn_order_of_those_who_have_not_gone():
    delve = Delve("lumina", party=[ANN, BO, CY])
    delve.do("endTurn", characterId="ann")
    delve.do("editParty", marchingOrder=["ann", "cy"])
    round = delve.session()["round"]
    assert (round["characterId"], round["waitingIds"]) == ("cy", ["bo"])


def test_placing_the_party_leaves_out_those_outside_and_the_dead():
    dead = {"status": "dead"}
    party = [ANN, BO | dead, CY | dead | {"areaId": "tomb"}, person("di")]
    delve = Delve("odd", True, party)
    delve.do("addArea", area={"id": "well"})
    delve.do("leaveDungeon", characterIds=["di"])
    delve.do("placeParty", areaId="well")
    assert places(delve) == {"ann": "well", "bo": "hall", "cy": "tomb", "di": None}
    assert not delve.do("placeParty", characterIds=["cy"]).has("area.described")
    delve.do("placeParty", characterIds=["di"])
    assert (places(delve)["di"], delve.character("di")["vision"]) == ("hall", "dark")
