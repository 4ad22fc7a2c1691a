"""Roll-under, modifiers, naturals, DCs, advantage and passive scores."""

from copy import copy
from fractions import Fraction
from itertools import product

import pytest
from pydantic import ValidationError

from linkboy import rulesets
from linkboy.game import dice
from linkboy.game.refusal import Refusal
from tests.rules.delve import ANN, BO, GOBLINS, NEEDLE, Delve, Told, offered, person, refused
from tests.support.table import PLAYER, Table

D20 = {"dice": "1d20", "passes": "atLeast", "target": 12}
UNDER = {"dice": "1d20", "target": 10, "rollUnder": True}
NATURALS = {"alwaysPasses": [1], "alwaysFails": [20]}
SEARCH = {"characterIds": ["ann"], "feet": 10}


def saving(check, **ann):
    return Delve("odd", party=[person("ann", **ann)], house={"danger": {"roll": check}})


def save(delve, *faces, ability="dex", **more):
    return delve.do(
        "dangerRoll", characterId="ann", ability=ability, dice={"danger": faces}, **more
    )


def made(delve, *faces, **more):
    return save(delve, *faces, **more).one("roll.decided")["succeeded"]


def chance(action):
    return Fraction(action["odds"][0]["chance"])


@pytest.mark.parametrize(
    ("ann", "needs"),
    [({"abilities": {"dex": 13}}, 13), ({"skills": {"dex": 4}}, 4), ({}, 10)],
    ids=["an ability", "a skill", "neither"],
)
def test_a_save_is_made_at_or_under_the_score_that_is_called(ann, needs):
    delve = saving(UNDER, **ann)
    assert (made(delve, needs), made(delve, needs + 1)) == (True, False)


@pytest.mark.parametrize(("dex", "face", "word"), [(0, 1, "passes"), (25, 20, "fails")])
def test_a_natural_beats_any_score(dex, face, word):
    told = save(saving(UNDER | NATURALS, abilities={"dex": dex}), face)
    assert told.one("roll.decided")["succeeded"] is (word == "passes")
    assert told.one("dice.rolled")["text"].endswith(f"; a natural {face} always {word}.")


def test_a_natural_is_the_die_without_the_bonus():
    delve = saving(D20 | {"target": 30, "alwaysPasses": [20]}, abilities={"dex": 2})
    assert (made(delve, 18), made(delve, 20)) == (False, True)


@pytest.mark.parametrize("score", range(1, 31))
def test_a_score_is_added_as_its_modifier(score):
    delve = Delve("srd5", party=[person("ann", abilities={"dex": score})])
    roll, bonus = save(delve, 10).one("dice.rolled"), (score - 10) // 2
    assert (roll["bonus"], roll["result"]) == (bonus, 10 + bonus)


@pytest.mark.parametrize(
    ("ann", "bonus"),
    [
        ({}, 0),
        ({"abilities": {"wis": 14}}, 2),
        ({"abilities": {"wis": 14}, "skills": {"Perception": 5}}, 5),
        ({"abilities": {"wis": 14}, "skills": {"perception": 5, "hearNoise": 0}}, 0),
    ],
)
def test_the_nearest_stand_in_is_read_for_a_skill_that_is_lacking(ann, bonus):
    told = Delve("srd5", party=[person("ann", **ann)]).do("listen", characterIds=["ann"])
    assert told.one("dice.rolled")["bonus"] == bonus


def test_stand_ins_that_lead_round_in_a_loop_add_nothing():
    delve = Delve("srd5", house={"scores": {"standIns": {"Dexterity": "Stealth"}}})
    assert save(delve, 7, ability="stealth").one("dice.rolled")["result"] == 7


@pytest.mark.parametrize(
    ("check", "edge", "kept"),
    [
        (D20, "advantage", 15),
        (D20, "disadvantage", 4),
        (UNDER, "advantage", 4),
        (UNDER, "disadvantage", 15),
        (D20 | {"alwaysPasses": [4], "alwaysFails": [15]}, "advantage", 4),
    ],
)
def test_an_edge_keeps_the_better_or_the_worse_of_two_throws(check, edge, kept):
    roll = save(saving(check), 4, 15, edge=edge).one("dice.rolled")
    assert (roll["faces"], roll["result"], roll["edge"]) == ([4, 15], kept, edge)


