"""Who meets which creatures, what each side is told, and how the meeting ends."""

import pytest

from tests.rules.delve import (
    ANN,
    BO,
    CY,
    GOBLINS,
    LAIR,
    NO_SURPRISE,
    RIVAL,
    TURN,
    Delve,
    inputs,
    labels,
    offered,
    person,
    refused,
    token_for,
)
from tests.support.table import PLAYER

REX = person("rex", partyId="rivals")
OGRE = [{"name": "ogre", "count": 1}]
RATS = {"tables": [{"id": "rats", "rows": [{"text": "3 rats"}]}], "tableId": "rats"}
HIT = {"wandering": [6]}


def split(mapped=True, **more):
    return Delve("odd", mapped, [ANN, BO | {"areaId": "tomb"}], door=None, **more)


def encounters(delve):
    return [(e["stage"], e["characterIds"]) for e in delve.session()["referee"]["encounters"]]


def creatures_met(delve, **order):
    delve.do("startEncounter", **order)
    return [each["name"] for each in delve.session()["encounter"]["creatures"]]


def test_the_creatures_named_come_before_the_pending_ones_and_the_areas_own():
    delve = Delve("odd", True, hall=LAIR, dungeon=RATS)
    delve.do("checkWandering", dice=HIT)
    assert creatures_met(delve, creatures=OGRE) == ["ogre"]


def test_the_pending_creatures_come_before_the_areas_own():
    delve = Delve("odd", True, hall=LAIR, dungeon=RATS)
    delve.do("checkWandering", dice=HIT)
    assert creatures_met(delve) == ["rats"]
    assert encounters(delve) == [("facing", ["ann", "bo"])]


def test_the_areas_own_creatures_come_before_those_beyond_a_door():
    delve = Delve("odd", True, hall={"creatures": OGRE}, tomb=LAIR)
    delve.force(1)
    assert creatures_met(delve) == ["ogre"]


@pytest.mark.parametrize(("face", "met"), [(1, "goblins"), (6, "rats")], ids=["open", "shut"])
def test_those_beyond_a_door_come_if_it_is_open_and_otherwise_the_table_is_rolled(face, met):
    delve = Delve("odd", True, tomb=LAIR, dungeon=RATS)
    delve.force(face)
    assert creatures_met(delve) == [met]


@pytest.mark.parametrize("door", [{}, None], ids=["a shut door", "a passage"])
def test_naming_an_exit_brings_the_creatures_beyond_it(door):
    assert creatures_met(Delve("odd", True, tomb=LAIR, door=door), exitId="north") == ["goblins"]


def test_a_door_that_has_been_taken_away_brings_no_creatures():
    delve = Delve("odd", True, tomb=LAIR, dungeon=RATS)
    delve.force(1)
    delve.do("editExit", exitId="north", door=None)
    assert creatures_met(delve) == ["rats"]


def test_a_door_that_others_opened_elsewhere_brings_no_creatures():
    delve = Delve("odd", True, hall=LAIR, tomb=LAIR, dungeon=RATS)
    delve.do("addArea", area={"id": "well"})
    delve.do("placeParty", areaId="well", characterIds=["bo"])
    delve.force(1)
    assert creatures_met(delve, characterIds=["bo"]) == ["rats"]


def test_naming_one_character_brings_in_all_who_are_with_them(mapped):
    delve = Delve("odd", mapped, [ANN, BO | {"areaId": "tomb"}, CY | {"areaId": "tomb"}, REX])
    assert delve.meet(characterIds=["cy"])["characterIds"] == ["bo", "cy"]


def test_someone_who_walks_in_on_an_encounter_is_in_it():
    delve, bo = split(), token_for("bo")
    delve.meet(characterIds=["ann"])
    assert delve.session(bo)["encounter"] is None
    delve.do("move", bo, exitId="north")
    assert delve.session(bo)["encounter"]["characterIds"] == ["ann", "bo"]


def test_an_encounter_is_for_the_first_party_though_rivals_have_one_pending():
    delve = Delve("odd", True, [ANN, REX | {"areaId": "tomb"}])
    delve.do("checkWandering", partyId="rivals", dice=HIT)
    delve.meet()
    assert delve.session(PLAYER)["encounter"]
    assert not delve.session(RIVAL)["encounter"]


