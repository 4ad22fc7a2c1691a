"""A referee with real dice is asked for each roll in turn, and nothing happens until the last."""

import pytest

from linkboy.game import limits
from linkboy.game.refusal import Refusal
from linkboy.game.rules.asking import RollNeeded
from tests.rules.delve import (
    ANN,
    NEEDLE,
    RIVAL,
    ROOK,
    WANDERERS,
    Delve,
    Told,
    person,
    refused,
    token_for,
)
from tests.support.table import Table, as_json

BOTH = {"characterIds": ["ann", "bo"]}


def entries(*answers):
    return [{"purpose": purpose, "faces": faces} for purpose, faces in answers]


def do(delve, name, **input):
    """`Delve.do` has a `dice` of its own, which `roll` needs for its input."""
    told = Told(Table.do(delve, name, input))
    assert not told.has("rolls.unused")
    return told


def question(delve, name, *answers, **input):
    """What is asked after those answers, with its `detail`. The game must stay as it was."""
    delve.session()  # A running clock catches up by itself.
    stored, logged = dict(delve.stored), len(delve.log)
    with pytest.raises(RollNeeded) as caught:
        do(delve, name, askForRolls=True, rolls=entries(*answers), **input)
    assert (delve.stored, len(delve.log)) == (stored, logged)
    return as_json(caught.value.roll) | {"detail": caught.value.detail}


def answer(delve, name, *throws, **input):
    """Gives the questions that took those faces, and what then happened."""
    asked, answers = [], []
    for faces in throws:
        asked.append(question(delve, name, *answers, **input))
        answers.append((asked[-1]["purpose"], faces))
    return asked, do(delve, name, askForRolls=True, rolls=entries(*answers), **input)


def fields(asked, *names):
    return [tuple(each[name] for name in names) for each in asked]


@pytest.mark.parametrize("mapped", [True, False])
def test_two_characters_under_one_purpose_get_their_own_faces(mapped):
    delve = Delve("odd", mapped)
    asked, told = answer(delve, "listen", [5], [1], **BOTH, **delve.door)
    assert asked[1] == {
        "purpose": "listen",
        "dice": "1d6",
        "sides": [6],
        "edge": None,
        "secret": True,
        "characterId": "bo",
        "partyId": "party",
        "group": None,
        "table": None,
        "subject": None,
        "areaId": None,
        "at": told.rolls("listen")[1]["at"],
        "version": 1,
        "detail": "Listen roll for Bo: roll 1d6, in secret.",
    }
    assert fields(told.rolls("listen"), "characterId", "faces") == [("ann", [5]), ("bo", [1])]


def test_a_command_that_rolls_nothing_is_just_done():
    assert Delve("odd").do("passTime", seconds=5, askForRolls=True).has("time.passed")


def test_a_trap_asks_for_its_spring_its_save_and_its_damage():
    delve = Delve("odd", True, [ANN], door=None, exit={"traps": [NEEDLE]})
    asked, told = answer(delve, "move", [1], [1], [3, 4], exitId="north")
    assert [each["detail"] for each in asked] == [
        "Trap roll for Ann (Needle): roll 1d6, in secret.",
        "Save roll for Ann (Needle): roll 1d20.",
        "Damage roll for Ann (Needle): roll 2d6.",
    ]
    assert told.one("trap.triggered")["damage"] == 7


def test_a_long_wait_asks_for_each_wandering_check_until_one_hits():
    table = {"name": "Crypt", "rows": [{"text": "1 bat"}, {"text": "2d4 rats"}]}
    delve = Delve("odd", house={"wandering": {"enabled": True, "table": table}})
    asked, told = answer(delve, "passTime", [1], [2], [6], [2], [4, 3], turns=9)
    assert fields(asked, "purpose", "at", "sides", "table", "subject") == [
        ("wandering", 600, [6], None, None),
        ("wandering", 1200, [6], None, None),
        ("wandering", 1800, [6], None, None),
        ("table", 1800, [2], "Crypt", None),
        ("table", 1800, [4, 4], None, "rats"),
    ]
    assert told.one("encounter.pending")["creatures"][0]["count"] == 7
    assert delve.elapsed == 1800


