"""A bar has a side, and a door may have a target of its own."""

import pytest

from linkboy.game.play import REFEREE
from tests.rules.delve import ANN, BO, CY, Delve, labels, offered, refused, token_for
from tests.support.table import PLAYER

BARRED = {"stuck": False, "barred": True}
TARGETS = {"doors": {"force": {"dice": "1d20", "passes": "atLeast", "target": 11, "takesDc": True}}}


def bar(delve, name, id="ann", **more):
    return delve.do(name, token_for(id), characterId=id, **delve.door | more)


@pytest.mark.parametrize("ruleset", ["odd", "lumina"])
def test_from_its_side_anyone_lifts_a_bar_and_drops_it_again(ruleset):
    delve = Delve(ruleset, True, door=BARRED | {"barSide": "hall"})
    assert labels(delve, "liftBar", PLAYER) == ["Lift the bar from the north door"]
    assert bar(delve, "liftBar").one("bar.lifted")["exitId"] == "north"
    assert (labels(delve, "liftBar"), labels(delve, "dropBar")) == ([], ["Bar the north door"])
    assert bar(delve, "dropBar").one("door.barred")["text"] == "The north door is barred."
    with refused("doorBarred"):
        delve.do("move", PLAYER, exitId="north")


@pytest.mark.parametrize("side", ["tomb", None])
def test_from_the_other_side_or_with_no_side_it_holds(side):
    delve = Delve("odd", True, door=BARRED | {"barSide": side})
    assert labels(delve, "liftBar") == []
    with refused("doorBarred"):
        bar(delve, "liftBar")
    delve.do("unlockDoor", characterId="ann", exitId="north")
    with refused("noBar"):
        bar(delve, "dropBar")
    assert delve.do("move", exitId="north").has("party.moved")


def test_a_companion_beyond_the_door_lets_the_others_in():
    delve = Delve("odd", True, door=BARRED | {"barSide": "tomb"})
    delve.do("placeParty", characterIds=["bo"], areaId="tomb")
    bar(delve, "liftBar", "bo")
    assert delve.do("move", token_for("ann"), exitId="north").has("party.moved")


def test_a_bar_needs_a_shut_door_and_a_lifted_bar_is_not_lifted_again():
    delve = Delve("odd", True, door={"open": True, "barSide": "hall"})
    for name, code in (("dropBar", "doorOpen"), ("liftBar", "noBar")):
        with refused(code):
            bar(delve, name)


def test_a_bar_that_the_party_drops_keeps_creatures_out(mapped):
    delve = Delve("odd", mapped, door={"barSide": "hall"})
    bar(delve, "dropBar")
    assert delve.do("creaturesOpenDoor", **delve.door).has("door.rattled")
    bar(delve, "liftBar")
    assert delve.do("creaturesOpenDoor", **delve.door).has("door.opened")


@pytest.mark.parametrize(("side", "still_barred"), [("tomb", False), (None, True)])
def test_creatures_lift_a_bar_on_their_own_side(side, still_barred):
    delve = Delve("odd", True, door=BARRED | {"barSide": side})
    assert delve.do("creaturesOpenDoor", exitId="north").has("door.opened")
    assert delve.door_state()["barred"] is still_barred


def test_the_referee_can_allow_a_bar_that_is_made_on_the_spot():
    delve = Delve("odd", True)
    delve.do("dropBar", characterId="ann", exitId="north", overrule=True)
    assert bar(delve, "liftBar", "bo").has("bar.lifted")


def test_a_bar_is_at_one_end_of_its_exit():
    with pytest.raises(ValueError, match="'north' has its bar in 'attic', which is neither"):
        Delve("odd", True, door={"barSide": "attic"})
    with refused("notAnEnd"):
        Delve("odd", True).do("editExit", exitId="north", door={"barSide": "attic"})


@pytest.mark.parametrize(("face", "opened"), [(15, False), (16, True)])
def test_a_door_is_forced_against_its_own_target(mapped, face, opened):
    delve = Delve("odd", mapped, house=TARGETS, door={"dc": 16})
    assert delve.force(face, **delve.facts(dc=16)).one("door.forced")["opened"] is opened


def test_a_door_off_the_map_keeps_the_target_that_it_was_given():
    delve = Delve("odd", house=TARGETS)
    delve.force(1, dc=16)
    assert delve.force(15).one("roll.judged")["target"] == 16


def test_only_the_referee_learns_a_doors_target():
    hard, easy = (Delve("odd", True, house=TARGETS, door={"dc": dc}) for dc in (16, 6))
    for by, odds in ((REFEREE, ("opens", "1/4")), (PLAYER, ("opensUsual", "1/2"))):
        [quoted] = offered(hard, "forceDoor", by)[0]["odds"]
        assert (quoted["outcome"], quoted["chance"]) == odds
    for delve in (hard, easy):
        delve.force(1)
    [roll] = hard.heard(PLAYER).rolls("forceDoor")
    assert (roll["faces"], roll["target"], roll["passed"]) == ([1], None, False)
    for look in (Delve.actions, Delve.map, Delve.heard):
        assert look(hard, PLAYER) == look(easy, PLAYER)


def test_the_referee_changes_and_clears_a_doors_target():
    delve = Delve("odd", True, house=TARGETS)
    for dc, target in ((18, 18), (None, 11)):
        delve.do("editExit", exitId="north", door={"dc": dc})
        assert delve.map()["exits"][0]["referee"]["dc"] == dc
        assert delve.force(1).one("roll.judged")["target"] == target


def test_a_dungeon_keeps_a_doors_target_until_the_rules_read_it():
    delve = Delve("odd", True, door={"dc": 12})
    delve.do("editExit", exitId="north", door={"dc": 16})
    assert delve.force(6).rolls("forceDoor")[0]["target"] == 2
    delve.do("changeHouseRules", houseRules=TARGETS)
    assert delve.force(15).one("roll.judged")["target"] == 16


@pytest.mark.parametrize(("id", "side"), [("ann", "north"), ("bo", "south")])
def test_a_door_between_two_groups_is_told_of_once_from_the_side_that_uses_it(id, side):
    delve = Delve("odd", True, [ANN, BO | {"areaId": "tomb"}], door={"stuck": False})
    delve.do("openDoor", characterId="bo" if id == "ann" else "ann", exitId="north")
    shut = bar(delve, "shutDoor", id).one("door.shut")
    assert shut["text"] == f"{id.title()}: The {side} door shuts."
    assert shut["group"]["characterIds"] == [id]


def test_a_door_that_shuts_by_itself_is_told_of_as_its_groups():
    delve = Delve("odd", party=[ANN, BO, CY | {"areaId": "crypt"}])
    delve.force(1, by=["cy"])
    shut = delve.do("passTime", turns=1).one("door.shut")
    assert shut["text"] == 'Cy: The door "north" shuts.'


@pytest.mark.parametrize(("edge", "opened"), [("advantage", True), ("disadvantage", False)])
def test_an_edge_rolls_twice(edge, opened):
    assert Delve("odd").force(6, 1, edge=edge).one("door.forced")["opened"] is opened


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: Delve("odd").force(1, dc=12),
        lambda: Delve("odd", True, door={"stuck": False}).force(1, edge="advantage"),
    ],
)
def test_a_target_or_an_edge_that_no_roll_would_read_is_refused(attempt):
    with refused("noEffect"):
        attempt()
