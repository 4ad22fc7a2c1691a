"""The rate and chance of checks by danger, level and area, and who gets none."""

import json

import pytest
from pydantic import ValidationError

from linkboy.game import timeline
from linkboy.game.state.records import RULESET
from tests.rules.delve import ANN, BO, RIVAL, ROOK, TURN, WANDERERS, Delve, offered, refused
from tests.support.table import PLAYER

HOUR = 3600
AWAY = BO | {"areaId": "tomb"}
# Every check misses, so that none cuts the time short.
NEVER = {"wandering": {"enabled": True, "check": {"passes": "atLeast", "target": 7}}}
NO_REST = {"rest": {"afterTurns": None}}
AS_RELEASED = {
    "wandering": NEVER["wandering"] | {"checksByDanger": None},
    "clock": {"idlePartiesWait": False},
}


def checks(delve, turns=2):
    told = delve.do("passTime", turns=turns)
    return [(each["at"], *each["characterIds"]) for each in told.all("wandering.checked")]


def times(delve, turns=2):
    return [at for at, *_ in checks(delve, turns)]


def due(delve):
    return delve.session()["referee"]["nextCheckAt"]


def odds(delve):
    return [each["odds"][0]["chance"] for each in offered(delve, "checkWandering")]


def level(number=1, **own):
    return {"levels": [{"level": number} | own]}


def table(id, **more):
    return {"id": id, "rows": [{"text": f"1 {id}"}]} | more


BY_DANGER = [
    ("safe", []),
    ("unsafe", [1200]),
    ("risky", [600, 1200]),
    ("deadly", [400, 800, 1200]),
]


@pytest.mark.parametrize(("danger", "expected"), BY_DANGER)
@pytest.mark.parametrize("how", ["session", "area", "level", "setDanger", "editArea", "rule"])
def test_every_danger_has_its_own_rate_where_checks_go_by_the_turn(danger, expected, how):
    said = {"danger": danger}
    start = {"session": said, "area": {"hall": said}, "level": {"dungeon": level(**said)}}
    delve = Delve("bx", True, house=NEVER, **start.get(how, {}))
    if how == "setDanger":
        delve.do("setDanger", **said)
    elif how == "editArea":
        delve.do("editArea", areaId="hall", **said)
    elif how == "rule":
        delve.do("changeHouseRules", houseRules={"wandering": said})
    assert due(delve) == next(iter(expected), None)
    assert times(delve) == expected


@pytest.mark.parametrize(
    ("session", "on_level", "in_area", "expected"),
    [
        ("unsafe", {"wandering": {"everyTurns": 2}}, {}, [1200]),
        ("unsafe", {"wandering": {"everyTurns": 2}}, {"wandering": {"everyTurns": 1}}, [600, 1200]),
        ("unsafe", {"wandering": {"everyTurns": 2}}, {"danger": "deadly"}, [400, 800, 1200]),
        ("unsafe", {"wandering": {"everyTurns": 2}}, {"danger": "safe"}, []),
        ("unsafe", {"danger": "safe"}, {"wandering": {"everyTurns": 2}}, [1200]),
        ("deadly", {"wandering": {"everyTurns": 2}}, {}, [1200]),
        ("safe", {"danger": "unsafe"}, {}, [600, 1200]),
        ("unsafe", {"wandering": {"enabled": False}}, {}, []),
        (
            "unsafe",
            {"wandering": {"enabled": False}},
            {"wandering": {"enabled": True}},
            [600, 1200],
        ),
    ],
)
def test_an_area_is_over_its_level_and_that_over_the_session(session, on_level, in_area, expected):
    delve = Delve("odd", True, house=NEVER, danger=session, hall=in_area, dungeon=level(**on_level))
    assert times(delve.imported()) == expected


def test_one_area_can_have_checks_in_a_game_that_has_none():
    own = {"wandering": {"enabled": True}}
    delve = Delve("odd", True, [ANN, AWAY], tomb=own)
    told = delve.do("passTime", turns=1, dice={"wandering": [1]})
    assert told.one("wandering.checked")["characterIds"] == ["bo"]


def test_each_group_is_checked_by_where_it_is():
    delve = Delve("bx", True, [ANN, AWAY], house=NEVER, tomb={"danger": "deadly"})
    assert due(delve) == 400
    assert checks(delve) == [(400, "bo"), (800, "bo"), (1200, "ann"), (1200, "bo")]


