"""Counts and coins given as dice, and stocking from tables."""

import pytest
from pydantic import ValidationError

from linkboy.game import limits
from linkboy.game.specs.contents import CreatureSpec
from linkboy.importers import native
from tests.rules.delve import ANN, LAIR, Delve, refused
from tests.support.table import PLAYER

WOLVES = {"name": "Wolf", "count": "2d4"}
URN = {"name": "Urn", "coins": "1d6*100"}
DICEY = {"creatures": [WOLVES], "treasure": [URN]}
TABLES = {
    "tables": [
        {"id": "vermin", "level": 1, "rows": [{"text": "1d6 rats"}]},
        {"id": "signs", "rows": [{"text": "Bones.", "kind": "omen"}]},
    ]
}


def holds(delve, id):
    [area] = [each["referee"] for each in delve.map()["areas"] if each["id"] == id]
    return [each["count"] for each in area["creatures"]], [x["coins"] for x in area["treasure"]]


def test_a_new_dungeons_dice_are_rolled_once_and_told_to_the_referee_alone():
    delve = Delve("odd", True, tomb=DICEY)
    assert delve.heard()[0]["type"] == "session.began"
    count, coins = delve.heard().one("amounts.rolled")["amounts"]
    assert (count["result"], coins["result"]) == (sum(count["faces"]), 100 * coins["faces"][0])
    assert holds(delve.imported(), "tomb") == ([count["result"]], [coins["result"]])
    assert delve.heard(PLAYER) == Delve("odd", True).heard(PLAYER)


@pytest.mark.parametrize(
    ("name", "order", "id"),
    [
        ("addArea", {"area": {"id": "den"} | DICEY}, "den"),
        ("editArea", {"areaId": "tomb"} | DICEY, "tomb"),
        ("stockArea", {"areaId": "tomb"} | DICEY, "tomb"),
    ],
)
def test_an_edit_rolls_them_with_real_dice(name, order, id):
    delve = Delve("odd", True)
    told = delve.do(name, dice={"count": [3, 4], "coins": [5]}, **order)
    assert holds(delve, id) == ([7], [500])
    assert told.one("amounts.rolled")["text"] == (
        f"Rolled: 7 Wolf (2d4) in '{id}' and 500 coins for Urn (1d6*100) in '{id}'."
    )


def test_an_encounters_count_is_rolled(mapped):
    delve = Delve("odd", mapped)
    delve.kindle()
    assert delve.meet([WOLVES], {"count": [1, 2]})["seen"] == [{"name": "Wolf", "count": 3}]


def test_there_is_one_creature_at_least_and_no_debt_of_coins():
    delve = Delve("odd", True)
    creatures, treasure = [WOLVES | {"count": "1d4-9"}], [{"coins": "1d4-9"}]
    delve.do("stockArea", areaId="tomb", creatures=creatures, treasure=treasure)
    assert holds(delve, "tomb") == ([1], [0])


@pytest.mark.parametrize(
    ("count", "fault"),
    [
        (0, "greater_than_equal"),
        (True, "int_type"),
        (1.5, "int_type"),
        ("", "string_too_short"),
        ("many", "value_error"),
        ("1d6*1000000", "value_error"),
    ],
)
def test_a_bad_count_is_one_fault_at_that_field(count, fault):
    with pytest.raises(ValidationError) as caught:
        CreatureSpec.from_data({"name": "Wolf", "count": count})
    assert [(each["type"], each["loc"]) for each in caught.value.errors()] == [(fault, ("count",))]


def test_hidden_dice_shift_no_other():
    def rolls(delve):
        told = delve.do("rollTable", secret=False)
        return told + delve.do("rollTable")

    assert rolls(Delve("odd", True, tomb=DICEY)) == rolls(Delve("odd", True))


def many(count, **area):
    return {"areas": [{"id": f"a{n}"} | area for n in range(count)]}


def test_the_largest_dungeon_full_of_dice_starts_with_one_bounded_event():
    delve = Delve("odd", dungeon=many(limits.AREAS, creatures=[WOLVES] * 3, treasure=[URN]))
    told = delve.heard().one("amounts.rolled")
    assert (len(told["amounts"]), told["unlisted"]) == (1_000, 19_000)
    assert told["text"].endswith(" and 19,990 more.")