def test_each_group_and_rival_is_named_in_its_own_check():
    party = [ANN, person("bo", areaId="tomb"), ROOK]
    delve = Delve("odd", True, party, house=WANDERERS)
    Table.do(delve, "roll", {"dice": "1d6"}, RIVAL)  # Wanderers leave an idle party alone.
    asked, _ = answer(delve, "passTime", [1], [1], [1], turns=1)
    assert fields(asked, "partyId", "group", "detail") == [
        (
            "party",
            {"areaId": "hall", "characterIds": ["ann"]},
            "Wandering roll for Ann: roll 1d6, in secret.",
        ),
        (
            "party",
            {"areaId": "tomb", "characterIds": ["bo"]},
            "Wandering roll for Bo: roll 1d6, in secret.",
        ),
        ("rivals", None, "Wandering roll for Rivals: roll 1d6, in secret."),
    ]


def test_a_nested_table_and_the_dice_in_its_row_are_named():
    inner = {"id": "in", "name": "Sounds", "rows": [{"text": "1d4 knocks", "kind": "omen"}]}
    outer = {"id": "out", "name": "Signs", "dice": "1d8", "rows": [{"tableId": "in"}]}
    delve = Delve("odd", dungeon={"tables": [outer, inner]})
    asked, told = answer(delve, "rollTable", [8], [1], [3], tableId="out", secret=False)
    assert [each["detail"] for each in asked] == [
        "Table roll (Signs): roll 1d8.",
        "Table roll (Sounds): roll 1d1.",
        "Table roll (1d4 knocks): roll 1d4.",
    ]
    assert told.one("table.rolled")["results"] == ["3 knocks"]


@pytest.mark.parametrize(
    ("order", "sides", "faces", "result"),
    [
        ({"dice": "d66"}, [6, 6], [3, 5], 35),
        ({"dice": "d%"}, [100], [100], 100),
        ({"dice": "3d6kl2+1d4"}, [6, 6, 6, 4], [6, 1, 2, 4], 7),
        ({"dice": "1d20+1d4", "edge": "advantage"}, [20, 4, 20, 4], [3, 4, 15, 1], 16),
    ],
)
def test_one_question_has_every_die_of_a_roll(order, sides, faces, result):
    [asked], told = answer(Delve("odd"), "roll", faces, **order)
    assert (asked["dice"], asked["sides"]) == (order["dice"], sides)
    assert asked["edge"] == order.get("edge")
    assert told.one("dice.rolled")["result"] == result


def test_half_an_answer_is_asked_for_the_rest():
    asked, told = answer(Delve("odd"), "roll", [7], [12], dice="1d20", edge="disadvantage")
    assert fields(asked, "sides", "detail") == [
        ([20, 20], "Roll: roll 1d20 twice, for disadvantage."),
        ([20], "Roll: roll 1d20 twice, for disadvantage. Give the next 1 of its 2 dice."),
    ]
    assert told.one("dice.rolled")["result"] == 7


@pytest.mark.parametrize("faces", [[7], [1, 7]])
def test_an_impossible_face_is_refused_before_another_is_asked_for(faces):
    with pytest.raises(Refusal) as caught:
        do(Delve("odd"), "roll", dice="2d6", askForRolls=True, rolls=entries(("roll", faces)))
    assert caught.value.code == "impossibleFace"
    assert caught.value.detail == "A d6 has no face 7, which was given for 'roll'."


STOCKING = {
    "areaId": "tomb",
    "creatures": [{"name": "Ghoul", "count": "1d4+1"}],
    "treasure": [{"name": "Urn", "coins": "2d6*10"}],
}


def test_counts_and_coins_are_asked_for_among_many_edits():
    delve = Delve("odd", True)
    asked, told = answer(delve, "editMap", [3], [2, 5], edits=[{"stockArea": STOCKING}])
    assert fields(asked, "purpose", "sides", "subject", "areaId", "partyId") == [
        ("count", [4], "Ghoul", "tomb", None),
        ("coins", [6, 6], "Urn", "tomb", None),
    ]
    assert [each["result"] for each in told.one("amounts.rolled")["amounts"]] == [4, 70]


def test_a_table_among_many_edits_is_asked_for_in_its_turn():
    delve = Delve("odd", True, dungeon={"tables": [{"id": "t", "rows": [{"text": "1 bat"}] * 2}]})
    edits = [{"stockArea": STOCKING}, {"stockArea": {"areaId": "hall", "tableId": "t"}}]
    asked, _ = answer(delve, "editMap", [3], [2, 5], [2], edits=edits)
    assert [each["purpose"] for each in asked] == ["count", "coins", "table"]


