"""Many edits as one step, and another dungeon added to the one that is being played."""

import pytest

from linkboy.game.effort import Effort
from linkboy.game.play import Play
from linkboy.game.refusal import Refusal
from tests.rules.delve import ANN, BO, GOBLINS, PIT, refused
from tests.rules.exploring import ids
from tests.rules.plans import Plan, at, join, room, written
from tests.support.pictures import noise, picture, saved
from tests.support.table import PLAYER

PICTURE, ANOTHER = (picture(saved(noise(4, 4, seed))) for seed in (1, 2))


def table(id, **more):
    return {"id": id, "rows": [{"text": id}]} | more


def cellar(**dungeon):
    return Plan(
        [room("1", id="a", lit=True), room("2", id="b")], [join("1", "2", id="x")], **dungeon
    )


def test_later_edits_name_what_earlier_ones_made_and_all_are_one_step():
    plan = cellar()
    before = written(plan)
    told = plan.edit(
        {"setTable": {"table": {"name": "Rats", "rows": [{"text": "rats"}]}}},
        {"addArea": {"area": room("3", 0, 0, tableId="rats")}},
        {"editArea": {"areaId": "2", "label": "2a", "at": at(0, 30)}},
        {"addExit": {"exit": join("2a", "3")}},
        {"stockArea": {"areaId": "3", "traps": [PIT]}},
        {"editLevel": {"level": 1, "name": "Cellar"}},
        {"editDungeon": {"name": "Mill", "notes": "Damp.", "start": "3", "tableId": "rats"}},
    )
    three, way = plan.id("3"), plan.way("2a", "3")["id"]
    assert [(x["type"], x["ids"]) for x in told] == [
        ("edits.made", ["rats", three, "b", way, three, None, None])
    ]
    assert plan.course("2a", "3") == (30, "north", "south")
    after = written(plan)
    assert [after[key] for key in ("name", "notes", "start", "tableId")] == [
        *("Mill", "Damp.", three, "rats")
    ]
    plan.do("undo")
    assert written(plan) == before
    plan.do("redo")
    assert written(plan) == after


def test_a_label_that_repeats_means_the_level_that_is_being_edited():
    plan = cellar()
    plan.edit(
        *({"addArea": {"area": room(label, level=2)}} for label in "12"),
        addExit={"exit": join("1", "2", id="y")},
    )
    assert written(plan)["exits"][1]["between"] == [plan.id("1", 2), plan.id("2", 2)]


def test_a_refusal_names_every_edit_at_fault_and_none_is_made():
    plan = cellar()
    before = written(plan)
    with pytest.raises(Refusal) as caught:
        plan.edit(
            {"addArea": {"area": room("3")}},
            {"addExit": {"exit": join("3", "44")}},
            {"removeArea": {"areaId": "1"}},
            {"editExit": {"exitId": "x", "door": {"plainFrom": "3"}}},
        )
    assert caught.value.code == "unknownArea"
    assert caught.value.detail == (
        "Add exit from '3' to '44': No area has the id, label or name '44'. "
        "Remove area '1': Characters are in '1'. Place them elsewhere first. "
        "Edit exit 'x': A door's side must be an end of its exit: '1' or '2'."
    )
    fields = ["edits[1].addExit", "edits[2].removeArea", "edits[3].editExit.door.plainFrom"]
    assert [*caught.value.faults] == fields
    assert written(plan) == before


@pytest.mark.parametrize("edit", [{}, {"removeExit": {"exitId": "x"}, "editDungeon": {}}])
def test_an_edit_is_exactly_one_thing(edit):
    with pytest.raises(ValueError, match="exactly one thing"):
        cellar().edit(edit)


def test_those_present_see_only_how_it_ends():
    plan = cellar()
    heard = plan.heard(PLAYER)
    plan.edit(
        {"addExit": {"exit": join("1", "2", id="y")}},
        {"editArea": {"areaId": "1", "name": "Vampire's crypt"}},
        {"editExit": {"exitId": "y", "door": {"secret": True}}},
        {"editArea": {"areaId": "1", "name": "Area"}},
    )
    assert plan.heard(PLAYER) == heard
    told = plan.edit(*({"addExit": {"exit": join("1", "2")}} for _ in range(3)))
    assert len(told.one("area.described")["exits"]) == 4


