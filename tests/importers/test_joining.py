"""Several files make one dungeon."""

import base64
import json
from itertools import permutations

import pytest

from linkboy.game.refusal import Refusal
from linkboy.importers import bundles, convert
from tests.importers.adventure import KEY, TABLE, joined, picture, scene, uvtt, zipped
from tests.importers.maps import donjon, watabou


def by_label(dungeon):
    return {(area.level, area.label): area for area in dungeon.areas if area.label}


def pictures(result):
    levels = (each for each in result.dungeon.levels if each.picture)
    return {each.level: base64.b64decode(each.picture.data) for each in levels}


def warned(result, words):
    return [each for each in result.warnings if words in each]


def test_a_key_a_map_a_picture_and_a_table_are_one_dungeon():
    files = {"key.md": KEY, "map.json": scene("1", "2", "3"), "a.png": picture(), "w.csv": TABLE}
    result = joined(files)
    dungeon, areas = result.dungeon, by_label(result.dungeon)
    assert (result.format, dungeon.name, len(dungeon.areas)) == (
        "foundryScene",
        "The Salt Cellar",
        3,
    )
    assert [areas[1, label].title for label in "123"] == ["Porch", "Pit Trap", "Strongroom"]
    assert all(area.outlines for area in dungeon.areas)
    assert areas[1, "1"].boxed_text == "Salt crusts the lintel."
    assert "300 coins" in areas[1, "3"].notes
    assert len(dungeon.exits) == 2
    assert [table.id for table in dungeon.tables] == [dungeon.table_id]
    [level] = dungeon.levels
    assert (level.picture.width, level.picture.height, level.picture.for_players) == (60, 20, False)
    for order in permutations(files):
        assert joined({name: files[name] for name in order}) == result


def test_a_table_does_not_replace_the_map():
    alone = joined({"map.json": watabou()}).dungeon
    dungeon = joined({"map.json": watabou(), "wanderers.csv": TABLE}).dungeon
    assert (dungeon.areas, dungeon.exits) == (alone.areas, alone.exits)
    assert [row.text for row in dungeon.tables[0].rows] == ["2d4 rats", "1 ghoul"]


def test_what_only_one_of_them_has_is_kept_and_named():
    result = joined({"key.md": KEY, "map.json": scene("01", "2", "9")})
    areas = by_label(result.dungeon)
    assert (areas[1, "1"].title, areas[1, "3"].title) == ("Porch", "Strongroom")
    assert not areas[1, "3"].outlines
    assert warned(result, "no area for the key's 3,")
    assert warned(result, "no entry for the map's 9.")


def test_a_range_in_the_key_is_the_text_of_each_of_its_rooms():
    key = KEY.replace("## 3. ", "## 3-4. ")
    areas = by_label(joined({"key.md": key, "map.json": scene("1", "2", "3", "4")}).dungeon)
    assert [areas[1, label].title for label in "34"] == ["Strongroom"] * 2
    assert len(areas) == 4


@pytest.mark.parametrize(
    ("keyed", "mapped", "titles"),
    [
        (["1-1", "1-2", "1-3"], ["1-3", "1-2", "1-1"], ["c", "b", "a"]),
        (["1", "2 & 3"], ["3", "1", "2"], ["b", "a", "b"]),
        (["C1", "C2-C3"], ["c01", "C 2", "c3"], ["a", "b", "b"]),
    ],
)
def test_labels_are_matched_as_people_write_them(keyed, mapped, titles):
    rooms = zip(keyed, "abc", strict=False)
    key = "".join(f"## {label}. {title}\n\nThe room is bare.\n\n" for label, title in rooms)
    map = {"areas": [{"label": label} for label in mapped]}
    assert [x.title for x in joined({"key.md": key, "map.json": map}).dungeon.areas] == titles


def test_beside_a_map_a_line_for_each_room_is_a_key():
    lines = "".join(f"{n}. {n + 1} lazy gnolls play dice for a stolen goat.\n" for n in range(1, 7))
    assert joined({"a.txt": lines}).format == "table"
    assert len(joined({"a.txt": lines, "b.png": picture()}).dungeon.areas) == 6
    beside = joined({"a.txt": "1. rats\n2. bats\n3. an ogre\n4. ants", "b.png": picture()}).dungeon
    assert (len(beside.areas), len(beside.tables)) == (0, 1)