def test_a_rival_can_be_named_though_the_first_party_has_nobody_in_it():
    delve = Delve("odd", party=[REX], parties=[{"id": "party"}])
    assert delve.meet(characterIds=["rex"])["partyId"] == "rivals"


def test_a_table_that_tracks_no_characters_sees_what_it_meets_and_is_not_in_the_dark():
    met = Delve("lumina", party=()).meet()
    assert (met["characterIds"], met["seen"], met["partySurprised"]) == ([], GOBLINS, False)


@pytest.mark.parametrize("name", ["startEncounter", "checkWandering"])
def test_a_group_has_one_encounter_at_a_time(name):
    delve = Delve("odd")
    delve.meet()
    with refused("inEncounter"):
        delve.do(name)


@pytest.mark.parametrize(
    ("party", "creatures", "text"),
    [
        (6, 6, "Encounter: 2 goblins, 20 feet away."),
        (1, 6, "Encounter: 2 goblins, 20 feet away. The party is surprised."),
        (6, 1, "Encounter: 2 goblins, 20 feet away. The creatures are surprised."),
    ],
)
def test_the_party_is_told_what_it_meets_how_far_off_and_who_is_surprised(party, creatures, text):
    delve = Delve("odd", party=[person("ann", infravisionFeet=60)])
    distance = [2] if party == 1 else [1, 1]
    delve.meet(
        dice={"partySurprise": [party], "creatureSurprise": [creatures], "distance": distance}
    )
    assert delve.heard(PLAYER).one("encounter.started")["text"] == text


def test_with_a_light_the_party_sees_what_the_creatures_are_doing():
    delve = Delve("lumina")
    delve.kindle()
    met = delve.meet(dice={"activity": [6, 6], "creatureSurprise": [6], "distance": [6]})
    assert met["text"] == "Encounter: 2 goblins, sleeping, far."


def test_in_the_dark_the_party_learns_neither_what_is_there_nor_what_it_is_doing():
    met = Delve("lumina").meet(dice={"activity": [6, 6], "creatureSurprise": [6], "distance": [6]})
    assert (met["seen"], met["activity"]) == ([], None)
    assert met["text"] == "Encounter: something in the dark, far. The party is surprised."


def test_creatures_are_seen_by_the_light_that_any_of_them_carries():
    met = Delve("odd").meet([*GOBLINS, OGRE[0] | {"carriesLight": True}])
    assert met["seen"] == GOBLINS + OGRE


@pytest.mark.parametrize("ruleset", ["odd", "talysman", "lumina"])
def test_the_rolls_of_a_meeting_and_the_reaction_are_the_referees_secret(ruleset):
    delve = Delve(ruleset)
    delve.meet(dice={} if ruleset == "lumina" else NO_SURPRISE)
    delve.do("stand")
    heard = [event["type"] for event in delve.heard(PLAYER)]
    assert heard == ["session.began", "encounter.started"]


@pytest.mark.parametrize(
    ("first", "second", "reaction"), [(1, -3, "friendly"), (0, 3, "uncertain")]
)
def test_of_several_kinds_the_first_ones_modifier_counts_for_the_reaction(first, second, reaction):
    delve = Delve("odd")
    kinds = [GOBLINS[0] | {"reactionModifier": first}, OGRE[0] | {"reactionModifier": second}]
    delve.meet(kinds, {"reaction": [4, 4]})
    assert delve.session()["referee"]["encounters"][0]["reaction"] == reaction


def test_where_reactions_are_rolled_on_meeting_standing_rolls_again():
    delve = Delve("odd")
    delve.meet(dice={"reaction": [1, 1]})
    told = delve.do("stand", dice={"reaction": [6, 6]})
    assert told.one("reaction.decided")["text"] == "Reaction of 2 goblins: friendly."
    assert not told.has("pursuit.ended")


@pytest.mark.parametrize(
    ("nature", "order"),
    [({"parleys": True}, {}), ({"intelligence": "full"}, {"force": "superior"})],
)
def test_one_clever_or_talkative_kind_among_the_mindless_brings_a_reaction_roll(nature, order):
    delve, mindless = Delve("talysman"), {"intelligence": "none"}
    delve.meet([GOBLINS[0] | mindless, OGRE[0] | mindless | nature])
    told = delve.do("stand", dice={"reaction": [6, 6]}, **order)
    assert told.one("reaction.decided")["reaction"] == "enthusiastic"


