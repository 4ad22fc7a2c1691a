"""Ids can be left out, and the referee names an area by its label, title or name."""

import re
from functools import partial
from random import Random

import pytest
from pydantic import ValidationError

from linkboy.game.play import REFEREE, Play
from linkboy.game.procedures import choosing
from linkboy.game.refusal import Refusal
from linkboy.game.rules import labelled
from linkboy.game.specs.dungeon import DungeonSpec
from tests.game import playing
from tests.game.edits import any_edit, drawn
from tests.rules.delve import ANN, BO, refused, sentences
from tests.rules.exploring import ids
from tests.rules.plans import Plan, join, room
from tests.support.table import PLAYER, Table

KEY = [room("1", title="Gatehouse"), room("2", title="Pit Trap"), room("3", name="Well")]
TWO_LEVELS = [*KEY, room("1", level=2), room("2", level=2), room("9", level=2)]
BATS = {"name": "Cave Bats", "rows": [{"text": "bats"}]}


def test_a_dungeon_needs_no_id_at_all():
    door = {"secret": True, "plainFrom": "pit trap", "barSide": "1"}
    plan = Plan(
        KEY,
        [join("1", "2", door=door), join("Pit Trap", "Well")],
        [ANN, BO | {"areaId": "Gatehouse"}],
        start="2",
        tables=[BATS, BATS],
        tableId="cave-bats-2",
    )
    assert plan.links() == ["1-2", "2-3"]
    assert plan.whereabouts() == {"ann": "2", "bo": "1"}
    assert plan.way("1", "2")["referee"]["barSide"] == plan.id("1")
    assert plan.way("1", "2")["referee"]["foundBy"] == ["party"]
    assert plan.do("rollTable", tableId="cave-bats").one("table.rolled")["results"] == ["bats"]


def test_an_id_that_was_left_out_is_not_written_and_has_no_default_in_the_schema():
    spec = DungeonSpec.from_data({"areas": KEY, "exits": [join("1", "2")]})
    assert '"id"' not in spec.model_dump_json()
    for name in ("AreaSpec", "ExitSpec"):
        assert "default" not in DungeonSpec.model_json_schema()["$defs"][name]["properties"]["id"]


def test_made_ids_are_letters_that_differ_from_game_to_game():
    one, other = (Plan(KEY, [join("1", "2")], seed=seed).map() for seed in "ab")
    ids = [each["id"] for map in (one, other) for each in map["areas"] + map["exits"]]
    assert len(set(ids)) == 8
    assert all(re.fullmatch(r"(area|exit)-[a-z]{10}", id) for id in ids)


def test_made_ids_tell_nothing_of_the_key_its_order_or_its_secret_rooms():
    plain = Plan([room("1", lit=True), room("2", lit=True)], [join("1", "2")])
    secret = Plan(
        [room("x"), room("8", lit=True, title="Pit"), room("y"), room("7", lit=True)],
        [join("7", "x", door={"secret": True}), join("7", "8")],
        start="7",
    )
    for plan in (plain, secret):
        plan.do("move", PLAYER, exitId=plan.map(PLAYER)["exits"][0]["id"])
    assert len(plain.map(PLAYER)["areas"]) == 2
    assert (plain.map(PLAYER), plain.heard(PLAYER)) == (secret.map(PLAYER), secret.heard(PLAYER))


def test_going_to_a_label_does_not_read_the_whole_map(monkeypatch):
    plan = Plan(TWO_LEVELS)
    plan.do("editArea", areaId="3", label="03b")
    monkeypatch.setattr(Play, "all_keys", lambda *_: pytest.fail("It read every area."))
    for label in ("2", "3B", "9", "2"):
        plan.do("move", areaId=label)
    monkeypatch.undo()
    assert plan.character("ann")["areaId"] == plan.id("2", 2)


