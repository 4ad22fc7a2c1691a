"""Underworld Exploration: forcing, spiking, holding and listening at doors."""

import pytest

from tests.rules.delve import ANN, BO, CY, DI, LAIR, SKELETONS, TURN, Delve, person, refused
from tests.support.table import PLAYER

SPIKER = person("ann", supplies={"spike": 1})


def test_every_door_is_stuck_unless_marked_otherwise():
    with refused("doorStuck"):
        Delve("odd", True).do("move", exitId="north")
    assert Delve("odd", True, door={"stuck": False}).do("move", exitId="north").has("party.moved")


@pytest.mark.parametrize(("face", "opened"), [(1, True), (2, True), (3, False)])
def test_a_door_is_forced_on_one_or_two(mapped, face, opened):
    delve = Delve("odd", mapped)
    assert delve.force(face).one("door.forced")["opened"] is opened
    assert delve.door_state()["open"] is opened


@pytest.mark.parametrize(("face", "opened"), [(1, True), (2, False)])
def test_a_small_character_forces_a_door_only_on_one(mapped, face, opened):
    delve = Delve("odd", mapped, [person("ann", small=True)])
    assert delve.force(face).one("door.forced")["opened"] is opened


@pytest.mark.parametrize(("faces", "opened"), [((6, 3, 2), True), ((3, 3, 3), False)])
def test_up_to_three_force_at_once_and_one_success_opens_it(mapped, faces, opened):
    told = Delve("odd", mapped, [ANN, BO, CY]).force(*faces, by=["ann", "bo", "cy"])
    assert told.one("door.forced")["opened"] is opened


def test_a_fourth_cannot_help_to_force_a_door(mapped):
    with refused("tooManyForcers"):
        Delve("odd", mapped, [ANN, BO, CY, DI]).force(by=["ann", "bo", "cy", "di"])


@pytest.mark.parametrize(("forcers", "off_guard"), [(["ann"], []), (["ann", "bo"], ["ann", "bo"])])
def test_those_who_force_together_cannot_react_to_what_waits_beyond(mapped, forcers, off_guard):
    delve = Delve("odd", mapped, [ANN, BO, CY], tomb=LAIR)
    delve.force(1, by=forcers)
    assert delve.meet_beyond_the_door().one("encounter.started")["offGuardIds"] == off_guard


def test_each_forcing_after_the_first_takes_a_minute(mapped):
    delve = Delve("odd", mapped)
    for seconds in (0, 60, 120):
        delve.force(6)
        assert delve.elapsed == seconds


def test_each_labelled_door_remembers_its_own_tries():
    delve = Delve("odd")
    delve.force(6)
    delve.force(6, door="east")
    assert delve.elapsed == 0
    delve.force(6)
    assert {each["label"]: each["tries"] for each in delve.map()["doors"]} == {
        "north": 2,
        "east": 1,
    }


@pytest.mark.parametrize(
    ("fastening", "code"), [("locked", "doorLocked"), ("barred", "doorBarred")]
)
def test_a_locked_or_barred_door_is_not_forced_but_opens_at_the_referees_word(fastening, code):
    delve = Delve("odd", True, door={fastening: True})
    with refused(code):
        delve.force(1)
    delve.do("unlockDoor", characterId="ann", exitId="north")
    assert delve.force(1).one("door.forced")["opened"]


def test_a_lock_opens_to_its_key_and_no_other():
    party = [person("ann", items=[{"name": "Iron key"}]), person("bo", items=[{"name": "Tin key"}])]
    delve = Delve("odd", True, party, door={"locked": True, "key": "iron key"})
    with refused("noKey"):
        delve.do("unlockDoor", PLAYER, characterId="bo", exitId="north")
    delve.do("unlockDoor", PLAYER, characterId="ann", exitId="north")
    assert not delve.door_state()["locked"]


def test_the_referee_judges_the_picking_of_a_lock():
    delve = Delve("odd", True, door={"locked": True})
    told = delve.do("pickLock", PLAYER, characterId="ann", exitId="north")
    assert told.one("lock.picked")["unlocked"] is None
    assert delve.door_state()["locked"]


