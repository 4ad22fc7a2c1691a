"""Two games that differ only in what is hidden give a player the same bytes."""

import copy
import dataclasses
import inspect
import itertools
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic.alias_generators import to_camel

from linkboy import rulesets
from linkboy.game.catalog import PROCEDURES
from linkboy.game.play import REFEREE
from linkboy.game.rules.notes import NoteWritten
from linkboy.game.setup import EXAMPLE
from linkboy.game.specs.dungeon import UNNAMED
from linkboy.game.tasks import Quote
from tests.game import edits, playing
from tests.game.playing import EVERYTHING, KNOWN, MIRA, RIVALS, SPECTATOR, attempt, views
from tests.rules.delve import ANN, BO, ROOK, Delve
from tests.rules.plans import ring
from tests.support.table import PLAYER, Table


def reveals(event):
    """Whether, by the rules, this event tells the party something that was hidden."""
    kinds = {"secret.found", "trap.triggered", "item.worn", "encounter.started", "party.met"}
    kinds |= {"body.found", "body.stripped", "area.readAloud"}
    dodged = event["type"] in ("trap.avoided", "trap.found")
    return event["type"] in kinds or event.get("heard") or event.get("sensed") or dodged


def assert_alike(one, other):
    for look in (views, Table.actions, Table.heard):
        assert look(one, PLAYER) == look(other, PLAYER)


class Twins:
    def __init__(self, plain, secret):
        self.plain, self.secret = Table(plain, cold=False), Table(secret, cold=False)
        for light in ("a", "rivals-torch-1"):
            self.secret.do("kindleLight", {"characterId": "rook", "lightId": light}, RIVALS)
        self.secret.do(
            "startTimer", {"timerId": "doom", "name": "Doom", "turns": 1, "secret": True}
        )
        for name in playing.WORDS["name"]:
            self.secret.do("startTimer", {"name": name, "secret": True})
            self.secret.do("startTimer", {"name": name, "partyId": "rivals"})
        self.secret.do("roll", {"dice": "3d6", "secret": True})
        self.revealed = False

    def seen(self, table):
        return [(views(table, by), table.actions(by), table.heard(by)) for by in (MIRA, SPECTATOR)]

    def do(self, name, input, by):
        """Fails on a leak. True if it succeeded in both games, and they still look alike."""
        if self.revealed:
            return False
        told = len(self.secret.heard(PLAYER))
        answers = [
            attempt(table, name, input, by, whole=True) for table in (self.plain, self.secret)
        ]
        if by is REFEREE and (type(answers[0]) is tuple) != (type(answers[1]) is tuple):
            self.revealed = True  # the referee has now played the two games differently
        elif self.seen(self.plain) != self.seen(self.secret):
            self.revealed = any(map(reveals, self.secret.heard(PLAYER)[told:]))
            # The clock is shared, so all can tell when the referee's jump stops short for rivals.
            self.revealed |= name == "passTime" and answers[1][-1]["partyId"] == "rivals"
            assert self.revealed or self.seen(self.plain) == self.seen(self.secret), (name, input)
        elif by is not REFEREE:
            assert answers[0] == answers[1], (name, input)
        return not self.revealed and tuple not in map(type, answers)

    def behind_their_backs(self, name, input, by=REFEREE):
        """Happens in the secret game alone, and must not show."""
        answer = attempt(self.secret, name, input, by)
        assert self.revealed or self.seen(self.plain) == self.seen(self.secret), (name, input)
        return answer


def add_a_key(game):
    """Its labels and titles are the ids of other areas, for a player to guess."""
    areas = game["dungeon"].get("areas", [])
    for area, other in zip(areas, areas[::-1], strict=True):
        area.update(label=other["id"], title="new", boxedText="Secret")
    for exit in game["dungeon"].get("exits", []):
        exit["walls"] = [{"id": "secret", "ends": ring((0, 0), (5, 0))}]


