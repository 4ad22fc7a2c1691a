"""A house rule is not refused as idle while it has anything left to do."""

from tests.rules.delve import GOBLINS, WANDERERS, Delve


def test_surprise_rounds_end_being_off_guard_where_nobody_is_surprised():
    never = {"surprise": {"party": None, "creatures": None}}
    delve = Delve("odd", mapped=True, house=never, tomb={"creatures": GOBLINS})
    delve.do("changeHouseRules", houseRules={"fights": {"surpriseRounds": 2}})
    delve.do("forceDoor", characterIds=["ann", "bo"], exitId="north", dice={"forceDoor": [1, 1]})
    delve.do("move", exitId="north")
    delve.do("startEncounter")
    for off_guard in (["ann", "bo"], []):
        delve.do("endRound")
        assert delve.session()["encounter"]["offGuardIds"] == off_guard


def test_danger_quickens_a_places_own_rate_where_the_ruleset_checks_by_rounds():
    hall = {"danger": "risky", "wandering": {"everyTurns": 4}}
    house = {"wandering": {"enabled": True, "checksByDanger": {"risky": 4}}}
    delve = Delve("lumina", mapped=True, house=house, hall=hall)
    assert delve.session()["referee"]["nextCheckAt"] == 600


def test_the_check_says_where_a_places_own_chance_lies_under_a_hazard_die():
    delve = Delve(
        "hazard", mapped=True, house=WANDERERS, hall={"wandering": {"chance": {"hits": 1}}}
    )
    for passes, target in (("atLeast", 6), ("atMost", 1)):
        delve.do("changeHouseRules", houseRules={"wandering": {"check": {"passes": passes}}})
        told = delve.do("checkWandering", dice={"wandering": [3], "hazard": [6]})
        assert [roll["target"] for roll in told.rolls("wandering")] == [target]
