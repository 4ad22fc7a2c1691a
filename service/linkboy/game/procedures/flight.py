"""The party flees, runs and drops lures."""

from collections.abc import Iterator
from enum import StrEnum

from linkboy.game.codes import Code
from linkboy.game.events import Event
from linkboy.game.exact import ZERO, Fraction
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, going, offering
from linkboy.game.procedures.inputs import AboutEncounter, Checked, Going, Timed
from linkboy.game.procedures.offer import Offer, Topic
from linkboy.game.procedures.procedure import Offers, procedure
from linkboy.game.refusal import Refusal
from linkboy.game.rules import (
    food,
    looking,
    pursuit,
    rest,
    rolling,
    travel,
    treasure,
    walking,
)
from linkboy.game.rules.odds import Chance
from linkboy.game.rules.rolling import Purpose
from linkboy.game.ruleset.checks import Check
from linkboy.game.specs.base import Id, Positive
from linkboy.game.specs.contents import Intelligence
from linkboy.game.state.dungeon import Exit
from linkboy.game.state.encounter import Encounter, Stage
from linkboy.game.state.party import Character, Group
from linkboy.game.tasks import Quote, Task, as_known
from linkboy.game.words import they


class Obstacle(StrEnum):
    CORNER = "corner"
    DOOR = "door"
    SECRET_DOOR = "secretDoor"
    DIVERSION = "diversion"


class Lure(StrEnum):
    FOOD = "food"
    TREASURE = "treasure"


class LureDropped(Event, tag="lure.dropped"):
    """Food or treasure was left for the pursuers."""

    lure: Lure
    count: int
    character_id: str


class Flee(AboutEncounter):
    pass


@procedure({}, after=("startEncounter",))
def flee(play: Play, order: Flee) -> Iterator[Quote]:
    """Turn and run; the creatures follow. The referee can overrule `cannotEvade` for a trick."""
    encounter, rules = choosing.encounter_under_way(play, order), play.ruleset.pursuit
    for each in play.group_of(encounter).characters:
        choosing.require_active(each)
    if encounter.stage is Stage.PURSUIT:
        raise Refusal(Code.ALREADY_FLEEING, "The party is already fleeing. Run on.", remedy="run")
    caught_flat = encounter.party_surprised and not encounter.creatures_surprised
    if caught_flat and encounter.gap <= rules.no_evasion_feet:
        play.refuse(
            Code.CANNOT_EVADE,
            "Surprised and so close, the party cannot flee. It must stand.",
            remedy="stand",
        )
    yield Quote()
    encounter.stage = Stage.PURSUIT
    runners, apart = play.with_and_apart(encounter)
    fleeing = they(runners, "flee") if apart else "The party flees"
    text = f"{fleeing}, with a start of {round(encounter.gap)} feet."
    play.tell(encounter, pursuit.PursuitStarted(float(encounter.gap), text=text))
    if encounter.gap > rules.escape_feet:
        pursuit.end(play, encounter, "outran")


@flee.offered
def _fleeing(play: Play) -> Offers[Flee]:
    for _, ids in offering.encounters_at(play, Stage.FACING):
        yield Offer(Topic.ENCOUNTERS, "Flee", None, "Flee", Flee(character_ids=ids))


class Run(Going, AboutEncounter, Timed, Checked):
    """An `edge` is the party's, on the pursuers' roll to follow and on those of any trap."""

    obstacle: Obstacle | None = None
    """What they put behind them at the end. By default, the exit's door."""


def _following(play: Play, order: Run, exit: Exit | None) -> Chance | None:
    obstacle = order.obstacle
    if exit and exit.door and not obstacle:
        obstacle = Obstacle.SECRET_DOOR if exit.door.secret else Obstacle.DOOR
    check = play.ruleset.pursuit.follow
    edge = rolling.partys_edge(check, order.edge, welcome=False)
    return rolling.chance(play, check, traits=[obstacle], edge=edge) if obstacle else None