def twins_for_random_play(ruleset, mapped):
    plain, secret = (playing.setup(ruleset, mapped=mapped, secrets=each) for each in (False, True))
    secret["characters"][2]["loyalty"] = 3
    add_a_key(secret)
    body = {"name": "Wren", "partyId": "rivals", "status": "dead", "coins": 9}
    secret["characters"].append(body | ({"areaId": "den"} if mapped else {}))
    return Twins(plain, secret)


def twins_for_examples(procedure):
    """Several pairs, because some dice and some procedures rightly bring a secret to light."""
    plain = copy.deepcopy(EXAMPLE) | {"ruleset": procedure.example_ruleset}
    # So that a player, who cannot overrule, can unlock the door and refuel a torch.
    plain["dungeon"]["exits"][-1]["door"]["key"] = "spike"
    plain["houseRules"]["light"] = {"kinds": {"torch": {"refuel": "torch"}}}
    for seed, easy_ones in itertools.product("abcdefgh", (True, False)):
        secret = copy.deepcopy(plain)
        playing.add_secrets(secret, easy_ones=easy_ones)
        yield Twins(plain | {"seed": seed}, secret | {"seed": seed})


def assert_succeeds_and_tells_nothing(name, by):
    procedure = PROCEDURES[name]
    facts = () if by is REFEREE else [*map(to_camel, procedure.referee_fields)]
    example = {key: value for key, value in procedure.example.items() if key not in facts}
    assert any(
        all(twins.do(earlier, PROCEDURES[earlier].example, REFEREE) for earlier in procedure.after)
        and twins.do(name, example, by)
        for twins in twins_for_examples(procedure)
    ), f"{name} never succeeded in both games with their secrets kept."


def who_may_call(name):
    return [REFEREE] if PROCEDURES[name].referee_only else [REFEREE, PLAYER]


@pytest.mark.parametrize("name", PROCEDURES)
def test_each_procedure_succeeds_in_both_games_and_tells_nothing(name):
    for by in who_may_call(name):
        assert_succeeds_and_tells_nothing(name, by)


@pytest.mark.parametrize("name", PROCEDURES)
def test_a_leak_planted_in_any_procedure_is_caught(name, monkeypatch):
    procedure = PROCEDURES[name]

    def leaky(play, order):
        if not inspect.isgeneratorfunction(procedure.run):
            yield Quote()
        yield from procedure.run(play, order) or ()
        play.tell("party", NoteWritten(text=f"There are {play.dungeon.area_count} areas."))

    monkeypatch.setitem(PROCEDURES, name, dataclasses.replace(procedure, run=leaky))
    with pytest.raises(AssertionError, match=name):
        assert_succeeds_and_tells_nothing(name, who_may_call(name)[-1])


@pytest.mark.parametrize("name", PROCEDURES)
@settings(max_examples=3, derandomize=True, deadline=None, database=None)
@given(random=st.randoms(use_true_random=True))
def test_no_input_to_a_procedure_tells_a_player_what_is_hidden(name, random):
    random.seed(f"{name} {random.random()}")
    procedure = PROCEDURES[name]
    ruleset = random.choice([procedure.example_ruleset, random.choice(rulesets.IDS)])
    twins = twins_for_random_play(ruleset, mapped=random.random() < 0.8)
    twins.do("kindleLight", {"characterId": "mira", "lightId": "a"}, PLAYER)
    for _ in range(random.randrange(5)):
        twins.do(*playing.any_command(random, twins.plain, KNOWN))
    for by in (PLAYER, MIRA, PLAYER, REFEREE):
        twins.do(name, playing.any_input(random, name, KNOWN if by is REFEREE else EVERYTHING), by)


QUIET = {"houseRules": {"wandering": {"enabled": False}, "rest": {"afterTurns": None}}}
AREAS = KNOWN["area"]


