"""The pages with a split party, the fallen, traps and town."""

import pytest
from playwright.sync_api import expect

from tests.web.screen import link

THIEF = {"openLocks": 30, "findTraps": 20}
CHEST = {"id": "box", "name": "Strongbox", "locked": True, "coins": 90}
SETUP = {
    "ruleset": "bx",
    "houseRules": {"wandering": {"enabled": False}},
    "characters": [
        {"id": "mira", "name": "Mira", "skills": THIEF},
        {"id": "tam", "name": "Tam", "items": [{"name": "Idol", "value": 300}], "coins": 20},
        {"id": "pip", "name": "Pip", "employerId": "tam"},
    ],
    "dungeon": {
        "areas": [
            {"id": "hall", "name": "Hall", "treasure": [CHEST], "traps": [{"name": "Pit"}]},
            {"id": "cellar", "name": "Cellar"},
        ],
        "exits": [
            {"id": "north", "between": ["hall", "cellar"], "direction": "north", "door": {}},
        ],
    },
}


@pytest.fixture
def game(linkboy):
    game = linkboy.create(SETUP, seed="pages")
    game.do("kindleLight", characterId="mira", kind="torch")
    return game


@pytest.fixture
def player(visit, game):
    return lambda id: visit(link(game, game.do("invite", characterIds=[id])["token"]))


def split(game):
    game.do("placeParty", areaId="cellar", characterIds=["tam", "pip"])


def meet(game, id, name):
    game.do("startEncounter", characterIds=[id], creatures=[{"name": name, "morale": 7}])


def rolled(game, purpose):
    return [each["faces"] for each in game.events() if each.get("purpose") == purpose]


def test_a_player_alone_sees_her_own_light_and_encounter(game, player):
    split(game)
    meet(game, "tam", "Rats")
    mira, tam = player("mira"), player("tam")

    expect(tam["encounter"]).to_contain_text("Encounter")
    expect(tam["lights"]).to_contain_text("Tam and Pip: no light burns.")
    expect(tam["lights"]).not_to_contain_text("Mira")
    expect(mira["lights"]).to_contain_text("Mira\u2019s torch")
    expect(mira["lights"]).not_to_contain_text("light burns")
    expect(mira["encounter"]).to_be_hidden()


def test_the_referee_runs_two_encounters_each_on_its_own_card(visit, game):
    split(game)
    meet(game, "mira", "Ghoul")
    meet(game, "tam", "Rats")
    referee = visit(link(game))
    ghoul, rats = (referee.page.locator(".encounter", has_text=each) for each in ("Ghoul", "Rats"))

    referee.press("End round 1", rats)
    expect(rats.locator("h2")).to_have_text("Encounter · round 2")
    expect(ghoul.locator("h2")).to_have_text("Encounter · round 1")
    referee.press("Real dice")
    referee.press("Check the morale of Rats", rats)
    referee.submit({"Morale": "6 6"})
    expect(rats).to_contain_text("morale 7 · broken")
    referee.audit()


def test_a_doors_buttons_keep_their_words_in_a_split_party(visit, game):
    split(game)
    door = visit(link(game)).page.get_by_role("group", name="North door")

    expect(door).to_contain_text("Spike shut")
    expect(door).to_contain_text("Hold shut")


def test_a_trap_is_found_shown_and_disarmed_with_real_dice(visit, game, player):
    game.do("editArea", areaId="hall", treasure=[CHEST | {"trap": {"name": "Needle"}}])
    referee, mira = visit(link(game)), player("mira")
    referee.press("Real dice")

    referee.press("Mira searches Strongbox for traps", "Treasure")
    referee.submit({"Find traps": "1"})
    expect(mira["place"]).to_contain_text("Needle · armed")
    referee.press("Mira disarms a trap", "Traps")
    referee.submit({"Disarm trap": "1"})
    expect(mira["place"]).to_contain_text("Needle · disarmed")
    mira.press("Pick the lock of Strongbox", "Treasure")
    assert len(rolled(game, "pickLock")) == 1


def test_loyalty_takes_real_dice(visit, game):
    referee = visit(link(game))
    referee.press("Real dice")
    referee.press("Check Pip's loyalty", "Creatures")
    referee.submit({"Loyalty": "2 5"})

    assert rolled(game, "loyalty") == [[2, 5]]


def test_the_fallen_are_carried_to_town_where_a_week_passes(visit, game, player):
    game.do("editCharacter", characterId="pip", status="dead")
    referee, pip = visit(link(game)), player("pip")
    row = referee["party"].locator("li[data-key=pip]")
    expect(row.locator(".tag")).to_have_text(["dead"])
    expect(pip["toolbar"]).to_have_text("Pip (dead)")
    expect(referee["party"]).to_contain_text("haul worth 320 coins")

    referee.press("Mira carries Pip", "The fallen")
    referee.press("Leave the dungeon", "Town")
    expect(row.locator(".tag")).to_have_text(["outside", "dead"])
    expect(referee["lights"]).not_to_contain_text("light burns")
    referee.press("+7 days")
    expect(referee["clock"]).to_contain_text("Day 8, 08:00 · outside")
    referee.press("Enter the dungeon", "Town")
    expect(referee["clock"]).to_contain_text("0:00 underground")
    referee.audit()


@pytest.mark.parametrize(("typed", "counts"), [("3", {3}), ("1d2+10", {11, 12})])
def test_a_count_is_a_number_or_dice(visit, game, typed, counts):
    referee = visit(link(game))
    referee.press("Stock…")
    referee.press("Add to creatures")
    referee.submit({"Name": "Rats", "Count": typed})

    [rats] = [each for area in game.get("/map")["areas"] for each in area["referee"]["creatures"]]
    assert rats["count"] in counts


def test_a_form_leaves_out_meanwhile_unless_it_is_set(game, player):
    mira = player("mira")
    mira.press("Something else…")
    with mira.page.expect_request("**/act") as sent:
        mira.submit({"Name": "Draws a map"})

    assert "meanwhile" not in sent.value.post_data_json


def test_a_characters_form_removes_a_skill_and_changes_party(visit, game):
    referee = visit(link(game))
    referee.press("Edit Mira")
    referee.press("Remove from skills")
    referee.dialog.get_by_text("More", exact=True).last.click()
    referee.submit({"Party": "guild"})

    [mira] = [each for each in game.get()["characters"] if each["id"] == "mira"]
    assert (mira["partyId"], mira["skills"]) == ("guild", {"findTraps": 20})