def test_a_key_with_only_rumours_says_once_that_nothing_wanders():
    rumours = "## Rumours\n\n| d4 | Rumour |\n|--|--|\n| 1-2 | He is dead |\n| 3-4 | He lives |\n"
    result = joined({"key.md": f"{KEY}\n{rumours}"})
    assert (len(result.dungeon.tables), result.dungeon.table_id) == (1, None)
    assert len(warned(result, "wander")) == 1


def test_a_key_may_begin_and_end_with_a_fence():
    key = f"```leaflet\nid: map\n```\n\n{KEY}\n```statblock\nname: Rat\n```\n"
    assert len(joined({"key.md": key}).dungeon.areas) == 3


def test_two_entries_for_one_area_are_both_kept():
    map = {"areas": [{"label": "1-2", "boxedText": "It is cold."}, {"label": "3"}]}
    both = joined({"key.md": KEY, "map.json": map}).dungeon.areas[0]
    assert (both.title, both.boxed_text) == ("Porch", "Salt crusts the lintel.\n\nIt is cold.")
    assert both.notes.index("naps here") < both.notes.index("Pit Trap") < both.notes.index("1d6")


def test_our_own_files_are_joined_though_they_have_no_ids():
    door = {"barSide": "2", "barred": True}
    map = {
        "start": "2",
        "areas": [{"label": "1"}, {"label": "2"}],
        "exits": [{"between": ["1", "2"], "door": door}],
        "tables": [{"name": "Rats", "level": 1, "lastLevel": 3, "rows": [{"text": "1 rat"}]}],
    }
    dungeon = joined({"a.json": map, "b.json": map}).dungeon
    at = {where: area.id for where, area in by_label(dungeon).items()}
    assert dungeon.start == at[1, "2"]
    assert [(x.between, x.door.bar_side) for x in dungeon.exits] == [
        ([at[level, "1"], at[level, "2"]], at[level, "2"]) for level in (1, 2)
    ]
    assert [(x.id, x.level, x.last_level) for x in dungeon.tables] == [
        ("rats", 1, 3),
        ("rats-2", 2, 4),
    ]


def test_labels_that_start_again_are_matched_by_level():
    rooms = "### 1. {0} hall\n\nIt is empty.\n\n### 2. {0} den\n\nIt is damp.\n\n"
    key = f"## Level 1\n\n{rooms.format('Upper')}## Level 2\n\n{rooms.format('Lower')}"
    result = joined({"key.md": key, "a.json": scene("1", "2"), "b.json": scene("1", "2")})
    assert {where: area.title for where, area in by_label(result.dungeon).items()} == {
        (1, "1"): "Upper hall",
        (1, "2"): "Upper den",
        (2, "1"): "Lower hall",
        (2, "2"): "Lower den",
    }


def test_with_no_label_in_common_play_begins_in_the_key():
    dungeon = joined({"key.md": KEY, "map.dd2vtt": uvtt(picture())}).dungeon
    assert dungeon.start == by_label(dungeon)[1, "1"].id


def test_a_stated_exit_is_not_doubled_and_may_lead_off_the_map():
    key = KEY.replace("naps here.", "naps here. A door leads to room 2.")
    key = key.replace("1d6 damage.", "1d6 damage. A door leads to room 3.")
    dungeon = joined({"key.md": key, "map.json": scene("1", "2")}).dungeon
    labels = {area.id: area.label for area in dungeon.areas}
    assert sorted(sorted(map(labels.get, x.between)) for x in dungeon.exits) == [
        ["1", "2"],
        ["2", "3"],
    ]


def test_a_second_map_is_a_second_level_with_its_own_ids_and_table():
    first = joined({"a.json": donjon()}).dungeon
    result = joined({"a.json": donjon(), "b.json": donjon()})
    dungeon, level = result.dungeon, first.areas[0].level
    assert dungeon.areas[: len(first.areas)] == first.areas
    assert [x.level for x in dungeon.areas[len(first.areas) :]] == [level + 1] * len(first.areas)
    assert len(dungeon.exits) == 2 * len(first.exits)
    assert [(x.id == dungeon.table_id, x.level) for x in dungeon.tables] == [
        (True, None),
        (False, level + 1),
    ]
    assert warned(result, f"begins at level {level + 1}")


