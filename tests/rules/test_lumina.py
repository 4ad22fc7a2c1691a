"""Lumina: turn order, real time, vision and encounters by the round."""

import pytest

from tests.rules.delve import (
    ANN,
    BO,
    CY,
    GOBLINS,
    PIT,
    WANDERERS,
    Delve,
    person,
    refused,
    token_for,
    visions,
)
from tests.support.table import PLAYER

HOUR = 3600
MAKES, FAILS = [5, 5], [4, 5]


def lit(mapped=False, party=(ANN, BO, CY), holder="ann", **more):
    delve = Delve("lumina", mapped, party, **{"door": None} | more)
    delve.kindle(holder)
    return delve


def whose_turn(delve):
    return delve.session()["round"]["characterId"]


def test_the_player_left_of_the_gm_goes_first_and_the_turn_goes_round_the_seats(mapped):
    delve = lit(mapped, [person("ann", seat=3), person("bo", seat=1), person("cy", seat=2)])
    for id in ("bo", "cy", "ann"):
        assert whose_turn(delve) == id
        told = delve.do("endTurn", characterId=id)
    assert told.one("round.ended")["round"] == 1
    assert (whose_turn(delve), delve.session()["round"]["number"]) == ("bo", 2)


def test_acting_out_of_turn_is_refused(mapped):
    delve = lit(mapped)
    with refused("notYourTurn"):
        delve.do("investigate", characterIds=["bo"])
    with refused("notYourTurn"):
        delve.do("move", characterIds=["bo"], **delve.onward)


def test_an_unsure_player_is_skipped_and_comes_back_after_everyone_else():
    delve = lit()
    delve.do("skipTurn", characterId="ann")
    delve.do("endTurn", characterId="bo")
    assert not delve.do("endTurn", characterId="cy").has("round.ended")
    assert delve.do("investigate", characterIds=["ann"]).has("search.finished")
    assert delve.do("endTurn", characterId="ann").has("round.ended")
    assert whose_turn(delve) == "ann"


def test_a_player_who_skips_again_loses_the_turn():
    delve = lit(party=[ANN, BO])
    assert not delve.do("skipTurn", characterId="ann").one("turn.skipped")["lost"]
    delve.do("endTurn", characterId="bo")
    told = delve.do("skipTurn", characterId="ann")
    assert told.one("turn.skipped")["lost"]
    assert told.has("round.ended")


def take(delve, step):
    if step == "action":
        return delve.do("act", characterIds=["ann"], name="whistle")
    return delve.do("move", characterIds=["ann"], **delve.onward)


@pytest.mark.parametrize("turn", ["action movement", "movement action", "movement movement"])
@pytest.mark.parametrize("extra", ["action", "movement"])
def test_a_turn_is_an_action_and_a_movement_or_two_movements(mapped, turn, extra):
    delve = lit(mapped)
    for step in turn.split():
        take(delve, step)
    with refused("noActionsLeft"):
        take(delve, extra)
    delve.do("endRound")
    take(delve, extra)


def test_a_turn_is_never_two_actions(mapped):
    delve = lit(mapped)
    take(delve, "action")
    with refused("noActionsLeft"):
        take(delve, "action")


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("investigate", {"characterIds": ["ann"]}),
        ("pry", {"characterId": "ann"}),
        ("sneak", {"characterId": "ann"}),
        ("tapWall", {"characterId": "ann"}),
    ],
)
def test_investigating_prying_sneaking_and_tapping_are_actions(mapped, name, order):
    delve = lit(mapped, holder="bo")
    delve.do(name, PLAYER, **order)
    budget = delve.session()["round"]["budgets"][0]
    assert (budget["actions"], budget["movements"]) == (0, 1)


def test_a_mover_may_bring_companions_who_each_spend_a_movement(mapped):
    delve = lit(mapped)
    delve.do("move", token_for("ann"), characterIds=["ann", "bo"], **delve.onward)
    assert [each["movements"] for each in delve.session()["round"]["budgets"]] == [1, 1, 2]


