"""Those who are down or dead do nothing, and are carried or left with their gear."""

from contextlib import suppress

import pytest

from linkboy import rulesets
from linkboy.game.catalog import PROCEDURES
from linkboy.game.refusal import Refusal
from linkboy.game.setup import EXAMPLE
from tests.rules.delve import (
    ANN,
    BO,
    CY,
    GOBLINS,
    RIVAL,
    ROOK,
    WANDERERS,
    Delve,
    inputs,
    labels,
    person,
    places,
    refused,
    sentences,
    token_for,
)
from tests.support.table import PLAYER, Table

PIP = person("pip", employerId="ann")
GEAR = {"coins": 90, "items": [{"name": "Ring"}], "supplies": {"torch": 2, "oil": 1, "lantern": 1}}
COUNTED = {"supplies": {"torch": 1}}
# These are the referee's doings, which name a character but ask nothing of them.
DONE_TO_THEM = {"editCharacter", "removeCharacter", "startTimer"}
# The referee may have a body hauled in or out.
OVERRULED = {"leaveDungeon", "enterDungeon"}
# One who is down may have to save against death.
ROLLS = {"roll", "dangerRoll", "situationRoll"}


def fell(delve, id="bo", status="down"):
    return delve.do("editCharacter", characterId=id, status=status)


def rise(delve, id="bo"):
    return fell(delve, id, "active")


def open_rooms(ruleset="odd", party=(ANN, BO), **more):
    return Delve(ruleset, True, party, door=None, **more)


def to_come(delve):
    round = delve.session()["round"]
    return round and [round["characterId"], *round["waitingIds"]]


def in_encounters(delve):
    return [each["characterIds"] for each in delve.session()["referee"]["encounters"]]


def gear_of(delve, id, by):
    who = delve.character(id, by)
    return who["coins"], [each["name"] for each in who["items"]], who["supplies"]


def actors(procedure):
    example = procedure.example
    return [*example.get("characterIds", ()), *filter(None, [example.get("characterId")])]


def deeds():
    """Each procedure that names who does it, with an example that names someone."""
    for name, procedure in PROCEDURES.items():
        fields = procedure.input.model_fields
        if name in DONE_TO_THEM:
            continue
        if actors(procedure):
            yield name, procedure.example, actors(procedure)[0]
        elif "character_id" in fields:
            yield name, procedure.example | {"characterId": "mira"}, "mira"
        elif "character_ids" in fields and not procedure.referee_only:
            yield name, procedure.example | {"characterIds": ["mira"]}, "mira"


@pytest.mark.parametrize(
    ("name", "order", "id", "status"),
    [
        pytest.param(name, order, id, status, id=f"{name}-{status}")
        for name, order, id in deeds()
        for status in (["dead"] if name in ROLLS else ["down", "dead"])
    ],
)
def test_no_procedure_lets_them_act_and_few_can_be_overruled(name, order, id, status):
    procedure = PROCEDURES[name]
    table = Table(EXAMPLE | {"ruleset": procedure.example_ruleset}, cold=False)
    for earlier in procedure.after:
        table.do(earlier, PROCEDURES[earlier].example)
    table.do("editCharacter", {"characterId": id, "status": status})
    with pytest.raises(Refusal) as caught:
        table.do(name, order | {"overrule": name not in OVERRULED})
    left_the_fight = {"noEncounter", "notFleeing"} if "startEncounter" in procedure.after else ()
    assert caught.value.code in {"notActive", *left_the_fight}


@pytest.mark.parametrize("ruleset", rulesets.IDS)
def test_they_are_offered_nothing_and_can_do_nothing_with_their_own_token(ruleset, mapped):
    delve = Delve(ruleset, mapped, [ANN | GEAR, BO])
    delve.kindle()
    before = delve.actions(token_for("ann"))
    fell(delve, "ann")
    assert delve.actions(token_for("ann")) == []
    done = []
    for each in before:
        with suppress(Refusal):
            done += delve.do(each["procedure"], token_for("ann"), **each["input"])
    assert (bool(before), done) == (True, [])


