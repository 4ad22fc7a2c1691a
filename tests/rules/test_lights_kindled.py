"""Kindling a light: its kind, its id, what it uses up, and how many a game keeps."""

import pytest

from tests.rules.delve import (
    ANN,
    BO,
    RIVAL,
    ROOK,
    TURN,
    Delve,
    labels,
    offers,
    person,
    refused,
    token_for,
)
from tests.support.table import PLAYER

GLOW_WORM = {"light": {"kinds": {"glowWorm": {"seconds": 900, "supplies": ["Worm"]}}}}


def ids(delve):
    return [light["id"] for light in delve.session()["lights"]]


def test_the_party_is_told_whose_light_is_lit():
    lit = Delve("odd").do("kindleLight", PLAYER, characterId="bo").one("light.kindled")
    assert (lit["holderId"], lit["kind"], lit["text"]) == ("bo", "torch", "Bo's torch is lit.")


def test_lights_given_no_id_are_numbered_by_party_and_a_rivals_bear_its_name():
    delve = Delve("odd", party=[ANN, ROOK])
    for holder, kind in (("ann", "torch"), ("rook", "torch"), ("ann", "magicSword")):
        delve.kindle(holder, kind, lightId=None)
    assert ids(delve) == ["torch-1", "rivals-torch-1", "magic-sword-2"]


def test_a_numbered_light_does_not_take_an_id_that_was_chosen():
    delve = Delve("odd")
    delve.kindle(lightId="torch-2")
    delve.kindle(lightId=None)
    assert ids(delve) == ["torch-2", "torch-2-2"]


def test_the_id_of_a_burning_light_cannot_be_used_again():
    delve = Delve("odd")
    delve.kindle()
    with refused("idTaken"):
        delve.kindle("bo")


def test_the_id_of_a_doused_light_lights_it_again_and_uses_no_supply():
    delve = Delve("odd", party=[person("ann", supplies={"torch": 2})])
    delve.kindle()
    delve.do("passTime", turns=2)
    delve.do("douseLight", lightId="torch")
    delve.kindle()
    [torch] = delve.session()["lights"]
    assert (torch["state"], torch["remainingSeconds"]) == ("burning", 4 * TURN)
    assert delve.character("ann")["supplies"] == {"torch": 1}


def test_the_id_of_a_doused_light_that_is_out_of_reach_is_taken(mapped):
    delve = Delve("odd", mapped)
    delve.kindle()
    delve.do("douseLight", lightId="torch")
    delve.do("placeParty", characterIds=["bo"], areaId="tomb")
    with refused("idTaken"):
        delve.kindle("bo")


def test_the_id_of_a_spent_light_passes_to_a_new_one():
    delve = Delve("odd")
    delve.kindle()
    delve.do("passTime", turns=6)
    delve.kindle("bo")
    [torch] = delve.session()["lights"]
    assert (torch["holderId"], torch["remainingSeconds"]) == ("bo", 6 * TURN)


@pytest.mark.parametrize("spelling", ["magicSword", "magic sword", "Magic Sword"])
def test_a_kind_can_be_spelt_as_it_is_spoken(spelling):
    assert Delve("odd").kindle(kind=spelling, lightId="a")[0]["kind"] == "magicSword"


def test_of_two_kinds_that_are_spoken_alike_the_one_spelt_is_lit():
    delve = Delve("odd", house={"light": {"kinds": {"Torch": {"seconds": 60}}}})
    delve.kindle(kind="Torch")
    assert delve.light("Torch")["remainingSeconds"] == 60


@pytest.mark.parametrize("more", [{}, {"radiusFeet": 5}])
def test_a_kind_that_the_ruleset_lacks_needs_a_length(more):
    with refused("unknownLightKind"):
        Delve("odd").kindle(kind="candle", **more)


@pytest.mark.parametrize(
    ("change", "seconds", "feet"),
    [
        ({}, 3600, 30),
        ({"seconds": 7200}, 7200, 30),
        ({"radiusFeet": 5}, 3600, 5),
        ({"endless": True}, None, 30),
    ],
)
def test_the_referee_can_change_a_torchs_length_or_its_reach_alone(change, seconds, feet):
    delve = Delve("odd")
    delve.kindle(**change)
    assert (delve.light()["remainingSeconds"], delve.light()["radiusFeet"]) == (seconds, feet)


@pytest.mark.parametrize(("ruleset", "seconds"), [("odd", 60), ("odd", 3600), ("hazard", 7200)])
def test_a_player_can_kindle_a_torch_for_no_longer_than_it_would_burn(ruleset, seconds):
    delve = Delve(ruleset)
    delve.do("kindleLight", PLAYER, characterId="ann", lightId="torch", seconds=seconds)
    assert delve.light()["remainingSeconds"] == seconds


