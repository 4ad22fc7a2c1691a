"""Underworld Exploration: Turns, movement, loads, rest and descriptions."""

import pytest

from tests.rules.delve import ANN, BO, CY, GOBLINS, SKELETONS, TURN, Delve, person, refused
from tests.support.table import PLAYER

HOARD = {"treasure": [{"id": "hoard", "name": "Hoard", "coins": 9000}]}


def test_a_turn_is_ten_minutes_and_the_first_is_turn_one():
    delve = Delve("odd")
    delve.do("passTime", seconds=599)
    assert delve.session()["clock"]["turn"] == 1
    delve.do("passTime", seconds=1)
    assert delve.session()["clock"]["turn"] == 2


@pytest.mark.parametrize(("movement", "seconds"), [(12, 150), (9, 200), (6, 300), (3, 600)])
def test_characters_move_twenty_times_their_movement_in_feet_a_turn(mapped, movement, seconds):
    delve = Delve("odd", mapped, [person("ann", movement=movement)], door=None)
    delve.do("move", **delve.onward)
    assert delve.elapsed == seconds


def test_a_party_goes_at_its_slowest_movers_pace(mapped):
    delve = Delve("odd", mapped, [ANN, person("bo", movement=6)], door=None)
    delve.do("move", **delve.onward)
    assert delve.elapsed == 300


def test_eighteen_ten_foot_moves_at_movement_nine_make_exactly_one_turn():
    delve = Delve("odd", party=[person("ann", movement=9)])
    for _ in range(17):
        delve.do("move", feet=10)
    assert delve.session()["clock"]["turn"] == 1
    delve.do("move", feet=10)
    assert (delve.elapsed, delve.session()["clock"]["turn"]) == (TURN, 2)


@pytest.mark.parametrize(
    ("coins", "movement"),
    [(750, 12), (751, 9), (1000, 9), (1001, 6), (1500, 6), (1501, 3), (3000, 3), (3001, 0)],
)
def test_a_load_of_coins_slows_movement(coins, movement):
    assert Delve("odd", party=[person("ann", coins=coins)]).character("ann")["movement"] == movement


def test_a_light_load_does_not_hurry_a_slow_character():
    delve = Delve("odd", party=[person("ann", movement=6, coins=10)])
    assert delve.character("ann")["movement"] == 6


def test_with_more_than_3000_coins_a_character_cannot_move_until_some_are_dropped(mapped):
    delve = Delve("odd", mapped, [person("ann", coins=3001)], door=None)
    with refused("cannotMove"):
        delve.do("move", **delve.onward)
    delve.do("dropCoins", characterIds=["ann"], coins=1)
    delve.do("move", **delve.onward)
    assert delve.elapsed == TURN


@pytest.mark.parametrize(("coins", "turns"), [(2000, 4), (500, 1), (125, 0.25)])
@pytest.mark.parametrize("loaders", [["ann"], ["ann", "bo"]])
def test_loading_2000_coins_takes_four_turns_however_many_help(mapped, loaders, coins, turns):
    delve = Delve("odd", mapped, hall=HOARD)
    delve.kindle()
    delve.do("loadCoins", characterIds=loaders, coins=coins)
    assert delve.elapsed == turns * TURN


def test_loaded_coins_are_split_evenly_and_change_movement(mapped):
    delve = Delve("odd", mapped, hall=HOARD)
    delve.kindle()
    delve.do("loadCoins", characterIds=["ann", "bo"], coins=2001)
    loads = [(each["coins"], each["movement"]) for each in delve.session()["characters"]]
    assert loads == [(1001, 6), (1000, 9)]


def test_nobody_loads_more_coins_than_lie_there():
    delve = Delve("odd", True, hall={"treasure": [{"coins": 100}]})
    delve.kindle()
    with refused("notEnoughCoins"):
        delve.do("loadCoins", PLAYER, characterIds=["ann"], coins=101)
    delve.do("loadCoins", PLAYER, characterIds=["ann"], coins=100)
    assert delve.map()["areas"][0]["treasure"][0]["coins"] == 0


def test_dropped_coins_stay_where_they_fall_and_can_be_loaded_again():
    delve = Delve("odd", True, [person("ann", coins=500)])
    delve.do("dropCoins", PLAYER, characterIds=["ann"])
    assert delve.character("ann")["coins"] == 0
    delve.do("loadCoins", PLAYER, characterIds=["ann"], coins=500)
    assert delve.character("ann")["coins"] == 500


