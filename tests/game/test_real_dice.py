"""Under random play, a referee who answers every question has rolled every die."""

from collections import Counter, defaultdict
from contextlib import suppress
from itertools import product
from random import Random

from pydantic import ValidationError

from linkboy import rulesets
from linkboy.game import limits
from linkboy.game.catalog import PROCEDURES
from linkboy.game.play import REFEREE
from linkboy.game.refusal import Refusal
from linkboy.game.rules.asking import RollNeeded
from linkboy.game.rules.rolling import Purpose
from tests.effects.varying import fork
from tests.game import playing
from tests.support.table import Table

STEPS = 60
SELDOM = [  # Chance alone would rarely come to the rolls of these.
    ("startEncounter", {"creatures": [{"name": "Orc", "count": "1d3", "movement": 9}]}),
    ("restock", {"areaIds": ["well"], "chance": {"hits": 4}, "coins": "2d6*10"}),
    ("placeParty", {"areaId": "well"}),
    ("passTime", {"turns": 7}),
    ("endEncounter", {}),
    ("flee", {"overrule": True}),
]


def drawn(table):
    return table.read(lambda play: dict(play.game.dice_drawn))


def rolls_told(events):
    """The purpose, dice, character and faces of each roll that had any dice."""
    for event in events:
        if event["type"] == "dice.rolled" and event["faces"]:
            yield event["purpose"], event["dice"], event["characterId"], event["faces"]
        elif event["type"] == "amounts.rolled":
            for each in (each for each in event["amounts"] if each["faces"]):
                yield each["purpose"], each["dice"], None, each["faces"]


def by_purpose(rolls):
    """Counts and coins are told together, after the rolls that came between them."""
    found = defaultdict(list)
    for purpose, *roll in rolls:
        found[purpose].append(roll)
    return found


def as_rolls(answers):
    return [{"purpose": purpose, "faces": faces} for purpose, _, _, faces in answers]


def answer_all(random, table, name, input):
    """Gives the answers, and then the command's events or its refusal's code and words."""
    answers, stored = [], table.stored
    while True:
        try:
            return answers, table.do(
                name, input | {"askForRolls": True, "rolls": as_rolls(answers)}
            )
        except RollNeeded as needed:
            roll = needed.roll
        except Refusal as refusal:
            return answers, (refusal.code, refusal.detail)
        assert table.stored == stored
        faces = [random.randint(1, sides) for sides in roll.sides]
        answers.append((roll.purpose, roll.dice, roll.character_id, faces))


def check(random, table, name, input):
    """Gives the purposes that were asked for."""
    before, twin = drawn(table), fork(table)
    answers, outcome = answer_all(random, table, name, input)
    if len(answers) == limits.ROLLS and outcome[0] == "limitExceeded":
        return []
    assert outcome == playing.attempt(twin, name, input | {"rolls": as_rolls(answers)}, REFEREE)
    if type(outcome) is tuple:
        assert not answers, f"{name} {input} was refused only after its dice: {outcome}"
        return []
    assert by_purpose(rolls_told(outcome)) == by_purpose(answers)
    assert "rolls.unused" not in [each["type"] for each in outcome]
    assert drawn(table) == before
    return [purpose for purpose, *_ in answers]


def any_command(random, table):
    if random.random() < 0.2:
        return random.choice(SELDOM)
    if random.random() < 0.5:
        return playing.any_command(random, table, playing.EVERYTHING, [REFEREE])[:2]
    name = random.choice(list(PROCEDURES))
    return name, next(playing.likely_inputs(random, table, name, REFEREE))


def test_every_die_is_the_referees_and_none_is_left_over():
    random, asked = Random(0), Counter()
    for ruleset, mapped in product(rulesets.IDS, [True, False]):
        game = playing.setup(ruleset, mapped=mapped, secrets=True)
        table = Table(playing.scatter(game) if random.random() < 0.5 else game, cold=False)
        for _ in range(STEPS):
            table.wait(random.choice([0, 0, 30, 700]))
            with suppress(ValidationError):
                asked.update(check(random, table, *any_command(random, table)))
    assert len(asked) > len(Purpose) / 2, asked