def twins_with_namesakes(random):
    """The secret hall has more treasure in it, and there is another Pip, in the rivals' camp."""
    plain, secret = (playing.setup("odd", secrets=each) | QUIET for each in (False, True))
    hoard = [playing.any_treasure(random) for _ in range(3)]
    hoard.append(playing.any_treasure(random, hidden=True, notes="To be found"))
    plain["dungeon"]["areas"][0]["treasure"] = list(hoard)
    for _ in range(3):
        hoard.insert(random.randrange(len(hoard)), playing.any_treasure(random, hidden=True))
    secret["dungeon"]["areas"][0]["treasure"] = hoard
    for game in (plain, secret):
        game["characters"][2] = {"name": "Pip", "items": [{"name": "Ruby"}]}
    secret["characters"].insert(1, {"name": "Pip", "partyId": "rivals", "areaId": "camp"})
    return Twins(plain, secret)


def bring_to_light(table):
    """The referee shows what both games hid, by whatever id it has in this one."""
    hall = next(area for area in table.map()["areas"] if area["id"] == "hall")
    for each in hall["referee"]["treasure"]:
        if each["notes"]:
            table.do("reveal", {"areaId": "hall", "treasureId": each["id"]})
    for each in table.session()["timers"]:
        if each["kind"] == "condition":
            table.do("editTimer", {"timerId": each["id"], "secret": False})


@pytest.mark.parametrize("seed", range(20))
def test_no_id_tells_of_a_hidden_namesake(seed):
    random = Random(seed)
    twins = twins_with_namesakes(random)
    twins.do("kindleLight", {"characterId": "mira"}, PLAYER)
    for step in range(12):
        name, hall = random.choice(playing.NAMES[:2]), {"areaId": "hall"}
        hidden = playing.any_treasure(random, hidden=True)
        twins.behind_their_backs(
            *random.choice(
                [
                    ("stockArea", hall | {"treasure": [hidden]}),
                    ("startTimer", {"name": name, "secret": True}),
                    ("startTimer", {"name": name, "secret": True, "timerId": name.lower()}),
                    ("startTimer", {"name": name, "partyId": "rivals"}),
                ]
            )
        )
        handling = [
            (each["procedure"], each["input"])
            for each in twins.plain.actions(PLAYER)
            if each["procedure"] in ("openChest", "takeItem", "dropCoins")
        ]
        others = [
            ("stockArea", hall | {"treasure": [playing.any_treasure(random)]}),
            ("startTimer", {"name": name}),
            ("startTimer", {"name": name, "kind": "condition", "secret": True}),
            ("removeCharacter", {"characterId": "pip"}),
        ]
        twins.do(*random.choice(random.choice([handling or others, others])), REFEREE)
        for table in (twins.plain, twins.secret) if step == 6 else ():
            bring_to_light(table)
    assert not twins.revealed
    assert twins.seen(twins.plain) == twins.seen(twins.secret)


def explorers(random, *, drawn=False):
    """Twins with the same secrets, whose party has mapped three areas and left a light in each."""
    ruleset, failure = random.choice([("odd", 6), ("lumina", 1)])
    game = playing.setup(ruleset, secrets=True) | QUIET
    game = edits.drawn(game) if drawn else game
    twins = Twins(game, game)
    for table in (twins.plain, twins.secret):
        table.do("kindleLight", {"characterId": "mira", "lightId": "b"})
        table.do("forceDoor", {"characterIds": ["mira"], "door": "oak"}, forceDoor=[failure])
        for id in AREAS:
            table.do("placeParty", {"areaId": id})
            table.do("kindleLight", {"characterId": "tam", "lightId": id})
            table.do("dropLight", {"lightId": id})
        table.do("reveal", {"areaId": "hall", "treasureId": "cache"})
    assert twins.do("placeParty", {"areaId": random.choice(AREAS)}, REFEREE)
    return twins


def fork(table):
    other = copy.copy(table)
    other.log = list(table.log)
    return other


