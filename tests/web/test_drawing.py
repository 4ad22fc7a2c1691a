"""The map as SVG."""

import copy
import re
from itertools import combinations
from pathlib import Path
from typing import get_args, get_type_hints
from xml.etree import ElementTree

import pytest

from linkboy.drawing.sheets import Sheet
from linkboy.drawing.text import Escaped
from linkboy.game.setup import EXAMPLE
from tests.web.screen import MARKUP

SAMPLES = Path(__file__).parents[3] / "shared" / "samples"
SEEING = [{"id": "mira", "name": "Mira", "infravisionFeet": 60}]


def svg(game, by="referee"):
    response = game.request("GET", "/map.svg", by)
    assert response.status_code == 200, response.text
    assert response.headers["content-type"].startswith("image/svg+xml")
    return response.text


def rooms(text):
    """Each area's first rectangle, as x, y, width and height."""
    return {
        area.get("data-area"): tuple(map(float, re.findall(r"-?[\d.]+", wall.get("d"))[:4]))
        for area in ElementTree.fromstring(text).iterfind(".//*[@data-area]")
        for wall in area.iterfind("*[@class='wall']")
    }


def overlap(a, b):
    return all(a[n] < b[n] + b[n + 2] and b[n] < a[n] + a[n + 2] for n in (0, 1))


def star(directions, **hub):
    ids = [f"a{number}" for number in range(len(directions))]
    return {
        "areas": [{"id": "hub"} | hub, *({"id": id} for id in ids)],
        "exits": [
            {"id": id, "between": ["hub", id], "direction": direction}
            for id, direction in zip(ids, directions, strict=True)
        ],
    }


def test_areas_without_geometry_lie_as_their_exits_point(linkboy):
    signs = {"north": (0, -1), "east": (1, 0), "southwest": (-1, 1), "northwest": (-1, -1)}
    placed = rooms(svg(linkboy.create(dungeon=star(list(signs)))))
    for number, sign in enumerate(signs.values()):
        offsets = [placed[f"a{number}"][n] - placed["hub"][n] for n in (0, 1)]
        assert tuple((each > 0) - (each < 0) for each in offsets) == sign


@pytest.mark.parametrize("shapes", [[], [{"x": -90, "y": 5, "width": 200, "height": 130}]])
def test_areas_never_overlap_however_the_exits_crowd(linkboy, shapes):
    dungeon = star(["north"] * 15 + [None] * 20 + ["up", "down"], shapes=shapes)
    dungeon["areas"].append({"id": "island"})
    placed = rooms(svg(linkboy.create(dungeon=dungeon)))
    assert len(placed) == 39
    assert not any(overlap(a, b) for a, b in combinations(placed.values(), 2))


def test_each_level_has_its_own_sheet_and_both_show_the_stairs(linkboy):
    dungeon = star(["down"])
    dungeon["areas"][1]["level"] = 2
    text = svg(linkboy.create(dungeon=dungeon))
    assert [text.count(each) for each in ("Level 1", "Level 2", 'data-exit="a0"')] == [1, 1, 2]


@pytest.mark.parametrize("geometry", [False, True])
def test_what_is_hidden_changes_no_byte_of_the_players_map(linkboy, geometry):
    plain = copy.deepcopy(EXAMPLE["dungeon"])
    if geometry:
        for number, area in enumerate(plain["areas"]):
            area["shapes"] = [{"x": number * 50, "y": 0, "width": 40, "height": 30}]
    secretive = copy.deepcopy(plain)
    hall, tomb, _ = secretive["areas"]
    hall["traps"] = [{"name": "Darts"}]
    hall["treasure"].append({"name": "Cache", "hidden": True, "coins": 5})
    tomb |= {
        "name": "Ossuary",
        "level": 3,
        "shapes": [{"x": 0, "y": -9e3, "width": 9, "height": 9}],
    }
    secretive["areas"].append({"id": "a-cell"})
    secretive["exits"].append(
        {"id": "a", "between": ["hall", "a-cell"], "direction": "north", "door": {"secret": True}}
    )
    quiet = {"wandering": {"enabled": False}, "traps": {"check": {"target": 0}}}
    games = [
        linkboy.create(dungeon=each, characters=SEEING, houseRules=quiet)
        for each in (plain, secretive)
    ]
    assert svg(games[0], "player") == svg(games[1], "player")
    assert list(rooms(svg(games[0], "player"))) == ["hall"]
    assert svg(games[0]) != svg(games[1])


def test_any_name_stays_text_in_well_formed_xml(linkboy):
    name = f'{MARKUP}]]>&\x01"'
    game = linkboy.create(dungeon=star([], name=name), characters=[{"name": name}])
    root = ElementTree.fromstring(svg(game))
    titles = [title.text for title in root.iterfind(".//{*}title")]
    assert titles == [name.replace("\x01", "\ufffd")] * 2


def test_a_name_stays_text_on_the_floor_too(linkboy):
    game = linkboy.create(dungeon=star([], name="<b>Bat & rat</b> hall of kings"), characters=[])
    labels = [text.text for text in ElementTree.fromstring(svg(game)).iterfind(".//{*}text")]
    assert labels == ["<b>Bat & rat</b>", "hall of kings"]


def test_a_sheet_has_no_room_for_text_that_is_not_escaped():
    def within(kind):
        parts = get_type_hints(kind).values() if isinstance(kind, type) else get_args(kind)
        return {kind}.union(*map(within, parts))

    assert within(Sheet) & {str, Escaped} == {Escaped}


def test_a_game_without_a_map_has_an_empty_drawing(linkboy):
    assert rooms(svg(linkboy.create(dungeon=None))) == {}


@pytest.mark.skipif(not SAMPLES.exists(), reason="The sample maps are not beside this checkout.")
def test_every_sample_map_is_drawn_whole(linkboy):
    paths = [*SAMPLES.glob("watabou/*.json"), *SAMPLES.glob("donjon/*.json")]
    assert paths
    for path in paths:
        converted = linkboy.http.post("/v1/dungeons/convert", content=path.read_bytes())
        dungeon = converted.json()["dungeon"]
        root = ElementTree.fromstring(svg(linkboy.create(dungeon=dungeon)))
        for kind in ("area", "exit"):
            drawn = {each.get(f"data-{kind}") for each in root.iterfind(f".//*[@data-{kind}]")}
            assert drawn == {each["id"] for each in dungeon[f"{kind}s"]}, path.name