def test_a_level_is_edited_mid_game_unheard_and_the_edit_is_undone(mapped):
    delve = Delve("odd", mapped, house=NEVER)
    before = delve.heard(PLAYER)
    delve.do("editLevel", level=1, wandering={"everyTurns": 3})
    delve.do("editLevel", level=1, danger="risky")
    assert (due(delve), delve.heard(PLAYER)) == (900, before)
    assert [(x["danger"], x["wandering"]["everyTurns"]) for x in delve.map()["levels"]] == [
        ("risky", 3)
    ]
    assert delve.map(PLAYER)["levels"] == []
    delve.do("undo")
    assert due(delve) == 1800
    delve.do("editLevel", level=1, wandering=None)
    assert (due(delve), delve.map()["levels"]) == (600, [])


def test_an_areas_own_checks_are_set_and_cleared_mid_game():
    delve = Delve("odd", True, house=NEVER)
    delve.do("editArea", areaId="hall", wandering={"enabled": False})
    delve.do("editArea", areaId="hall", name="Great hall")
    assert due(delve) is None
    delve.do("editArea", areaId="hall", wandering=None)
    assert due(delve) == TURN


def test_a_running_clock_wakes_for_the_check_of_the_place():
    delve = Delve("odd", True, house=NEVER | {"clock": {"mode": "realtime"}})
    delve.do("resume")
    delve.do("editArea", areaId="hall", danger="deadly")
    assert delve.deadline_ms == delve.now_ms + 200_000
    delve.wait(450)
    assert delve.heard().times("wandering.checked") == [200, 400]


@pytest.mark.parametrize(
    ("ruleset", "hits"), [("odd", [5, 6]), ("bx", [1, 2]), ("talysman", [1, 2]), ("lumina", [1, 2])]
)
def test_a_places_chance_is_at_the_rulesets_end_of_the_die(ruleset, hits):
    def hit(face):
        delve = Delve(ruleset, dungeon=level(wandering={"chance": {"hits": 2}}))
        return delve.do("checkWandering", dice={"wandering": [face]}).has("encounter.pending")

    assert [face for face in range(1, 7) if hit(face)] == hits


def test_the_odds_offered_are_each_groups_own():
    own = {"wandering": {"chance": {"hits": 15, "outOf": 100}}}
    assert odds(Delve("odd", True, [ANN, AWAY], tomb=own)) == ["1/6", "3/20"]


@pytest.mark.parametrize(
    ("dice", "outcome"),
    [
        ({"wandering": [3]}, (True, None)),
        ({"wandering": [4], "hazard": [1]}, (False, "nothing")),
        ({"wandering": [4], "hazard": [2]}, (False, "fatigue")),
    ],
)
def test_a_places_chance_decides_the_encounter_and_the_hazard_die_the_rest(dice, outcome):
    delve = Delve("hazard", True, hall={"wandering": {"chance": {"hits": 3}}})
    assert odds(delve) == ["1/2"]
    checked = delve.do("checkWandering", dice=dice).one("wandering.checked")
    assert (checked["hit"], checked["hazard"]) == outcome


@pytest.mark.parametrize(("danger", "rounds"), [(None, 5), ("risky", 3), ("safe", None)])
def test_a_level_can_have_its_own_count_of_rounds(danger, rounds):
    own = level(wandering={"everyRounds": 5})
    delve = Delve("lumina", True, house=NEVER, dungeon=own, hall={"danger": danger})
    assert delve.session()["referee"]["roundsToCheck"] == rounds


def test_a_rate_in_turns_takes_the_place_of_rounds():
    own = level(wandering={"everyTurns": 1})
    delve = Delve("lumina", house=NEVER, danger="deadly", dungeon=own)
    assert not delve.do("endRound").has("wandering.checked")
    assert times(delve) == [600, 1200]


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("setDanger", {"overland": True}),
        ("editLevel", {"level": 1}),
        ("editLevel", {"level": 1, "wandering": {"everyRounds": 2}}),
        ("editArea", {"areaId": "hall", "wandering": {"everyRounds": 2}}),
        ("addArea", {"area": {"id": "well", "wandering": {"everyRounds": 2}}}),
        ("placeParty", {"areaId": "tomb", "level": 2}),
    ],
)
def test_what_could_have_no_effect_is_refused(name, order):
    with refused("noEffect"):
        Delve("odd", True).do(name, **order)


@pytest.mark.parametrize(
    "dungeon",
    [
        level(wandering={"everyTurns": 1, "everyRounds": 1}),
        level(wandering={"chance": {"hits": 7}}),
        {"levels": [{"level": 0}, {"level": 0}]},
    ],
)
def test_a_level_that_contradicts_itself_is_refused(dungeon):
    with pytest.raises(ValidationError):
        Delve("lumina", dungeon=dungeon)


