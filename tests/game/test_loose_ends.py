"""Where two procedures meet: nothing is lost, doubled, leaked or waved through."""

import pytest

from linkboy.game.play import REFEREE, Role, Viewer
from linkboy.game.refusal import Forbidden, Refusal
from tests.game.playing import RIVALS, attempt, setup
from tests.support.table import PLAYER, Table

TAM = Viewer(Role.PLAYER, "party", ("tam",))
NORTH = {"exitId": "north"}
MIRA = {"characterId": "mira"}
ONLY_MIRA = {"characterIds": ["mira"]}


def delve(ruleset="odd", *, lit=True, mapped=True, wandering=False):
    house_rules = {"wandering": {"enabled": wandering}}
    table = Table(setup(ruleset, mapped=mapped) | {"houseRules": house_rules})
    if lit:
        table.do("kindleLight", MIRA | {"lightId": "a"})
    return table


def refused(table, name, input, by=REFEREE):
    return attempt(table, name, input, by)[0]


def area(table, id, by=REFEREE):
    return next(each for each in table.map(by)["areas"] if each["id"] == id)


def cut_short(table):
    table.do("passTime", {"seconds": 2990})
    table.do("forceDoor", ONLY_MIRA | NORTH, forceDoor=[1])
    assert table.do("move", NORTH)[-1]["type"] == "action.interrupted"
    table.do("rest")


@pytest.mark.parametrize("door", [NORTH, {"door": "oak"}])
def test_with_no_door_named_it_is_the_one_last_touched(door):
    table = delve()
    table.do("listen", ONLY_MIRA | door)
    table.do("forceDoor", ONLY_MIRA, forceDoor=[1])
    [spiked] = table.do("spikeDoor", MIRA)
    assert spiked.items() >= door.items()


def test_one_player_cannot_make_themselves_the_caller():
    with pytest.raises(Forbidden):
        delve().do("editParty", {"callerId": "tam"}, TAM)


def test_coins_loaded_in_the_dark_come_from_the_pile():
    table = delve(lit=False)
    table.do("placeParty", {"areaId": "tomb"})
    assert refused(table, "loadCoins", ONLY_MIRA | {"coins": 500}) == "notFound"
    table.do("loadCoins", ONLY_MIRA | {"coins": 500, "overrule": True})
    assert area(table, "tomb")["treasure"][0]["coins"] == 1000


def test_hidden_treasure_does_not_inherit_a_known_id():
    table = delve()
    table.do("editArea", {"areaId": "hall", "treasure": [{"id": "chest", "hidden": True}]})
    assert area(table, "hall", PLAYER)["treasure"] == []


def test_a_pending_encounter_does_not_keep_a_room_off_the_map():
    table = delve("lumina", lit=False)
    table.do("move", NORTH)
    table.do("checkWandering", wandering=[1])
    table.do("kindleLight", MIRA)
    assert area(table, "tomb", PLAYER)["name"] == "Tomb"


def test_the_partys_map_does_not_show_edits_to_a_room_that_it_has_left():
    table = delve()
    table.do("move", {"exitId": "east"})
    table.do("editArea", {"areaId": "hall", "name": "Ambush", "description": "Goblins."})
    hall = area(table, "hall", PLAYER)
    assert (hall["name"], hall["description"]) == ("Hall", "")


def test_a_move_that_goes_on_needs_no_second_forcing_but_stops_at_a_lock():
    table = delve()
    cut_short(table)
    table.do("editExit", NORTH | {"door": {"locked": True}})
    assert refused(table, "move", NORTH) == "doorLocked"
    table.do("unlockDoor", MIRA | NORTH)
    table.do("move", NORTH)
    assert table.session()["characters"][0]["areaId"] == "tomb"


def test_half_a_move_is_forgotten_when_the_party_is_put_elsewhere():
    table = delve()
    cut_short(table)
    table.do("placeParty", {"areaId": "well"})
    table.do("placeParty", {"areaId": "hall"})
    assert refused(table, "move", NORTH) == "doorStuck"


def test_a_broken_rest_is_begun_again():
    table = delve(wandering=True)
    table.do("passTime", {"seconds": 3300}, wandering=[1] * 5)
    table.do("rest", {"turns": 1}, wandering=[6])
    table.do("startEncounter")
    table.do("endEncounter", {"turns": 1})
    table.do("rest", {"turns": 1}, wandering=[1])
    assert table.session()["clock"]["elapsedSeconds"] == 4800
    assert table.session()["characters"][0]["restOwedSeconds"] == 0


