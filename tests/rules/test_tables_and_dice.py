"""Encounter tables, dice expressions, the referee's own dice and overruling."""

import pytest
from pydantic import ValidationError

from linkboy import rulesets
from linkboy.game import dice
from tests.rules.delve import (
    ANN,
    BO,
    CY,
    DI,
    RIVAL,
    ROOK,
    WANDERERS,
    Delve,
    person,
    refused,
    sentences,
    token_for,
)
from tests.support.table import PLAYER, Table


def table(id, *rows, **more):
    return {
        "id": id,
        "rows": [{"text": row} if isinstance(row, str) else row for row in rows],
    } | more


def wanderers(delve, *faces):
    told = delve.do("checkWandering", dice={"wandering": [6], "table": list(faces)})
    return [(each["count"], each["name"]) for each in told.one("encounter.pending")["creatures"]]


def results(spec, *faces):
    delve = Delve("odd", dungeon={"tables": [spec]})
    told = delve.do("rollTable", tableId=spec["id"], dice={"table": list(faces)})
    return told.one("table.rolled")["results"]


def test_a_row_can_lead_to_another_table_and_dice_in_a_result_are_rolled(mapped):
    tables = [
        table("crypt", "1 ghoul", {"tableId": "vermin"}),
        table("vermin", "2d4 rats", "1 bat"),
    ]
    delve = Delve("odd", mapped, dungeon={"tables": tables, "tableId": "crypt"})
    assert wanderers(delve, 2, 1, 3, 4) == [(7, "rats")]


@pytest.mark.parametrize(("face", "result"), [(3, "rats"), (4, "ghoul")])
def test_a_rows_weight_is_its_share_of_the_die(face, result):
    assert results(table("t", {"text": "rats", "weight": 3}, "ghoul"), face) == [result]


@pytest.mark.parametrize(("faces", "result"), [((3, 4), "rats"), ((4, 4), "ghoul")])
def test_rows_can_have_ranges_on_any_dice(faces, result):
    rows = {"text": "rats", "range": [2, 7]}, {"text": "ghoul", "range": [8, 12]}
    assert results(table("t", *rows, dice="2d6"), *faces) == [result]


@pytest.mark.parametrize(
    ("text", "faces", "result"),
    [
        ("1d4+1 bandits with 2d6x10 coins", [2, 3, 4], "3 bandits with 70 coins"),
        ("1d6 x 2,500 gp", [3], "7,500 gp"),
        ("1d6+1, 200 gp", [3], "4, 200 gp"),
        ("a d6 of bats", [5], "a 5 of bats"),
        ("the droid R2D2", [], "the droid R2D2"),
    ],
)
def test_only_what_is_written_as_dice_is_rolled(text, faces, result):
    assert results(table("t", text), 1, *faces) == [result]


@pytest.mark.parametrize(
    ("hall", "expected"),
    [({"level": 2, "tableId": "own"}, "spiders"), ({"level": 2}, "ghouls"), ({}, "rats")],
)
def test_an_areas_table_comes_before_its_levels_and_that_before_the_sessions(hall, expected):
    tables = [table("own", "2 spiders"), table("deep", "2 ghouls", level=2), table("all", "2 rats")]
    delve = Delve("odd", True, hall=hall, dungeon={"tables": tables, "tableId": "all"})
    assert wanderers(delve, 1) == [(2, expected)]


def test_where_an_areas_table_is_removed_its_levels_takes_over():
    tables = [table("own", "2 spiders"), table("top", "2 ghouls", level=1), table("all", "2 rats")]
    delve = Delve(
        "odd", True, hall={"tableId": "own"}, dungeon={"tables": tables, "tableId": "all"}
    )
    delve.do("removeTable", tableId="own")
    assert wanderers(delve, 1) == [(2, "ghouls")]


@pytest.mark.parametrize("text", ["1d4-2 rats", "rats (1d4-2)"])
@pytest.mark.parametrize(("face", "count"), [(1, 1), (2, 1), (4, 2)])
def test_a_row_brings_at_least_one_creature(text, face, count):
    delve = Delve("odd", dungeon={"tables": [table("t", text)], "tableId": "t"})
    assert wanderers(delve, 1, face) == [(count, "rats")]


