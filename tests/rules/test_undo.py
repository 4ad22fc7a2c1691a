"""Commands are taken back and put back, and those who heard of them are told."""

import json
from pathlib import Path

import pytest

from linkboy.game.rules import undo_steps
from linkboy.game.state.game import Span
from tests.rules.delve import ANN, RIVAL, ROOK, TURN, Delve, labels, refused, sentences
from tests.support.table import PLAYER, Table


def steps(delve):
    referee = delve.session()["referee"]
    return referee["undoSteps"], referee["redoSteps"]


def test_commands_are_undone_last_first_and_redone_in_order():
    delve = Delve("odd")
    for turns in (1, 2):
        delve.do("passTime", turns=turns)
    for name, turns in (("undo", 1), ("undo", 0), ("redo", 1), ("redo", 3), ("undo", 1)):
        delve.do(name)
        assert delve.elapsed == turns * TURN


def test_a_new_game_has_nothing_to_undo_or_redo():
    with refused("nothingToUndo"):
        Delve("odd").do("undo")
    with refused("nothingToRedo"):
        Delve("odd").do("redo")


def test_any_other_command_gives_up_the_chance_to_redo():
    delve = Delve("odd")
    delve.kindle()
    delve.do("undo")
    assert steps(delve) == (0, 1)
    delve.do("note", text="Onward.")
    assert steps(delve) == (1, 0)


def test_the_sixty_fifth_step_pushes_out_the_oldest_and_a_step_after_an_undo_pushes_out_none():
    delve = Delve("odd")
    for _ in range(65):
        delve.do("note", text="Onward.")
    assert steps(delve) == (64, 0)
    delve.do("undo")
    delve.do("note", text="Back.")
    assert steps(delve) == (64, 0)


def test_undo_and_redo_are_offered_while_there_is_a_step_for_them():
    delve = Delve("odd")
    delve.kindle()
    assert labels(delve, "undo") + labels(delve, "redo") == ["Undo"]
    delve.do("undo")
    assert labels(delve, "undo") + labels(delve, "redo") == ["Redo"]


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("move", {"exitId": "north"}),
        ("addArea", {"area": {"id": "well"}}),
        ("removeArea", {"areaId": "tomb"}),
        ("changeHouseRules", {"houseRules": {"clock": {"turnSeconds": 60}}}),
    ],
)
def test_undo_and_redo_put_the_session_and_the_maps_back_as_they_were(name, order):
    delve = Delve("odd", True, door=None)

    def views():
        return delve.session(PLAYER) | {"version": None}, delve.map(), delve.map(PLAYER)

    before = views()
    delve.do(name, **order)
    after = views()
    delve.do("undo")
    assert views() == before != after
    delve.do("redo")
    assert views() == after


@pytest.mark.parametrize(("name", "verb"), [("undo", "takes back"), ("redo", "puts back")])
@pytest.mark.parametrize(
    ("command", "order", "hearers", "words"),
    [
        ("passTime", {"turns": 1}, [PLAYER, RIVAL], "a step: Time passes: 10 minutes."),
        ("note", {"text": "Hm.", "partyId": "rivals"}, [RIVAL], "a note."),
        ("note", {"text": "Hm.", "secret": True}, [], None),
    ],
)
def test_only_a_party_that_heard_of_a_command_hears_it_undone_or_redone(
    name, verb, command, order, hearers, words
):
    delve = Delve("odd", party=[ANN, ROOK])
    delve.do(command, **order)
    told = {each: delve.do(each) for each in ("undo", "redo")}[name]
    assert told[0]["procedure"] == command
    for by, whose in ((PLAYER, ""), (RIVAL, "Rivals: ")):
        heard = sentences(delve.heard(by).all(told[0]["type"]))
        assert heard == ([f"{whose}The referee {verb} {words}"] if by in hearers else [])


def test_a_clock_that_moves_only_by_actions_is_wound_to_and_fro_with_no_word_of_it():
    delve = Delve("odd")
    delve.do("move", feet=60)
    assert sentences(delve.do("undo") + delve.do("redo")) == [
        "The referee takes back move.",
        "The referee takes back a step: Ann and Bo go 60 feet.",
        "The referee puts back move.",
        "The referee puts back a step: Ann and Bo go 60 feet.",
    ]


def test_a_roll_after_undo_and_redo_is_the_one_that_would_have_come_next():
    def roll(delve):
        return Table.do(delve, "roll", {"dice": "9d20"})[0]["faces"]

    straight, fickle = Delve("odd"), Delve("odd")
    for delve in (straight, fickle):
        roll(delve)
        roll(delve)
    for name in ("undo", "undo", "redo"):
        fickle.do(name)
    assert roll(fickle) == roll(straight)