def test_a_removed_characters_coins_stay_where_they_fell():
    table = delve()
    table.do("removeCharacter", {"characterId": "tam"})
    pack = area(table, "hall", PLAYER)["treasure"][-1]
    assert (pack["name"], pack["coins"]) == ("Tam's pack", 300)


def test_someone_who_walks_in_on_an_encounter_is_in_it():
    table = delve()
    table.do("placeParty", {"areaId": "well", "characterIds": ["tam"]})
    table.do("startEncounter", ONLY_MIRA)
    assert table.session(TAM)["encounter"] is None
    table.do("move", {"exitId": "east"}, TAM)
    assert "tam" in table.session(TAM)["encounter"]["characterIds"]


def with_rival_in_the_tomb():
    table = delve()
    table.do("addCharacter", {"character": {"name": "Rook", "partyId": "rivals", "areaId": "tomb"}})
    return table


def test_an_encounter_is_for_the_first_party_though_rivals_have_one_pending():
    table = with_rival_in_the_tomb()
    table.do("checkWandering", {"partyId": "rivals"}, wandering=[6])
    table.do("startEncounter", {"creatures": [{"name": "Ogre"}]})
    assert table.session(PLAYER)["encounter"]
    assert not table.session(RIVALS)["encounter"]


def test_a_door_that_a_rival_holds_cannot_be_spiked_out_of_their_hands():
    table = with_rival_in_the_tomb()
    table.do("holdDoor", NORTH | {"characterId": "rook"}, RIVALS)
    assert refused(table, "spikeDoor", MIRA | NORTH, PLAYER) == "doorHeld"


def test_without_a_map_a_dropped_light_stays_with_those_who_stay():
    table = delve(mapped=False)
    table.do("dropLight", {"lightId": "a"})
    table.do("move", ONLY_MIRA | {"feet": 30})
    assert table.session()["characters"][1]["vision"] == "bright"


def test_two_chests_of_one_name_are_searched_and_emptied_apart():
    table = delve("bx")
    box = {"name": "Box", "items": [{"name": "Gem"}]}
    table.do("editArea", {"areaId": "hall", "treasure": [box, box]})
    for id in ("box", "box-2"):
        table.do("searchContainer", MIRA | {"treasureId": id})
    assert [each["items"][0]["id"] for each in area(table, "hall")["treasure"]] == ["gem", "gem-2"]


def test_meanwhile_starts_no_earlier_than_an_action_that_took_no_time():
    table = delve()
    table.do("search", ONLY_MIRA | {"feet": 20})
    table.do("forceDoor", NORTH | {"characterIds": ["tam"]})
    table.do("search", {"characterIds": ["tam"], "feet": 10, "meanwhile": True})
    assert table.session()["clock"]["elapsedSeconds"] == 1800


def test_coming_through_a_door_shields_a_party_only_until_time_passes():
    table = delve()
    table.do("stockArea", {"areaId": "tomb", "creatures": [{"name": "Ghoul"}]})
    table.do("move", NORTH | {"overrule": True})
    table.do("passTime", {"turns": 1})
    table.do("startEncounter", partySurprise=[1])
    assert table.session()["encounter"]["partySurprised"]


def test_spent_lanterns_do_not_pile_up():
    table = delve(lit=False)
    for _ in range(30):
        table.do("kindleLight", {"characterId": "pip", "kind": "lantern", "seconds": 1})
        table.do("passTime", {"seconds": 1})
    assert len(table.session()["lights"]) == 14


@pytest.mark.parametrize("time", [b'"1e999999999"', b'"1/0"', b"null", b"[1]"])
def test_an_export_with_a_damaged_time_is_refused_at_once(time):
    table = delve()
    document = table.exported().replace(b'"endsAt":"3600"', b'"endsAt":"3600","low":' + time)
    with pytest.raises(Refusal, match="damaged"):
        table.imported(document)


def test_a_crowd_with_torches_is_not_offered_every_way_of_swapping_them():
    ids = [f"c{n}" for n in range(30)]
    table = Table({"ruleset": "odd", "characters": [{"id": id, "name": id} for id in ids]})
    for id in ids:
        table.do("kindleLight", {"characterId": id, "kind": "torch"})

    offered = [action["procedure"] for action in table.actions()]

    assert (offered.count("giveLight"), offered.count("douseLight")) == (500, 30)