@pytest.mark.parametrize("ruleset", rulesets.IDS)
def test_with_no_table_given_an_encounter_still_has_creatures(ruleset):
    delve = Delve(ruleset, house={"light": {"limitsSight": False}})
    delve.kindle()
    assert delve.meet(None)["seen"]


def test_a_row_gives_its_creatures_their_nature():
    row = {"text": "1 ghoul", "creature": {"undead": True, "movement": 9}}
    delve = Delve("odd", house=WANDERERS)
    delve.do("setTable", table=table("crypt", row), forEncounters=True)
    told = delve.do("passTime", turns=1, dice={"wandering": [6]})
    [ghoul] = told.one("encounter.pending")["creatures"]
    assert (ghoul["name"], ghoul["undead"], ghoul["movement"]) == ("ghoul", True, 9)


def test_tables_cannot_lead_round_in_a_loop_or_to_nothing():
    delve = Delve("odd", dungeon={"tables": [table("a", {"tableId": "b"}), table("b", "bats")]})
    with refused("badNesting"):
        delve.do("setTable", table=table("b", {"tableId": "a"}))
    with refused("badNesting"):
        delve.do("removeTable", tableId="b")


@pytest.mark.parametrize("secret", [False, True])
def test_the_referee_rolls_any_dice_or_table_openly_or_secretly(secret):
    delve = Delve("odd")
    Table.do(delve, "roll", {"dice": "2d6", "secret": secret})
    delve.do("rollTable", secret=secret)
    heard = delve.heard(PLAYER)
    assert bool(heard.rolls("roll")) is heard.has("table.rolled") is (not secret)


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("d6", [4], 4),
        ("2D6 + 1", [3, 4], 8),
        ("1d4-3", [1], -2),
        ("d%", [100], 100),
        ("2d4 x 10", [1, 3], 40),
        ("2d4\u00d710", [1, 3], 40),
        ("1+1d6*10", [2], 21),
        ("(1+1d6)*10", [2], 30),
        ("1d8-1d4-1", [8, 2], 5),
        ("3d6kl2", [6, 1, 3], 4),
        ("4d6kh3", [1, 6, 2, 5], 13),
        ("7", [], 7),
    ],
)
def test_dice_are_read_as_people_write_them(text, faces, total):
    [roll] = Table.do(Delve("odd"), "roll", {"dice": text}, roll=faces)
    assert (roll["faces"], roll["result"]) == (faces, total)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is not dice"),
        ("2d", "is not dice"),
        ("d6+", "is not dice"),
        ("two dice", "is not dice"),
        ("1d0", "from 1 to"),
        ("1001d6", "1,000 dice"),
        ("600d6+600d6", "1,000 dice"),
    ],
)
def test_what_is_not_dice_is_refused_with_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        dice.parse(text)


def test_every_roll_is_logged_with_its_purpose_faces_target_and_result():
    [roll] = Delve("odd").force(5).rolls("forceDoor")
    assert (roll["faces"], roll["target"], roll["result"], roll["passed"]) == ([5], 2, 5, False)


def test_a_free_roll_names_its_roller_if_it_has_one_and_has_no_target():
    delve = Delve("odd")
    [plain] = Table.do(delve, "roll", {"dice": "1d6+1"}, roll=[4])
    [anns] = Table.do(delve, "roll", {"dice": "1d6", "characterId": "ann"}, roll=[4])
    assert sentences([plain, anns]) == ["Roll: 5 on 1d6+1.", "Roll for Ann: 4 on 1d6."]
    assert (plain["characterId"], anns["characterId"]) == (None, "ann")
    assert (plain["target"], plain["passes"], plain["passed"]) == (None, None, None)


@pytest.mark.parametrize("whose", [{"characterId": "rook"}, {"partyId": "rivals"}])
def test_a_roll_for_a_rival_is_heard_only_by_them(whose):
    delve = Delve("odd", party=[ANN, ROOK])
    Table.do(delve, "roll", {"dice": "1d6"} | whose)
    assert [delve.heard(by).has("dice.rolled") for by in (PLAYER, RIVAL)] == [False, True]