def test_a_door_shuts_behind_the_party_and_is_stuck_again(mapped):
    delve = Delve("odd", mapped)
    delve.force(1)
    delve.do("move", **delve.onward)
    assert (delve.door_state()["open"], delve.door_state()["stuck"]) == (False, True)


def test_a_door_waits_for_the_last_of_the_party():
    delve = Delve("odd", True)
    delve.force(1)
    delve.do("move", exitId="north", characterIds=["ann"])
    assert delve.door_state()["open"]
    delve.do("move", exitId="north", characterIds=["bo"])
    assert not delve.door_state()["open"]


def test_a_door_left_open_shuts_at_the_turns_end(mapped):
    delve = Delve("odd", mapped)
    delve.force(1)
    assert not delve.do("passTime", seconds=599).has("door.shut")
    assert delve.do("passTime", seconds=1).has("door.shut")


def test_a_door_held_open_stays_open_until_it_is_let_go(mapped):
    delve = Delve("odd", mapped)
    delve.force(1)
    delve.do("holdDoor", characterId="bo", **delve.door)
    assert not delve.do("passTime", turns=2).has("door.shut")
    delve.do("releaseDoor", characterId="bo", **delve.door)
    assert delve.do("passTime", turns=1).has("door.shut")


@pytest.mark.parametrize(("face", "stays_open"), [(4, True), (5, False), (6, False)])
def test_a_spike_slips_on_five_or_six_and_the_door_shuts(mapped, face, stays_open):
    delve = Delve("odd", mapped)
    delve.force(1)
    delve.do("spikeDoor", characterId="ann", **delve.door)
    [roll] = delve.do("move", dice={"spike": [face]}, **delve.onward).rolls("spike")
    assert roll["audience"] == "referee"
    assert delve.door_state()["open"] is stays_open


def test_a_spike_is_rolled_for_only_once(mapped):
    delve = Delve("odd", mapped)
    delve.force(1)
    delve.do("spikeDoor", characterId="ann", **delve.door)
    delve.do("passTime", turns=1, dice={"spike": [1]})
    delve.do("move", **delve.onward)
    delve.do("passTime", turns=3)
    assert len(delve.heard().rolls("spike")) == 1


def test_the_party_learns_that_a_spike_slipped_when_it_next_sees_the_door():
    delve = Delve("odd", True)
    delve.do("addArea", area={"id": "yard"})
    delve.do("addExit", exit={"id": "gate", "between": ["hall", "yard"]})
    delve.force(1)
    delve.do("spikeDoor", characterId="ann", exitId="north")
    delve.do("move", exitId="gate")
    delve.do("passTime", turns=1, dice={"spike": [6]})
    assert not delve.heard(PLAYER).has("spike.slipped")
    assert [way["door"]["open"] for way in delve.map(PLAYER)["exits"] if way["door"]] == [True]
    assert delve.do("move", PLAYER, exitId="gate").has("spike.slipped")


def test_without_a_map_a_party_that_has_walked_on_does_not_see_the_spike_slip():
    delve = Delve("odd")
    delve.force(1)
    delve.do("spikeDoor", characterId="ann", door="north")
    delve.do("move", feet=120, dice={"spike": [6]})
    assert not delve.heard(PLAYER).has("spike.slipped")
    assert delve.do("listen", PLAYER, characterIds=["ann"], door="north").has("spike.slipped")


def test_spiking_uses_up_a_spike_which_can_be_pulled_out_again(mapped):
    delve = Delve("odd", mapped, [SPIKER, person("bo", supplies={})])
    delve.force(1)
    with refused("noSupplies"):
        delve.do("spikeDoor", characterId="bo", **delve.door)
    delve.do("spikeDoor", characterId="ann", **delve.door)
    assert delve.character("ann")["supplies"] == {"spike": 0}
    delve.do("removeSpike", characterId="ann", **delve.door)
    assert delve.character("ann")["supplies"] == {"spike": 1}


