"""Supplies that the rules name are found under the names that people type."""

import pytest

from linkboy.game.refusal import Refusal
from tests.rules.delve import ANN, BO, Delve, offered, refused


def packed(supplies, ruleset="odd"):
    return Delve(ruleset, True, [ANN | {"supplies": supplies}, BO | {"supplies": {}}])


def pack(delve, id="ann"):
    return delve.character(id)["supplies"]


@pytest.mark.parametrize("name", ["iron spikes", "spikes (iron)", "spike"])
def test_a_spike_is_offered_used_and_put_back(name):
    delve = packed({name: 6})
    [offer] = offered(delve, "spikeDoor")
    delve.do("spikeDoor", **offer["input"])
    assert pack(delve) == {name: 5}
    delve.do("removeSpike", characterId="ann", exitId="north")
    assert pack(delve) == {name: 6}


@pytest.mark.parametrize("oil", ["flasks of oil", "oil flasks", "lantern oil"])
def test_a_lantern_is_lit_and_handed_over_under_its_own_name(oil):
    delve = packed({oil: 2, "hooded lantern": 1})
    delve.kindle(kind="lantern")
    delve.do("dropLight", lightId="lantern")
    delve.do("pickUpLight", lightId="lantern", characterId="bo")
    assert pack(delve) == {oil: 1, "hooded lantern": 0}
    assert pack(delve, "bo") == {"hooded lantern": 1}


@pytest.mark.parametrize("supplies", [{"lantern oil": 2}, {"oil": 2, "bullseye lantern": 1}])
def test_what_the_rules_know_as_something_else_is_no_lantern(supplies):
    with refused("noSupplies"):
        packed(supplies, "srd5").kindle(kind="lantern")


def test_a_magic_oil_is_neither_burnt_nor_handed_over_as_oil():
    delve = packed({"oil of slipperiness": 1, "lantern": 1})
    with refused("noSupplies"):
        delve.kindle(kind="lantern")
    with refused("noSupplies"):
        delve.do("giveSupplies", characterId="ann", toId="bo", name="oil")
    delve.do("useSupply", characterId="ann", name="Oil of Slipperiness")
    assert pack(delve) == {"oil of slipperiness": 0, "lantern": 1}


def test_the_plain_name_is_used_first():
    delve = packed({"everburning torch": 1, "torches": 1})
    delve.kindle()
    assert pack(delve) == {"everburning torch": 1, "torches": 0}


def test_a_refusal_lists_what_they_have_and_part_of_a_word_is_no_match():
    with pytest.raises(Refusal, match=r"short of spike, and has spiked club \(1\)\."):
        packed({"spiked club": 1}).do("spikeDoor", characterId="ann", exitId="north")


def test_a_name_of_the_rules_can_be_typed_too_but_no_other_word():
    delve = packed({"iron spikes": 6, "holy water": 1})
    delve.do("giveSupplies", characterId="ann", toId="bo", name="spikes", count=2)
    assert pack(delve, "bo") == {"iron spikes": 2}
    with refused("noSupplies"):
        delve.do("useSupply", characterId="ann", name="water")


@pytest.mark.parametrize(
    ("one", "many"), [("axe", "axes"), ("box", "boxes"), ("berry", "berries"), ("pie", "pies")]
)
def test_the_singular_finds_the_plural(one, many):
    delve = packed({many: 3})
    delve.do("useSupply", characterId="ann", name=one)
    assert pack(delve) == {many: 2}
