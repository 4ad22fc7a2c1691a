"""Views, events, offers and refusals say which group is meant."""

import pytest

from linkboy.game.play import REFEREE, Role, Viewer
from linkboy.game.refusal import Refusal
from linkboy.game.views.recap import Recap
from tests.rules.delve import (
    ANN,
    BO,
    CY,
    GOBLINS,
    NO_SURPRISE,
    RIVAL,
    ROOK,
    TURN,
    Delve,
    labels,
    offered,
    person,
    refused,
    sentences,
    token_for,
)
from tests.support.table import PLAYER

AWAY = {"areaId": "tomb"}
SURPRISED = {"partySurprise": [1], "distance": [1]}


def split(mapped=True, *others, ruleset="odd", **more):
    """Ann has a torch, and Bo and Cy are elsewhere in the dark."""
    delve = Delve(ruleset, mapped, [ANN, BO | AWAY, CY | AWAY, *others], **more)
    delve.kindle()
    return delve


def cards(delve, *fields, by=REFEREE):
    return [tuple(each[field] for field in fields) for each in delve.session(by)["groups"]]


def detail(delve, code, name, **input):
    with pytest.raises(Refusal) as caught:
        delve.do(name, **input)
    assert caught.value.code == code
    return caught.value.detail


def test_a_party_that_is_together_is_one_group_by_its_own_name(mapped):
    delve = Delve("odd", mapped)
    assert delve.session(PLAYER)["groups"] == [
        {
            "partyId": "party",
            "name": "Party",
            "areaId": "hall" if mapped else None,
            "outside": False,
            "characterIds": ["ann", "bo"],
            "fallenIds": [],
            "yours": True,
            "canSee": False,
            "restOwedSeconds": 0,
            "encounter": None,
            "level": None,
            "waitingForReferee": False,
        }
    ]
    assert delve.meet()["group"] is None
    assert labels(delve, "endEncounter") == ["End the encounter"]


def test_each_group_has_its_own_name_light_and_rest(mapped):
    delve = split(mapped, ROOK | AWAY)
    delve.do("run", characterIds=["bo"], feet=30)
    assert cards(delve, "name", "characterIds", "canSee", "restOwedSeconds") == [
        ("Ann", ["ann"], True, 0),
        ("Bo and Cy", ["bo", "cy"], False, 2 * TURN),
        ("Rivals", ["rook"], False, 0),
    ]
    assert cards(delve, "name", "yours", by=token_for("cy")) == [
        ("Ann", False),
        ("Bo and Cy", True),
    ]


def test_off_the_map_each_group_shows_its_level():
    delve = split(False)
    delve.do("placeParty", characterIds=["bo", "cy"], areaId="crypt", level=3)
    assert cards(delve, "name", "level", by=PLAYER) == [("Ann", 1), ("Bo and Cy", 3)]


def test_a_crowd_is_named_by_its_first_three():
    delve = split(True, *(person(f"p{n}") | AWAY for n in range(3)))
    assert cards(delve, "name")[1] == ("Bo, Cy, P0 and 2 others",)


def test_the_fallen_lie_in_a_group_but_do_not_split_the_party_or_see_for_it():
    elf = person("di", status="down", infravisionFeet=60, skills={"openLocks": 15})
    delve = Delve("odd", True, [ANN, elf, BO | AWAY | {"status": "dead"}])
    assert cards(delve, "name", "characterIds", "fallenIds", "canSee") == [
        ("Party", ["ann"], ["di"], False),
        ("Bo", [], ["bo"], False),
    ]
    shown = delve.character("di", PLAYER)
    assert (shown["status"], shown["skills"]) == ("down", {"openLocks": 15})
    assert (shown["outside"], shown["restDueAt"]) == (False, None)
    assert delve.do("lookAround").one("area.described")["text"].startswith("It is dark.")
    assert not delve.do("placeParty", characterIds=["di"], **AWAY).has("area.described")


def test_a_token_whose_characters_have_all_fallen_is_told_so():
    delve = Delve("odd", party=[ANN, BO | {"status": "down"}])
    assert "only Bo" in detail(delve, "notActive", "rest", by=token_for("bo"))