@pytest.mark.parametrize(
    "light", [{"seconds": 3601}, {"kind": "magicSword"}, {"kind": "candle", "seconds": 60}]
)
def test_a_player_kindles_nothing_beyond_what_supplies_would_give(light):
    with refused("forbidden"):
        Delve("odd").do("kindleLight", PLAYER, characterId="ann", **light)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"oil": 1, "lantern": 1}, {"oil": 0, "lantern": 1}),
        ({"oil": 0, "lantern": 1}, {"oil": 0, "lantern": 0}),
    ],
)
def test_a_light_uses_the_first_of_its_supplies_that_the_character_has(before, after):
    house = {"light": {"kinds": {"lantern": {"supplies": ["oil", "lantern"], "needs": []}}}}
    delve = Delve("odd", party=[person("ann", supplies=before)], house=house)
    delve.kindle(kind="lantern")
    assert delve.character("ann")["supplies"] == after


def test_a_kind_added_by_a_house_rule_uses_its_own_supply():
    delve = Delve("odd", party=[person("ann", supplies={"worm": 2})], house=GLOW_WORM)
    delve.do("kindleLight", PLAYER, characterId="ann", kind="glowWorm")
    assert delve.character("ann")["supplies"] == {"worm": 1}


def test_a_magic_sword_needs_no_supply():
    delve = Delve("odd", party=[person("ann", supplies={})])
    assert delve.kindle(kind="magicSword").has("light.kindled")


@pytest.mark.parametrize("supplies", [{}, {"torch": 0}, {"oil": 1}])
def test_the_referee_can_overrule_a_lack_of_torches_and_nothing_is_used_up(supplies):
    delve = Delve("odd", party=[person("ann", supplies=supplies)])
    assert delve.kindle(overrule=True).one("refusal.overruled")["code"] == "noSupplies"
    assert delve.character("ann")["supplies"] == supplies


def test_a_token_is_offered_each_kind_that_its_characters_have_supplies_for():
    party = [person("ann", supplies={"torch": 1, "worm": 1}), BO]
    delve = Delve("odd", party=party, house=GLOW_WORM)
    assert offers(delve, "kindleLight", token_for("ann")) == [
        ("Ann lights a torch", {"characterId": "ann", "kind": "torch"}),
        ("Ann lights a glow worm", {"characterId": "ann", "kind": "glowWorm"}),
    ]


def test_not_even_the_referee_is_offered_a_magic_sword():
    offered = labels(Delve("odd", party=[ANN]), "kindleLight")
    assert offered == ["Ann lights a torch", "Ann lights a lantern"]


def burn_out(delve, count, kind="torch", holder="ann"):
    for number in range(count):
        delve.kindle(holder, kind, lightId=f"{holder}-{kind}-{number}", seconds=1)
    delve.do("passTime", seconds=1)


def test_spent_lanterns_do_not_pile_up():
    delve = Delve("odd")
    for _ in range(30):
        delve.kindle(kind="lantern", lightId=None, seconds=1)
        delve.do("passTime", seconds=1)
    assert len(delve.session()["lights"]) == 14


@pytest.mark.parametrize("kind", ["torch", "candle"])
def test_a_party_keeps_its_last_twelve_spent_lights_and_all_that_have_fuel(kind):
    delve = Delve("odd")
    delve.kindle(lightId="burning")
    burn_out(delve, 14, kind)
    delve.kindle(lightId="new")
    assert ids(delve) == ["burning", *(f"ann-{kind}-{n}" for n in range(2, 14)), "new"]


def test_each_characters_last_spent_lantern_is_kept_to_be_filled():
    delve = Delve("odd")
    burn_out(delve, 2, "lantern", "ann")
    burn_out(delve, 1, "lantern", "bo")
    burn_out(delve, 12)
    delve.kindle()
    assert [id for id in ids(delve) if "lantern" in id] == ["ann-lantern-1", "bo-lantern-0"]


@pytest.fixture
def room_for_three(monkeypatch):
    monkeypatch.setattr("linkboy.game.limits.LIGHTS_AND_TIMERS", 3)
    delve = Delve("odd", party=[ANN, ROOK])
    delve.kindle("rook")
    delve.do("startTimer", name="Doom", secret=True)
    delve.kindle("ann")
    return delve


def test_the_limit_on_lights_and_timers_counts_both(room_for_three):
    with refused("limitExceeded"):
        room_for_three.kindle(kind="lantern")
    with refused("limitExceeded"):
        room_for_three.do("startTimer", name="Bell")


def test_only_their_own_lights_count_against_players(room_for_three):
    for _ in range(2):
        room_for_three.do("kindleLight", RIVAL, characterId="rook")
    with refused("limitExceeded"):
        room_for_three.do("kindleLight", RIVAL, characterId="rook")
