"""What a light needs, how long it lasts, and who can tend it."""

import pytest

from linkboy.game import limits
from linkboy.game.refusal import Refusal
from tests.rules.delve import ANN, BO, ROOK, TURN, Delve, labels, person, refused
from tests.support.table import PLAYER

STOCK = {"lantern": 1, "oil": 2}
SHARED = {"light": {"sharing": "shared"}}


def with_a_lantern(**more):
    delve = Delve("odd", party=[ANN | {"supplies": STOCK}, BO | {"supplies": {}}], **more)
    delve.kindle(kind="lantern")
    return delve


def lanterns(delve):
    return [each["supplies"].get("lantern", 0) for each in delve.session()["characters"]]


@pytest.mark.parametrize("ruleset", ["odd", "talysman", "lumina", "bx", "hazard"])
@pytest.mark.parametrize("lacking", STOCK)
def test_a_lantern_needs_both_a_lantern_and_oil(ruleset, lacking):
    delve = Delve(ruleset, party=[ANN | {"supplies": STOCK | {lacking: 0}}])
    with pytest.raises(Refusal, match=lacking):
        delve.do("kindleLight", PLAYER, characterId="ann", kind="lantern")


def test_the_lantern_is_kept_and_holds_one_flame_at_a_time():
    delve = with_a_lantern()
    assert delve.character("ann")["supplies"] == {"lantern": 1, "oil": 1}
    with refused("noSupplies"):
        delve.kindle(kind="lantern", lightId="second")
    delve.do("adjustLight", lightId="lantern", remainingSeconds=0)
    delve.kindle(kind="lantern", lightId="second")
    assert [each["id"] for each in delve.session()["lights"]] == ["second"]


def test_an_item_that_is_called_a_lantern_serves():
    ann = person("ann", supplies={"oil": 1}, items=[{"name": "Lantern"}])
    assert Delve("odd", party=[ann]).kindle(kind="lantern").has("light.kindled")


def test_the_lantern_goes_with_its_light():
    delve = with_a_lantern()
    delve.do("giveLight", lightId="lantern", characterId="bo")
    assert lanterns(delve) == [0, 1]
    delve.do("dropLight", lightId="lantern")
    assert lanterns(delve) == [0, 0]
    delve.do("pickUpLight", lightId="lantern", characterId="ann")
    assert lanterns(delve) == [1, 0]


def test_handing_over_the_lantern_and_then_its_light_makes_no_second_lantern():
    delve = with_a_lantern()
    delve.do("editCharacter", characterId="ann", supplies={"lantern": 0})
    delve.do("editCharacter", characterId="bo", supplies={"lantern": 1})
    delve.do("giveLight", lightId="lantern", characterId="bo")
    assert lanterns(delve) == [0, 1]


def with_a_lantern_item(mapped=False):
    ann = person("ann", supplies={"oil": 3}, items=[{"id": "lamp", "name": "Brass lantern"}])
    delve = Delve("odd", mapped, [ann, BO | {"supplies": {"oil": 1}}])
    delve.kindle(kind="lantern")
    return delve


def items(delve):
    return [[item["id"] for item in each["items"]] for each in delve.session()["characters"]]


def test_a_lantern_that_is_an_item_goes_with_its_light(mapped):
    delve = with_a_lantern_item(mapped)
    delve.do("giveLight", lightId="lantern", characterId="bo")
    assert items(delve) == [[], ["lamp"]]
    with refused("noSupplies"):
        delve.kindle(kind="lantern", lightId="second")
    delve.do("editCharacter", characterId="bo", status="dead")
    assert items(delve) == [[], []]
    delve.do("pickUpLight", lightId="lantern", characterId="ann")
    assert (items(delve), lanterns(delve)) == ([["lamp"], []], [0, 0])


@pytest.mark.parametrize("how", ["giveLight", "pickUpLight", "takeFromBody"])
def test_a_lantern_that_is_an_item_needs_room_in_the_pack(how):
    delve = with_a_lantern_item()
    delve.do("editCharacter", characterId="bo", items=[{"name": "Pebble"}] * limits.THINGS)
    delve.do("douseLight", lightId="lantern")
    order = {"lightId": "lantern"}
    if how == "pickUpLight":
        delve.do("dropLight", **order)
    elif how == "takeFromBody":
        delve.do("editCharacter", characterId="ann", status="dead")
        order = {"bodyId": "ann", "lights": True}
    with pytest.raises(Refusal, match="items"):
        delve.do(how, characterId="bo", **order)