def test_a_fault_in_a_later_edit_comes_before_a_count():
    edits = [{"stockArea": STOCKING}, {"stockArea": STOCKING | {"areaId": "nowhere"}}]
    with refused("unknownArea"):
        Delve("odd", True).do("editMap", edits=edits, askForRolls=True)


def test_a_rule_in_the_way_comes_before_the_dice_and_can_be_overruled():
    delve = Delve("odd", party=[person(id) for id in "abcd"])
    order = {"characterIds": list("abcd"), **delve.door}
    with refused("tooManyForcers"):
        delve.do("forceDoor", askForRolls=True, **order)
    assert question(delve, "forceDoor", overrule=True, **order)["characterId"] == "a"


def test_a_party_id_that_does_nothing_comes_before_the_dice():
    with refused("noEffect"):
        Delve("odd", house=WANDERERS).do("passTime", turns=1, partyId="party", askForRolls=True)


def test_a_player_cannot_ask():
    with refused("forbidden"):
        Delve("odd").do("listen", token_for("ann"), characterIds=["ann"], askForRolls=True)


def test_asking_and_answering_leave_the_services_dice_where_they_were():
    delve, twin = Delve("odd"), Delve("odd")
    answer(delve, "roll", [1] * 9, dice="9d20")
    assert do(delve, "roll", dice="9d20") == do(twin, "roll", dice="9d20")


def test_after_an_undo_it_is_asked_afresh():
    delve = Delve("odd")
    answer(delve, "listen", [1], characterIds=["ann"], **delve.door)
    delve.do("undo", askForRolls=True)
    _, told = answer(delve, "listen", [6], characterIds=["ann"], **delve.door)
    assert told.one("dice.rolled")["faces"] == [6]


def test_what_falls_due_while_the_referee_rolls_takes_none_of_the_faces():
    delve = Delve("odd", house=WANDERERS | {"clock": {"mode": "realtime"}})
    delve.do("resume")
    first = question(delve, "checkWandering")
    delve.wait(601)
    [by_the_clock] = delve.heard().rolls("wandering")
    assert by_the_clock["at"] == 600
    assert question(delve, "checkWandering")["version"] == first["version"] + 1
    told = delve.do("checkWandering", askForRolls=True, dice={"wandering": [2]})
    assert fields(told.rolls("wandering"), "at", "faces") == [(601, [2])]


def test_a_backdated_pause_asks_for_no_check_that_was_made_already():
    delve = Delve("odd", house=WANDERERS | {"clock": {"mode": "realtime"}})
    delve.do("resume")
    delve.wait(700)
    assert delve.heard().rolls("wandering")
    delve.do("pause", backdateSeconds=50, askForRolls=True)
    assert delve.elapsed == 650


def test_nothing_is_asked_that_the_rolls_have_no_room_for():
    delve = Delve("odd", house=WANDERERS)
    full, turns = [("wandering", [1])] * limits.ROLLS, limits.ROLLS + 1
    assert question(delve, "passTime", *full[1:], turns=turns)["at"] == limits.ROLLS * 600
    with refused("limitExceeded"):
        delve.do("passTime", turns=turns, askForRolls=True, rolls=entries(*full))
    joined = ("wandering", [1] * limits.ROLLS)
    assert question(delve, "passTime", joined, turns=turns)["at"] == turns * 600


def test_a_roll_too_large_for_one_entry_is_asked_for_in_two():
    ones = [1] * limits.DICE
    order = {"dice": f"{limits.DICE}d6", "edge": "advantage"}
    asked, _ = answer(Delve("odd"), "roll", ones, ones, **order)
    assert [len(each["sides"]) for each in asked] == [limits.DICE] * 2


@pytest.mark.parametrize(("doors", "rolled"), [({}, ["spike"]), ({"slip": None}, [])])
def test_a_running_clock_tries_a_spike_unasked_unless_spikes_do_not_slip(doors, rolled):
    house = {"clock": {"mode": "realtime"}, "doors": doors}
    delve = Delve("odd", True, house=house, door={"stuck": False})
    delve.do("openDoor", characterId="ann", exitId="north")
    delve.do("spikeDoor", characterId="ann", exitId="north", position="open")
    delve.do("resume")
    delve.wait(700)
    assert [each["purpose"] for each in delve.heard() if each["type"] == "dice.rolled"] == rolled