def test_a_tokens_encounter_is_its_own_groups(mapped):
    delve = split(mapped)
    delve.meet(characterIds=["bo"])
    hers, his = (delve.session(token_for(id)) for id in ("ann", "bo"))
    assert hers["encounter"] is None
    assert (hers["encounters"], [each["encounter"] for each in hers["groups"]]) == ([], [None] * 2)
    assert [each["encounter"] for each in his["groups"]] == [None, his["encounter"]]
    assert his["encounter"]["characterIds"] == ["bo", "cy"]
    watching = delve.session(Viewer(Role.SPECTATOR, "party", ("bo",)))
    assert watching["encounter"] == his["encounter"]
    delve.do("editParty", callerId="ann")
    assert delve.session(token_for("ann"))["encounters"] == [his["encounter"]]


def test_a_player_who_is_down_still_has_the_encounter_of_those_who_fight_on(mapped):
    delve = split(mapped)
    delve.meet(characterIds=["ann"])
    delve.meet(characterIds=["bo"])
    delve.do("editCharacter", characterId="bo", status="down")
    assert delve.session(token_for("bo"))["encounter"]["characterIds"] == ["cy"]


def test_a_players_own_encounter_comes_before_a_hirelings():
    delve = Delve("odd", True, [ANN, BO | AWAY | {"employerId": "ann"}])
    delve.meet(characterIds=["bo"])
    assert delve.session(token_for("ann"))["encounter"]["characterIds"] == ["bo"]
    delve.meet(characterIds=["ann"])
    assert delve.session(token_for("ann"))["encounter"]["characterIds"] == ["ann"]


def test_all_encounters_are_listed_but_for_other_parties_and_pending_ones(mapped):
    delve = split(mapped, ROOK)
    delve.meet(characterIds=["rook"])
    delve.meet(characterIds=["bo"])
    delve.do("checkWandering", characterIds=["ann"], dice={"wandering": [6]})

    def listed(by):
        return [each["characterIds"] for each in delve.session(by)["encounters"]]

    assert (listed(PLAYER), listed(REFEREE)) == ([["bo", "cy"]], [["rook"], ["bo", "cy"]])
    delve.do("startEncounter", characterIds=["ann"])
    assert listed(PLAYER) == [["bo", "cy"], ["ann"]]


def test_a_line_about_one_group_of_a_split_party_names_it(mapped):
    met = split(mapped).meet(characterIds=["cy"], dice=SURPRISED)
    assert met["text"].startswith("Bo and Cy: Encounter: something in the dark")
    assert met["group"] == {"areaId": "tomb", "characterIds": ["bo", "cy"]}


def test_a_line_that_names_its_people_is_left_as_it_is():
    delve = Delve("odd", True, door=None)
    delve.kindle()
    moved, seen = delve.do("move", characterIds=["bo"], exitId="north")
    assert (moved["text"], moved["group"]) == ("Bo goes 60 feet by the north passage.", None)
    assert seen["text"].startswith("Bo: It is dark.")
    rested = delve.do("rest", characterIds=["bo"]).one("rest.taken")
    assert rested["text"] == "Bo rests for 10 minutes."
    assert rested["group"] == {"areaId": "tomb", "characterIds": ["bo"]}


@pytest.mark.parametrize(
    "tomb", [{"name": "Bones"}, {"name": "Tomb", "description": "Bo was here."}]
)
def test_a_name_inside_a_word_or_in_a_later_sentence_does_not_say_whose_a_line_is(tomb):
    delve = split(tomb=tomb)
    [_, seen] = delve.kindle("bo", lightId="b")
    assert seen["text"].startswith(f"Bo and Cy: {tomb['name']}.")


def test_a_name_that_two_groups_share_does_not_say_whose_a_line_is():
    delve = split(True, {"id": "other", "name": "Bo"})
    [rested] = delve.do("rest", characterIds=["bo"]).all("rest.taken")
    assert rested["text"] == "Bo and Cy: Bo rests for 10 minutes."


def test_any_party_but_the_first_is_named_with_its_group():
    delve = Delve("odd", True, [ANN, ROOK])
    [seen] = delve.do("lookAround", partyId="rivals")
    assert (seen["text"][:19], seen["group"]) == ("Rivals: It is dark.", None)
    delve.do("addCharacter", character=person("rex", partyId="rivals") | AWAY)
    assert sentences(delve.do("lookAround", characterIds=["rex"]))[0].startswith("Rex of Rivals: ")
    assert sentences(delve.do("lookAround"))[0].startswith("It is dark.")