def test_a_bodys_lantern_and_another_item_need_room_for_both():
    delve = with_a_lantern_item()
    delve.do("douseLight", lightId="lantern")
    gear = [{"id": "lamp", "name": "Brass lantern"}, {"id": "key", "name": "Key"}]
    delve.do("editCharacter", characterId="ann", status="dead", items=gear)
    delve.do("editCharacter", characterId="bo", items=[{"name": "Pebble"}] * (limits.THINGS - 1))
    with pytest.raises(Refusal, match="items"):
        delve.do("takeFromBody", characterId="bo", bodyId="ann", itemId="key", lights=True)
    delve.do("takeFromBody", characterId="bo", bodyId="ann", lights=True)
    assert [len(each) for each in items(delve)] == [1, limits.THINGS]


def test_a_bodys_unlit_lantern_is_taken_once():
    delve = with_a_lantern_item()
    delve.do("douseLight", lightId="lantern")
    delve.do("editCharacter", characterId="ann", status="dead")
    delve.do("takeFromBody", characterId="bo", bodyId="ann")
    assert (items(delve), delve.light("lantern")["holderId"]) == ([[], ["lamp"]], "bo")
    with refused("noSupplies"):
        delve.kindle("bo", kind="lantern", lightId="second")


@pytest.mark.parametrize(
    ("begin", "name", "order"),
    [
        (with_a_lantern, "giveSupplies", {"name": "lantern", "toId": "bo"}),
        (with_a_lantern, "useSupply", {"name": "lantern"}),
        (with_a_lantern_item, "giveItem", {"itemId": "lamp", "toId": "bo"}),
        (with_a_lantern_item, "dropItem", {"itemId": "lamp"}),
    ],
)
def test_a_lantern_is_parted_with_only_when_out_and_then_gives_no_light(begin, name, order):
    delve = begin()
    with pytest.raises(Refusal, match="lantern is burning"):
        delve.do(name, characterId="ann", **order)
    delve.do("douseLight", lightId="lantern")
    delve.do(name, characterId="ann", **order)
    for tending in ("relightLight", "refuelLight"):
        with pytest.raises(Refusal, match="has no lantern"):
            delve.do(tending, lightId="lantern")


def test_a_spare_lantern_and_oil_can_be_given_while_one_burns():
    delve = with_a_lantern()
    delve.do("editCharacter", characterId="ann", supplies={"lantern": 2})
    for name in ("lantern", "oil"):
        delve.do("giveSupplies", characterId="ann", toId="bo", name=name)
    assert delve.character("bo")["supplies"] == {"lantern": 1, "oil": 1}


def enchanted(house=(), **spell):
    delve = Delve("odd", house=house)
    spell = {"turns": 4} | spell
    delve.do("startTimer", timerId="glow", name="Light", characterId="ann", lightFeet=15, **spell)
    return delve


def glow(delve, by=PLAYER):
    [light] = delve.session(by)["lights"]
    return light["durationSeconds"], light["remainingSeconds"], light["band"]


def test_a_light_spell_shows_its_time_and_warns_once_with_ten_minutes_left():
    delve = enchanted()
    assert glow(delve) == (4 * TURN, 4 * TURN, "fresh")
    delve.do("passTime", turns=2)
    assert glow(delve) == (4 * TURN, 2 * TURN, "waning")
    delve.do("passTime", turns=1.5)
    assert glow(delve) == (4 * TURN, TURN / 2, "low")
    delve.do("passTime", turns=1)
    heard = delve.heard(PLAYER)
    assert (heard.times("light.low"), heard.times("light.expired")) == ([3 * TURN], [4 * TURN])


def test_a_light_spell_that_is_prolonged_warns_again():
    delve = enchanted()
    delve.do("passTime", turns=3)
    delve.do("editTimer", timerId="glow", remainingSeconds=3 * TURN)
    assert glow(delve) == (4 * TURN, 3 * TURN, "fresh")
    assert delve.do("passTime", turns=3).times("light.low") == [5 * TURN]