def test_a_hireling_acts_on_the_employers_turn():
    delve = lit(party=[ANN, BO, person("pip", employerId="bo")])
    with refused("notYourTurn"):
        delve.do("investigate", characterIds=["pip"])
    delve.do("endTurn", characterId="ann")
    delve.do("investigate", token_for("bo"), characterIds=["pip"])
    assert delve.do("endTurn", characterId="bo").has("round.ended")


def test_a_light_may_be_kindled_out_of_turn():
    assert lit().do("kindleLight", token_for("cy"), characterId="cy").has("light.kindled")


def test_game_time_runs_with_real_time_and_actions_and_rounds_add_none(mapped):
    delve = lit(mapped)
    delve.do("resume")
    delve.wait(90)
    delve.do("investigate", characterIds=["ann"])
    delve.do("move", **delve.onward)
    delve.do("endRound")
    assert delve.elapsed == 90


@pytest.mark.parametrize("kind", ["torch", "lantern"])
def test_most_lights_last_one_hour_of_real_time(kind):
    delve = Delve("lumina")
    delve.kindle(kind=kind)
    delve.do("resume")
    delve.wait(HOUR - 1)
    assert delve.light(kind)["state"] == "burning"
    delve.wait(1)
    assert delve.light(kind)["state"] == "spent"


def test_cutting_to_the_chase_moves_every_timer_down_and_brings_no_check():
    delve = lit(house=WANDERERS, danger="deadly")
    delve.do("startTimer", name="Bless", seconds=900)
    told = delve.do("passTime", seconds=600)
    assert delve.light()["remainingSeconds"] == 3000
    assert delve.session()["timers"][0]["remainingSeconds"] == 300
    assert not told.has("wandering.checked")


def test_a_house_rule_can_ask_for_a_check_on_cutting_to_the_chase():
    delve = lit(house={"wandering": {"enabled": True, "onPassTime": True}})
    assert delve.do("passTime", seconds=600, dice={"wandering": [1]}).has("encounter.pending")


def test_no_rest_is_owed_and_no_load_slows():
    delve = lit(party=[person("ann", coins=5000)])
    assert not delve.do("passTime", seconds=3000).has("rest.due")
    assert delve.do("move", feet=30).has("party.moved")


def test_the_holder_of_a_light_is_in_bright_light_and_the_others_in_dim(mapped):
    assert visions(lit(mapped)) == ["bright", "dim", "dim"]
    assert visions(Delve("lumina", mapped)) == ["dark", "dark"]


def test_a_character_directly_aided_by_the_holder_is_in_bright_light(mapped):
    delve = lit(mapped)
    delve.do("aid", characterId="ann", aidingId="cy")
    assert visions(delve) == ["bright", "dim", "bright"]
    delve.do("placeParty", areaId="tomb", characterIds=["cy"])
    assert visions(delve) == ["bright", "dim", "dark"]


def test_a_light_on_the_floor_gives_dim_light(mapped):
    delve = lit(mapped)
    delve.do("dropLight", lightId="torch")
    assert visions(delve) == ["dim"] * 3


@pytest.mark.parametrize("stealth", ["hide", "sneak"])
def test_nobody_hides_or_sneaks_in_bright_light(mapped, stealth):
    with refused("inBrightLight"):
        lit(mapped).do(stealth, characterId="ann")


@pytest.mark.parametrize("stealth", ["hide", "sneak"])
@pytest.mark.parametrize(("faces", "hiding"), [([4, 4], True), ([3, 4], False)])
def test_in_dim_light_hiding_and_sneaking_take_a_dex_danger_roll(mapped, stealth, faces, hiding):
    delve = lit(mapped, [person("ann", abilities={"dex": 2}), BO], holder="bo")
    delve.do(stealth, characterId="ann", dice={"danger": faces})
    assert delve.character("ann")["hiding"] is hiding


def test_whoever_is_handed_a_light_is_no_longer_hidden():
    delve = lit(holder="bo")
    delve.do("hide", characterId="ann", dice={"danger": MAKES})
    delve.do("giveLight", lightId="torch", characterId="ann")
    assert not delve.character("ann")["hiding"]


