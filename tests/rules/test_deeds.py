"""Actions of the player's naming, stealth, holding a light for another, and rolls called for."""

import pytest

from tests.rules.delve import ANN, BO, CY, TURN, Delve, labels, offered, person, refused, token_for
from tests.support.table import PLAYER

REX = person("rex", partyId="rivals")
MAKES, FAILS = [5, 5], [4, 5]


def lit(*party, **more):
    """Ann holds the torch."""
    delve = Delve("lumina", party=party or (ANN, BO, CY), **more)
    delve.kindle()
    return delve


def actions_left(delve):
    return delve.session()["round"]["budgets"][0]["actions"]


def test_an_action_is_logged_in_the_players_words_and_needs_no_roll():
    [acted] = Delve("odd").do("act", PLAYER, characterIds=["ann", "bo"], name="read the mural")
    assert (acted["type"], acted["text"]) == ("action.taken", "Ann and Bo: read the mural.")


def test_each_who_shares_a_risky_action_makes_a_roll_with_their_own_ability():
    delve = lit(ANN, person("pip", employerId="ann", abilities={"str": 1}))
    order = {"characterIds": ["ann", "pip"], "name": "heave", "ability": "str"}
    told = delve.do("act", dice={"danger": FAILS + FAILS}, **order)
    assert [(each["name"], each["text"]) for each in told.all("roll.decided")] == [
        ("str", "Ann fails the STR roll."),
        ("str", "Pip makes the STR roll."),
    ]


@pytest.mark.parametrize(
    ("name", "order", "done"),
    [
        ("act", {"characterIds": ["bo"], "name": "dig"}, "action.taken"),
        ("hide", {"characterId": "bo"}, "character.hid"),
        ("aid", {"characterId": "ann", "aidingId": "bo"}, "character.aided"),
    ],
)
def test_a_deed_that_is_cut_short_has_no_effect_until_it_is_finished(name, order, done):
    delve = lit(house={"rounds": None, "wandering": {"enabled": True, "everyTurns": 1}})
    assert not delve.do(name, turns=1.5, dice={"wandering": [1]}, **order).has(done)
    delve.do("dismissEncounter")
    assert delve.do(name, turns=1.5, **order).times(done) == [1.5 * TURN]


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("act", {"characterIds": ["ann"], "name": "leap", "ability": "dex"}),
        ("hide", {"characterId": "ann"}),
        ("dangerRoll", {"characterId": "ann", "ability": "dex"}),
        ("situationRoll", {"situation": "avoidDanger"}),
    ],
)
def test_a_roll_that_the_ruleset_lacks_is_refused(name, order):
    with refused("notInRuleset"):
        Delve("odd").do(name, **order)


@pytest.mark.parametrize("stealth", ["hide", "sneak"])
@pytest.mark.parametrize(("faces", "outcome"), [(MAKES, "manages"), (FAILS, "fails")])
def test_the_party_is_told_how_stealth_went_and_sight_plays_no_part(stealth, faces, outcome):
    told = Delve("lumina").do(stealth, characterId="ann", dice={"danger": faces})
    assert told.one("character.hid")["text"] == f"Ann {outcome} to {stealth}."
    assert len(told.rolls("danger")[0]["faces"]) == 2


@pytest.mark.parametrize("stealth", ["hide", "sneak"])
def test_stealth_is_offered_to_the_player_on_turn_if_out_of_bright_light(stealth):
    delve = lit()
    assert labels(delve, stealth) == []
    delve.do("endTurn", characterId="ann")
    assert labels(delve, stealth) == [f"Bo {stealth}s"]


def test_holding_the_light_for_another_is_an_action_and_stopping_is_free():
    delve = lit()
    [began] = delve.do("aid", characterId="ann", aidingId="bo")
    assert (began["text"], actions_left(delve)) == ("Ann holds the light for Bo.", 0)
    delve.do("endRound")
    [ended] = delve.do("aid", characterId="ann")
    assert (ended["text"], actions_left(delve)) == ("Ann holds the light for nobody else.", 1)
    assert delve.character("bo")["vision"] == "dim"


