"""Two buttons for different things never read alike."""

import pytest

from linkboy.game.play import REFEREE
from tests.rules.delve import ANN, ROOK, Delve, offered, person
from tests.support.table import PLAYER


def named(delve, procedure, by=PLAYER):
    return {each["target"]["id"]: each["target"]["name"] for each in offered(delve, procedure, by)}


def labels(delve, procedure, by=PLAYER):
    return [each["label"] for each in offered(delve, procedure, by)]


def with_treasure(*piles):
    delve = Delve("odd", True, [ANN], hall={"treasure": list(piles)})
    delve.kindle()
    return delve


@pytest.mark.parametrize("mapped", [True, False])
@pytest.mark.parametrize("by", [REFEREE, PLAYER])
def test_a_torch_keeps_its_number_under_every_verb_and_as_time_passes(mapped, by):
    delve = Delve("odd", mapped, [ANN])
    delve.do("kindleLight", characterId="ann", kind="torch", lightId="t9")
    assert labels(delve, "douseLight", by) == ["Douse Ann's torch"]
    delve.do("kindleLight", characterId="ann", kind="torch", lightId="t10")
    assert labels(delve, "douseLight", by) == ["Douse Ann's 1st torch", "Douse Ann's 2nd torch"]
    delve.do("douseLight", lightId="t9")
    delve.do("passTime", seconds=60)
    assert named(delve, "douseLight", by) == {"t10": "Ann's 2nd torch"}
    assert named(delve, "relightLight", by) == {"t9": "Ann's 1st torch"}


def test_piles_and_items_are_numbered_and_a_hidden_one_is_not_counted():
    ring = {"name": "a ring"}
    delve = with_treasure(
        {"id": "a", "coins": 5, "hidden": True},
        {"id": "b", "coins": 5, "items": [ring | {"id": "x"}]},
        {"id": "c", "coins": 5, "items": [ring | {"id": "y"}]},
    )
    assert named(delve, "loadCoins") == {"b": "the 1st Treasure", "c": "the 2nd Treasure"}
    assert labels(delve, "takeItem") == ["Ann takes the 1st ring", "Ann takes the 2nd ring"]


def test_a_number_is_passed_over_if_something_has_that_name():
    piles = [{"id": "a"}, {"id": "b"}, {"id": "c", "name": "the 1st Treasure"}]
    delve = with_treasure(*(each | {"coins": 5} for each in piles))
    assert [*named(delve, "loadCoins").values()] == [
        f"the {each} Treasure" for each in ("2nd", "3rd", "1st")
    ]


def test_things_of_two_kinds_are_numbered_only_if_they_share_a_verb():
    idol = {"id": "a", "name": "Idol", "coins": 5, "items": [{"id": "idol", "name": "Idol"}]}
    delve = with_treasure(idol, {"id": "b", "name": "the north door", "locked": True})
    assert named(delve, "takeItem") == {"idol": "Idol"}
    assert named(delve, "findTraps")["b"] == "the 1st north door"
    assert named(delve, "forceDoor") == {"north": "the 2nd north door"}


def test_a_label_that_has_the_name_twice_says_which_is_meant_at_its_end():
    delve = Delve("odd", False, [person(id) | {"name": "Pip"} for id in ("a", "b", "c")])
    for id in ("b", "c"):
        delve.do("editCharacter", characterId=id, status="down")
    assert labels(delve, "carryBody") == [f"Pip carries Pip (the {n} Pip)" for n in ("1st", "2nd")]


def test_the_referee_can_tell_two_parties_lights_that_have_one_id():
    delve = Delve("odd", True, (ANN, ROOK), parties=[{"id": "party"}, {"id": "rivals"}])
    delve.do("placeParty", characterIds=["rook"], areaId="hall")
    for who, party in (("ann", "party"), ("rook", "rivals")):
        delve.do("kindleLight", characterId=who, kind="torch", lightId="t", seconds=600)
        delve.do("dropLight", lightId="t", partyId=party)
    anns = [a for a in offered(delve, "pickUpLight", REFEREE) if a["characterIds"] == ["ann"]]
    assert [each["target"]["name"] for each in anns] == ["the 1st torch", "the 2nd torch"]
