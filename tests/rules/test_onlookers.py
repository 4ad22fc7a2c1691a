"""What a party sees another do."""

import pytest

from tests.rules.delve import ANN, RIVAL, ROOK, Delve, person, sentences
from tests.support.table import PLAYER

HOARD = {"treasure": [{"coins": 1200, "items": [{"name": "Gem"}, {"name": "Ring"}]}]}
SAL = person("sal", partyId="rivals")


def test_rivals_on_a_route_are_seen_to_come_take_and_leave():
    rook = ROOK | {"areaId": "tomb", "items": [{"name": "Gem"}]}
    delve = Delve("odd", True, [ANN, rook], hall=HOARD, door=None)
    delve.kindle()
    delve.do("sendParty", partyId="rivals", route=["hall", "tomb"])
    delve.do("passTime", turns=2)
    heard = delve.heard(PLAYER)
    assert sentences(heard[-4:-1]) == [
        "Another party is here: Rivals.",
        "Rivals takes 1,200 coins, Gem and Ring.",
        "Another party leaves: Rivals.",
    ]
    assert [each["id"] for each in heard.one("treasure.taken")["items"]] == ["gem", "ring"]


@pytest.mark.parametrize("sees", [True, False])
def test_what_is_taken_by_hand_is_told_only_to_those_who_can_see(sees):
    ann = ANN | {"infravisionFeet": 60 if sees else None}
    delve = Delve("odd", True, [ann, ROOK | {"infravisionFeet": 60}], hall=HOARD)
    delve.do("loadCoins", RIVAL, characterIds=["rook"], coins=100)
    delve.do("takeItem", RIVAL, characterId="rook", itemId="gem")
    told = sentences(delve.heard(PLAYER).all("treasure.taken"))
    assert told == (["Rivals takes 100 coins.", "Rivals takes Gem."] if sees else [])
    assert not delve.heard(RIVAL).has("treasure.taken")


def test_those_who_walk_off_are_seen_to_go_some_and_then_all():
    delve = Delve("odd", True, [ANN, ROOK, SAL], door=None)
    for id in ("rook", "sal"):
        delve.do("move", RIVAL, characterIds=[id], exitId="north")
    assert [each["someStay"] for each in delve.heard(PLAYER).all("party.left")] == [True, False]


@pytest.mark.parametrize("ann", [{"areaId": "tomb"}, {"status": "down"}])
def test_nothing_is_seen_by_those_who_are_elsewhere_or_down(ann):
    delve = Delve("odd", True, [ANN | ann, ROOK], hall=HOARD | {"lit": True})
    delve.do("addArea", area={"id": "well"})
    before = delve.heard(PLAYER)
    delve.do("takeItem", characterId="rook", itemId="gem")
    delve.do("placeParty", partyId="rivals", areaId="well")
    assert delve.heard(PLAYER) == before


def test_supplies_that_a_rival_takes_are_seen_to_go():
    hall = {"lit": True, "treasure": [{"supplies": {"oil": 2}}]}
    delve = Delve("odd", True, [ANN, ROOK | {"supplies": {}}], hall=hall)
    delve.do("takeSupplies", characterId="rook", name="oil")
    assert delve.heard(PLAYER).one("treasure.taken")["text"] == "Rivals takes oil (2)."


def test_a_rival_who_is_taken_out_of_the_game_is_seen_to_go():
    delve = Delve("odd", True, [ANN, ROOK])
    delve.do("removeCharacter", characterId="rook")
    assert delve.heard(PLAYER).one("party.left")["name"] == "Rivals"


def test_without_a_map_parties_meet_under_one_label_and_nowhere_else():
    delve = Delve("odd", False, [ANN, ROOK])
    assert not delve.do("placeParty", partyId="rivals").has("party.met")
    delve.do("placeParty", areaId="cave")
    delve.do("placeParty", partyId="rivals", areaId="cave")
    assert delve.heard(PLAYER).one("party.met")["name"] == "Rivals"
    assert delve.heard(RIVAL).one("party.met")["name"] == "Party"


def test_without_a_map_parties_that_begin_under_one_label_meet_once():
    delve = Delve("odd", False, [ANN | {"areaId": "cave"}, ROOK | {"areaId": "cave"}])
    assert delve.heard(PLAYER).one("party.met")["name"] == "Rivals"
    assert delve.heard(RIVAL).one("party.met")["name"] == "Party"


def test_without_a_map_one_who_changes_party_meets_those_they_left():
    delve = Delve("odd")
    delve.do("placeParty", areaId="cave")
    delve.do("editCharacter", characterId="bo", partyId="rivals")
    assert delve.heard(PLAYER).one("party.met")["name"] == "Rivals"


@pytest.mark.parametrize("sees", [True, False])
def test_what_a_rival_drops_and_their_fall_are_told_to_those_who_can_see(mapped, sees):
    ann = ANN | {"areaId": "hall", "infravisionFeet": 60 if sees else None}
    rook = ROOK | {"areaId": "hall", "coins": 30, "items": [{"name": "Gem"}]}
    delve = Delve("odd", mapped, [ann, rook])
    before = len(delve.heard(PLAYER))
    delve.do("dropItem", characterId="rook", itemId="gem")
    delve.do("dropCoins", characterIds=["rook"], coins=20)
    delve.do("editCharacter", characterId="rook", status="dead")
    told = ["Rivals drops Gem.", "Rivals drops 20 coins.", "Rook lies here, dead."]
    assert sentences(delve.heard(PLAYER)[before:]) == (told if sees else [])