@pytest.mark.parametrize("ability", ["str", "dex", "wil"])
@pytest.mark.parametrize(("faces", "made"), [([4, 5], True), ([4, 4], False)])
def test_a_danger_roll_is_2d6_plus_the_ability_for_ten_or_more(ability, faces, made):
    delve = lit(party=[person("ann", abilities={ability.upper(): 1})])
    told = delve.do("dangerRoll", characterId="ann", ability=ability, dice={"danger": faces})
    assert told.one("roll.decided")["succeeded"] is made


@pytest.mark.parametrize(("faces", "made"), [([6, 4, 6], True), ([6, 3, 6], False)])
def test_in_dim_light_a_roll_by_sight_is_hard_which_keeps_the_lowest_two_of_3d6(
    mapped, faces, made
):
    spell = {"characterIds": ["ann"], "name": "cast a spell", "ability": "wil", "bySight": True}
    told = lit(mapped, holder="bo").do("act", dice={"danger": faces}, **spell)
    assert told.one("roll.decided")["succeeded"] is made


def test_a_risky_action_takes_a_character_of_any_id():
    delve = Delve("lumina", party=[person("self")])
    assert delve.do("act", characterIds=["self"], name="leap", ability="dex").has("roll.decided")


@pytest.mark.parametrize(("who", "by_sight"), [("ann", True), ("bo", False)])
def test_a_roll_is_not_hard_in_bright_light_or_if_it_needs_no_sight(who, by_sight):
    [roll] = (
        lit().do("dangerRoll", characterId=who, ability="dex", bySight=by_sight).rolls("danger")
    )
    assert len(roll["faces"]) == 2


@pytest.mark.parametrize(
    ("holder", "faces", "gives"),
    [
        ("ann", MAKES, True),
        ("ann", FAILS, False),
        ("bo", [5, 5, 6], True),
        ("bo", [5, 4, 6], False),
    ],
)
def test_picking_a_lock_is_hard_in_dim_light(mapped, holder, faces, gives):
    delve = lit(mapped, holder=holder, door={"locked": True})
    told = delve.do("pickLock", characterId="ann", dice={"pickLock": faces}, **delve.door)
    assert told.one("lock.picked")["unlocked"] is gives


@pytest.mark.parametrize(("faces", "freed"), [(MAKES, True), (FAILS, False)])
def test_prying_a_gem_from_a_statue_takes_a_danger_roll(mapped, faces, freed):
    statue = {"name": "Statue", "items": [{"id": "gem", "name": "Gem"}]}
    delve = lit(mapped, hall={"treasure": [statue]})
    gem = {"itemId": "gem"} if mapped else {}
    told = delve.do("pry", characterId="ann", dice={"danger": faces}, **gem)
    assert told.one("item.pried")["succeeded"] is freed
    assert bool(delve.character("ann")["items"]) is (freed and mapped)


@pytest.mark.parametrize(("faces", "found"), [(MAKES, True), (FAILS, False)])
def test_tapping_finds_a_hidden_door_on_ten_or_more(mapped, faces, found):
    delve = lit(mapped, door={"secret": True})
    told = delve.do(
        "tapWall", characterId="ann", dice={"search": faces}, **delve.facts(hidden=True)
    )
    assert told.one("search.finished")["found"] is found


@pytest.mark.parametrize(("faces", "opened"), [([4, 4], True), ([3, 4], False)])
def test_a_door_marked_stuck_is_forced_with_str(mapped, faces, opened):
    delve = lit(mapped, [person("ann", abilities={"str": 2})], door={"stuck": True})
    assert delve.force(*faces).one("door.forced")["opened"] is opened


def test_other_doors_neither_stick_nor_shut_by_themselves():
    delve = lit(True, door={})
    delve.do("move", exitId="north")
    delve.do("passTime", seconds=900)
    assert delve.door_state()["open"]