def test_the_party_is_not_told_of_creatures_that_are_dismissed():
    delve = Delve("odd")
    delve.do("checkWandering", dice=HIT)
    assert delve.do("dismissEncounter").has("encounter.dismissed")
    assert not delve.heard(PLAYER).has("encounter.dismissed")
    assert encounters(delve) == []


def test_only_a_pending_encounter_can_be_dismissed():
    delve = Delve("odd")
    delve.meet()
    with refused("noEncounter"):
        delve.do("dismissEncounter")


@pytest.mark.parametrize("name", ["stand", "flee", "endEncounter"])
def test_an_encounter_that_is_only_pending_cannot_be_faced_fled_or_ended(name):
    delve = Delve("odd")
    delve.do("checkWandering", dice=HIT)
    with refused("noEncounter"):
        delve.do(name)


def test_by_default_an_encounter_ends_in_no_time_and_leaves_no_rest_owed():
    delve = Delve("odd")
    delve.meet()
    [ended] = delve.do("endEncounter")
    assert (ended["type"], ended["characterIds"]) == ("encounter.ended", ["ann", "bo"])
    assert (delve.elapsed, encounters(delve)) == (0, [])


def test_ending_an_encounter_in_mid_flight_leaves_two_turns_of_rest_owed():
    delve = Delve("odd").chased()
    delve.do("endEncounter")
    assert delve.character("ann")["restOwedSeconds"] == 2 * TURN


def test_naming_a_character_picks_which_groups_encounter_ends(mapped):
    delve = Delve("odd", mapped, [ANN, BO | {"areaId": "tomb"}, CY | {"areaId": "tomb"}])
    delve.meet(characterIds=["ann"])
    delve.meet(characterIds=["bo"])
    delve.do("endEncounter", characterIds=["cy"])
    assert encounters(delve) == [("facing", ["ann"])]


def lairs(delve):
    return [area["id"] for area in delve.map()["areas"] if area["referee"]["creatures"]]


def test_defeating_those_from_beyond_a_door_empties_their_own_area():
    delve = Delve("odd", True, tomb=LAIR)
    delve.do("startEncounter", exitId="north")
    delve.do("endEncounter", defeated=True)
    assert lairs(delve) == []


def test_defeating_other_creatures_leaves_an_areas_own_where_they_are():
    delve = Delve("odd", True, hall=LAIR)
    delve.meet(OGRE)
    delve.do("endEncounter", defeated=True)
    assert lairs(delve) == ["hall"]


@pytest.mark.parametrize("name", ["startEncounter", "checkWandering"])
def test_the_referee_is_offered_creatures_for_each_group_that_has_none(mapped, name):
    delve = split(mapped)
    assert inputs(delve, name) == [{"characterIds": ["ann"]}, {"characterIds": ["bo"]}]
    delve.meet(characterIds=["ann"])
    assert inputs(delve, name) == [{"characterIds": ["bo"]}]


def test_the_referee_is_offered_to_start_or_dismiss_a_pending_encounter():
    delve = Delve("odd")
    delve.do("checkWandering", dice=HIT)
    assert labels(delve, "startEncounter") == ["Start the pending encounter"]
    assert inputs(delve, "dismissEncounter") == [{"characterIds": ["ann"]}]


def test_a_table_that_tracks_no_characters_is_offered_a_whole_encounter():
    delve = Delve("odd", party=())
    assert inputs(delve, "checkWandering") == inputs(delve, "startEncounter") == [{}]
    delve.meet()
    assert inputs(delve, "endEncounter") == [{}]


@pytest.mark.parametrize(
    ("ruleset", "stands"),
    [
        ("odd", [("Roll the reaction again", None)]),
        (
            "talysman",
            [("Stand, as no superior force", None), ("Stand, as a superior force", "superior")],
        ),
    ],
)
def test_standing_is_offered_as_the_ruleset_decides_reactions(ruleset, stands):
    delve = Delve(ruleset)
    delve.meet()
    assert [(e["label"], e["input"].get("force")) for e in offered(delve, "stand")] == stands


@pytest.mark.parametrize(("creatures", "defeated"), [(OGRE, [None]), (None, [None, True])])
def test_defeat_is_offered_only_for_an_areas_own_creatures(creatures, defeated):
    delve = Delve("odd", True, hall=LAIR)
    delve.meet(creatures)
    assert [each.get("defeated") for each in inputs(delve, "endEncounter")] == defeated
