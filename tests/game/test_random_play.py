"""What holds in every ruleset, whatever anyone does."""

from itertools import cycle, islice
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from linkboy import rulesets
from linkboy.game.catalog import PROCEDURES
from linkboy.game.play import REFEREE
from tests.game import group_invariants, playing
from tests.game.playing import EVERYTHING, MIRA, RIVALS, TAM, attempt, views
from tests.support.table import PLAYER, Table

QUICK = settings(derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
RESTORES = {"undo", "redo", "pause"}
EDITS = {"roster", "parties", "mapping"}
FILLS = {"light.kindled", "light.refuelled", "light.adjusted", "light.expired", "light.taken"}
RANDOM = st.randoms(use_true_random=True)


def coins(table):
    areas = table.map()["areas"]
    lying = sum(each["coins"] for area in areas for each in area["referee"]["treasure"])
    return lying + sum(each["coins"] for each in table.session()["characters"])


def stopped(table):
    """Every token's views, less what a restore or an export is meant to change."""
    seen = [views(table, by) for by in (REFEREE, PLAYER, RIVALS)]
    for session, _ in seen:
        session["clock"]["running"] = session["serverTime"] = None
        for each in session["lights"] + session["timers"]:
            each["expiresAt"] = None
    seen[0][0]["referee"].update(undoSteps=None, redoSteps=None)
    return seen


class Delve(RuleBasedStateMachine):
    players = (PLAYER, MIRA)

    @initialize(
        ruleset=st.sampled_from(rulesets.IDS),
        mapped=st.sampled_from([True, True, False]),
        split=st.booleans(),
    )
    def begin(self, ruleset, mapped, split):
        game = playing.setup(ruleset, mapped=mapped, secrets=True)
        self.table = Table(playing.scatter(game) if split else game, cold=False)

    @rule(random=RANDOM)
    def anyone_does_anything(self, random):
        for _ in range(4):
            callers = (REFEREE, REFEREE, REFEREE, *self.players, RIVALS)
            self.check(*playing.any_command(random, self.table, EVERYTHING, callers))

    @rule(random=RANDOM, name=st.sampled_from(list(PROCEDURES)))
    def someone_works_up_to_a_procedure(self, random, name):
        allowed = () if PROCEDURES[name].referee_only else self.players
        self.work_up_to(random, name, random.choice([REFEREE, *allowed]))

    def work_up_to(self, random, name, by):
        for step, input in playing.SCENES.get(name, ()):
            self.check(step, input, REFEREE)
        for step in PROCEDURES[name].after:
            self.persist(random, step, REFEREE)
        return self.persist(random, name, by)

    def persist(self, random, name, by):
        """Most random inputs are refused, so this tries until one is not."""
        inputs = playing.likely_inputs(random, self.table, name, by)
        return any(self.check(name, input, by) for input in inputs)

    def check(self, name, input, by):
        """Returns whether the command was accepted."""
        table = self.table
        before, purse, stored = table.session(), coins(table), dict(table.stored)
        if type(attempt(table, name, input, by)) is tuple:
            assert table.stored == stored
            return False
        group_invariants.check_session(table.session())
        group_invariants.check_events(table, before)
        if name not in RESTORES:
            self.check_nothing_is_lost(name, by, before, purse)
        return True

    def check_nothing_is_lost(self, name, by, before, purse):
        table = self.table
        after, types = table.session(), {each.__struct_config__.tag for each in table.log[-1]}
        elapsed = after["clock"]["elapsedSeconds"] - before["clock"]["elapsedSeconds"]
        assert elapsed >= 0
        # A heap that the map does not show, or one that the referee puts there.
        stated = name in ("loadCoins", "restock") and by is REFEREE
        areas = {each["id"] for each in table.map()["areas"]}
        off_map = any(c["outside"] or c["areaId"] not in areas for c in after["characters"])
        gone = off_map and name in ("dropCoins", "dropLure")
        if areas and PROCEDURES[name].topic not in EDITS and not (stated or gone):
            assert coins(table) == purse
        if not types & FILLS and PROCEDURES[name].topic not in EDITS:
            for was, now in zip(before["lights"], after["lights"], strict=False):
                if was["id"] == now["id"] and was["remainingSeconds"] is not None:
                    burnt = elapsed if was["state"] == "burning" else 0
                    assert now["remainingSeconds"] == pytest.approx(was["remainingSeconds"] - burnt)

    @rule(random=RANDOM)
    def an_open_action_is_taken_at_no_more_than_its_cost(self, random):
        by = random.choice([REFEREE, *self.players])
        if not (actions := self.table.actions(by)):
            return
        group_invariants.check_offers(self.table.session(by), actions)
        group_invariants.check_fields(self.table.session(by), actions + self.table.refused(by))
        action, began = random.choice(actions), self.table.session()["clock"]["elapsedSeconds"]
        answer = attempt(self.table, action["procedure"], action["input"], by)
        if type(answer) is tuple:
            assert answer[0] in {"waitingForReferee", "doorHeld", "noKey", "noEntrance"}, action
            assert by is not REFEREE or answer[0] != "waitingForReferee", action
            return
        group_invariants.check_taken(self.table, action, began)
        if action["seconds"] is not None and action["procedure"] not in RESTORES:
            took = self.table.session()["clock"]["elapsedSeconds"] - began
            assert took <= action["seconds"] + 1e-6

    @rule(random=RANDOM)
    def a_refused_action_is_refused_as_listed_until_it_is_overruled(self, random):
        assert self.table.refused(random.choice([*self.players, RIVALS])) == []
        if not (refused := self.table.refused()):
            return
        action = random.choice(refused)
        name, input = action["procedure"], action["input"]
        code, problem = attempt(self.table, name, input, REFEREE, whole=True)
        assert (code, problem.remedy) == (action["code"], action["remedy"])
        assert problem.detail.startswith(action["detail"])
        assert self.check(name, input | {"overrule": True}, REFEREE) == action["overrulable"]

    @rule(seconds=st.sampled_from([0.5, 30, 700, 8000]))
    def the_wall_clock_runs(self, seconds):
        began = self.table.session()["clock"]["elapsedSeconds"]
        self.table.wait(seconds)
        assert 0 <= self.table.session()["clock"]["elapsedSeconds"] - began <= seconds + 1e-3

    @rule(random=RANDOM, seconds=st.sampled_from([0, 4000]))
    def undo_gives_the_views_before_and_redo_those_after(self, random, seconds):
        before, callers = stopped(self.table), (REFEREE, REFEREE, *self.players)
        name, input, by = playing.any_command(random, self.table, EVERYTHING, callers)
        if not PROCEDURES[name].undoable or type(attempt(self.table, name, input, by)) is tuple:
            return
        self.table.wait(seconds)
        after = stopped(self.table)
        self.table.do("undo")
        assert stopped(self.table) == before
        assert not self.table.session()["clock"]["running"]
        self.table.do("redo")
        assert stopped(self.table) == after

    @rule()
    def an_import_gives_the_same_views_and_the_same_next_dice(self):
        copy = self.table.imported()
        assert stopped(copy) == stopped(self.table)
        assert copy.do("roll", {"dice": "9d20"}) == self.table.do("roll", {"dice": "9d20"})

    @rule(random=RANDOM)
    def groups_part_and_meet_creatures_and_each_other(self, random):
        """Far more often than chance would have it."""
        for _ in range(4):
            who = {"characterIds": random.sample(EVERYTHING["character"], random.choice([1, 1, 2]))}
            name, input = random.choice(
                [
                    ("placeParty", {"areaId": random.choice(playing.KNOWN["area"])}),
                    ("startEncounter", {"creatures": [{"name": "Orc", "movement": 9}]}),
                    ("checkWandering", {"rolls": [{"purpose": "wandering", "faces": [6]}]}),
                    ("flee", {"overrule": True}),
                    ("run", {"exitId": random.choice(playing.KNOWN["exit"]), "overrule": True}),
                    ("move", {"exitId": random.choice(playing.KNOWN["exit"]), "overrule": True}),
                ]
            )
            self.check(name, who | input, REFEREE)

    @invariant()
    def groups_are_whole_to_every_token(self):
        for by in (REFEREE, *self.players, RIVALS):
            group_invariants.check_session(self.table.session(by))

    @invariant()
    def parties_see_only_their_own(self):
        for by in (PLAYER, RIVALS):
            session, map = views(self.table, by)
            shown = session["characters"] + session["timers"] + [session["encounter"]]
            shown += session["groups"] + session["encounters"]
            assert {each["partyId"] for each in shown if each} <= {by.party_id}
            assert not any(each["secret"] for each in session["timers"])
            assert not any(each["referee"] for each in [session, *map["areas"], *map["exits"]])


class DelveWithATokenEach(Delve):
    players = (MIRA, TAM)


TestDelve = Delve.TestCase
TestDelve.settings = settings(QUICK, max_examples=30, stateful_step_count=40)
TestDelveWithATokenEach = DelveWithATokenEach.TestCase
TestDelveWithATokenEach.settings = settings(QUICK, max_examples=20, stateful_step_count=40)


@pytest.mark.parametrize("own_tokens", [False, True])
def test_random_play_reaches_every_procedure(own_tokens):
    random = Random(0)
    names = [name for name, each in PROCEDURES.items() if not (own_tokens and each.referee_only)]
    unreached = set(names)
    for ruleset in islice(cycle(rulesets.IDS), 100):
        delve = DelveWithATokenEach()
        delve.begin(ruleset, mapped=True, split=False)
        for name in random.sample(sorted(unreached), min(len(unreached), 20)):
            by = random.choice(delve.players) if own_tokens else REFEREE
            if delve.work_up_to(random, name, by):
                unreached.remove(name)
        if not unreached:
            break
    assert not unreached


LENGTHS = st.lists(st.integers(1, 4000), min_size=1, max_size=5)


@settings(QUICK, max_examples=40)
@given(st.sampled_from(["odd", "talysman", "lumina", "bx"]), LENGTHS, LENGTHS, LENGTHS)
def test_one_long_jump_equals_many_short_ones(ruleset, torches, timers, jumps):
    def burn(jumps):
        table = Table(playing.setup(ruleset) | {"houseRules": {"wandering": {"enabled": False}}})
        for seconds in torches:
            table.do("kindleLight", {"characterId": "pip", "seconds": seconds})
        for seconds in timers:
            table.do("startTimer", {"name": "T", "seconds": seconds, "repeats": seconds > 500})
        for seconds in jumps:
            table.do("passTime", {"seconds": seconds})
        return stopped(table), [each for each in table.heard() if each["type"] != "time.passed"]

    assert burn(jumps) == burn([sum(jumps)])