@pytest.mark.parametrize(
    ("ruleset", "name", "order", "purpose", "count"),
    [
        ("odd", "listen", {"characterIds": ["ann"]}, "listen", 2),
        ("odd", "search", SEARCH, "search", 2),
        ("odd", "tapWall", {"characterId": "ann"}, "search", 2),
        ("odd", "investigate", {"characterIds": ["ann"]}, "search", 2),
        ("odd", "searchContainer", {"characterId": "ann"}, "search", 2),
        ("lumina", "hide", {"characterId": "ann"}, "danger", 4),
        ("lumina", "sneak", {"characterId": "ann"}, "danger", 4),
        ("lumina", "act", {"characterIds": ["ann"], "name": "leap", "ability": "dex"}, "danger", 4),
        ("talysman", "situationRoll", {}, "situation", 2),
    ],
)
def test_each_command_that_rolls_takes_an_edge(ruleset, name, order, purpose, count, mapped):
    [roll] = Delve(ruleset, mapped).do(name, edge="advantage", **order).rolls(purpose)
    assert (len(roll["faces"]), roll["edge"]) == (count, "advantage")


@pytest.mark.parametrize(("edge", "kept"), [("advantage", 9), ("disadvantage", 4)])
def test_in_a_free_roll_higher_is_better(edge, kept):
    told = Table.do(Delve("odd"), "roll", {"dice": "2d6", "edge": edge}, roll=[1, 3, 4, 5])
    assert told[0]["result"] == kept


@pytest.mark.parametrize(
    ("lit", "given", "edge"),
    [
        (True, None, None),
        (False, None, "disadvantage"),
        (False, "advantage", None),
        (False, "disadvantage", "disadvantage"),
    ],
)
def test_the_dark_gives_disadvantage_which_advantage_cancels(lit, given, edge):
    delve = Delve("srd5")
    if lit:
        delve.kindle()
    [roll] = delve.do("search", edge=given, **SEARCH).rolls("search")
    assert (roll["edge"], len(roll["faces"])) == (edge, 2 if edge else 1)


def test_the_dark_hinders_a_called_roll_only_if_it_is_by_sight():
    edges = [save(Delve("srd5"), bySight=each).one("dice.rolled")["edge"] for each in (True, False)]
    assert edges == ["disadvantage", None]


@pytest.mark.parametrize("avoids", [False, True])
@pytest.mark.parametrize("disadvantage_in", [[], ["dark"]])
@pytest.mark.parametrize(
    "check",
    [
        {"dice": "1d8", "rollUnder": True, "ability": "wis", "alwaysFails": [2]},
        {"dice": "1d8", "passes": "atLeast", "target": 9, "ability": "wis", "alwaysPasses": [1]},
        {"dice": "2d3", "passes": "atLeast", "target": 7, "skill": "Spot"},
        {"passes": "atLeast", "target": 10, "skill": "Spot", "passive": {}},
    ],
)
def test_the_quoted_odds_are_the_share_of_all_throws(check, disadvantage_in, avoids):
    check |= {"avoids": avoids, "disadvantageIn": disadvantage_in}
    ann = person("ann", abilities={"wis": 3}, skills={"spot": 2})
    delve = Delve("odd", party=[ann], house={"search": {"check": check}})

    def search(faces):
        trial = copy(delve)
        trial.log = list(delve.log)
        return Told(Table.do(trial, "search", SEARCH | {"hidden": True}, search=list(faces)))

    [roll] = search([]).rolls("search")
    sides = dice.parse(roll["dice"]).sides * (2 if roll["edge"] else 1)
    throws = list(product(*(range(1, each + 1) for each in sides)))
    hits = sum(search(faces).one("search.finished")["found"] for faces in throws)
    assert chance(offered(delve, "search")[0]) == Fraction(hits, len(throws))


def with_panels(*dcs, party=(ANN,), **more):
    exits = [
        {"id": f"dc-{dc}", "between": ["hall", "tomb"], "door": {"secret": True, "dc": dc}}
        for dc in dcs
    ]
    way_in = {"id": "arch", "between": ["porch", "hall"]}
    areas = [{"id": id, "name": id.title()} for id in ("hall", "tomb", "porch")]
    return Delve("srd5", party=party, dungeon={"areas": areas, "exits": [way_in, *exits]}, **more)