def test_each_change_of_status_has_its_own_event_and_only_the_referee_makes_it():
    delve = Delve("odd")
    told = [fell(delve, status=each) for each in ("down", "dead", "active")]
    assert [sentences(each) for each in told] == [
        ["Bo is down."],
        ["Bo is dead."],
        ["Bo is up again."],
    ]
    assert (told[1][0]["was"], told[1][0]["status"]) == ("down", "dead")
    with refused("forbidden"):
        delve.do("editCharacter", PLAYER, characterId="bo", status="dead")


def test_going_down_lets_go_of_a_light_a_door_and_the_callers_post(mapped):
    delve = Delve("odd", mapped, parties=[{"id": "party", "callerId": "ann"}])
    delve.kindle()
    delve.force(1)
    delve.do("holdDoor", characterId="ann", **delve.door)
    fell(delve, "ann")
    assert (delve.light()["holderId"], delve.light()["state"]) == (None, "burning")
    assert delve.session()["parties"][0]["callerId"] is None
    assert delve.do("passTime", turns=1).has("door.shut")
    with refused("notActive"):
        delve.do("editParty", callerId="ann")


@pytest.mark.parametrize("id", ["ann", "bo"])
def test_aid_ends_when_either_falls(id):
    delve = Delve("lumina")
    delve.kindle()
    delve.do("aid", characterId="ann", aidingId="bo")
    fell(delve, id)
    assert delve.character("ann")["aidingId"] is None


def test_the_turn_passes_on_and_one_who_gets_up_does_not_take_it_back():
    delve = Delve("lumina", party=[ANN, BO, CY])
    assert fell(delve, "ann").one("turn.began")["characterId"] == "bo"
    assert not fell(delve, "cy").has("turn.began")
    rise(delve, "ann")
    rise(delve, "cy")
    assert to_come(delve) == ["bo", "cy"]
    delve.do("endRound")
    assert to_come(delve) == ["ann", "bo", "cy"]


def test_a_change_of_seat_tells_whose_turn_it_now_is():
    told = Delve("lumina").do("editCharacter", characterId="bo", seat=0)
    assert told.one("turn.began")["characterId"] == "bo"


def test_a_hireling_takes_the_seat_of_an_employer_who_is_down():
    delve = Delve("lumina", party=[ANN, BO, PIP])
    fell(delve, "ann")
    assert inputs(delve, "endTurn", token_for("ann")) == [{"characterId": "pip"}]
    delve.do("act", token_for("ann"), characterIds=["pip"], name="bind her wounds")
    delve.do("endTurn", token_for("ann"), characterId="pip")
    assert to_come(delve) == ["bo"]


def test_a_hireling_gets_no_second_turn_from_an_employers_fall():
    delve = Delve("lumina", party=[ANN, BO, PIP])
    delve.do("endTurn", characterId="ann")
    fell(delve, "ann")
    assert to_come(delve) == ["bo"]


def test_neither_the_fallen_nor_those_outside_roll_against_the_dark():
    delve = Delve("lumina", party=[ANN, BO, CY])
    fell(delve)
    delve.do("leaveDungeon", characterIds=["cy"])
    assert [roll["characterId"] for roll in delve.do("endRound").rolls("danger")] == ["ann"]


def test_an_encounter_outside_needs_its_creatures_and_is_not_in_the_dark():
    delve = Delve("lumina", True, [ANN])
    delve.do("leaveDungeon")
    for name, code in (("startEncounter", "needsCreatures"), ("checkWandering", "outside")):
        with refused(code):
            delve.do(name)
    met = delve.meet()
    assert (met["seen"], met["partySurprised"]) == (GOBLINS, False)


