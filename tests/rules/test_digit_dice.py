"""`d66` is two d6, and `1d66` has 66 sides."""

import pytest

from linkboy import importers
from linkboy.game import dice
from tests.rules.delve import Delve
from tests.support.table import Table

DIGITS = [{"range": [11, 36], "text": "rats"}, {"range": [41, 66], "text": "orcs"}]
PLAIN = [{"range": [1, 40], "text": "rats"}, {"range": [41, 66], "text": "orcs"}]
WEIGHTED = [{"weight": 40, "text": "rats"}, {"weight": 26, "text": "orcs"}]


@pytest.mark.parametrize(
    ("text", "faces", "result"),
    [
        ("d66", [3, 5], 35),
        ("D66+100", [6, 1], 161),
        ("d666", [1, 2, 3], 123),
        ("1d66", [59], 59),
        ("2d66", [59, 7], 66),
    ],
)
def test_a_free_roll(text, faces, result):
    [roll] = Table.do(Delve("odd"), "roll", {"dice": text}, roll=faces)
    assert (roll["faces"], roll["result"]) == (faces, result)


def test_each_pair_of_digits_comes_once():
    pairs = [10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)]
    assert dice.distribution("d66") == dict.fromkeys(pairs, 1)


@pytest.mark.parametrize(
    ("named", "rows", "faces"),
    [
        ("d66", DIGITS, [4, 1]),
        ("1d66", DIGITS, [4, 1]),
        ("d66", PLAIN, [49]),
        ("1d66", PLAIN, [49]),
        ("d66", WEIGHTED, [49]),
        (None, WEIGHTED, [49]),
    ],
)
def test_a_tables_ranges_tell_which_die_it_means(named, rows, faces):
    delve = Delve("odd", dungeon={"tables": [{"id": "t", "dice": named, "rows": rows}]})
    told = delve.do("rollTable", tableId="t", dice={"table": faces})
    assert (told.one("dice.rolled")["faces"], told.one("table.rolled")["results"]) == (
        faces,
        ["orcs"],
    )


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("d66\n1-40 rats\n41-66 orcs", "1d66"),
        ("d666\n111-366 rats\n411-666 orcs", "1d6*100+1d6*10+1d6"),
        ("Roll,Result\n11-36,rats\n41-66,orcs", "1d6*10+1d6"),
    ],
)
def test_the_importer_reads_them_the_same_way(text, read):
    assert importers.convert(text.encode()).dungeon.tables[0].dice == read