def test_detect_thoughts_takes_a_quarter_turn_and_four_make_one_turn(mapped):
    delve = Delve("odd", mapped)
    for seconds in (150, 300, 450, 600):
        delve.do("detectThoughts", characterId="ann", **delve.door)
        assert delve.elapsed == seconds


def test_by_a_house_rule_it_takes_exactly_a_third_of_a_turn():
    delve = Delve("odd", house={"doors": {"thoughtsTurns": 1 / 3}})
    delve.do("detectThoughts", characterId="ann")
    assert delve.elapsed == 200


@pytest.mark.parametrize(
    ("beyond", "sensed"),
    [
        (GOBLINS, True),
        ([{"name": "wolves", "intelligence": "semi"}], True),
        ([{"name": "slime", "intelligence": "none"}], False),
        ([{"name": "vampire", "undead": True}], False),
        (SKELETONS + GOBLINS, True),
        ([], False),
    ],
)
def test_detect_thoughts_senses_minds_but_not_the_undead_or_the_mindless(mapped, beyond, sensed):
    delve = Delve("odd", mapped, tomb={"creatures": beyond})
    told = delve.do("detectThoughts", characterId="ann", **delve.door, **delve.facts(beyond=beyond))
    assert told.one("thoughts.detected")["sensed"] is sensed


def test_any_other_activity_takes_as_long_as_the_referee_says(mapped):
    delve = Delve("odd", mapped)
    delve.do("act", characterIds=["ann"], name="copy the mural", turns=2)
    assert delve.elapsed == 2 * TURN
    with refused("forbidden"):
        delve.do("act", PLAYER, characterIds=["ann"], name="copy the mural", turns=2)


def test_listening_forcing_spiking_opening_and_wearing_take_no_time(mapped):
    delve = Delve("odd", mapped)
    delve.do("listen", characterIds=["ann"], **delve.door)
    delve.force(1)
    delve.do("spikeDoor", characterId="ann", **delve.door)
    delve.do("openChest", characterId="ann")
    delve.do("wearItem", characterId="ann", name="boots")
    assert delve.elapsed == 0


def test_the_referee_can_give_them_a_length(mapped):
    delve = Delve("odd", mapped)
    delve.do("listen", characterIds=["ann"], seconds=30, **delve.door)
    delve.force(1, turns=0.5)
    assert delve.elapsed == 330


def test_after_five_turns_the_sixth_is_spent_resting(mapped):
    delve = Delve("odd", mapped)
    assert not delve.do("move", feet=1190).has("rest.due")
    assert delve.do("move", feet=10).one("rest.due")["turns"] == 1
    with refused("restRequired"):
        delve.do("move", feet=10)
    delve.do("rest")
    assert delve.elapsed == 6 * TURN
    assert delve.do("move", feet=1200).times("rest.due") == [11 * TURN]


def test_what_takes_no_time_can_be_done_while_a_rest_is_owed(mapped):
    delve = Delve("odd", mapped)
    delve.do("passTime", turns=5)
    assert delve.force(1).one("door.forced")["opened"]


def test_an_action_stops_where_rest_falls_due_and_goes_on_afterwards(mapped):
    delve = Delve("odd", mapped, hall=HOARD)
    delve.kindle(kind="lantern")
    load = {"characterIds": ["ann", "bo"], "coins": 4000}
    stop = delve.do("loadCoins", **load).one("action.interrupted")
    assert (stop["reason"], stop["done"], stop["remaining"]) == ("restRequired", 3000, 1800)
    delve.do("rest")
    assert delve.do("loadCoins", **load).one("coins.loaded")["coins"] == 4000
    assert delve.elapsed == 9 * TURN


def test_the_referees_passing_of_time_is_never_stopped_for_rest():
    delve = Delve("odd")
    told = delve.do("passTime", turns=9)
    assert (delve.elapsed, told.times("rest.due")) == (9 * TURN, [5 * TURN])


def test_a_full_turn_of_rest_taken_early_starts_the_count_again():
    delve = Delve("odd")
    delve.do("passTime", turns=3)
    delve.do("rest")
    assert delve.do("passTime", turns=6).times("rest.due") == [9 * TURN]


def test_half_a_turn_does_not_pay_the_rest_that_is_owed():
    delve = Delve("odd")
    delve.do("passTime", turns=5)
    delve.do("rest", turns=0.5)
    with refused("restRequired"):
        delve.do("move", feet=10)
    delve.do("rest")
    assert delve.elapsed == 6 * TURN
    assert delve.do("move", feet=10).has("party.moved")