def test_a_body_left_behind_splits_nothing_draws_no_check_and_never_tires():
    delve = open_rooms(house=WANDERERS)
    fell(delve)
    delve.do("move", exitId="north")
    told = delve.do("passTime", turns=6, dice={"wandering": [1] * 6})
    concerned = told.all("wandering.checked") + told.all("rest.due")
    assert [each["characterIds"] for each in concerned] == [["ann"]] * 7
    assert delve.do("rest").one("rest.taken")["characterIds"] == ["ann"]
    assert not rise(delve).has("rest.due")


def test_a_body_is_placed_only_by_name_or_with_its_bearer(mapped):
    delve = Delve("odd", mapped, [ANN, BO, CY])
    start = places(delve)["ann"]
    fell(delve)
    fell(delve, "cy")
    delve.do("carryBody", characterId="ann", bodyId="bo")
    delve.do("placeParty", areaId="tomb")
    assert places(delve) == {"ann": "tomb", "bo": "tomb", "cy": start}
    delve.do("placeParty", characterIds=["bo"])
    assert (places(delve)["bo"], delve.character("ann")["carryingId"]) == (start, None)
    assert [each["bodyId"] for each in delve.do("placeParty").all("body.found")] == ["bo", "cy"]


def test_a_body_that_is_placed_sees_nothing_and_joins_no_encounter():
    delve = open_rooms(party=[ANN | {"areaId": "tomb"}, BO])
    delve.meet(characterIds=["ann"])
    fell(delve)
    told = delve.do("placeParty", characterIds=["bo"], areaId="tomb")
    assert [each["type"] for each in told] == ["party.placed", "body.found"]
    assert in_encounters(delve) == [["ann"]]


def test_a_body_keeps_its_area_on_the_map_and_comes_onto_a_new_one():
    delve = Delve("odd")
    fell(delve)
    for id in ("hall", "tomb"):
        delve.do("addArea", area={"id": id, "name": id})
    delve.do("placeParty", areaId="tomb")
    with refused("areaOccupied"):
        delve.do("removeArea", areaId="hall")


@pytest.mark.parametrize(("coins", "movement"), [(0, 6), (800, 5), (3001, 0)])
def test_a_body_and_its_coins_slow_the_bearer(coins, movement):
    delve = open_rooms(party=[ANN, BO | {"coins": coins}])
    fell(delve)
    assert labels(delve, "carryBody", PLAYER) == ["Ann carries Bo"]
    delve.do("carryBody", PLAYER, characterId="ann", bodyId="bo")
    assert delve.imported().character("ann")["movement"] == movement
    delve.do("putDownBody", PLAYER, **inputs(delve, "putDownBody", PLAYER)[0])
    assert delve.character("ann")["movement"] == 12


def test_a_carried_body_goes_along_and_springs_no_trap():
    delve = open_rooms(tomb={"traps": [{"name": "Pit"}]})
    fell(delve)
    delve.do("carryBody", characterId="ann", bodyId="bo")
    told = delve.do("move", exitId="north", dice={"trap": [6]})
    assert (len(told.rolls("trap")), told.has("body.found")) == (1, False)
    assert (places(delve), delve.elapsed) == ({"ann": "tomb", "bo": "tomb"}, 300)


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("editCharacter", {"characterId": "ann", "status": "down"}),
        ("editCharacter", {"characterId": "bo", "status": "active"}),
        ("removeCharacter", {"characterId": "bo"}),
        ("carryBody", {"characterId": "cy", "bodyId": "bo"}),
        ("undo", {}),
    ],
)
def test_carrying_ends(name, order):
    delve = Delve("odd", party=[ANN, BO | {"status": "down"}, CY])
    delve.do("carryBody", characterId="ann", bodyId="bo")
    delve.do(name, **order)
    assert (delve.character("ann")["carryingId"], delve.character("ann")["movement"]) == (None, 12)


@pytest.mark.parametrize(
    ("body", "code"), [("cy", "alreadyCarrying"), ("ann", "notDown"), ("di", "outOfReach")]
)
def test_only_one_body_that_lies_here_is_carried(body, code):
    dead = {"status": "dead"}
    delve = open_rooms(party=[ANN, BO | dead, CY | dead, person("di", areaId="tomb") | dead])
    delve.do("carryBody", characterId="ann", bodyId="bo")
    with refused(code):
        delve.do("carryBody", characterId="ann", bodyId=body)


