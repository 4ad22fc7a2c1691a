"""What is particular to the two rulesets that are data alone."""

import pytest

from tests.rules.delve import ANN, GOBLINS, PIT, TURN, WANDERERS, Delve, person, refused


@pytest.fixture(params=["bx", "hazard"])
def ruleset(request):
    return request.param


def test_characters_move_ten_times_their_movement_in_feet_a_turn(ruleset, mapped):
    delve = Delve(ruleset, mapped, door=None)
    delve.do("move", **delve.onward)
    assert delve.elapsed == TURN / 2


@pytest.mark.parametrize(
    ("coins", "movement"),
    [(400, 12), (401, 9), (600, 9), (601, 6), (800, 6), (801, 3), (1600, 3), (1601, 0)],
)
def test_loads_slow_movement_past_400_600_800_and_1600_coins(ruleset, coins, movement):
    assert (
        Delve(ruleset, party=[person("ann", coins=coins)]).character("ann")["movement"] == movement
    )


@pytest.mark.parametrize(
    ("strength", "in_six"),
    [(3, 1), (8, 1), (9, 2), (12, 2), (13, 3), (15, 3), (16, 4), (17, 4), (18, 5)],
)
def test_doors_are_forced_by_strength_whatever_the_size(ruleset, mapped, strength, in_six):
    for face in (in_six, in_six + 1):
        delve = Delve(ruleset, mapped, [person("ann", small=True, abilities={"str": strength})])
        assert delve.force(face).one("door.forced")["opened"] is (face == in_six)


@pytest.mark.parametrize(("face", "opened"), [(2, True), (3, False)])
def test_a_character_given_no_strength_is_average(face, opened):
    assert Delve("bx").force(face).one("door.forced")["opened"] is opened


@pytest.mark.parametrize(("species", "highest"), [("human", 1), ("dwarf", 2)])
def test_a_human_hears_on_one_and_a_demihuman_on_one_or_two(species, highest):
    for face in (highest, highest + 1):
        delve = Delve("bx", party=[person("ann", species=species)])
        assert delve.hears(face) is (face == highest)


@pytest.mark.parametrize(("species", "highest"), [("human", 1), ("elf", 2)])
def test_a_secret_door_is_found_on_one_and_by_an_elf_on_one_or_two(mapped, species, highest):
    for face in (highest, highest + 1):
        delve = Delve("bx", mapped, [person("ann", species=species)], door={"secret": True})
        order = {"characterIds": ["ann"], "feet": 10, **delve.facts(hidden=True)}
        told = delve.do("search", dice={"search": [face]}, **order)
        assert told.one("search.finished")["found"] is (face == highest)


@pytest.mark.parametrize(
    ("first", "second"), [("north", "north"), (None, "north"), ("north", None)]
)
def test_each_character_has_one_try_at_a_wall(first, second):
    delve = Delve("bx", True, door={"secret": True})
    delve.do("search", characterIds=["ann"], feet=10, direction=first, dice={"search": [6]})
    with refused("alreadySearched"):
        delve.do("search", characterIds=["ann"], feet=10, direction=second)
    told = delve.do("search", characterIds=["bo"], feet=10, direction=second, dice={"search": [1]})
    assert told.has("secret.found")


def test_another_wall_is_another_try():
    delve = Delve("bx", True)
    delve.do("search", characterIds=["ann"], feet=10, direction="east")
    assert delve.do("search", characterIds=["ann"], feet=10, direction="west").rolls("search")


def test_containers_that_are_not_on_the_map_are_left_to_the_referee(mapped):
    delve = Delve("bx", mapped)
    for _ in range(2):
        assert (
            delve.do("searchContainer", characterId="ann").one("search.finished")["found"] is None
        )


def test_an_elf_senses_nothing_in_passing():
    delve = Delve("bx", party=[person("ann", species="elf")])
    assert not delve.do("move", feet=10, secretDoor=True).rolls("notice")


@pytest.mark.parametrize(("face", "sprung"), [(2, True), (3, False)])
def test_a_trap_springs_on_one_or_two(face, sprung):
    told = Delve("bx", party=[ANN]).do("move", feet=10, trap=PIT, dice={"trap": [face]})
    assert told.has("trap.triggered") is sprung