def test_a_player_does_not_roll_for_anothers_character():
    with refused("forbidden"):
        Table.do(Delve("odd"), "roll", {"dice": "1d6", "characterId": "ann"}, token_for("bo"))


@pytest.mark.parametrize(
    ("check", "passes", "told"),
    [
        ({}, "atMost", "4 on 1d6, needing 2 or less"),
        ({"passes": "atLeast"}, "atLeast", "4 on 1d6, needing 2 or more"),
        ({"avoids": True}, "atMost", "4 on 1d6, needing 2 or less to avoid it"),
        ({"ability": "STR"}, "atMost", "6 on 1d6+2, needing 2 or less"),
        ({"ability": "dex", "usualScore": -1}, "atMost", "3 on 1d6-1, needing 2 or less"),
        ({"difficulty": {"always": 1}}, "atMost", "4 on 1d6, needing 1 or less"),
    ],
)
def test_a_check_says_what_was_rolled_and_what_was_needed(check, passes, told):
    party = [person("ann", abilities={"str": 2})]
    [roll] = (
        Delve("odd", party=party, house={"doors": {"force": check}}).force(4).rolls("forceDoor")
    )
    assert (roll["passes"], roll["text"]) == (passes, f"Force door roll for Ann: {told}.")


def test_the_referees_faces_are_used_in_order_and_then_the_service_rolls():
    rolls = Delve("odd", party=[ANN, BO, CY]).force(5, 6, by=["ann", "bo", "cy"]).rolls("forceDoor")
    assert [each["faces"] for each in rolls[:2]] == [[5], [6]]
    assert [each["characterId"] for each in rolls] == ["ann", "bo", "cy"]


def test_faces_that_nothing_called_for_are_reported():
    told = Table.do(
        Delve("odd"), "forceDoor", {"characterIds": ["ann"]}, forceDoor=[1, 4], trap=[2]
    )
    assert told[-1]["rolls"] == [
        {"purpose": "forceDoor", "faces": [4]},
        {"purpose": "trap", "faces": [2]},
    ]
    assert told[-1]["text"] == "Faces not used: forceDoor [4]; trap [2]."


def test_an_impossible_face_or_an_unknown_purpose_is_an_error():
    with refused("impossibleFace"):
        Delve("odd").force(7)
    with pytest.raises(ValidationError, match="purpose"):
        Delve("odd").do("passTime", turns=1, dice={"weather": [1]})


def test_players_neither_supply_dice_nor_overrule():
    with refused("forbidden"):
        Delve("odd").do("forceDoor", PLAYER, characterIds=["ann"], dice={"forceDoor": [1]})
    with refused("forbidden"):
        Delve("odd").do("move", PLAYER, feet=10, overrule=True)


def test_one_seed_gives_one_game():
    def faces(seed):
        return Table.do(Delve("odd", seed=seed), "roll", {"dice": "20d6"})[0]["faces"]

    assert faces("a") == faces("a") != faces("b")


def test_a_secret_roll_does_not_shift_the_open_ones():
    plain, sly = Delve("odd"), Delve("odd")
    [secret] = Table.do(sly, "roll", {"dice": "20d6", "secret": True})
    [first], [second] = (Table.do(delve, "roll", {"dice": "20d6"}) for delve in (plain, sly))
    assert first["faces"] == second["faces"] != secret["faces"]


def test_the_referee_can_overrule_a_refusal_by_the_rules_and_it_is_logged(mapped):
    delve = Delve("odd", mapped, [ANN, BO, CY, DI])
    told = delve.force(6, 6, 6, 1, by=["ann", "bo", "cy", "di"], overrule=True)
    assert told.one("refusal.overruled")["code"] == "tooManyForcers"
    assert told.one("door.forced")["opened"]


def test_an_overruled_party_marches_on_and_still_owes_its_rest():
    delve = Delve("odd")
    delve.do("passTime", turns=5)
    assert delve.do("move", feet=480, overrule=True).has("party.moved")
    with refused("restRequired"):
        delve.do("move", feet=10)


def test_overruling_does_not_conjure_what_is_not_there():
    with refused("unknownExit"):
        Delve("odd", True).do("move", exitId="west", overrule=True)
