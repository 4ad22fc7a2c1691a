"""What the referee writes is kept as written, under ids of its own, and within the limits."""

import pytest

from linkboy.game import limits
from tests.rules.delve import ANN, Delve, person, refused


def test_a_party_takes_the_name_that_it_is_given():
    delve = Delve("odd", parties=[{"id": "band", "name": "The Lost"}])
    assert delve.session()["parties"][0]["name"] == "The Lost"


def test_supplies_and_abilities_are_named_in_any_letter_case():
    delve = Delve("odd", party=[person("ann", supplies={"Oil": 1}, abilities={"STR": 9})])
    ann = delve.character("ann")
    assert (ann["supplies"], ann["abilities"]) == ({"oil": 1}, {"str": 9})


def test_two_characters_cannot_be_given_one_id():
    with refused("idTaken"):
        Delve("odd", party=[ANN, ANN])


def test_characters_begin_at_the_start_that_the_map_names():
    assert Delve("odd", True, dungeon={"start": "tomb"}).character("ann")["areaId"] == "tomb"


def test_traps_that_are_given_no_id_get_one_from_their_name():
    spears, chest = {"traps": [{"name": "Spear"}] * 2}, {"trap": {"name": "Needle"}}
    drawn = Delve("odd", True, hall=spears | {"treasure": [chest]}, exit=spears).map()
    hall, exit = drawn["areas"][0]["referee"], drawn["exits"][0]["referee"]
    assert [each["id"] for each in hall["traps"] + exit["traps"]] == ["spear", "spear-2"] * 2
    assert hall["treasure"][0]["trap"]["id"] == "needle"


def test_a_compartment_can_be_added_to_a_chest_that_is_already_there():
    delve = Delve("odd", True, hall={"treasure": [{"id": "chest"}]})
    delve.do("stockArea", areaId="hall", treasure=[{"id": "lining", "inside": "chest"}])
    assert delve.map()["areas"][0]["referee"]["treasure"][1]["inside"] == "chest"


@pytest.mark.parametrize("inside", ["urn", "lining"])
def test_a_compartment_is_inside_another_treasure_of_its_area(inside):
    with refused("unknownTreasure"):
        Delve("odd", True, hall={"treasure": [{"id": "lining", "inside": inside}]})


def test_a_way_keeps_the_point_at_which_it_is_drawn():
    delve = Delve("odd", True, exit={"at": {"x": 5, "y": 0}})
    assert delve.map()["exits"][0]["at"] == {"x": 5, "y": 0}


def table(id, **more):
    return {"id": id, "rows": [{"text": id}]} | more


def test_a_table_that_is_set_for_another_level_no_longer_serves_its_old_one():
    tables = [table("bats", level=1), table("eels", level=2), table("rats")]
    delve = Delve("odd", True, tomb={"level": 2}, dungeon={"tables": tables, "tableId": "rats"})
    delve.do("setTable", table=table("bats", level=3))
    assert delve.do("rollTable").one("table.rolled")["results"] == ["rats"]
    delve.do("placeParty", areaId="tomb")
    assert delve.do("rollTable").one("table.rolled")["results"] == ["eels"]


@pytest.mark.parametrize(
    ("limit", "most", "name", "order"),
    [
        ("CHARACTERS", 3, "addCharacter", lambda id: {"character": person(id)}),
        ("PARTIES", 2, "addCharacter", lambda id: {"character": person(id, partyId=id)}),
        ("AREAS", 3, "addArea", lambda id: {"area": {"id": id}}),
        ("EXITS", 2, "addExit", lambda id: {"exit": {"id": id, "between": ["hall", "tomb"]}}),
        ("TABLES", 1, "setTable", lambda id: {"table": table(id)}),
    ],
)
def test_a_game_grows_as_far_as_each_limit_and_no_further(monkeypatch, limit, most, name, order):
    monkeypatch.setattr(limits, limit, most)
    delve = Delve("odd", True)
    delve.do(name, **order("last"))
    with refused("limitExceeded"):
        delve.do(name, **order("too-many"))
