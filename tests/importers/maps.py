"""Small maps of our own, in the shapes that the two tools export."""

import json
from pathlib import Path

import pytest

from linkboy.importers import convert

SAMPLES = Path(__file__).parents[3] / "shared" / "samples"


def sample(name):
    if not (SAMPLES / name).exists():
        pytest.skip("the other tools' sample files are not beside this checkout")
    return (SAMPLES / name).read_bytes()


def converted(document, **options):
    return convert(json.dumps(document).encode(), **options)


def rect(x, y, w=1, h=1, **more):
    return {"x": x, "y": y, "w": w, "h": h, **more}


def door(x, y, dx, dy, type):
    return {"x": x, "y": y, "dir": {"x": dx, "y": dy}, "type": type}


def watabou(secret=True):
    """An entrance, a hall, a bending corridor, a gate and a rotunda; a vault opens off the bend."""
    doors = [door(0, 0, 1, 0, 3), door(4, 0, 1, 0, 1), door(7, 0, 1, 0, 0), door(8, 2, 0, 1, 0)]
    doors += [door(6, 4, -1, 0, 5)]
    rects = [rect(1, -1, 3, 3), rect(5, 0, 2), rect(8, 0, 1, 2), rect(7, 3, 3, 3)]
    rects += [rect(3, 3, 3, 3, rotunda=True)]
    notes = [{"text": "A gate with a keyhole.", "ref": "1", "pos": {"x": 8.5, "y": 4.5}}]
    if secret:
        doors += [door(6, -1, 0, -1, 6)]
        rects += [rect(5, -4, 3, 3)]
        notes += [{"text": "A mimic.", "ref": "2", "pos": {"x": 6.5, "y": -2.5}}]
    return {
        "title": "Damp Halls",
        "story": "A mimic lives here.",
        "rects": rects + [rect(cell["x"], cell["y"]) for cell in doors],
        "doors": doors,
        "notes": notes,
        "columns": [{"x": 2, "y": 0}],
        "water": [{"x": 1, "y": 1}, {"x": 20, "y": 20}],
    }


BITS = {" ": 0, "#": 4, "D": 0x20004, "S": 0x100004, "T": 0x80004, "<": 0x800004}


def cells(*rows):
    """A digit is the floor of that room."""
    return [[2 | int(c) << 6 if c.isdigit() else BITS[c] for c in row] for row in rows]


def donjon():
    """It has a margin of one cell, which the doors' positions ignore."""
    trapped = {
        "row": 1,
        "col": 4,
        "desc": "Trapped and Stuck Iron Door (60 hp)",
        "trap": "Poison Dart: DC 10 to find;\n    take 2d6 poison damage",
    }
    secret = {"row": 1, "col": 8, "desc": "Secret (DC 20 to find) Unlocked Stone Door"}
    monster = ["Ghoul (cr 1, mm 9) and 3 x Rat (cr 0); easy", "--", "Treasure: 20 sp; 5 gp"]
    chest = [
        "Hidden Trapped and Locked Oak Chest (DC 15 to unlock)",
        "Acid Trap (1d8 damage)",
        "--",
    ]
    chest += ["300 cp, jasper (50 gp), Potion of Flying (rare, dmg 7);\nhoard total 53 gp"]
    return {
        "settings": {"name": "Low Vaults", "level": 3, "n_rows": 3, "n_cols": 12},
        "cells": cells(
            "              ",
            "      111 222 ",
            " <###T111S222 ",
            "      111 222 ",
            "              ",
        ),
        "rooms": [
            None,
            {
                "id": 1,
                "doors": {"west": [trapped], "east": [secret]},
                "contents": {"detail": {"monster": monster, "room_features": "A cursed well"}},
            },
            {
                "id": 2,
                "doors": {"west": [secret]},
                "contents": {"detail": {"hidden_treasure": chest}},
            },
        ],
        "corridor_features": {
            "a": {"detail": "Spiked Pit Trap (20', 2d6 damage)", "marks": [{"row": 2, "col": 3}]},
            "c": {"detail": "Acid drips from the ceiling", "marks": [{"row": 2, "col": 4}]},
        },
        "wandering_monsters": {"1": "2 x Orc and 1 x Ogre, lost", "2": "Zombie (cr 1/4); easy"},
    }


def foundry():
    """Two tables: the first in the shape since v13, the second in the older one."""
    link = "Compendium.my.tables.RollTable.aaaaaaaaaaaaaaaa"
    rats = "<p>[[/r 1d4 + 1]] @UUID[Actor.bbbbbbbbbbbbbbbb]{Rats} &amp; fleas</p>"
    ghoul = {"type": "pack", "text": "Ghoul", "documentId": "cccccccccccccccc", "range": [1, 2]}
    return [
        {
            "name": "Cellar",
            "formula": "d6",
            "results": [
                {"range": [5, 6], "weight": 9, "name": "Undead", "documentUuid": link},
                {"range": [1, 4], "name": "", "description": rats},
            ],
        },
        {
            "_id": "aaaaaaaaaaaaaaaa",
            "name": "Undead",
            "formula": "1d3",
            "results": ["x"],
            "embedded": [ghoul, {"_id": "x", "text": "[[1d4]] Ghouls", "range": [1, 2]}],
        },
    ]