def test_more_dice_than_one_command_may_roll_are_refused():
    with refused("limitExceeded"):
        Delve("odd", dungeon=many(200, creatures=[WOLVES | {"count": "1000d6"}]))


def test_our_own_format_is_imported_with_its_dice_and_its_numbers():
    area = {"id": 12, "creatures": [WOLVES, {"name": "Bear", "count": 2}]}
    [read] = native.read({"areas": [area]}).dungeon.areas
    assert [each.count for each in read.creatures] == ["2d4", 2]


def test_an_area_is_stocked_from_a_table():
    delve = Delve("odd", True, tomb=LAIR, dungeon=TABLES)
    told = delve.do("stockArea", areaId="tomb", tableId="vermin", dice={"table": [1, 5]})
    assert told.one("map.edited")["text"] == "The area 'tomb' is stocked, with 5 rats."
    told = delve.do("stockArea", areaId="tomb", tableId="signs")
    assert told.one("omen.drawn")["text"] == "Omen in 'tomb': Bones."
    assert holds(delve, "tomb") == ([2, 5], [])


def cleared():
    """Ann stands in `a`. All but `full` have lost their goblins, and `bare` never had any."""
    ids = {"a": 1, "b": 1, "c": 1, "deep": 2, "full": 1}
    areas = [{"id": id, "level": level} | LAIR for id, level in ids.items()] + [{"id": "bare"}]
    delve = Delve("odd", party=[ANN], dungeon=TABLES | {"areas": areas})
    delve.do("startEncounter")
    delve.do("endEncounter", defeated=True)
    for id in ("b", "c", "deep"):
        delve.do("editArea", areaId=id, creatures=[])
    return delve


def test_a_levels_emptied_areas_are_restocked_by_chance_unheard_and_in_one_undo_step():
    delve = cleared()
    before, heard = delve.map(), delve.heard(PLAYER)
    dice = {"restock": [3, 2], "table": [1, 4], "coins": [6]}
    told = delve.do("restock", level=1, chance={"hits": 2}, coins="1d6*10", dice=dice)
    assert told.one("areas.restocked")["text"] == "Restocked 1 of 2 areas. Area ('c') gets 4 rats."
    assert (holds(delve, "b"), holds(delve, "c")) == (([], []), ([4], [60]))
    assert delve.heard(PLAYER) == heard
    delve.do("undo")
    assert delve.map() == before


@pytest.mark.parametrize(
    ("order", "ids"), [({}, ["b", "c", "deep"]), ({"areaIds": ["bare", "full"]}, ["bare", "full"])]
)
def test_those_restocked_are_all_the_emptied_or_else_those_named(order, ids):
    told = cleared().imported().do("restock", tableId="vermin", **order)
    stocked = told.one("areas.restocked")["stocked"]
    assert [(x["areaId"], x["creatures"][0]["name"]) for x in stocked] == [(x, "rats") for x in ids]


@pytest.mark.parametrize(
    ("order", "code"),
    [
        ({"level": 3}, "noEffect"),
        ({"areaIds": ["z"]}, "unknownArea"),
        ({"tableId": "z"}, "unknownTable"),
    ],
)
def test_restocking_refuses_what_it_cannot_do(order, code):
    with refused(code):
        cleared().do("restock", **order)


def test_the_most_areas_are_restocked_at_once_unless_their_table_is_too_much_work():
    heavy = {"id": "heavy", "rows": [{"text": "1000d6 ants"}]}
    delve = Delve("odd", dungeon=many(limits.RESTOCKED) | {"tables": [heavy]})
    delve.cold = False
    ids = [f"a{n}" for n in range(limits.RESTOCKED)]
    told = delve.do("restock", areaIds=ids, chance={"hits": 6}, coins="3d6*10")
    assert len(told.one("areas.restocked")["stocked"]) == limits.RESTOCKED
    with refused("limitExceeded"):
        delve.do("restock", areaIds=ids, tableId="heavy")