def test_a_party_with_players_of_its_own_is_named_only_where_its_people_are_not():
    delve = Delve("odd", True, [ANN, ROOK])
    assert sentences(delve.do("rest", partyId="rivals")) == ["Rivals: Rook rests for 10 minutes."]
    assert sentences(delve.do("rest", RIVAL)) == ["Rook rests for 10 minutes."]
    assert sentences(delve.do("lookAround", RIVAL))[0].startswith("Rivals: It is dark.")


def test_a_light_on_the_floor_is_told_of_as_its_groups(mapped):
    delve = split(mapped)
    delve.do("dropLight", lightId="torch")
    out = delve.do("passTime", turns=6).one("light.expired")
    assert (out["text"], out["group"]["characterIds"]) == ("Ann: The torch goes out.", ["ann"])


def test_the_recap_and_an_export_keep_whose_each_line_is():
    delve = split()
    delve.do("lookAround", characterIds=["bo"])
    copy, recap = delve.imported(), Recap("Delve", token_for("ann"))
    recap.add(copy.log[-1])
    assert "**0:00** Bo and Cy: It is dark." in recap.take(to_the_end=True).decode()
    assert copy.heard(PLAYER)[-1]["group"] == {"areaId": "tomb", "characterIds": ["bo", "cy"]}


def test_offers_say_whose_they_are(mapped):
    delve = split(mapped, ROOK)
    assert [(x["label"], x["partyId"], x["characterIds"]) for x in offered(delve, "rest")] == [
        ("Rest (Ann)", "party", ["ann"]),
        ("Rest (Bo and Cy)", "party", ["bo", "cy"]),
        ("Rest (Rivals)", "rivals", ["rook"]),
    ]
    [his] = offered(delve, "rest", token_for("bo"))
    assert (his["label"], his["characterIds"]) == ("Rest", ["bo", "cy"])
    assert labels(delve, "rest", RIVAL) == ["Rest"]
    [everyones] = offered(delve, "passTime")
    assert (everyones["partyId"], everyones["characterIds"]) == (None, [])


def test_an_offer_for_a_light_is_for_those_who_hold_it_or_stand_by_it():
    delve = split()
    delve.kindle("bo", lightId="b")
    delve.do("dropLight", lightId="b")
    for by in (REFEREE, PLAYER):
        assert [(x["label"], x["characterIds"]) for x in offered(delve, "douseLight", by)] == [
            ("Douse Ann's torch", ["ann"]),
            ("Douse the torch (Bo and Cy)", ["bo", "cy"]),
        ]


def test_an_offer_for_a_rivals_light_does_not_fall_to_its_namesake():
    delve = Delve("odd", True, [ANN, ROOK | AWAY, person("rex", partyId="rivals") | AWAY])
    delve.kindle()
    delve.kindle("rook")
    [hand] = offered(delve, "giveLight")
    assert hand["label"] == "Hand Rook's torch to Rex (Rivals)"
    delve.do("giveLight", **hand["input"])
    assert [each["holderId"] for each in delve.session()["lights"]] == ["ann", "rex"]


def test_each_offer_to_end_an_encounter_ends_the_one_that_it_names(mapped):
    delve = split(mapped, ROOK)
    for id in ("ann", "bo", "rook"):
        delve.meet(characterIds=[id])
    ends = offered(delve, "endEncounter")
    assert len({each["label"] for each in ends}) == 3
    for end in reversed(ends):
        ended = delve.do("endEncounter", **end["input"]).one("encounter.ended")
        assert ended["characterIds"] == end["characterIds"]


def test_an_empty_partys_encounter_has_no_offer_that_would_end_the_first_partys():
    delve = Delve("odd", parties=[{"id": "party"}, {"id": "rivals"}])
    delve.meet()
    delve.meet(partyId="rivals")
    assert [each["partyId"] for each in offered(delve, "endEncounter")] == ["party"]


def test_without_a_map_the_door_at_hand_is_only_for_the_group_that_came_to_it():
    delve = split(False)
    delve.do("forceDoor", characterIds=["bo"], dice={"forceDoor": [1]})
    assert [each["characterIds"] for each in offered(delve, "holdDoor")] == [["bo", "cy"]]
    assert not delve.do("move", characterIds=["ann"], feet=10).has("door.closed")
    assert delve.do("holdDoor", characterId="cy").one("door.held")["text"].endswith("open.")