def found(told):
    return [each["exitId"] for each in told.all("secret.found")]


@pytest.mark.parametrize(
    ("face", "dc", "finds"),
    [
        (9, None, []),
        (10, None, ["dc-10"]),
        (15, None, ["dc-10", "dc-None"]),
        (18, None, ["dc-10", "dc-None", "dc-18"]),
        (5, 5, ["dc-None"]),
    ],
)
def test_one_search_finds_each_door_whose_dc_it_meets(face, dc, finds):
    delve = with_panels(10, None, 18)
    delve.kindle()
    told = delve.do("search", dice={"search": [face]}, dc=dc, **SEARCH)
    assert (found(told), told.one("search.finished")["found"]) == (finds, bool(finds))


@pytest.mark.parametrize(("face", "outcome"), [(7, False), (8, True)])
def test_without_a_map_the_referee_gives_the_dc(face, outcome):
    delve = Delve("srd5")
    delve.kindle()
    told = delve.do("investigate", characterIds=["ann"], hidden=True, dc=8, dice={"search": [face]})
    assert told.one("search.finished")["found"] is outcome
    told = delve.do("listen", characterIds=["ann"], beyond=GOBLINS, dc=8, dice={"listen": [face]})
    assert told.one("door.listened")["heard"] is outcome


def test_a_failed_search_tells_players_nothing_of_a_dc():
    twins = [with_panels(), with_panels(25), with_panels(29, 30)]
    for delve in twins:
        delve.do("search", PLAYER, **SEARCH)
    first, *others = [(delve.actions(PLAYER), delve.heard(PLAYER)) for delve in twins]
    assert others == [first, first]


def test_an_open_roll_tells_its_dc_only_to_the_referee():
    easy, hard = Delve("srd5"), Delve("srd5")
    assert save(easy, 19, dc=7).one("roll.judged")["target"] == 7
    assert save(hard, 19, situation="Very Easy", difficulty=12).one("roll.judged")["target"] == 17
    assert easy.heard(PLAYER) == hard.heard(PLAYER)
    assert easy.heard(PLAYER).one("dice.rolled")["text"] == "Danger roll for Ann: 19 on 1d20."


def test_a_secret_save_is_the_referees_alone():
    delve = Delve("srd5")
    assert save(delve, 3, dc=7, secret=True).one("dice.rolled")["target"] == 7
    assert [each["type"] for each in delve.heard(PLAYER)] == [
        each["type"] for each in Delve("srd5").heard(PLAYER)
    ]


@pytest.mark.parametrize(
    ("lit", "finds", "words"),
    [
        (True, ["dc-9", "dc-14"], "passive 14, needing 9 or more"),
        (False, ["dc-9"], "passive 9 with disadvantage, needing 9 or more"),
    ],
)
def test_passive_perception_notices_doors_with_no_die(lit, finds, words):
    ann = person("ann", skills={"perception": 4}, areaId="porch")
    delve = with_panels(9, 14, 15, party=[ann])
    if lit:
        delve.kindle()
    told = delve.do("move", exitId="arch")
    roll = told.rolls("notice")[0]
    assert found(told) == finds
    assert (roll["faces"], roll["passive"], roll["audience"]) == ([], True, "referee")
    assert roll["text"] == f"Notice roll for Ann: {words}."


@pytest.mark.parametrize(
    ("ann", "in_six"),
    [
        ({}, 1),
        ({"species": "elf"}, 2),
        ({"skills": {"Hear Noise": 3}}, 3),
        ({"species": "elf", "skills": {"hearNoise": 3}}, 3),
        ({"species": "elf", "skills": {"hearNoise": 1}}, 2),
    ],
)
def test_a_thief_hears_by_skill_or_by_birth_whichever_is_better(ann, in_six):
    delve = Delve("bx", party=[person("ann", **ann)])
    assert chance(offered(delve, "listen")[0]) == Fraction(in_six, 6)
    delve.do("changeHouseRules", houseRules={"doors": {"listenOnceATurn": False}})
    assert (delve.hears(in_six), delve.hears(in_six + 1)) == (True, False)