def surroundings(table):
    """All that is in and around the places where the party stands, as the referee has it."""
    session, map = views(table, REFEREE)
    places = {each["areaId"] for each in session["characters"] if each["partyId"] == "party"}
    return (
        [each for each in map["areas"] if each["id"] in places],
        [each for each in map["exits"] if places & set(each["between"])],
        [each for each in session["characters"] + session["lights"] if each["areaId"] in places],
        session["clock"],
    )


def any_doing_elsewhere(random, table):
    if random.random() < 0.7:
        return *playing.any_edit(random, EVERYTHING), REFEREE
    if random.random() < 0.5:
        return "placeParty", {"partyId": "rivals", "areaId": random.choice(AREAS)}, REFEREE
    if random.random() < 0.2:
        return "creaturesOpenDoor", {"door": "oak"}, REFEREE
    return playing.any_command(random, table, EVERYTHING, [RIVALS])


@pytest.mark.parametrize("seed", range(20))
def test_nothing_that_happens_where_the_party_is_not_shows_until_it_goes_there(seed):
    random = Random(seed)
    twins = explorers(random)
    for _ in range(20):
        doing, trial = any_doing_elsewhere(random, twins.secret), fork(twins.secret)
        attempt(trial, *doing)
        if surroundings(trial) == surroundings(twins.secret):
            twins.behind_their_backs(*doing)
    asked = [("move", {"exitId": id}) for id in EVERYTHING["exit"] + ["new"]]
    asked += [("kindleLight", {"characterId": "mira", "lightId": id}) for id in AREAS]
    for name, input in asked:
        plain, secret = (
            attempt(fork(x), name, input, PLAYER, whole=True) for x in (twins.plain, twins.secret)
        )
        walked = name == "move" and tuple not in (type(plain), type(secret))
        assert walked or plain == secret, (name, input)
    assert_a_second_look_shows_all_as_it_is(twins.secret)


@pytest.mark.parametrize("seed", range(20))
def test_no_split_merger_or_batch_of_edits_shows_where_the_party_is_not(seed):
    random = Random(seed)
    twins, made = explorers(random, drawn=True), 0
    for _ in range(30):
        doing, trial = edits.any_edit(random, twins.secret), fork(twins.secret)
        refused = type(attempt(trial, *doing, REFEREE)) is tuple
        if not refused and surroundings(trial) == surroundings(twins.secret):
            twins.behind_their_backs(*doing)
            made += 1
    assert made
    assert_a_second_look_shows_all_as_it_is(twins.secret)


@pytest.mark.parametrize("seed", range(6))
def test_no_edit_of_the_key_shows_even_where_the_party_is(seed):
    twins = explorers(Random(seed))
    key = {"label": "7", "title": "Pit Trap", "boxedText": "Secret", "notes": "Secret"}
    walls = {"walls": [{"id": "secret", "ends": ring((0, 0), (5, 0))}]}
    batch = [{"editArea": {"areaId": id} | key} for id in AREAS]
    batch += [{"editExit": {"exitId": id} | walls} for id in KNOWN["exit"]]
    batch += [{"editLevel": {"level": 1, "name": "Secret"}}, {"editDungeon": {"name": "Lair"}}]
    assert type(twins.behind_their_backs("editMap", {"edits": batch})) is list
    for id in AREAS:
        assert twins.do("placeParty", {"areaId": id}, REFEREE)


def assert_a_second_look_shows_all_as_it_is(table):
    table.do("editCharacter", {"characterId": "mira", "infravisionFeet": 60})
    for area in table.map()["areas"]:
        table.do("placeParty", {"areaId": area["id"]})
    whole, theirs = table.map(), table.map(PLAYER)
    remembered = {area["id"]: area for area in theirs["areas"]}
    for area in whole["areas"]:
        seen = remembered[area["id"]]
        nickname = {"name": seen["name"]} if area["name"] == UNNAMED else {}
        assert seen | {"treasure": []} == area | {"treasure": [], "referee": None} | nickname
        assert all(each in area["treasure"] for each in seen["treasure"])
    standing = {area["id"] for area in whole["areas"]}
    found = [x | {"referee": None} for x in whole["exits"] if "party" in x["referee"]["foundBy"]]
    drawn = [x for x in theirs["exits"] if standing & set(x["between"])]
    assert [x["id"] for x in drawn] == [x["id"] for x in found]
    assert all(x in found for x in drawn if len(x["between"]) == 2)