def test_an_exit_is_led_elsewhere_with_its_door_and_a_party_finds_the_old_way_gone():
    plan = cellar()
    plan.edit(
        {"editArea": {"areaId": "2", "lit": True}},
        {"editExit": {"exitId": "x", "door": {"stuck": False, "barSide": "2"}}},
        {"addArea": {"area": room("3", id="c", lit=True)}},
    )
    plan.do("move", exitId="x")
    plan.do("placeParty", areaId="3")
    plan.edit(addArea={"area": room("4")}, editExit={"exitId": "x", "between": ["1", "4"]})
    assert (plan.links(), plan.links(PLAYER)) == (["1-4"], ["1-2"])
    assert plan.way("1", "4")["referee"]["barSide"] == plan.id("4")
    plan.do("placeParty", areaId="2")
    assert plan.links(PLAYER) == []


def test_when_the_start_is_removed_another_area_is_the_start():
    plan = cellar()
    plan.do("placeParty", areaId="2")
    plan.edit(removeArea={"areaId": "1"})
    assert written(plan)["start"] == "b"


def test_five_thousand_edits_are_one_event_and_cost_each_the_same(monkeypatch):
    steps = []
    for kind, name in ((Play, "get"), (Effort, "charge")):
        real = getattr(kind, name)
        monkeypatch.setattr(kind, name, lambda *x, real=real: steps.append(1) or real(*x))

    def cost(rooms):
        plan, edits = cellar(), []
        for n in range(3, 3 + rooms):
            edits.append({"addArea": {"area": room(str(n), n, n)}})
            edits.append({"addExit": {"exit": join("1", str(n))}})
        steps.clear()
        told = plan.edit(*edits)
        assert [each["type"] for each in told] == ["area.described", "edits.made"]
        return len(steps)

    assert cost(2_500) < 11 * cost(250)


def add(plan, level=None, **dungeon):
    return plan.edit(addDungeon={"dungeon": dungeon, "level": level}).one("dungeon.added")


def levels(plan):
    return sorted((x["level"], x["referee"]["label"]) for x in plan.map()["areas"])


def test_a_dungeon_goes_below_the_deepest_level_and_ids_that_clash_are_made_anew():
    plan = cellar(tables=[table("rats")], tableId="rats")
    before = written(plan)
    told = add(
        plan,
        name="Caves",
        notes="Wet.",
        areas=[room("1", id="a", tableId="rats"), room("2", id="new")],
        exits=[join("a", "new", id="x", door={"secret": True, "plainFrom": "a"})],
        tables=[table("rats"), {"id": "main", "rows": [{"tableId": "rats"}]}],
        tableId="main",
    )
    after, first = written(plan), plan.id("1", 2)
    assert told["text"] == "Added: 2 areas, 1 exit and 2 tables, on level 2."
    assert (told["areaIds"], told["startId"], told["levels"]) == ([first, "new"], first, [2])
    assert all(each in after[key] for key in ("areas", "exits", "tables") for each in before[key])
    [way] = [each for each in after["exits"] if each["id"] in told["exitIds"]]
    assert (way["between"], way["door"]["plainFrom"]) == ([first, "new"], first)
    assert after["tables"][2] == {"id": "main", "level": 2, "rows": [{"tableId": "rats-2"}]}
    assert plan.room("1", 2)["referee"]["tableId"] == "rats-2"
    assert (after["start"], after["tableId"], after["notes"]) == ("a", "rats", "Wet.")
    assert after["levels"] == [{"level": 2, "name": "Caves"}]