def test_a_companion_takes_everything(mapped):
    delve = Delve("odd", mapped, [ANN | COUNTED, BO | GEAR])
    delve.kindle("bo", "lantern")
    delve.do("douseLight", lightId="lantern")
    stock = delve.character("bo")["supplies"]
    fell(delve, status="dead")
    delve.do("takeFromBody", PLAYER, **inputs(delve, "takeFromBody", PLAYER)[0])
    coins, items, supplies = gear_of(delve, "ann", PLAYER)
    assert (coins, items, supplies["torch"]) == (90, ["Ring"], 3)
    assert gear_of(delve, "bo", PLAYER) == (0, [], dict.fromkeys(stock, 0))
    assert (delve.light("lantern")["holderId"], labels(delve, "takeFromBody")) == ("ann", [])


@pytest.mark.parametrize(
    ("part", "taken"),
    [
        ({"coins": 40}, (40, [], {"torch": 1})),
        ({"itemId": "ring"}, (0, ["Ring"], {"torch": 1})),
        ({"supplies": {"Torch": 1}}, (0, [], {"torch": 2})),
    ],
)
def test_a_companion_takes_a_named_part(part, taken):
    delve = Delve("odd", party=[ANN | COUNTED, BO | GEAR | {"status": "dead"}])
    delve.do("takeFromBody", characterId="ann", bodyId="bo", **part)
    assert gear_of(delve, "ann", PLAYER) == taken


@pytest.mark.parametrize(
    ("taker", "part", "code"),
    [
        ("ann", {"coins": 91}, "notEnoughCoins"),
        ("ann", {"itemId": "gem"}, "unknownItem"),
        ("ann", {"supplies": {"torch": 3}}, "noSupplies"),
        ("ann", {"supplies": {}}, "noEffect"),
        ("ann", {"lights": True}, "noEffect"),
        ("cy", {"supplies": {"torch": 1}}, "notCounted"),
    ],
)
def test_what_is_not_there_is_not_taken(taker, part, code):
    delve = Delve("odd", party=[ANN | COUNTED, BO | GEAR | {"status": "dead"}, CY])
    with refused(code):
        delve.do("takeFromBody", characterId=taker, bodyId="bo", **part)


def test_a_rival_with_a_light_robs_a_body_and_its_party_learns_so_only_on_coming_back():
    body = BO | GEAR | {"areaId": "tomb"}
    delve = open_rooms(party=[ANN, body, ROOK | COUNTED])
    delve.kindle("bo", "lantern")
    delve.do("douseLight", lightId="lantern")
    fell(delve, status="dead")
    delve.do("move", RIVAL, exitId="north")
    before = delve.session(PLAYER) | {"version": 0}, delve.heard(PLAYER), delve.actions(PLAYER)
    with refused("unknownCharacter"):
        delve.do("takeFromBody", RIVAL, characterId="rook", bodyId="bo")
    found = delve.do("kindleLight", RIVAL, characterId="rook").one("body.found")
    assert (found["text"], found["coins"]) == ("Rivals: Bo lies here, dead.", 90)
    with refused("differentParties"):
        delve.do("carryBody", RIVAL, characterId="rook", bodyId="bo")
    delve.do("takeFromBody", RIVAL, characterId="rook", bodyId="bo")
    assert gear_of(delve, "rook", RIVAL)[:2] == (90, ["Ring"])
    delve = delve.imported()
    after = delve.session(PLAYER) | {"version": 0}, delve.heard(PLAYER), delve.actions(PLAYER)
    assert after == before
    assert delve.do("move", PLAYER, exitId="north").one("body.found")["coins"] == 0
    assert gear_of(delve, "bo", PLAYER)[:2] == (0, [])