@procedure({"feet": 40, "obstacle": "corner"}, after=("startEncounter", "flee"))
def run(play: Play, order: Run) -> Iterator[Quote]:
    """Run, in flight or in pursuit of something. Nothing is mapped, and a rest is owed after.

    The gap changes with each foot. At an obstacle, the pursuers roll to go on. With `areaId`
    they take the first exit of the way that `move` would take.
    """
    chase = choosing.encounter(play, order, Stage.FACING, Stage.PURSUIT)
    if chase and chase.stage is Stage.FACING:
        raise Refusal(
            Code.NOT_FLEEING, "The party is facing creatures. It must flee first.", remedy="flee"
        )
    who = play.group_of(chase) if chase else choosing.group(play, order, order.character_ids)
    if not any(each.active for each in who.characters):
        raise Refusal(Code.NO_CHARACTERS, "A chase needs someone who can run.")
    yield from going.set_out(play, order, who, lambda exit, _: _run(play, order, who, chase, exit))


def _run(
    play: Play, order: Run, who: Group, chase: Encounter | None, exit: Exit | None
) -> Iterator[Quote]:
    feet = exit.feet if exit else order.feet or 0
    feet_per_turn = play.ruleset.movement.flight_feet_per_turn
    seconds = walking.travel_time(play, who, feet, feet_per_turn)
    name = f"run from {who.area_id} by {exit.id if exit else feet}"
    task = Task(play, who, name, seconds, None if chase else "movement", order.meanwhile, "flight")
    walking.require_passable(play, exit, who, under_way=bool(exit and task.share_done))
    following = _following(play, order, exit) if chase else None
    odds = {"loses": 1 - following.odds} if following else {}
    yield as_known(task, exit, feet_per_turn, **odds)

    play.trap_edge = order.edge
    gain = pursuit.gain_per_foot(play, chase) if chase else ZERO
    if chase and gain <= 0 and chase.gap + gain * feet <= 0:  # caught on the way
        task.seconds = seconds * chase.gap / (-gain * feet) if chase.gap else ZERO
        task.carry_out()
        pursuit.end(play, chase, "caught")
        return
    doorway = walking.open_the_way(play, who, exit, under_way=bool(task.share_done))
    finished = task.carry_out()
    walking.leave_door_to_close(play, doorway)
    if finished:
        walking.complete(play, who, exit, feet, task.company, fleeing=True)
    if not chase:
        rest.owe(play, who.characters, play.ruleset.rest.after_flight_turns)
    elif finished:
        _look_back(play, chase, gain * feet, following)
    travel.join_encounter(play, who)


def _look_back(play: Play, chase: Encounter, gained: Fraction, following: Chance | None) -> None:
    pursuit.set_gap(play, chase, chase.gap + gained)
    if chase.gap > play.ruleset.pursuit.escape_feet:
        pursuit.end(play, chase, "outran")
    elif following and not rolling.happens(play, Purpose.PURSUIT, following, chase):
        pursuit.end(play, chase, "lost")
    else:
        pursuit.go_on(play, chase)


@run.offered
def _running(play: Play) -> Offers[Run]:
    for chase, ids in offering.encounters_at(play, Stage.PURSUIT):
        who = play.group_of(chase)
        exits = looking.known_exits(play, who)
        for way in (offering.way_out(play, who, each) for each in exits):
            order = Run(character_ids=ids, exit_id=way.id)
            yield Offer(Topic.ENCOUNTERS, "Run", way, f"Run by {way.name}", order)
        if not exits:
            order = Run(character_ids=ids, feet=60)
            yield Offer(Topic.ENCOUNTERS, "Run 60 feet", None, "Run 60 feet", order)
            for obstacle, words in (
                (Obstacle.CORNER, "round a corner"),
                (Obstacle.DOOR, "to a door"),
            ):
                order = Run(character_ids=ids, feet=30, obstacle=obstacle)
                yield Offer(Topic.ENCOUNTERS, f"Run {words}", None, f"Run 30 feet {words}", order)