def test_tables_with_one_name_keep_their_own_links():
    def tables(word):
        rows = {"main": {"tableId": "sub"}, "sub": {"text": word}}
        return {"tableId": "main", "tables": [{"id": id, "rows": [x]} for id, x in rows.items()]}

    result = joined({"a.json": tables("rats"), "b.json": tables("bats")})
    rows = {table.id: table.rows[0] for table in result.dungeon.tables}
    assert [rows[rows[id].table_id].text for id in ("main", "main-2")] == ["rats", "bats"]
    assert result.dungeon.table_id == "main"
    assert warned(result, "already has an encounter table")


def test_a_picture_alone_is_a_dungeon_and_says_that_its_scale_is_a_guess():
    result = convert(picture(80, 40))
    [level] = result.dungeon.levels
    assert (result.format, level.picture.width, level.picture.height) == ("picture", 400, 200)
    assert warned(result, "It has no scale")
    assert convert(result.model_dump_json().encode()).dungeon == result.dungeon


def test_pictures_go_to_the_level_that_names_them():
    red, blue = picture(colour="red"), picture(colour="blue")
    scenes = {"a.json": scene("1", background="x.png"), "b.json": scene("2")}
    assert pictures(joined(scenes | {"Cellar Floor.png": red, "y.png": blue})) == {2: red, 1: blue}
    assert pictures(joined({"a level 2.png": red, "b level 1.png": blue})) == {2: red, 1: blue}
    assert pictures(joined({"map 10.png": red, "map 9.png": blue})) == {2: red, 1: blue}


def test_a_maps_own_picture_is_kept_unless_another_is_given():
    own, other = picture(), picture(colour="red")
    assert pictures(joined({"map.dd2vtt": uvtt(own)})) == {1: own}
    assert pictures(joined({"map.dd2vtt": uvtt(own), "new.png": other})) == {1: other}


def test_a_maps_picture_may_be_a_data_url_and_anything_else_is_left_out():
    map = uvtt(picture())
    as_url = map | {"image": "data:image/png;base64," + map["image"]}
    assert pictures(joined({"map.dd2vtt": as_url})) == {1: picture()}
    assert warned(joined({"map.dd2vtt": map | {"image": "crypt.png"}}), "picture was left out")


def test_a_map_whose_picture_is_damaged_is_still_read():
    result = joined({"map.dd2vtt": uvtt(picture()[:60])})
    assert result.dungeon.areas
    assert warned(result, "picture was left out")


def test_a_map_may_be_larger_than_any_text():
    assert convert(json.dumps(uvtt(picture() + bytes(9 << 20))).encode()).format == "uvtt"
    with pytest.raises(Refusal, match="bytes in a file of text"):
        convert(b"1, rats\n" * (2 << 20))


def test_a_zip_is_read_as_a_folder_without_its_clutter():
    files = {"key.md": KEY, "maps/a.png": picture()}
    clutter = {"__MACOSX/._key.md": b"\0\5", ".obsidian/app.json": "{}", "module.json": {"id": 1}}
    result = convert(zipped(files | clutter))
    assert result.dungeon == joined(files).dungeon
    assert warned(result, "left out") == [
        "'archive/module.json' was left out. The file has the keys 'id'."
    ]


def test_an_archive_is_refused_before_it_is_unpacked_past_the_limit(monkeypatch):
    monkeypatch.setattr(bundles, "MAX_BYTES", 10_000)
    with pytest.raises(Refusal, match="10,000 bytes in all the files"):
        convert(zipped({"a.txt": "a" * 6_000, "b.txt": "b" * 6_000}))


def test_the_faults_of_every_file_come_at_once():
    with pytest.raises(Refusal) as refused:
        joined({"key.md": KEY, "a.json": '{"areas": [', "b.txt": " ", "c.zip.txt": b"\xff"})
    for told in ("'a.json': This is not valid JSON", "'b.txt': The file is empty", "not UTF-8"):
        assert told in refused.value.detail