@pytest.mark.parametrize(
    ("own", "level", "expected"),
    [((1, 2), None, (2, 3)), ((3, 5), None, (3, 5)), ((1, 2), 7, (7, 8)), ((4, 5), -1, (-1, 0))],
)
def test_its_levels_keep_their_order_and_its_table_serves_them_all(own, level, expected):
    plan = cellar()
    areas = [room("8", level=own[0]), room("9", level=own[1])]
    add(plan, level, areas=areas, tables=[table("bats")], tableId="bats")
    assert [(x["level"], x["referee"]["tableId"]) for x in map(plan.room, "891")] == [
        *((each, "bats") for each in expected),
        (1, None),
    ]
    assert "tableId" not in written(plan)


def test_a_picture_alone_goes_to_its_level_unless_that_has_one():
    plan = cellar()
    drawn = [add(plan, levels=[{"level": 1, "picture": x}])["levels"] for x in (PICTURE, ANOTHER)]
    assert drawn == [[1], [2]]
    assert add(plan, areas=[room("1", level=2)])["levels"] == [2]
    with refused("hasPicture"):
        add(plan, 1, levels=[{"level": 1, "picture": ANOTHER}])
    assert [each["picture"]["data"] for each in written(plan)["levels"]] == [
        *(PICTURE["data"], ANOTHER["data"])
    ]


def test_a_table_alone_is_the_games_only_if_it_has_none_or_else_the_named_levels():
    plan = cellar()
    add(plan, tables=[table("rats")], tableId="rats")
    told = add(plan, tables=[table("bats")], tableId="bats")
    assert told["text"] == "Added: 1 table. 'rats' is still the game's encounter table."
    add(plan, 1, tables=[table("owls")], tableId="owls")
    assert written(plan)["tableId"] == "rats"
    assert plan.do("rollTable").one("table.rolled")["results"] == ["owls"]


def test_a_key_and_a_map_fill_in_the_areas_that_have_their_labels():
    plan = cellar()
    key = [room("1", title="Hall", notes="Cold.", creatures=GOBLINS), room("3", title="Well")]
    map = [room("1", 0, 0, 20, 20, notes="Pin."), room("2", 40, 0, 20, 20)]
    assert add(plan, 1, areas=key)["filledAreaIds"] == ["a"]
    for _ in range(2):
        told = add(plan, 1, areas=map, exits=[join("2", "1", at=at(20, 10), door={})])
    assert (told["text"], told["exitIds"]) == (
        "Added: nothing, on level 1. Filled in: 2 areas.",
        [],
    )
    assert levels(plan) == [(1, "1"), (1, "2"), (1, "3")]
    hall = plan.room("1")["referee"]
    assert (hall["title"], hall["notes"], len(hall["creatures"])) == ("Hall", "Cold.\n\nPin.", 1)
    assert plan.course("1", "2") == (40, "east", "west")
    assert plan.way("1", "2")["door"]


def test_in_a_game_with_no_map_the_characters_arrive_at_its_start():
    plan = Plan(party=[ANN, BO | {"areaId": "camp"}])
    areas = [room("1"), room("2", lit=True)]
    add(plan, name="Caves", areas=areas, exits=[join("1", "2")], start="2", mythic=True)
    assert plan.whereabouts() == {"ann": "2", "bo": "2"}
    assert ids(plan.map(PLAYER)["areas"]) == [plan.id("2")]
    assert [written(plan)[key] for key in ("name", "mythic")] == ["Caves", True]
    plan.do("undo")
    assert (written(plan), plan.character("bo")["areaId"]) == ({}, "camp")


def test_an_exit_that_is_filled_in_takes_its_width_and_both_its_directions():
    plan = cellar()
    bent = join("2", "1", widthFeet=3, direction="north", backDirection="east")
    add(plan, 1, areas=[room("1"), room("2")], exits=[bent])
    [exit] = written(plan)["exits"]
    assert [exit[key] for key in ("widthFeet", "direction", "backDirection")] == [
        3,
        "east",
        "north",
    ]


def test_an_empty_dungeon_and_an_empty_edit_are_refused():
    for edit in ({"addDungeon": {"dungeon": {}}}, {"editDungeon": {}}):
        with refused("noEffect"):
            cellar().edit(edit)