def stored_by_a_release():
    delve = Delve("odd", True, [ANN, ROOK], house=NEVER, hall={"danger": "safe"})
    rules = json.loads(delve.stored[RULESET])
    del rules["wandering"]["checksByDanger"], rules["clock"]["idlePartiesWait"]
    delve.stored[RULESET] = json.dumps(rules).encode()
    return delve


def test_a_stored_game_goes_on_with_its_checks_until_a_house_rule_lets_danger_count():
    delve = stored_by_a_release()
    assert checks(delve, 1) == [(600, "ann"), (600, "rook")]
    rates = {"safe": None, "unsafe": 1, "risky": 2, "deadly": 3}
    delve.do("changeHouseRules", houseRules={"wandering": {"checksByDanger": rates}})
    assert checks(delve, 1) == []


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("setDanger", {"danger": "safe"}),
        ("editArea", {"areaId": "tomb", "danger": "safe"}),
        ("editLevel", {"level": 1, "danger": "safe"}),
        ("changeHouseRules", {"houseRules": {"wandering": {"danger": "safe"}}}),
    ],
)
def test_danger_is_refused_where_the_rules_give_it_no_meaning(name, order):
    with refused("noEffect"):
        stored_by_a_release().do(name, **order)


def test_so_is_a_new_sessions_danger():
    with refused("noEffect"):
        Delve("odd", house=AS_RELEASED, danger="safe")


def test_overland_a_table_that_tracks_no_characters_counts_its_hours():
    delve = Delve("lumina", party=(), house=NEVER)
    delve.do("setDanger", overland=True)
    assert times(delve, 42) == [3 * HOUR, 6 * HOUR]
    assert delve.session()["referee"]["roundsToCheck"] == 2


def test_a_game_is_no_longer_overland_once_its_checks_do_not_go_by_rounds():
    delve = Delve("lumina")
    delve.do("setDanger", overland=True)
    delve.do("changeHouseRules", houseRules={"wandering": {"everyRounds": None}})
    assert delve.session()["referee"]["overland"] is False


def test_cutting_to_the_chase_brings_no_check_where_it_is_safe():
    house = {"wandering": NEVER["wandering"] | {"onPassTime": True}}
    delve = Delve("lumina", True, [ANN, AWAY], house=house, hall={"danger": "safe"})
    assert checks(delve, 1) == [(600, "bo")]


def comes(delve, **order):
    return delve.do("rollTable", **order).one("table.rolled")["results"][0][2:]


def with_levels(**more):
    tables = [table("rat", level=1), table("ogre", level=3), table("bat")]
    return Delve("odd", house=NEVER, dungeon={"tables": tables, "tableId": "bat"}, **more)


@pytest.mark.parametrize("party", [[ANN, BO], []])
def test_without_a_map_the_referee_says_the_level_and_table_checks_and_depth_follow(party):
    delve = with_levels(party=party)
    delve.do("editLevel", level=3, danger="risky")
    assert (comes(delve), due(delve)) == ("rat", 600)
    delve.do("placeParty", level=3)
    assert (comes(delve.imported()), due(delve)) == ("ogre", 300)
    assert delve.heard(PLAYER).one("level.reached")["level"] == 3
    delve.do("placeParty", level=2)
    assert (comes(delve), delve.session()["parties"][0]["depth"]) == ("bat", 3)


def test_groups_off_the_map_keep_their_levels_until_they_join():
    delve = with_levels()
    delve.do("placeParty", characterIds=["bo"], areaId="well")
    delve.do("placeParty", characterIds=["ann"], level=3)
    delve.do("placeParty", characterIds=["bo"], areaId="shaft")
    assert [comes(delve, characterIds=[id]) for id in ("ann", "bo")] == ["ogre", "rat"]
    with refused("partySplit"):
        comes(delve)
    delve.do("placeParty", characterIds=["bo"])
    assert comes(delve, characterIds=["bo"]) == "ogre"


def shown_levels(delve):
    return {each["characterIds"][0]: each["level"] for each in delve.session()["groups"]}


def test_a_group_comes_back_in_on_the_first_level_unless_it_joins_companions():
    delve = with_levels()
    assert shown_levels(delve) == {"ann": None}
    delve.do("placeParty", level=3)
    delve.do("leaveDungeon", characterIds=["bo"])
    assert shown_levels(delve) == {"ann": 3, "bo": None}
    delve.do("enterDungeon")
    assert shown_levels(delve) == {"ann": 3}
    delve.do("leaveDungeon")
    delve.do("enterDungeon")
    assert (shown_levels(delve), comes(delve)) == ({"ann": 1}, "rat")