@pytest.mark.parametrize(
    ("ann", "needs"), [({"abilities": {"con": 14}}, 13), ({"poisonSave": 6}, 6)]
)
def test_a_save_against_poison_is_the_rulesets_check_unless_the_character_has_a_number(ann, needs):
    for face in (needs - 1, needs):
        delve = Delve("srd5", party=[person("ann", **ann)])
        told = delve.do("move", feet=10, trap=NEEDLE, dice={"danger": [1], "save": [face]})
        assert told.one("trap.triggered")["saved"] is (face == needs)


def test_a_situation_roll_has_the_rulesets_target_by_default():
    [roll] = Delve("talysman").do("situationRoll").rolls("situation")
    assert roll["target"] == 2


@pytest.mark.parametrize(
    ("ruleset", "name", "order"),
    [
        ("odd", "search", SEARCH | {"dc": 12}),
        ("odd", "listen", {"characterIds": ["ann"], "dc": 12}),
        ("lumina", "hide", {"characterId": "ann", "dc": 12}),
        ("lumina", "dangerRoll", {"characterId": "ann", "ability": "dex", "situation": "danger"}),
        ("srd5", "dangerRoll", {"characterId": "ann", "ability": "dex", "hard": True}),
        ("srd5", "act", {"characterIds": ["ann"], "name": "sing", "edge": "advantage"}),
        ("srd5", "act", {"characterIds": ["ann"], "name": "sing", "dc": 0}),
        ("srd5", "act", {"characterIds": ["ann"], "name": "read", "bySight": True}),
        ("lumina", "aid", {"characterId": "ann", "aidingId": "ann"}),
        ("odd", "roll", {"dice": "5", "edge": "advantage"}),
    ],
)
def test_what_could_not_change_the_roll_is_refused(ruleset, name, order):
    delve = Delve(ruleset, party=[ANN, BO])
    with refused("noEffect"):
        Table.do(delve, name, order)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("wandering.check.difficulty.elf", 1),
        ("wandering.check.skill", "stealth"),
        ("doors.slip.ability", "str"),
        ("doors.slip.takesDc", True),
        ("pursuit.follow.difficulty.small", 1),
        ("pursuit.food.semi.hardDice", "2d6"),
        ("pursuit.treasure.none.difficulty.door", 1),
        ("doors.force.difficulty.secretDoor", 1),
        ("doors.listen.rollUnder", True),
    ],
)
def test_a_key_that_could_never_count_is_refused_by_name(key, value):
    for step in reversed(key.split(".")):
        value = {step: value}
    with pytest.raises(Refusal, match="would do nothing: ") as caught:
        Delve("odd", house=value)
    assert [*caught.value.faults] == [f"houseRules.{key}"]
    assert caught.value.code == "noEffect"


def test_a_roll_to_notice_is_refused_while_nobody_would_make_it():
    notice = {"notice": {"target": 1}}
    with pytest.raises(
        Refusal, match="'search notice' would do nothing: 'search noticers' is not set"
    ):
        Delve("bx", house={"search": notice})
    for ruleset, search in (("bx", notice | {"noticers": ["elf"]}), ("odd", {"noticers": []})):
        assert (
            Delve(ruleset)
            .do("changeHouseRules", houseRules={"search": search})
            .has("rules.changed")
        )


def test_a_game_stored_with_such_a_key_opens_and_takes_other_house_rules():
    export = Delve("odd", house={"doors": {"slip": {"difficulty": {"always": 77}}}}).exported()
    delve = Delve("odd").imported(export.replace(b'"always":77', b'"dwarf":77'))
    assert delve.do("changeHouseRules", houseRules={"doors": {"shut": False}}).has("rules.changed")
    with refused("noEffect"):
        rulesets.resolve(delve.read(lambda play: play.ruleset))


@pytest.mark.parametrize(
    ("check", "cause"),
    [
        ({"alwaysFails": [20]}, "1d6 cannot roll 20"),
        ({"alwaysPasses": [1], "alwaysFails": [1]}, "in both"),
        ({"passive": {}, "alwaysFails": [1]}, "it rolls no die"),
    ],
)
def test_a_check_that_contradicts_itself_is_refused(check, cause):
    with pytest.raises(ValidationError, match=cause):
        Delve("odd", house={"search": {"check": check}})