def test_time_that_the_referee_passes_can_count_as_rest():
    delve = Delve("odd")
    delve.do("passTime", turns=5)
    assert not delve.do("passTime", turns=48, resting=True).has("rest.due")
    assert delve.do("move", feet=1200).has("party.moved")


def test_each_character_has_a_rest_count_of_their_own():
    delve = Delve("odd", party=[ANN, BO, CY])
    delve.do("rest", characterIds=["cy"], turns=2)
    assert delve.do("passTime", turns=3).one("rest.due")["characterIds"] == ["ann", "bo"]


def test_wandering_checks_and_lights_go_on_during_rest():
    delve = Delve("odd", house={"wandering": {"enabled": True}})
    delve.kindle()
    told = delve.do("rest", turns=2, dice={"wandering": [1, 1]})
    assert told.times("wandering.checked") == [TURN, 2 * TURN]
    assert delve.light()["remainingSeconds"] == 4 * TURN


def test_flight_covers_forty_times_movement_in_feet_a_turn(mapped):
    delve = Delve("odd", mapped, door=None).chased()
    delve.do("run", **delve.onward)
    assert delve.elapsed == 75


def test_nothing_is_mapped_in_flight():
    delve = Delve("odd", True, door=None).chased()
    delve.kindle()
    delve.do("run", exitId="north")
    delve.do("lookAround")
    assert delve.mapped_areas(PLAYER) == ["hall"]
    delve.do("endEncounter")
    delve.do("lookAround")
    assert delve.mapped_areas(PLAYER) == ["hall", "tomb"]


def test_two_turns_of_rest_are_owed_after_a_flight(mapped):
    delve = Delve("odd", mapped).chased()
    told = delve.do("run", feet=30, obstacle="corner", dice={"pursuit": [6]})
    assert told.one("rest.due")["turns"] == 2
    delve.do("rest", turns=1)
    with refused("restRequired"):
        delve.do("move", feet=10)
    delve.do("rest", turns=1)
    assert delve.do("move", feet=10).has("party.moved")


def test_two_turns_of_rest_are_owed_after_giving_chase(mapped):
    delve = Delve("odd", mapped, door=None)
    assert delve.do("run", **delve.onward).one("rest.due")["turns"] == 2


def test_flight_is_never_stopped_for_rest_and_its_two_turns_replace_what_was_owed():
    delve = Delve("odd")
    delve.do("passTime", turns=5)
    delve.chased().do("run", feet=480, obstacle="corner", dice={"pursuit": [6]})
    assert delve.elapsed == 6 * TURN
    assert delve.do("rest").one("rest.taken")["seconds"] == 2 * TURN


def described(**layout):
    delve = Delve("odd", True, **layout)
    delve.kindle()
    return delve.do("lookAround", PLAYER).one("area.described")["text"]


def test_the_referee_starts_by_describing_where_the_party_is():
    assert Delve("odd", True).heard(PLAYER).one("area.described")["areaId"] == "hall"


def test_each_new_space_is_described_on_arrival():
    delve = Delve("odd", True, door=None, tomb={"description": "Dust lies thick."})
    delve.kindle()
    text = delve.do("move", PLAYER, exitId="north").one("area.described")["text"]
    assert "Dust lies thick." in text
    assert "a passage to the south" in text


def test_a_description_gives_the_direction_of_each_door_and_sizes_in_tens_of_feet():
    text = described(hall={"lengthFeet": 43, "widthFeet": 27})
    assert "40 by 30 feet" in text
    assert "a door to the north" in text


def test_distances_travelled_are_told_in_tens_of_feet():
    assert "go 60 feet" in Delve("odd").do("move", feet=57).one("party.moved")["text"]


@pytest.mark.parametrize(("width", "called_out"), [(5, True), (10, False), (20, True)])
def test_a_passage_that_is_not_ten_feet_wide_is_called_out(width, called_out):
    assert ("feet wide" in described(door=None, exit={"widthFeet": width})) is called_out
    assert ("feet wide" in described(hall={"kind": "corridor", "widthFeet": width})) is called_out


def test_in_the_dark_a_description_gives_only_what_can_be_felt():
    tomb = {"description": "Red murals.", "treasure": [{"name": "Urn", "coins": 5}]}
    delve = Delve("odd", True, door=None, tomb=tomb)
    felt = delve.do("move", PLAYER, exitId="north").one("area.described")
    assert (felt["dark"], felt["name"], felt["treasure"]) == (True, None, [])
    assert "murals" not in felt["text"]
    assert "Red murals." in delve.kindle().one("area.described")["text"]