@pytest.mark.parametrize(
    ("file", "what"),
    [
        (b'{"format": 2, "records": {}, "log": []}', "a saved game"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "a formatted document"),
        (zipped({"key.md": KEY})[:-30], "a zip archive, but"),
        (b"<!DOCTYPE html><p>Hello", "a web page"),
    ],
    ids=range(4),
)
def test_a_file_that_we_do_not_convert_is_named_for_what_it_is(file, what):
    with pytest.raises(Refusal, match=what):
        convert(file)


def test_a_pack_keeps_the_last_line_for_each_document():
    def table(id, text):
        return {"_id": id, "name": id, "results": [{"text": text, "range": [1, 1]}]}

    lines = [table("a", "rats"), table("b", "bats"), table("a", "ants")]
    lines += [{"$$deleted": True, "_id": "b"}, table("c", "cats")]
    tables = convert("\r\n".join(map(json.dumps, lines)).encode()).dungeon.tables
    assert [each.rows[0].text for each in tables] == ["ants", "cats"]


def test_a_dungeons_faults_come_at_once_by_label_or_id():
    areas = [{"id": f"a{n}", "notes": "x" * 2_000} for n in range(50)]
    areas[3] |= {"label": "4b", "lenghtFeet": 3}
    areas[47] |= {"traps": [{"name": "Pit", "damage": "lots"}]}
    exits = [{"between": ["a1", "a2"], "feet": "far"}, {"id": "e", "between": ["a1", "nowhere"]}]
    with pytest.raises(Refusal) as refused:
        joined({"": {"areas": areas, "exits": exits}})
    detail = refused.value.detail
    assert "Area '4b': there is no field 'lenghtFeet'." in detail
    assert "Area 'a47', trap 'Pit', damage: " in detail
    assert "Exit between 'a1' and 'a2': feet should" in detail
    assert "'nowhere'" in detail
    assert "[" not in detail


def test_the_encounter_table_is_chosen_from_all_the_files():
    loot, met = "d4,Treasure\n1-4,a gem\n", "d4,Encounter\n1-3,rats\n4,bats\n"
    assert joined({"key.md": KEY, "a.csv": loot, "b.csv": met}).dungeon.table_id == "b"
    result = joined({"key.md": KEY, "a.csv": "d4,Rumour\n1-3,The duke lives\n4,He does not\n"})
    assert (len(result.dungeon.tables), result.dungeon.table_id) == (1, None)
    assert warned(result, "'a.csv': It does not seem to be of encounters")


def test_a_files_name_gives_its_tables_a_level():
    tables = joined({"level 1.csv": TABLE, "cave_level_2.csv": "1-3,orcs\n4,ogre\n"}).dungeon.tables
    assert [(x.name, x.level) for x in tables] == [("cave level 2", 2), ("Wanderers", 1)]


def test_a_row_leads_to_a_table_in_another_file():
    link = {"range": [1, 1], "name": "Vermin", "documentUuid": "RollTable.0123456789abcdef"}
    vermin = {"name": "Vermin", "results": [{"range": [1, 1], "text": "rats"}]}
    files = {"a.json": vermin, "b.json": {"name": "Cellar", "results": [link]}}
    result = joined(files | {"c.csv": "d4,Attic\n1-3,Roll on the Vermin table\n4,bats\n"})
    assert [x.rows[0].table_id for x in result.dungeon.tables] == [None, "vermin", "vermin"]
    assert result.dungeon.table_id == "cellar"


@pytest.mark.parametrize(
    ("name", "data", "told"),
    [
        ("map.webm", b"\x1aE\xdf\xa3\x9f\x01", "not text, nor a kind of file"),
        ("000005.ldb", b"\x9a\x01", "Export Data"),
        ("key.txt", KEY.encode("utf-16"), "Save the file as UTF-8"),
    ],
)
def test_a_file_that_is_not_text_is_not_blamed_on_its_encoding(name, data, told):
    with pytest.raises(Refusal, match=told):
        joined({name: data})


def test_a_second_files_encounter_table_is_not_passed_over_in_silence():
    assert warned(joined({"a.csv": TABLE, "b.csv": TABLE}), "'b.csv': Table 'Wanderers': Nothing")