def test_a_command_that_could_mean_two_groups_names_them(mapped):
    delve = split(mapped)
    words = "That could mean Ann, or Bo and Cy. Say which."
    for name in ("rest", "checkWandering", "startEncounter"):
        assert detail(delve, "partySplit", name) == words
    delve.meet(characterIds=["ann"])
    delve.meet(characterIds=["bo"])
    for name in ("endEncounter", "stand", "flee"):
        assert detail(delve, "partySplit", name) == words
    assert "Ann; Cy" in detail(delve, "notTogether", "endEncounter", characterIds=["ann", "cy"])
    told = delve.do("flee", token_for("ann"))
    assert told.one("pursuit.started")["text"].startswith("Ann flees, with")
    assert told.one("pursuit.started")["group"]["characterIds"] == ["ann"]


@pytest.mark.parametrize("name", ["endEncounter", "stand", "flee"])
def test_with_an_encounter_in_each_of_two_parties_the_referee_says_which(mapped, name):
    delve = Delve("odd", mapped, [ANN, ROOK])
    for id in ("party", "rivals"):
        delve.meet(GOBLINS, {"partySurprise": [6]}, partyId=id)
    assert detail(delve, "partySplit", name) == (
        "That could mean Ann, or Rook of Rivals. Say which."
    )
    assert {each["partyId"] for each in delve.do(name, partyId="party")} == {"party"}
    assert delve.do("flee", RIVAL).one("pursuit.started")["partyId"] == "rivals"


def test_a_lure_belongs_to_the_chase_of_whoever_drops_it():
    delve = split(False)
    for id in ("ann", "bo"):
        delve.meet(characterIds=[id])
        delve.do("flee", characterIds=[id], overrule=True)
    told = delve.do("dropLure", lure="food", characterId="cy")
    assert told.one("lure.dropped")["group"]["characterIds"] == ["bo", "cy"]


def test_the_referees_command_is_the_first_partys_unless_it_says_otherwise(mapped):
    delve = Delve("odd", mapped, [ANN, ROOK | AWAY])
    assert delve.do("rest").one("rest.taken")["characterIds"] == ["ann"]
    assert delve.do("rest", partyId="rivals").one("rest.taken")["characterIds"] == ["rook"]


def test_only_the_referee_is_pointed_to_a_rivals_encounter():
    delve = Delve("odd", party=[ANN, ROOK])
    delve.meet(GOBLINS, NO_SURPRISE, partyId="rivals")
    assert "Rook of Rivals" in detail(delve, "noEncounter", "endEncounter")
    assert "ook" not in detail(delve, "noEncounter", "flee", by=PLAYER)


@pytest.mark.parametrize(
    ("name", "input"),
    [
        ("rest", {"characterIds": ["ann"]}),
        ("kindleLight", {"characterId": "ann"}),
        ("placeParty", {"characterIds": ["rook", "ann"]}),
    ],
)
def test_a_party_that_contradicts_the_characters_is_refused(name, input):
    delve = Delve("odd", party=[ANN, ROOK])
    with refused("differentParties"):
        delve.do(name, partyId="rivals", **input)
    with refused("unknownParty"):
        delve.do(name, partyId="nobody", **input)


def test_a_party_that_agrees_is_accepted_and_a_hidden_one_is_unknown():
    delve = Delve("odd", party=[ANN, ROOK])
    assert delve.do("rest", PLAYER, partyId="party", characterIds=["ann"]).has("rest.taken")
    with refused("unknownParty"):
        delve.do("rest", PLAYER, partyId="rivals", characterIds=["ann"])


@pytest.mark.parametrize(
    ("name", "input"),
    [
        ("passTime", {"turns": 1}),
        ("undo", {}),
        ("editArea", {"areaId": "hall", "name": "Nave"}),
        ("creaturesOpenDoor", {"exitId": "north"}),
        ("addCharacter", {"character": CY | {"partyId": "party"}}),
    ],
)
def test_a_party_that_a_command_cannot_use_is_refused(name, input):
    delve = Delve("odd", True, [ANN, ROOK])
    delve.kindle()
    before = dict(delve.stored)
    with refused("noEffect"):
        delve.do(name, partyId="rivals", **input)
    assert delve.stored == before