def test_companions_who_stand_by_see_a_rival_rob_the_body():
    delve = open_rooms(party=[ANN, BO | GEAR | {"status": "dead"}, ROOK])
    delve.kindle()
    delve.do("takeFromBody", RIVAL, characterId="rook", bodyId="bo")
    assert (
        delve.heard(PLAYER).one("body.stripped")["text"] == "Rook takes from Bo: 90 coins and Ring."
    )


def test_the_fallen_leave_an_encounter_and_come_back_into_it():
    delve = Delve("odd")
    delve.meet()
    delve.do("startTimer", name="Bleeding", characterId="bo", rounds=1)
    fell(delve)
    assert in_encounters(delve) == [["ann"]]
    assert delve.do("endRound").has("timer.expired")
    rise(delve)
    assert in_encounters(delve) == [["ann", "bo"]]


@pytest.mark.parametrize("ruleset", rulesets.IDS)
def test_when_all_have_fallen_the_referee_plays_on_and_a_newcomer_starts_afresh(ruleset, mapped):
    delve = Delve(ruleset, mapped, house=WANDERERS)
    delve.meet()
    fell(delve, "ann", "dead")
    fell(delve, "bo", "dead")
    assert delve.actions(PLAYER) == []
    for name in ("endRound", "endEncounter"):
        delve.do(name, **inputs(delve, name)[0])
    assert [each["type"] for each in delve.do("passTime", turns=12)] == ["time.passed"]
    delve.do("addCharacter", character=CY)
    assert delve.do("act", PLAYER, characterIds=["cy"], name="mourn").has("action.taken")


def test_a_companion_who_walks_in_on_the_last_to_fall_takes_over_the_encounter():
    delve = open_rooms(party=[ANN, BO | {"areaId": "tomb"}])
    delve.meet(characterIds=["bo"])
    fell(delve)
    delve.do("move", exitId="north")
    assert in_encounters(delve) == [["ann"]]


def test_the_last_to_fall_is_caught_and_owes_no_rest():
    told = fell(Delve("odd", party=[BO]).chased())
    assert (told.one("pursuit.ended")["reason"], told.has("rest.due")) == ("caught", False)


def test_creatures_that_were_coming_for_the_last_to_fall_pass_by():
    delve = Delve("odd", party=[BO])
    delve.do("checkWandering", dice={"wandering": [6]})
    assert (fell(delve).has("encounter.dismissed"), in_encounters(delve)) == (True, [])


def test_a_party_that_gets_up_has_turns_again():
    delve = Delve("lumina", party=[BO])
    fell(delve)
    assert to_come(delve) is None
    assert rise(delve).one("turn.began")["characterId"] == "bo"


def test_one_who_is_down_rolls_dice_and_makes_the_save_that_the_referee_calls():
    delve = Delve("srd5")
    fell(delve)
    told = Table.do(delve, "roll", {"characterId": "bo", "dice": "1d20"}, token_for("bo"))
    assert [each["type"] for each in told] == ["dice.rolled"]
    save = {"characterId": "bo", "ability": "death"}
    told = delve.do("dangerRoll", dc=10, dice={"danger": [10]}, **save)
    assert told.one("roll.decided")["text"] == "Bo makes the death roll."
    with refused("notActive"):
        delve.do("dangerRoll", token_for("bo"), **save)


def test_the_haul_has_what_is_on_a_body_only_while_someone_is_with_it(mapped):
    delve = Delve("odd", mapped, [ANN | {"coins": 5}, BO | {"coins": 90}], door=None)

    def haul():
        [party] = delve.session()["parties"]
        return party["haul"], party["coins"]

    fell(delve, status="dead")
    assert haul() == (95, 95)
    delve.do("carryBody", characterId="ann", bodyId="bo")
    delve.do("move", **delve.onward)
    assert haul() == (95, 95)
    delve.do("putDownBody", characterId="ann")
    delve.do("move", **delve.onward)
    assert haul() == (5, 5)
