import pytest

from linkboy.game.refusal import Refusal
from tests.importers.maps import cells, converted, donjon, rect, watabou


def by_id(things):
    return {thing.id: thing for thing in things}


def test_watabou_doors_are_exits_and_a_bending_corridor_is_one_area():
    dungeon = converted(watabou()).dungeon
    assert dungeon.start == "stairs:0:0"
    assert [(exit.id, *exit.between, exit.direction, exit.feet) for exit in dungeon.exits] == [
        ("exit:0.5:0", "room:1:-1", "stairs:0:0", "west", 20),
        ("exit:4:0", "room:1:-1", "corridor:5:0", "east", 50),
        ("exit:6:-1", "corridor:5:0", "room:5:-4", "north", 40),
        ("exit:6:4", "room:7:3", "room:3:3", "west", 40),
        ("exit:8:2", "corridor:5:0", "room:7:3", "south", 50),
    ]


def test_areas_are_named_by_their_looks_and_their_place_on_the_grid():
    assert {area.id: area.name for area in converted(watabou()).dungeon.areas} == {
        "stairs:0:0": "Entrance",
        "room:1:-1": "Room 1E 1N",
        "room:3:3": "Round room 3E 3S",
        "corridor:5:0": "Corridor 5E",
        "room:5:-4": "Room 5E 4N",
        "room:7:3": "Room 7E 3S",
    }
    [west] = converted({"rects": [rect(-2, 0, 2, 2)], "doors": []}).dungeon.areas
    assert west.name == "Room 2W"


def test_a_name_betrays_neither_a_rooms_number_nor_the_rooms_not_yet_found():
    def last_name(*rows):
        return converted({"cells": cells(*rows), "rooms": []}).dungeon.areas[-1].name

    assert last_name("    1") == last_name("1S2S7", "3") == "Room 4E"


def test_watabou_keeps_geometry_in_feet():
    result = converted(watabou(), cell_feet=5)
    hall = by_id(result.dungeon.areas)["room:1:-1"]
    assert [(s.x, s.y, s.width, s.height) for s in hall.shapes + hall.water] == [
        (5, -5, 15, 15),
        (5, 5, 5, 5),
    ]
    assert [(column.x, column.y) for column in hall.columns] == [(10, 0)]
    assert by_id(result.dungeon.areas)["room:3:3"].shapes[0].round
    assert "Water that lies in solid rock was left out: 1 cell." in result.warnings


def test_a_gate_with_a_keyhole_is_locked_and_a_secret_door_is_plain_from_beyond():
    exits = by_id(converted(watabou()).dungeon.exits)
    assert (exits["exit:6:4"].door.locked, exits["exit:6:4"].door.key) == (True, "key")
    assert exits["exit:6:-1"].door.plain_from == "room:5:-4"
    assert exits["exit:4:0"].door.stuck is None


def test_a_secret_door_changes_nothing_on_its_near_side():
    hiding, plain = (converted(watabou(secret)).dungeon for secret in (True, False))
    assert [area for area in hiding.areas if area.id != "room:5:-4"] == plain.areas
    assert [exit for exit in hiding.exits if exit.id != "exit:6:-1"] == plain.exits


@pytest.mark.parametrize("branch", range(1, 29))
def test_a_secret_door_never_divides_a_corridor(branch):
    def areas(mark):
        rows = ["#" * 30, (" " * branch + mark).ljust(30), (" " * branch + "1").ljust(30)]
        return converted({"cells": cells(*rows), "rooms": []}).dungeon.areas

    assert areas("S") == areas(" ")


def test_donjon_prose_becomes_creatures_traps_and_treasure():
    dungeon = converted(donjon()).dungeon
    areas = by_id(dungeon.areas)
    lair, vault, corridor = areas["room:6:1"], areas["room:10:1"], areas["corridor:2:2"]
    assert (dungeon.start, lair.level, lair.description) == ("stairs:1:2", 3, "")
    assert [(c.count, c.name, c.undead) for c in lair.creatures] == [
        (1, "Ghoul", True),
        (3, "Rat", False),
    ]
    assert lair.treasure[0].coins == 25
    assert "A cursed well" in lair.notes
    [chest] = vault.treasure
    assert (chest.name, chest.hidden, chest.coins) == ("Oak Chest", True, 300)
    assert (chest.locked, chest.dc, chest.trap.damage, chest.trap.dc) == (True, 15, "1d8", None)
    assert [(item.name, bool(item.magic)) for item in chest.items] == [
        ("jasper", False),
        ("Potion", True),
    ]
    assert [(trap.name, trap.damage) for trap in corridor.traps] == [("Spiked Pit Trap", "2d6")]
    assert "Acid drips" in corridor.notes
    assert [(row.range[0], row.text) for row in dungeon.tables[0].rows] == [
        (1, "2 Orc"),
        (1, "1 Ogre"),
        (2, "1 Zombie"),
    ]