def test_a_light_spell_warns_by_the_real_time_clock():
    delve = enchanted({"clock": {"mode": "realtime"}})
    delve.do("resume")
    assert delve.deadline_ms == delve.now_ms + 3 * TURN * 1000
    assert delve.session()["lights"][0]["expiresAt"] == delve.session()["timers"][0]["expiresAt"]


@pytest.mark.parametrize(
    ("more", "band"),
    [({"secret": True}, "fresh"), ({"house": {"light": {"shown": "hidden"}}}, None)],
)
def test_a_secret_or_hidden_light_spell_gives_players_no_time_and_no_warning(more, band):
    delve = enchanted(**more)
    assert delve.do("passTime", turns=3.5).one("light.low")["audience"] == "referee"
    assert glow(delve) == (None, None, band)


def test_a_light_spell_that_repeats_never_runs_low():
    delve = enchanted(repeats=True)
    assert not delve.do("passTime", turns=5).has("light.low")
    assert glow(delve) == (None, None, "fresh")


def test_a_light_cannot_be_adjusted_to_outlast_its_spell():
    delve = enchanted()
    with refused("noEffect"):
        delve.do("adjustLight", lightId="magic-light-1", remainingSeconds=5 * TURN)


def test_a_length_given_under_a_shared_timer_is_kept_for_the_referee_and_refused_to_players():
    delve = Delve("odd", house=SHARED)
    delve.kindle()
    with refused("noEffect"):
        delve.do("kindleLight", PLAYER, characterId="bo", seconds=60)
    delve.kindle("bo", lightId="stub", seconds=60)
    delve.do("adjustLight", lightId="torch", remainingSeconds=900)
    assert [each["remainingSeconds"] for each in delve.session()["lights"]] == [900, 60]


def test_a_light_keeps_its_length_beside_one_that_has_none_to_share():
    delve = Delve("hazard", house=SHARED)
    delve.kindle()
    delve.kindle("bo", lightId="timed", seconds=900)
    assert delve.light("timed")["durationSeconds"] == 900


def test_a_gust_that_could_mean_two_places_names_those_in_each(mapped):
    delve = Delve("odd", mapped, [ANN, BO, ROOK | {"areaId": "tomb"}])
    with pytest.raises(Refusal, match="Ann and Bo; Rook"):
        delve.do("gust")


@pytest.mark.parametrize("where", [{"areaId": "tomb"}, {"characterIds": ["bo", "rook"]}])
def test_a_gust_blows_out_every_partys_torch_in_its_place(mapped, where):
    delve = Delve("odd", mapped, [ANN, BO | {"areaId": "tomb"}, ROOK | {"areaId": "tomb"}])
    for id in ("ann", "bo", "rook"):
        delve.kindle(id, lightId=id)
    told = delve.do("gust", **where)
    assert [each["lightId"] for each in told.all("light.doused")] == ["bo", "rook"]


@pytest.mark.parametrize("status", ["down", "dead"])
def test_the_fallen_tend_no_light_and_a_companion_takes_theirs(status):
    delve = Delve("odd")
    delve.kindle("ann")
    delve.kindle("bo", lightId="other")
    delve.stored["game"] = delve.stored["game"].replace(
        b'"name":"Ann"', b'"name":"Ann","status":"%s"' % status.encode()
    )
    for name, order in [
        ("kindleLight", {"characterId": "ann"}),
        ("douseLight", {"lightId": "torch"}),
        ("dropLight", {"lightId": "torch"}),
        ("giveLight", {"lightId": "other", "characterId": "ann"}),
    ]:
        with refused("notActive"):
            delve.do(name, PLAYER, **order)
    assert labels(delve, "pickUpLight", PLAYER) == ["Bo picks up the torch"]
    delve.do("pickUpLight", PLAYER, lightId="torch", characterId="bo")
    assert delve.light()["holderId"] == "bo"


@pytest.mark.parametrize("ruleset", ["odd", "lumina"])
@pytest.mark.parametrize("rounds", [2, 5, 6, 7])
def test_a_light_spell_of_a_few_rounds_warns_as_its_last_round_begins(ruleset, rounds):
    delve = Delve(ruleset)
    delve.meet()
    delve.do("startTimer", name="Glow", characterId="ann", rounds=rounds, lightFeet=15)
    told = [delve.do("endRound") for _ in range(rounds)]
    assert [each.has("light.low") for each in told] == [False] * (rounds - 2) + [True, False]
    assert told[-1].has("light.expired")