@pytest.mark.parametrize("seed", range(12))
def test_in_the_dark_nothing_shows_of_an_edit_that_cannot_be_felt(seed):
    random = Random(seed)
    twins = explorers(random)
    here = twins.plain.session()["characters"][0]["areaId"]
    # With a direction of its own, it does not turn when an area is moved, which could be felt.
    assert twins.do("editExit", {"exitId": "gate", "direction": "up"}, REFEREE)
    for id in ("b", here):
        assert twins.do("douseLight", {"lightId": id}, REFEREE)
    for _ in range(8):
        name = random.choice(["editArea", "stockArea", "editExit"])
        edit = playing.any_input(random, name, EVERYTHING | {"area": [here]})
        felt = (
            {"kind", "direction", "backDirection", "door", "between"}
            if name == "editExit"
            else {"lit"}
        )
        twins.behind_their_backs(name, {key: edit[key] for key in edit if key not in felt})
    assert_a_second_look_shows_all_as_it_is(twins.secret)


def test_the_twins_do_differ_to_the_referee_and_once_a_search_succeeds():
    twins = twins_for_random_play("odd", mapped=True)
    assert views(twins.plain, REFEREE) != views(twins.secret, REFEREE)
    search = {"characterIds": ["mira"], "feet": 10, "rolls": [{"purpose": "search", "faces": [1]}]}
    twins.do("search", search, REFEREE)
    assert twins.revealed


def test_a_pending_encounter_shows_in_no_view_and_no_list_of_actions():
    quiet, pending = (Table(playing.setup("odd")) for _ in range(2))
    quiet.do("passTime", {"turns": 1}, wandering=[1])
    pending.do("passTime", {"turns": 1}, wandering=[6])
    assert pending.session()["referee"]["encounters"]
    assert_alike(quiet, pending)


def with_dcs(dc, *, locked):
    trap = {"id": "pit", "name": "Pit", "dc": dc, "damage": "1d6"}
    hall = {"lit": True, "traps": [trap], "treasure": [{"id": "box", "locked": True, "dc": dc}]}
    ann = ANN | {"skills": {"openLocks": 2}, "items": [{"name": "thieves' tools"}]}
    door = {"locked": locked, "stuck": True, "dc": dc}
    disarm = {
        "dice": "1d20",
        "passes": "atLeast",
        "target": 15,
        "rollUnder": False,
        "takesDc": True,
    }
    house = {"traps": {"disarm": {"check": disarm}}}
    delve = Delve("srd5", True, [ann], hall=hall, door=door, house=house, seed="s")
    delve.do("reveal", areaId="hall", trapId="pit")
    return delve


@pytest.mark.parametrize("face", [5, 20])
@pytest.mark.parametrize(
    ("name", "input"),
    [
        ("forceDoor", {"characterIds": ["ann"], "exitId": "north"}),
        ("pickLock", {"characterId": "ann", "exitId": "north"}),
        ("pickLock", {"characterId": "ann", "treasureId": "box"}),
        ("disarmTrap", {"characterId": "ann", "trapId": "pit"}),
    ],
)
def test_a_dc_shows_in_no_offer_and_no_roll_that_ends_alike(name, input, face):
    twins = [with_dcs(dc, locked=name == "pickLock") for dc in (17, 19)]
    assert_alike(*twins)
    for each in twins:
        Table.do(each, name, input, **{name: [face]})
    assert not twins[0].heard().has("rolls.unused")
    assert_alike(*twins)