def test_a_list_in_brackets_within_a_hoard_is_one_item():
    hoard = "Treasure: Ritual Book (Alarm (p 1, 9 gp), Seal (p 2, 9 gp)) (total 18 gp), 5 gp"
    room = {"id": 1, "contents": {"detail": {"monster": ["Orc", "--", hoard]}}}
    [treasure] = converted({"cells": cells("1"), "rooms": [room]}).dungeon.areas[0].treasure
    assert ([item.name for item in treasure.items], treasure.coins) == (["Ritual Book"], 5)


def test_donjon_doors_are_found_inside_the_margin():
    exits = by_id(converted(donjon()).dungeon.exits)
    iron, secret = exits["exit:5:2"], exits["exit:9:2"]
    assert (iron.door.kind, iron.door.stuck) == ("steel", True)
    assert [(t.name, t.damage, t.poison) for t in iron.traps] == [("Poison Dart", "2d6", True)]
    assert (secret.door.secret, secret.door.stuck) == (True, False)


@pytest.mark.parametrize("row", ["1DD2", "1SD2", "1DS2", "D1D2D"])
def test_doors_side_by_side_or_at_the_edge_are_kept(row):
    result = converted({"cells": cells(row), "rooms": []})
    assert sum(bool(exit.door) for exit in result.dungeon.exits) == len(row) - 2
    assert result.warnings == []


def test_an_area_with_no_way_in_is_reported():
    result = converted({"rects": [rect(0, 0, 2, 2), rect(5, 5, 2, 2)], "doors": []})
    assert result.warnings == ["The map has no way from its start to Room 5E 5S."]


def test_a_warning_names_an_area_by_its_label():
    apart = converted({"cells": cells("1 7"), "rooms": []})
    assert apart.warnings == ["The map has no way from its start to area 7."]
    ring = converted({"cells": cells("1D1", "111"), "rooms": []})
    assert ring.warnings == ["The door at (1, 0) has area 1 on both sides; it is now a note there."]
    assert converted(watabou()).warnings[0].startswith("The gate in area 1 has a keyhole")


def test_watabous_note_numbers_are_labels():
    file = watabou()
    file["notes"] += [
        {"text": "Bones.", "ref": 3, "pos": {"x": 7.5, "y": 3.5}},
        {"text": "Moss.", "pos": {"x": 2.5, "y": 0.5}},
        {"text": "A ghost.", "ref": "4", "pos": {"x": 40, "y": 40}},
    ]
    result = converted(file)
    areas = by_id(result.dungeon.areas)
    labels = {id: (area.label, area.title) for id, area in areas.items() if area.label}
    assert labels == {"room:7:3": ("1", None), "room:5:-4": ("2", None)}
    assert areas["room:7:3"].notes == "1. A gate with a keyhole.\n3. Bones."
    assert result.warnings[-1].startswith("What is at (40, 40) (number 4) lies outside")


def test_donjons_room_numbers_are_labels_and_its_summaries_titles():
    file = donjon()
    file["rooms"][1]["contents"]["summary"] = "Ghoul and 3 x Rat"
    file["rooms"][2]["contents"]["summary"] = "Empty"
    assert [(area.name, area.label, area.title) for area in converted(file).dungeon.areas] == [
        ("Stairs up 1E 2S", None, None),
        ("Corridor 2E 2S", None, None),
        ("Room 6E 1S", "1", "Ghoul and 3 x Rat"),
        ("Room 10E 1S", "2", None),
    ]


@pytest.mark.parametrize(
    ("rects", "cause"),
    [
        ([rect(0, 0, 50_000, 50_000)], "250,000 cells"),
        ([rect(10**30, 0)], "Rects number 1: x"),
        ([rect(3 * n, 0, 2, 2) for n in range(5_001)], "5,000 areas"),
        ([], "no rooms"),
    ],
)
def test_a_map_past_the_limits_is_refused(rects, cause):
    with pytest.raises(Refusal, match=cause):
        converted({"rects": rects, "doors": []})
