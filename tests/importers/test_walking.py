"""A party walks each map over HTTP, knowing only what the players are told."""

import json

import pytest

from tests.importers.maps import SAMPLES, donjon, sample, watabou

FILES = [
    f"{path.parent.name}/{path.name}"
    for tool in ("watabou", "donjon")
    for path in sorted((SAMPLES / tool).glob("*.json"))
]
HOUSE_RULES = {"wandering": {"enabled": False}, "rest": {"afterTurns": None}}
MIRA = {"characterIds": ["mira"]}


def sure(purpose):
    return [{"purpose": purpose, "faces": [1]}]


def reachable(dungeon):
    found = {dungeon.get("start") or dungeon["areas"][0]["id"]}
    while more := {
        end
        for exit in dungeon["exits"]
        if found & set(exit["between"])
        for end in exit["between"]
        if end not in found
    }:
        found |= more
    return found


def ways_out(game):
    return game.do("lookAround", by="player")["events"][-1]["exits"]


def go(game, exit_id):
    """The referee answers each refusal as the table would."""
    while not (response := game.post("move", {"exitId": exit_id}, by="player")).is_success:
        if response.json()["code"] == "doorStuck":
            game.do("forceDoor", **MIRA, exitId=exit_id, rolls=sure("forceDoor"))
        else:
            assert response.json()["code"] in {"doorLocked", "doorBarred"}, response.text
            game.do("unlockDoor", characterId="mira", exitId=exit_id)
    return response.json()["session"]["characters"][0]["areaId"]


def walk(linkboy, file):
    dungeon = linkboy.http.post("/v1/dungeons/convert", content=file).json()["dungeon"]
    game = linkboy.create(dungeon=dungeon, houseRules=HOUSE_RULES, characters=[{"name": "Mira"}])
    game.do("kindleLight", characterId="mira", kind="magicSword")
    visited, tried = set(), set()

    def explore(area_id):
        visited.add(area_id)
        game.do("search", **MIRA, feet=10, rolls=sure("search"))
        for way in ways_out(game):
            if way["id"] not in tried:
                tried.add(way["id"])
                if (there := go(game, way["id"])) not in visited:
                    explore(there)
                assert go(game, way["id"]) == area_id

    explore(game.get()["characters"][0]["areaId"])
    assert visited == reachable(dungeon)
    assert {area["id"] for area in game.get("/map", by="player")["areas"]} == visited
    events = game.events("player")
    told = json.dumps([events, game.get("/map", by="player")])
    # Some notes only name a trap, which is no secret once it has sprung.
    for name in {each["name"] for each in events if each["type"] == "trap.triggered"}:
        told = told.replace(json.dumps(name)[1:-1], "")
    notes = [area["notes"] for area in dungeon["areas"] if area.get("notes")]
    assert not [note for note in notes if json.dumps(note)[1:-1] in told]


@pytest.mark.parametrize("make", [watabou, donjon])
def test_our_own_fixtures_are_walked_to_every_area(linkboy, make):
    walk(linkboy, json.dumps(make()).encode())


@pytest.mark.parametrize("name", FILES or ["watabou/absent.json"])
def test_each_sample_is_walked_to_every_area_that_can_be_reached(linkboy, name):
    walk(linkboy, sample(name))