def test_a_stuck_door_opens_freely_for_creatures(mapped):
    delve = Delve("odd", mapped)
    delve.do("creaturesOpenDoor", **delve.door)
    assert delve.door_state()["open"]


@pytest.mark.parametrize("fastening", ["holdDoor", "spikeDoor"])
def test_a_door_held_or_spiked_shut_keeps_creatures_out(mapped, fastening):
    delve = Delve("odd", mapped)
    delve.do(fastening, characterId="ann", position="shut", **delve.door)
    told = delve.do("creaturesOpenDoor", **delve.door)
    assert told.has("door.rattled")
    assert not told.rolls("spike")
    assert not delve.door_state()["open"]


def test_with_no_door_named_creatures_try_the_one_at_hand(mapped):
    delve = Delve("odd", mapped)
    delve.do("spikeDoor", characterId="ann", position="shut", **delve.door)
    assert delve.do("creaturesOpenDoor").one("door.rattled").items() >= delve.door.items()


@pytest.mark.parametrize(
    ("species", "highest"), [("human", 1), ("elf", 2), ("Dwarf", 2), ("halfling", 2)]
)
def test_a_human_hears_on_one_and_an_elf_dwarf_or_halfling_on_one_or_two(mapped, species, highest):
    for face in (highest, highest + 1):
        delve = Delve("odd", mapped, [person("ann", species=species)], tomb=LAIR)
        assert delve.hears(face) is (face == highest)


def test_each_listener_rolls(mapped):
    delve = Delve("odd", mapped, tomb=LAIR)
    assert delve.hears(6, 1, by=["ann", "bo"])


@pytest.mark.parametrize("beyond", [SKELETONS, []], ids=["undead", "nothing"])
def test_the_undead_make_no_sound_and_nor_does_an_empty_room(mapped, beyond):
    assert Delve("odd", mapped, tomb={"creatures": beyond}).hears(1, beyond=beyond) is False


def test_players_cannot_tell_a_failed_listening_roll_from_silence(mapped):
    failed, silent = Delve("odd", mapped, tomb=LAIR), Delve("odd", mapped)
    failed.hears(6)
    silent.hears(1, beyond=[])
    assert failed.heard(PLAYER) == silent.heard(PLAYER)


def test_with_no_facts_the_roll_goes_to_the_referee_and_the_party_only_sees_that_it_tried():
    delve = Delve("odd")
    told = delve.do("listen", PLAYER, characterIds=["ann"])
    assert [(each["type"], each["heard"]) for each in told] == [("door.listened", None)]
    assert len(delve.heard().rolls("listen")) == 1


def test_a_character_listens_at_a_door_once_a_turn(mapped):
    delve = Delve("odd", mapped)
    delve.hears(6)
    delve.do("passTime", seconds=TURN - 1)
    with refused("alreadyListened"):
        delve.hears(6)
    delve.hears(6, by=["bo"])
    delve.do("passTime", seconds=1)
    delve.hears(6)


def test_a_locked_door_that_opened_for_creatures_is_still_locked_when_it_has_shut():
    delve = Delve("odd", True, door={"locked": True})
    delve.do("creaturesOpenDoor", exitId="north")
    delve.do("passTime", turns=1)
    assert delve.door_state()["locked"]


@pytest.mark.parametrize("going", [("move", {"feet": 10}), ("placeParty", {})], ids=str)
def test_whoever_moves_lets_go_of_every_door_and_not_only_the_last_one_touched(mapped, going):
    delve = Delve("odd", mapped)
    held = [delve.door, {"door": "a"}, {"door": "b"}]
    for door in held:
        delve.do("holdDoor", characterId="ann", position="shut", **door)
    delve.do("listen", characterIds=["bo"], door="c")
    procedure, order = going
    delve.do(procedure, characterIds=["bo"], **order)
    assert [delve.do("creaturesOpenDoor", **door).has("door.opened") for door in held] == [
        False
    ] * 3
    delve.do(procedure, characterIds=["ann"], **order)
    assert [delve.do("creaturesOpenDoor", **door).has("door.opened") for door in held] == [True] * 3