@pytest.mark.parametrize(("face", "comes"), [(1, True), (2, False)])
def test_in_bx_a_one_brings_creatures_every_second_turn(mapped, face, comes):
    told = Delve("bx", mapped, house=WANDERERS).do(
        "passTime", turns=4, dice={"wandering": [6, face]}
    )
    assert told.times("wandering.checked") == [2 * TURN, 4 * TURN]
    assert told.has("encounter.pending") is comes


@pytest.mark.parametrize(("surprise", "surprised"), [(2, True), (3, False)])
def test_creatures_are_2d6_tens_of_feet_off_whoever_is_surprised(ruleset, surprise, surprised):
    delve = Delve(ruleset)
    met = delve.meet(dice={"partySurprise": [surprise], "distance": [6, 5]})
    assert (met["partySurprised"], met["distanceFeet"]) == (surprised, 110)
    assert not delve.heard().rolls("drop")


def test_in_bx_a_missed_rest_gives_minus_one_until_it_is_taken(mapped):
    delve = Delve("bx", mapped)
    delve.do("move", feet=590)
    assert delve.character("ann")["penalty"] == 0
    assert delve.do("move", feet=240).has("party.moved")
    assert delve.character("ann")["penalty"] == -1
    delve.do("rest")
    assert delve.character("ann")["penalty"] == 0


@pytest.mark.parametrize(
    ("faces", "reaction"),
    [
        ([1, 1], "attacks"),
        ([1, 2], "hostile"),
        ([1, 4], "hostile"),
        ([1, 5], "uncertain"),
        ([4, 4], "uncertain"),
        ([4, 5], "indifferent"),
        ([5, 6], "indifferent"),
        ([6, 6], "friendly"),
    ],
)
def test_reactions_run_from_an_attack_on_two_to_friendship_on_twelve(faces, reaction):
    told = Delve("bx").do("startEncounter", creatures=GOBLINS, dice={"reaction": faces})
    assert told.one("reaction.decided")["reaction"] == reaction


@pytest.mark.parametrize("intelligence", ["none", "semi", "full"])
@pytest.mark.parametrize("lure", ["food", "treasure"])
def test_any_lure_works_three_times_in_six(lure, intelligence):
    delve = Delve("bx").chased(intelligence=intelligence)
    assert delve.do("dropLure", lure=lure, dice={"lure": [4]}).has("pursuit.continued")
    assert delve.do("dropLure", lure=lure, dice={"lure": [3]}).has("pursuit.ended")


@pytest.mark.parametrize(
    ("face", "hazard"),
    list(enumerate(["encounter", "fatigue", "expiry", "change", "sign", "nothing"], 1)),
)
def test_one_hazard_die_at_each_turns_end_brings_one_thing(mapped, face, hazard):
    delve = Delve("hazard", mapped, house=WANDERERS)
    delve.kindle()
    delve.do("startTimer", name="Bless", characterId="ann", turns=6)
    told = delve.do("passTime", turns=1, dice={"hazard": [face]})
    assert told.one("wandering.checked")["hazard"] == hazard
    assert told.has("encounter.pending") is (hazard == "encounter")
    assert told.has("rest.due") is (hazard == "fatigue")
    assert told.has("light.expired") is told.has("timer.expired") is (hazard == "expiry")


def test_under_the_hazard_die_no_rest_is_counted_and_no_light_burns_down():
    delve = Delve("hazard", house=WANDERERS)
    delve.kindle()
    told = delve.do("passTime", turns=30, dice={"hazard": [6] * 30})
    assert not any(map(told.has, ("rest.due", "light.low", "light.expired")))


def test_fatigue_gives_minus_one_until_a_rest_and_spares_those_who_are_resting():
    delve = Delve("hazard", house=WANDERERS)
    delve.do("passTime", turns=1, dice={"hazard": [2]})
    assert delve.character("ann")["penalty"] == -1
    delve.do("rest", dice={"hazard": [2]})
    assert delve.character("ann")["penalty"] == 0


def test_expiry_spares_a_magic_sword_and_the_referees_reminders():
    delve = Delve("hazard", house=WANDERERS)
    delve.kindle(kind="magicSword")
    delve.do("startTimer", name="Tide", kind="reminder", turns=6)
    told = delve.do("passTime", turns=1, dice={"hazard": [3]})
    assert not any(map(told.has, ("light.expired", "timer.expired")))