def test_a_copy_of_the_game_can_undo_and_redo_as_far_as_the_game_could():
    delve = Delve("odd")
    for _ in range(3):
        delve.do("passTime", turns=1)
    delve.do("undo")
    copy = delve.imported()
    for name, turns in (("redo", 3), ("undo", 2), ("undo", 1), ("undo", 0)):
        copy.do(name)
        assert copy.elapsed == turns * TURN


@pytest.mark.parametrize("step", [1, 2])
def test_an_export_that_lacks_a_step_for_undo_or_redo_is_refused(step):
    delve = Delve("odd")
    for _ in range(2):
        delve.do("passTime", turns=1)
    delve.do("undo")
    document = json.loads(delve.exported())
    del document["records"][f"step/{step}"]
    with refused("badExport"):
        delve.imported(json.dumps(document).encode())


def test_undo_opens_again_a_door_that_has_shut_by_itself_since():
    delve = Delve("odd", True, house={"clock": {"mode": "realtime"}})
    delve.force(1)
    delve.do("resume")
    delve.wait(TURN)
    assert not delve.door_state()["open"]
    delve.do("undo")
    assert delve.door_state()["open"]


def test_a_party_hears_of_the_deed_that_is_undone_and_not_of_what_fell_due_during_it():
    delve = Delve("odd")
    delve.do("kindleLight", characterId="ann", kind="torch", seconds=60)
    assert delve.do("move", feet=60).has("light.expired")
    assert sentences(delve.do("undo"))[1] == "The referee takes back a step: Ann and Bo go 60 feet."


def players_move(delve, count):
    for _ in range(count):
        Table.do(delve, "move", {"feet": 10}, PLAYER)


@pytest.mark.parametrize("count", [63, 64, 65, 110, 111, 300])
@pytest.mark.parametrize("earlier", [0, 70])
def test_no_number_of_players_commands_puts_the_referees_steps_beyond_undo(count, earlier):
    delve = Delve("odd", house={"rest": {"afterTurns": None}, "wandering": {"enabled": False}})
    for _ in range(earlier + 1):
        delve.do("passTime", turns=1)
    players_move(delve, count)
    end, move = delve.elapsed, (delve.elapsed - (earlier + 1) * TURN) / count
    delve = delve.imported()

    times = [end]
    while steps(delve)[0]:
        Table.do(delve, "undo")
        times.append(delve.elapsed)
    assert times[:17] == pytest.approx([end - n * move for n in range(17)])
    referees = [turns * TURN for turns in range(earlier + 1, max(-1, earlier - 32), -1)]
    assert [time for time in times if time <= referees[0]][: len(referees)] == referees
    while steps(delve)[1]:
        Table.do(delve, "redo")
    assert delve.elapsed == end


def test_players_commands_that_were_folded_are_undone_as_one_with_all_their_entries():
    delve = Delve("odd", mapped=True)
    delve.do("passTime", turns=1)
    first, before = len(delve.log) + 1, delve.map(PLAYER)
    Table.do(delve, "kindleLight", {"characterId": "ann", "kind": "torch"}, PLAYER)
    for _ in range(63):
        Table.do(delve, "note", {"text": "Spam."}, PLAYER)
    assert delve.map(PLAYER) != before
    for _ in range(17):
        delve.do("undo")
    assert sentences(delve.do("undo")) == [
        "The referee takes back the players' earlier commands.",
        "The referee takes back many steps.",
    ]
    assert delve.map(PLAYER) == before
    assert delve.read(undo_steps.undone)[-1] == Span(first, first + 46)


def test_the_step_before_one_that_the_referee_undid_is_kept_too():
    delve = Delve("odd")
    delve.do("passTime", turns=1)
    for _ in range(2):
        for _ in range(50):
            Table.do(delve, "roll", {"dice": "d6"}, PLAYER)
        delve.do("note", text="Oops.")
        delve.do("undo")
    while steps(delve)[0]:
        delve.do("undo")
    assert delve.elapsed == 0


def test_players_cannot_crowd_out_the_last_step_of_a_game_from_the_release():
    export = Path(__file__).parents[1] / "formats/0.2.0/bx/export.json"
    table = Delve("odd").imported(export.read_bytes())
    for _ in range(70):
        table.do("note", PLAYER, text="More")
    undone = [table.do("undo")[0] for _ in range(table.session()["referee"]["undoSteps"])]
    assert "search" in [each["procedure"] for each in undone]
    assert "The referee takes back a step." in sentences(table.heard(PLAYER))
