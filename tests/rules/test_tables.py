"""Tables are set, rolled on and removed, and what their rows give."""

import pytest

from tests.rules.delve import ANN, RIVAL, ROOK, Delve, refused, sentences
from tests.support.table import PLAYER


def one_row(id, text, **more):
    return {"id": id, "rows": [{"text": text}]} | more


def results(delve, *faces, **order):
    told = delve.do("rollTable", dice={"table": list(faces)}, **order)
    return told.one("table.rolled")["results"]


def with_rows(*rows, **more):
    return Delve("odd", dungeon={"tables": [{"id": "t", "rows": rows} | more], "tableId": "t"})


def test_the_referee_alone_hears_of_a_table_set_rolled_on_and_removed():
    delve = Delve("odd")
    told = delve.do("setTable", table=one_row("loot", "a gem", name="Loot"))
    told += delve.do("rollTable", tableId="loot")
    told += delve.do("removeTable", tableId="loot")
    assert sentences(told) == [
        "The table 'loot' is set.",
        "Table roll: 1 on 1d1.",
        "Loot: a gem.",
        "The table 'loot' is removed.",
    ]
    assert {each["audience"] for each in told} == {"referee"}


@pytest.mark.parametrize("name", ["rollTable", "removeTable"])
def test_a_table_that_was_removed_is_unknown(name):
    delve = with_rows({"text": "rats"})
    delve.do("removeTable", tableId="t")
    with refused("unknownTable"):
        delve.do(name, tableId="t")


@pytest.mark.parametrize(("for_encounters", "result"), [(True, "bats"), (False, "rats")])
def test_a_new_table_gives_the_encounters_only_if_it_is_set_for_them(for_encounters, result):
    delve = with_rows({"text": "rats"})
    delve.do("setTable", table=one_row("new", "bats"), forEncounters=for_encounters)
    assert results(delve) == [result]


def test_removing_another_table_leaves_the_sessions_in_place():
    delve = with_rows({"text": "rats"})
    delve.do("setTable", table=one_row("loot", "a gem"))
    delve.do("removeTable", tableId="loot")
    assert results(delve) == ["rats"]


def test_a_table_that_takes_a_removed_ones_id_does_not_give_its_encounters():
    delve = Delve("odd", True, dungeon={"tables": [one_row("t", "rats", level=1)], "tableId": "t"})
    delve.do("removeTable", tableId="t")
    delve.do("setTable", table=one_row("t", "a gem"))
    assert results(delve, 6) == ["1 creeping mould"]


def test_with_no_table_named_it_is_the_encounter_table_where_that_party_is():
    tables = [one_row("dead", "ghouls"), one_row("all", "rats")]
    party = [ANN, ROOK | {"areaId": "tomb"}]
    delve = Delve(
        "odd", True, party, tomb={"tableId": "dead"}, dungeon={"tables": tables, "tableId": "all"}
    )
    assert results(delve) == ["rats"]
    assert results(delve, partyId="rivals", secret=False) == ["ghouls"]
    assert [delve.heard(by).has("table.rolled") for by in (PLAYER, RIVAL)] == [False, True]


@pytest.mark.parametrize(
    ("rows", "die"),
    [
        ([{"weight": 3}, {"weight": 2}], "1d5"),
        ([{"range": [3, 8]}, {"range": [1, 2]}], "1d8"),
        ([{"range": [-3, 0]}], "1d1"),
    ],
)
def test_a_tables_die_is_as_large_as_its_weights_or_its_highest_range(rows, die):
    delve = with_rows(*(row | {"text": "rats"} for row in rows))
    assert [roll["dice"] for roll in delve.do("rollTable").rolls("table")] == [die]


@pytest.mark.parametrize(("face", "result"), [(1, "bat"), (2, "rats"), (4, "rats"), (5, "ghoul")])
def test_each_face_draws_one_weighted_row(face, result):
    delve = with_rows({"text": "bat"}, {"text": "rats", "weight": 3}, {"text": "ghoul"})
    assert results(delve, face) == [result]


@pytest.mark.parametrize(
    ("face", "drawn"),
    [
        (1, ["rats"]),
        (3, ["rats"]),
        (4, ["rats", "bats"]),
        (5, ["bats"]),
        (7, ["bats"]),
        (8, ["ghoul"]),
        (12, ["ghoul"]),
    ],
)
def test_every_row_that_covers_the_roll_is_drawn_or_else_the_nearest(face, drawn):
    ranges = {"rats": [2, 4], "bats": [4, 5], "ghoul": [10, 11]}
    delve = with_rows(*({"text": text, "range": x} for text, x in ranges.items()), dice="1d12")
    assert results(delve, face) == drawn


def test_a_row_with_a_text_and_a_table_gives_both():
    delve = Delve("odd", dungeon={"tables": [one_row("pets", "2 wolves")]})
    delve.do("setTable", table={"id": "t", "rows": [{"text": "an ogre", "tableId": "pets"}]})
    assert results(delve, tableId="t") == ["an ogre", "2 wolves"]


def test_what_only_looks_like_dice_is_left_as_it_is_written():
    assert results(with_rows({"text": "1d0 x 1,000 rats"})) == ["1d0 x 1,000 rats"]


def test_a_large_result_has_commas_only_if_its_dice_had():
    assert results(with_rows({"text": "1d6 x 1000 gp"}), 1, 3) == ["3000 gp"]


def test_one_roll_on_a_table_draws_a_hundred_rows_at_most():
    assert len(results(with_rows(*[{"text": "rats", "range": [1, 1]}] * 101))) == 100


def test_dice_beyond_the_hundredth_draw_are_left_unrolled():
    delve = with_rows({"text": " ".join(["d1"] * 100)})
    assert results(delve) == ["1 " * 99 + "d1"]


@pytest.mark.parametrize(
    ("text", "count", "name"),
    [("3 x rats", 3, "rats"), ("rats (3)", 3, "rats"), ("an ogre", 1, "an ogre")],
)
def test_creatures_are_counted_before_or_after_their_name_or_else_are_one(text, count, name):
    told = with_rows({"text": text}).do("checkWandering", dice={"wandering": [6]})
    [creature] = told.one("encounter.pending")["creatures"]
    assert (creature["count"], creature["name"]) == (count, name)


def test_players_do_not_hear_the_roll_for_what_wanders():
    delve = with_rows({"text": "2d4 rats"})
    assert delve.do("checkWandering", dice={"wandering": [6]}).rolls("table")
    assert not delve.heard(PLAYER).rolls("table")