def test_one_who_changes_party_off_the_map_stays_on_their_level():
    delve = with_levels()
    delve.do("placeParty", level=3)
    delve.do("editCharacter", characterId="bo", partyId="scouts")
    assert shown_levels(delve) == {"ann": 3, "bo": 3}
    assert comes(delve, partyId="scouts") == "ogre"


def test_a_level_table_that_was_stored_for_the_map_alone_waits_until_a_level_is_given():
    delve = with_levels()
    dungeon = json.loads(delve.stored["dungeon"])
    del dungeon["levelTablesOffMap"]
    delve.stored["dungeon"] = json.dumps(dungeon).encode()
    assert comes(delve) == "bat"
    delve.do("placeParty", level=1)
    assert comes(delve) == "rat"


def test_a_level_has_one_table_and_the_referee_is_told_which_gives_way():
    with refused("noEffect"):
        Delve("odd", dungeon={"tables": [table("rat", level=1), table("bat", level=1)]})
    told = with_levels().do("setTable", table=table("imp", level=1)).one("table.edited")
    assert told["text"] == "The table 'imp' is set. It takes the place of 'rat' on level 1."


def test_a_new_area_cannot_have_a_danger_that_the_rules_give_no_meaning():
    with refused("noEffect"):
        Delve("odd", house=AS_RELEASED).do("addArea", area={"id": "well", "danger": "safe"})


def test_one_place_cannot_be_on_two_levels():
    with refused("notTogether"):
        with_levels().do("placeParty", characterIds=["bo"], level=3)


def test_a_split_party_need_not_say_who_if_its_groups_have_one_table():
    assert comes(with_levels(party=[ANN, AWAY])) == "rat"


@pytest.mark.parametrize("varied", [{}, level(danger="risky")])
def test_with_nobody_exposed_nothing_falls_due_and_a_week_is_one_command(mapped, varied):
    fallen = [AWAY | {"status": "dead"}, {"name": "Cy", "status": "down"}]
    delve = Delve("odd", mapped, [ANN, *fallen, ROOK], house=WANDERERS | NO_REST, dungeon=varied)
    delve.do("leaveDungeon", characterIds=["ann"])
    assert delve.read(timeline.next_due) is None
    told = delve.do("passTime", days=7)
    assert [each["type"] for each in told] == ["time.passed"]
    assert delve.elapsed == 7 * 24 * HOUR


def test_those_outside_get_no_check_while_their_companions_do():
    delve = Delve("odd", house=NEVER)
    delve.do("leaveDungeon", characterIds=["ann"])
    assert checks(delve, 1) == [(600, "bo")]
    with refused("outside"):
        delve.do("checkWandering", characterIds=["ann"])


def test_a_rival_is_checked_from_when_someone_acts_for_it_until_its_route_ends():
    delve = Delve("odd", True, [ANN, ROOK], house=NEVER | NO_REST, hall={"danger": "unsafe"})
    assert checks(delve, 1) == [(600, "ann")]
    delve.do("listen", by=RIVAL, characterIds=["rook"], exitId="north")
    assert checks(delve, 1) == [(1200, "ann"), (1200, "rook")]
    delve.do("sendParty", partyId="rivals", route=["tomb"])
    assert checks(delve, 2) == [(1800, "ann"), (2400, "ann")]


def test_an_idle_rivals_own_round_still_brings_its_check():
    delve = Delve("lumina", party=[ANN, ROOK], house=NEVER, danger="deadly")
    assert delve.do("endRound", partyId="rivals").one("wandering.checked")["partyId"] == "rivals"


@pytest.mark.parametrize("own", [{}, level(wandering={"chance": {"hits": 1}})])
@pytest.mark.parametrize(
    ("ruleset", "faces"), [("odd", [6, 3]), ("bx", [3, 1]), ("talysman", [1, 3])]
)
@pytest.mark.parametrize(("edge", "hit"), [("advantage", False), ("disadvantage", True)])
def test_an_edge_on_a_check_is_the_partys(own, ruleset, faces, edge, hit):
    told = Delve(ruleset, dungeon=own).do("checkWandering", edge=edge, dice={"wandering": faces})
    assert told.one("wandering.checked")["hit"] is hit


def test_the_hazard_die_takes_no_edge():
    with refused("noEffect"):
        Delve("hazard").do("checkWandering", edge="advantage")