def test_it_takes_a_burning_light_of_ones_own_to_aid_but_none_to_stop():
    delve = lit()
    delve.kindle("cy", "lantern")
    delve.do("douseLight", lightId="torch")
    with refused("noLight"):
        delve.do("aid", characterId="ann", aidingId="bo")
    assert delve.do("aid", characterId="ann").has("character.aided")


def test_one_light_in_hand_is_enough_whoever_else_has_one():
    delve = lit()
    delve.kindle("cy", "lantern")
    delve.do("aid", token_for("ann"), characterId="ann", aidingId="bo")
    assert delve.character("bo")["vision"] == "bright"


@pytest.mark.parametrize("other", [BO | {"areaId": "camp"}, REX])
def test_only_a_companion_who_is_there_can_be_aided(other):
    with refused("notTogether"):
        lit(ANN, other).do("aid", characterId="ann", aidingId=other["id"])


def test_whoever_has_the_light_held_for_them_is_no_longer_hidden():
    delve = lit(BO, ANN)
    delve.do("hide", characterId="bo", dice={"danger": MAKES})
    delve.do("endTurn", characterId="bo")
    delve.do("aid", characterId="ann", aidingId="bo")
    assert not delve.character("bo")["hiding"]


def test_the_holder_is_offered_to_aid_each_companion_who_is_not_yet_aided():
    delve = lit()
    assert labels(delve, "aid") == ["Ann holds the light for Bo", "Ann holds the light for Cy"]
    delve.do("aid", characterId="ann", aidingId="bo")
    delve.do("endRound")
    assert labels(delve, "aid") == ["Ann holds the light for Cy"]


def test_aid_is_not_offered_where_one_light_is_bright_for_all():
    delve = Delve("odd")
    delve.kindle()
    assert offered(delve, "aid") == []


@pytest.mark.parametrize(
    ("who", "order", "dice"),
    [("ann", {"hard": True}, "3d6kl2"), ("bo", {"bySight": True}, "3d6kl2"), ("bo", {}, "2d6")],
)
def test_a_danger_roll_is_hard_by_sight_in_dim_light_or_at_the_referees_word(who, order, dice):
    [roll] = lit().do("dangerRoll", characterId=who, ability="dex", **order).rolls("danger")
    assert roll["dice"] == dice


def test_a_danger_roll_spends_no_action():
    delve = lit()
    delve.do("dangerRoll", PLAYER, characterId="ann", ability="dex")
    assert actions_left(delve) == 1


def test_a_situation_must_be_one_of_the_rulesets():
    with refused("unknownSituation"):
        Delve("talysman").do("situationRoll", situation="avoidTaxes")


@pytest.mark.parametrize(
    ("order", "party", "text"),
    [
        ({}, "party", "The party makes the avoid danger roll."),
        ({"partyId": "rivals"}, "rivals", "Rivals: The party makes the avoid danger roll."),
        ({"characterId": "rex"}, "rivals", "Rivals: Rex makes the avoid danger roll."),
    ],
)
def test_a_situation_roll_is_for_the_character_named_or_for_a_party(order, party, text):
    delve = Delve("talysman", party=[ANN, REX])
    told = delve.do("situationRoll", situation="avoidDanger", dice={"situation": [2]}, **order)
    assert [each["partyId"] for each in told] == [party, party]
    assert told.one("roll.decided")["text"] == text


@pytest.mark.parametrize("secret", [False, True])
def test_a_secret_situation_roll_keeps_its_die_and_its_outcome_from_the_party(secret):
    delve = Delve("talysman")
    delve.do("situationRoll", situation="avoidDanger", secret=secret)
    heard = delve.heard(PLAYER)
    assert heard.has("dice.rolled") is heard.has("roll.decided") is not secret