def test_in_the_dark_the_delvers_are_surprised_by_every_encounter(mapped):
    assert Delve("lumina", mapped).meet()["partySurprised"]
    assert not lit(mapped).meet()["partySurprised"]


def test_in_the_dark_they_spring_every_trap(mapped):
    delve = Delve("lumina", mapped, [ANN], door=None, tomb={"traps": [PIT]})
    told = delve.do("move", **delve.onward, **delve.facts(trap=PIT))
    assert told.has("trap.triggered")
    assert not told.rolls("danger")


@pytest.mark.parametrize(("faces", "sprung"), [(MAKES, False), (FAILS, True)])
def test_with_a_light_a_trap_is_avoided_by_a_danger_roll(mapped, faces, sprung):
    delve = lit(mapped, [ANN], tomb={"traps": [PIT]})
    told = delve.do("move", dice={"danger": faces}, **delve.onward, **delve.facts(trap=PIT))
    assert (told.has("trap.triggered"), told.has("trap.avoided")) == (sprung, not sprung)


def test_in_the_dark_they_cannot_map():
    delve = Delve("lumina", True, door=None)
    delve.do("move", exitId="north")
    assert delve.mapped_areas(PLAYER) == ["hall"]
    delve.kindle()
    assert delve.mapped_areas(PLAYER) == ["hall", "tomb"]


def test_each_round_in_the_dark_takes_a_wil_danger_roll_or_brings_a_condition(mapped):
    delve = Delve("lumina", mapped, [person("ann", abilities={"wil": 1}), BO])
    delve.do("endRound", dice={"danger": FAILS + FAILS, "condition": [2]})
    assert [each["conditions"] for each in delve.session()["characters"]] == [[], ["jumpy"]]


def test_dim_light_is_enough_to_keep_the_dark_off(mapped):
    assert not lit(mapped).do("endRound").rolls("danger")


def test_the_referee_can_replace_the_table_of_conditions():
    conditions = {"dice": "1d2", "bands": [{"upTo": 2, "gives": "lost"}]}
    delve = Delve("lumina", party=[ANN], house={"danger": {"conditions": conditions}})
    delve.do("endRound", dice={"danger": FAILS})
    assert delve.character("ann")["conditions"] == ["lost"]


def rounds_checked(delve):
    checked = []
    for round in range(1, 7):
        told = delve.do("endRound")
        checked += [round] * len(told.all("wandering.checked"))
        if told.has("encounter.pending"):
            delve.do("dismissEncounter")
    return checked


@pytest.mark.parametrize(
    ("danger", "rounds"),
    [("safe", []), ("unsafe", [3, 6]), ("risky", [2, 4, 6]), ("deadly", [1, 2, 3, 4, 5, 6])],
)
def test_a_check_comes_every_three_rounds_if_unsafe_two_if_risky_and_one_if_deadly(
    mapped, danger, rounds
):
    assert rounds_checked(lit(mapped, house=WANDERERS, danger=danger)) == rounds


def test_an_area_can_have_a_danger_of_its_own():
    delve = lit(True, house=WANDERERS, danger="deadly", hall={"danger": "unsafe"})
    assert rounds_checked(delve) == [3, 6]


def test_no_check_is_made_during_combat(mapped):
    delve = lit(mapped, house=WANDERERS, danger="deadly")
    delve.meet()
    assert rounds_checked(delve) == []


@pytest.mark.parametrize(("face", "comes"), [(1, True), (2, False)])
def test_an_encounter_comes_on_a_one(mapped, face, comes):
    told = lit(mapped, house=WANDERERS, danger="deadly").do("endRound", dice={"wandering": [face]})
    assert told.has("encounter.pending") is comes


@pytest.mark.parametrize(("face", "comes"), [(1, True), (2, False)])
def test_a_loud_disturbance_allows_an_extra_check(mapped, face, comes):
    told = lit(mapped, house=WANDERERS).do("checkWandering", dice={"wandering": [face]})
    assert told.has("encounter.pending") is comes