def test_morale_and_loyalty_show_neither_as_scores_nor_as_rolls():
    twins = [
        Delve("bx", party=[ANN, BO | {"employerId": "ann", "loyalty": n}], seed="s")
        for n in (3, 11)
    ]
    for each, morale in zip(twins, (3, 11), strict=True):
        each.meet([{"name": "goblins", "morale": morale}])
    twins[0].do("checkMorale")
    twins[0].do("checkLoyalty", characterId="bo")
    for each in twins:
        Table.do(each, "roll", {"dice": "3d6"})
    assert_alike(*twins)


@pytest.mark.parametrize("mapped", [True, False])
def test_a_levels_own_checks_and_the_omens_that_they_bring_show_nothing(mapped):
    omens = {"id": "omens", "level": 1, "rows": [{"text": "1d6 bones.", "kind": "omen"}]}
    level = {"level": 1, "danger": "deadly", "wandering": {"enabled": True, "chance": {"hits": 6}}}
    twins = [
        Delve("odd", mapped, dungeon=dungeon, seed="s")
        for dungeon in ({}, {"levels": [level], "tables": [omens]})
    ]
    twins[1].do("changeHouseRules", houseRules={"wandering": {"ask": False}})
    for each in twins:
        each.do("move", PLAYER, feet=200)
        each.do("rest", PLAYER)
        each.do("passTime", turns=2)
        Table.do(each, "roll", {"dice": "3d6"})
    assert twins[1].heard().has("omen.drawn")
    assert_alike(*twins)


def test_dice_for_counts_and_coins_change_no_open_roll():
    tomb = {"creatures": [{"name": "rats", "count": "2d4"}], "treasure": [{"coins": "3d6*10"}]}
    twins = [Delve("odd", True, tomb=each, seed="s") for each in ({}, tomb)]
    twins[1].do("restock", areaIds=["hall", "tomb"], chance={"hits": 5})
    for each in twins:
        Table.do(each, "roll", {"dice": "3d6"})
    assert_alike(*twins)


@pytest.mark.parametrize(
    ("name", "input"),
    [
        ("takeFromBody", {"characterId": "rook", "bodyId": "bo"}),
        ("editCharacter", {"characterId": "rook", "status": "dead"}),
        ("editCharacter", {"characterId": "rook", "partyId": "scouts"}),
        ("removeCharacter", {"characterId": "rook"}),
        ("leaveDungeon", {"partyId": "rivals"}),
    ],
)
def test_what_a_rival_does_beside_a_body_that_was_left_shows_nothing(name, input):
    bo = BO | {"areaId": "tomb", "status": "dead", "coins": 9, "supplies": {"torch": 2}}
    party = [ANN, bo, ROOK | {"areaId": "tomb", "supplies": {}}]
    twins = [Delve("odd", True, each, tomb={"lit": True}) for each in (party[:2], party)]
    twins[1].do(name, **input)
    assert_alike(*twins)


@pytest.mark.parametrize("sharing", ["separate", "shared", "replace"])
def test_hidden_light_gives_no_hint_of_its_time_until_it_goes_out(sharing):
    house = {"light": {"shown": "hidden", "sharing": sharing}, "wandering": {"enabled": False}}
    tables = [Table(playing.setup("lumina") | {"houseRules": house}) for _ in range(2)]
    for table, seconds in zip(tables, (1000, 9000), strict=True):
        table.do("resume")
        table.do("kindleLight", {"characterId": "mira", "lightId": "a", "seconds": seconds})
        table.do("adjustLight", {"lightId": "a", "remainingSeconds": seconds - 1})
        spell = {"name": "Light", "characterId": "tam", "seconds": seconds, "lightFeet": 15}
        table.do("startTimer", spell)
        table.wait(990)
        table.do("douseLight", {"lightId": "a"}, PLAYER)
    assert_alike(*tables)


def test_undoing_a_hidden_edit_tells_the_players_nothing():
    table = Table(playing.setup("odd"))
    before = table.heard(PLAYER)
    table.do("stockArea", {"areaId": "hall", "traps": [{"name": "Pit"}]})
    table.do("undo")
    table.do("redo")
    assert table.heard(PLAYER) == before