@pytest.mark.parametrize("seed", range(10))
def test_the_areas_under_each_label_are_right_after_any_edits_and_undoing(seed):
    game = drawn(playing.setup("odd"))
    for n, area in enumerate(game["dungeon"]["areas"]):
        area["label"] = str(n // 2)
    random, table = Random(seed), Table(game, cold=False)
    for _ in range(40):
        doing = ("undo", {}) if random.random() < 0.2 else any_edit(random, table)
        playing.attempt(table, *doing, REFEREE)
        areas = [each for each in table.map()["areas"] if each["referee"]["label"]]
        listed = table.read(lambda play: play.get_all("labelled/")).values()
        assert sorted(id for each in listed for id in each.area_ids) == sorted(ids(areas))
        for area in areas:
            found = table.read(partial(labelled.areas, label=area["referee"]["label"]))
            assert area["id"] in [each.id for each in found]


def test_the_referee_is_told_the_ids_that_are_made():
    plan = Plan(KEY)
    added = plan.do("addArea", area=room("4")).one("map.edited")
    assert (added["areaId"], added["text"]) == (plan.id("4"), "The area '4' is added.")
    joined = plan.do("addExit", exit=join("4", "well")).one("map.edited")
    assert joined["exitId"] == plan.way("3", "4")["id"]
    assert joined["text"] == "The exit from '4' to '3' is added."
    tables = [plan.do("setTable", table=BATS).one("table.edited")["tableId"] for _ in range(2)]
    assert tables == ["cave-bats", "cave-bats-2"]


def test_a_made_id_is_never_that_of_a_removed_area_which_a_party_remembers():
    plan = Plan(KEY)
    plan.do("addArea", area=room("4", name="Cell"))
    old = plan.id("4")
    plan.do("reveal", areaId="4")
    plan.do("removeArea", areaId="4")
    plan.do("addArea", area=room("5", name="Cell"))
    assert plan.id("5") != old


def test_an_id_comes_before_a_label_and_a_label_before_a_name():
    plan = Plan([room("b", id="a"), room("c", id="b"), room("d", id="x", name="c")])
    assert [plan.read(lambda p, r=each: choosing.area(p, r).id) for each in "bcD"] == list("bbx")


def test_a_label_on_two_levels_means_the_one_at_hand():
    plan = Plan(TWO_LEVELS, [join("2", "9")], start="1")
    assert plan.map()["exits"][0]["between"] == [plan.id("2", 2), plan.id("9")]
    assert plan.do("editArea", areaId="2", notes="a").one("map.edited")["areaId"] == plan.id("2", 1)
    plan.do("placeParty", areaId="9")
    assert plan.do("editArea", areaId="2", notes="b").one("map.edited")["areaId"] == plan.id("2", 2)
    plan.do("addExit", exit=join("1", "3"))
    assert [plan.id("1", 1), plan.id("3")] in [each["between"] for each in plan.map()["exits"]]


def test_otherwise_it_is_refused_with_the_choices():
    plan = Plan(TWO_LEVELS)
    plan.do("placeParty", characterIds=["bo"], areaId="9")
    with pytest.raises(Refusal) as caught:
        plan.do("removeArea", areaId="2")
    assert caught.value.code == "ambiguousArea"
    assert caught.value.detail == (
        f"'2' could be any of 2 Pit Trap on level 1 ('{plan.id('2', 1)}') and "
        f"2 Area on level 2 ('{plan.id('2', 2)}'). Give the id."
    )


@pytest.mark.parametrize("reference", ["1", "Gatehouse", "Well", "nowhere"])
def test_a_player_can_name_an_area_only_by_its_id(reference):
    with pytest.raises(Refusal, match=f"There is no area with the id '{reference}'"):
        Plan(KEY).read(lambda play: choosing.area(play, reference), PLAYER)


def test_an_id_loads_no_other_area():
    plan = Plan(KEY)
    id = plan.id("2")

    def loaded(play):
        choosing.area(play, id)
        return [key for key in play._records.values if key.startswith("area/")]

    assert plan.read(loaded) == [f"area/{id}"]


def test_without_a_map_a_place_is_still_a_plain_word():
    assert Plan(party=[ANN | {"areaId": "gate"}]).character("ann")["areaId"] == "gate"
    with refused("unknownArea"):
        Plan(party=[ANN | {"areaId": "the/gate"}])


def test_an_exit_cannot_join_an_area_to_itself_under_two_names():
    with refused("sameArea"):
        Plan(KEY).do("addExit", exit=join("2", "Pit Trap"))


def faults(**dungeon):
    with pytest.raises(ValidationError) as caught:
        DungeonSpec.from_data(dungeon)
    [error] = caught.value.errors()
    assert error["loc"] == ()
    return error["msg"].removeprefix("Value error, ").split("; ")


def test_all_that_is_wrong_with_a_dungeon_is_said_at_once_and_by_label():
    assert faults(
        start="0",
        tableId="rats",
        areas=[*TWO_LEVELS, room("7", id="a", tableId="mice"), room("8", id="a", dim=True)],
        exits=[join("3", "44"), join("3", "Well"), join("3", "9", door={"barSide": "7"})],
        tables=[{"name": "Bats", "rows": [{"tableId": "owls"}]}],
    ) == [
        "the area id 'a' is used twice",
        "the start '0' is not an area",
        "dim has no effect on the area '8', which is not lit",
        "the exit from '3' to '44' leads to '44', which is not an area",
        "the exit from '3' to 'Well' must join two different areas",
        "the door of the exit from '3' to '9' has its bar in '7', which is neither of its ends",
        "there is no table 'rats' for the dungeon",
        "there is no table 'mice' for the area '7'",
        "the table 'bats' leads to 'owls', which is not a table",
    ]


def test_an_exit_between_two_labels_that_both_repeat_is_refused():
    assert faults(areas=TWO_LEVELS, exits=[join("1", "2")])[0] == (
        "the exit from '1' to '2' leads to '1', which could be any of "
        "1 Gatehouse on level 1 and 1 Area on level 2"
    )


def test_past_twenty_faults_the_rest_are_counted():
    told = faults(areas=KEY, exits=[join("1", f"x{n}") for n in range(50)])
    assert (len(told), told[-1]) == (21, "and 30 more")


def test_faults_in_what_areas_hold_are_named_together_too():
    twice = {"traps": [{"id": "pit"}] * 2}
    with pytest.raises(Refusal, match=r"^The area '1': The trap id 'pit'.* The area '2': There is"):
        Plan([room("1", **twice), room("2", treasure=[{"inside": "box"}])])


def test_no_sentence_names_an_area_by_an_id_that_was_made():
    lair = room("1", creatures=[{"name": "rats", "count": "2d4"}])
    omens = {"id": "omens", "rows": [{"text": "A howl", "kind": "omen"}]}
    plan = Plan([lair, room("2")], [join("1", "2")], tables=[omens])
    plan.do("stockArea", areaId="2", tableId="omens", treasure=[{"coins": "3d6"}])
    plan.do("sendParty", partyId="party", route=["2"], lingerTurns=0)
    plan.do("passTime", turns=1)
    told = " ".join(sentences(plan.heard()))
    for words in ("(2d4) in '1'", "(3d6) in '2'", "Omen in '2'", "reaches somewhere in the dark"):
        assert words in told
    assert not [id for id in plan.labels() if id in told]