@pytest.mark.parametrize(
    ("danger", "hours"),
    [("safe", []), ("unsafe", [3]), ("risky", [2, 4]), ("deadly", [1, 2, 3, 4])],
)
def test_overland_hours_take_the_place_of_rounds(danger, hours):
    delve = lit(house=WANDERERS)
    delve.do("setDanger", danger=danger, overland=True)
    assert rounds_checked(delve) == []
    told = delve.do("passTime", seconds=4 * HOUR, dice={"wandering": [6] * len(hours)})
    assert told.times("wandering.checked") == [hour * HOUR for hour in hours]


@pytest.mark.parametrize(
    ("face", "band"), [(1, "close"), (2, "near"), (4, "near"), (5, "far"), (6, "far")]
)
def test_creatures_start_close_on_one_near_on_two_to_four_and_far_above(mapped, face, band):
    met = lit(mapped).meet(dice={"distance": [face]})
    assert (met["distanceBand"], met["distanceFeet"]) == (band, None)


def test_in_a_chase_the_name_of_the_distance_follows_the_gap():
    delve = lit()
    delve.meet([{"name": "wolf", "movement": 24}], {"distance": [6]})
    delve.do("flee")
    for feet, band in ((10, "far"), (20, "near"), (100, "close")):
        delve.do("run", feet=feet)
        assert delve.session()["encounter"]["distanceBand"] == band


def two_dice(total):
    return [total // 2, total - total // 2]


@pytest.mark.parametrize(
    ("activity", "totals", "miss_up_to"),
    [
        ("hunting", (2, 4), 1),
        ("eating", (5, 6), 3),
        ("nesting", (7, 8), 2),
        ("socializing", (9, 10), 3),
        ("guarding", (11, 11), 1),
        ("sleeping", (12, 12), 5),
    ],
)
def test_what_creatures_are_doing_sets_how_likely_they_are_to_miss_the_party(
    mapped, activity, totals, miss_up_to
):
    for total, face in zip(totals, (miss_up_to, miss_up_to + 1), strict=True):
        met = lit(mapped).meet(dice={"activity": two_dice(total), "creatureSurprise": [face]})
        assert (met["activity"], met["creaturesSurprised"]) == (activity, face == miss_up_to)


@pytest.mark.parametrize(
    ("reaction", "totals"),
    [
        ("hostile", [6]),
        ("suspicious", [7, 8]),
        ("neutral", [9]),
        ("curious", [10, 11]),
        ("friendly", [12]),
    ],
)
def test_reactions_run_from_hostile_at_six_to_friendly_at_twelve(reaction, totals):
    for total in totals:
        told = lit().do("startEncounter", creatures=GOBLINS, dice={"reaction": two_dice(total)})
        assert told.one("reaction.decided")["reaction"] == reaction


def test_a_move_of_any_length_ends_hiding(mapped):
    delve = Delve("lumina", mapped)
    delve.do("hide", characterId="ann", dice={"danger": [6, 6]})
    assert delve.character("ann")["hiding"]
    delve.do("move", characterIds=["ann"], feet=10)
    assert not delve.character("ann")["hiding"]


def test_a_whole_party_that_steps_out_comes_back_to_the_round_that_it_left():
    delve = Delve("lumina")
    delve.do("endRound")
    delve.do("endTurn", characterId="ann")
    delve.do("act", characterIds=["bo"], name="sing")
    before = delve.session()["round"]
    delve.do("leaveDungeon")
    assert delve.session()["round"] is None
    delve.do("enterDungeon")
    assert (before["number"], delve.session()["round"]) == (2, before)


def test_what_need_not_wait_for_a_turn_is_offered_out_of_turn():
    hall = {"lit": True, "treasure": [{"name": "Shelf", "items": [{"name": "Ring"}]}]}
    delve = Delve("lumina", True, hall=hall)
    actions = delve.actions(token_for("bo"))
    assert {"takeItem", "openDoor", "holdDoor"} <= {each["procedure"] for each in actions}
    assert {each["spends"] for each in actions} == {None}
    assert not {"endTurn", "skipTurn"} & {each["procedure"] for each in actions}