class DropLure(AboutEncounter, Checked):
    lure: Lure
    character_id: Id | None = None
    """Whose stock it leaves. By default, whoever has most."""
    amount: Positive | None = None
    """Rations or coins. By default one ration, or a handful of coins."""


def _stock(play: Play, who: Character, lure: Lure) -> int | None:
    """None where it is not counted."""
    if lure is Lure.TREASURE and (who.coins or who.supplies is not None):
        return who.coins
    if who.supplies is None:
        return None
    return food.carried(play, who)


def _dropper(play: Play, order: DropLure, runners: Group) -> Character:
    if order.character_id:
        able = [choosing.character(play, order.character_id)]
    else:
        able = [each for each in runners.characters if choosing.commands(play, each)]
    if not (able and able[0] in runners.characters):
        raise Refusal(Code.NOT_FLEEING, "A lure is dropped by one of those who are fleeing.")
    stocks = [_stock(play, each, order.lure) for each in able]
    # Someone whose stock is not counted ranks below those with some, and above those with none.
    return able[stocks.index(max(stocks, key=lambda stock: 0.5 if stock is None else stock))]


def _luring_chance(play: Play, check: Check, order: DropLure) -> Chance:
    return rolling.chance(play, check, edge=rolling.partys_edge(check, order.edge, welcome=True))


@procedure({"lure": "food"}, after=("startEncounter", "flee"))
def drop_lure(play: Play, order: DropLure) -> Iterator[Quote]:
    """Drop food or treasure. Whether it stops the pursuers depends on their intelligence."""
    if order.character_id and not choosing.encounter(play, order, Stage.PURSUIT):
        raise Refusal(Code.NOT_FLEEING, "A lure is dropped by one of those who are fleeing.")
    chase, rules = choosing.encounter_under_way(play, order), play.ruleset.pursuit
    if chase.stage is not Stage.PURSUIT:
        raise Refusal(
            Code.NOT_FLEEING, "Nothing is chasing the party. It must flee first.", remedy="flee"
        )
    runners = play.group_of(chase)
    who = _dropper(play, order, runners)
    choosing.require_active(who)
    stock, edible = _stock(play, who, order.lure), order.lure is Lure.FOOD
    amount = order.amount or (1 if edible else min(rules.lure_coins, stock or rules.lure_coins))
    if stock is not None and stock < amount:
        play.refuse(Code.NO_SUPPLIES, f"{who.name} has too little {order.lure} to drop.")
    lures, wit = rules.food if edible else rules.treasure, pursuit.intelligence(chase)
    chances = {each: _luring_chance(play, getattr(lures, each), order) for each in Intelligence}
    # Players do not know how clever the pursuers are, so they get the odds for each kind.
    by_wit = {f"lures{each.capitalize()}": odds.odds for each, odds in chances.items()}
    yield Quote(odds={"lures": chances[wit].odds} if play.by_referee else by_wit)

    if edible:
        food.use(play, who, amount)
    elif coins := min(amount, who.coins):
        who.coins -= coins
        treasure.leave_coins(play, runners, coins)
    text = f"{who.name} drops {order.lure} behind them."
    play.tell(chase, LureDropped(order.lure, amount, who.id, text=text))
    if rolling.happens(play, Purpose.LURE, chances[wit], chase, secret=True):
        pursuit.end(play, chase, "lured")
    else:
        pursuit.go_on(play, chase)


@drop_lure.offered
def _luring(play: Play) -> Offers[DropLure]:
    for _, ids in offering.encounters_at(play, Stage.PURSUIT):
        for lure in Lure:
            order = DropLure(character_ids=ids, lure=lure)
            yield Offer(Topic.ENCOUNTERS, f"Drop {lure}", None, f"Drop {lure}", order)
