"""Traps that a party knows of are disarmed."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain

from linkboy.game.codes import Code
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import Checked, Deed
from linkboy.game.procedures.offer import Offer, Target, TargetKind, Topic
from linkboy.game.procedures.procedure import Offers, procedure
from linkboy.game.refusal import Refusal, no_such
from linkboy.game.rules import attempts, known_traps, looking, rolling, together, trap_sites
from linkboy.game.rules.attempts import Work
from linkboy.game.rules.known_traps import TrapEvent
from linkboy.game.rules.memo import remembered
from linkboy.game.rules.rolling import Purpose
from linkboy.game.rules.trap_sites import Site
from linkboy.game.ruleset.checks import Check
from linkboy.game.specs.base import Id
from linkboy.game.state.dungeon import TrapState
from linkboy.game.state.knowledge import KnownTrap, TrapPlace
from linkboy.game.state.party import Group
from linkboy.game.tasks import Quote
from linkboy.game.words import listed


class TrapDisarmed(TrapEvent, tag="trap.disarmed"):
    """A character has made a trap harmless."""

    character_id: str


class DisarmFailed(TrapEvent, tag="disarm.failed"):
    """A character could not disarm a trap. It has not sprung."""

    character_id: str


_Known = list[tuple[Site, KnownTrap]]


def _sites_in_reach(play: Play, who: Group) -> list[Site]:
    if not (area := play.areas.get(who.area_id)):
        return []
    exits, memories = looking.known_exits(play, who), play.known_areas(who.party_id)
    memories.need(each.beyond(area.id) for each in exits)
    # An area can be large, so it is read only if they know of a trap in it.
    leading = [x for x in exits if (far := memories.get(x.beyond(area.id))) and far.traps]
    thresholds = [trap_sites.of_exit(play, who, each)[1] for each in leading]
    return known_traps.sites_in_sight(play, who.party_id, area, exits) + thresholds


@remembered
def _known_on_the_map(play: Play) -> Callable[[str, str | None], _Known]:
    """By party and area. Each trap comes once, though two ways may lead to it."""

    @cache
    def at(party_id: str, area_id: str | None) -> _Known:
        sites = _sites_in_reach(play, Group(play.game.parties[party_id], area_id, []))
        placed = ((site, each) for site in sites for each in site.known if _can_place(site, each))
        return list({each.id: (site, each) for site, each in placed}.values())

    return at


def _known_in_reach(play: Play, who: Group) -> _Known:
    loose = [(site, each) for site in trap_sites.beside(play, who) for each in site.known]
    return loose + _known_on_the_map(play)(who.party_id, who.area_id)


def _can_place(site: Site, known: KnownTrap) -> bool:
    """They may know an area's trap, and not that this way leads to that area."""
    if not (site.area and site.exit) or site.exit.id in known.seen_from:
        return True
    way = site.play.known_exits(site.party_id).get(site.exit.id)
    return way is not None and len(way.mapped_from) == 2


class DisarmTrap(Checked, Deed):
    character_id: Id
    trap_id: Id
    """As `trap.found` and the party's map give it. The referee may also give the trap's own."""


def _work(site: Site, known: KnownTrap) -> tuple[Work, Check]:
    rules = site.play.ruleset.traps
    rule = (site.place is TrapPlace.TREASURE and rules.disarm_on_treasure) or rules.disarm
    # The name is the same for every party, so that a character's tries go with them.
    name = f"disarm {known.own_id} on {site.treasure_id or ''}"
    return Work(site.play, name, rule.check, rule, site.memory), rule.check


def _meant(play: Play, who: Group, id: str) -> tuple[Site, KnownTrap]:
    known = _known_in_reach(play, who)
    if found := next(((site, each) for site, each in known if each.id == id), None):
        return found
    if not play.by_referee:
        raise no_such(Code.UNKNOWN_TRAP, id)
    namesakes = [(site, each) for site, each in known if each.own_id == id]
    if len(namesakes) > 1:
        ids = listed(f"'{each.id}'" for _, each in namesakes)
        raise Refusal(
            Code.UNKNOWN_TRAP,
            f"The party knows such traps as {ids}. Give one of those.",
            fields=["trapId"],
        )
    if namesakes:
        return namesakes[0]
    thresholds = (trap_sites.of_exit(play, who, x)[1] for x in looking.known_exits(play, who))
    for site in chain(_sites_in_reach(play, who), thresholds):
        for trap in site.traps:
            if trap.id == id:
                play.refuse(
                    Code.NOT_FOUND,
                    "The party has not found that trap. Search for it first.",
                    remedy="findTraps",
                )
                return site, KnownTrap(id, id, trap.name, trap.state)
    raise no_such(Code.UNKNOWN_TRAP, id)


@procedure(
    {
        "characterId": "mira",
        "trapId": "pit",
        "rolls": [{"purpose": "disarmTrap", "faces": [1]}],
    },
    after=("findTraps",),
)
def disarm_trap(play: Play, order: DisarmTrap) -> Iterator[Quote]:
    """Try to disarm a trap that the party knows of. A failure does not spring it."""
    character, who = choosing.alone(play, order, order.character_id)
    site, known = _meant(play, who, order.trap_id)
    if known.state is not TrapState.ARMED:
        raise Refusal(Code.NOT_ARMED, f"The trap is already {known.state}: {known.name}.")
    work, check = _work(site, known)
    work.require([character])
    task = order.task(play, who, f"disarm {known.id}", work.seconds)
    dc = trap.dc if play.by_referee and (trap := site.real(known)) else None
    odds = rolling.chance(play, check, character, dc=dc, edge=order.edge)
    yield task.quote(**attempts.odds_of(play, "disarms", check, [odds]))

    if not task.carry_out():
        return
    trap = site.real(known)
    if known in site.known:
        known_traps.look_again(who, site, known)
    elif trap and not site.known_as(trap):  # The referee has overruled.
        known_traps.find(who, site, trap)
    if not (trap and trap.armed):
        return
    work.record(site.remember(), [character])
    odds = rolling.chance(play, check, character, dc=trap.dc, edge=order.edge)
    if rolling.happens(play, Purpose.DISARM_TRAP, odds, character, who=character):
        trap.armed, trap.spent = False, TrapState.DISARMED
        together.open_up(play, who, site.exit)
    kind, verb = (DisarmFailed, "fails to disarm") if trap.armed else (TrapDisarmed, "disarms")
    text = f"{character.name} {verb} a trap: {trap.name}."
    play.tell(who, kind(known_traps.learn(site, trap).id, trap.name, character.id, text=text))
    looking.show_changes(play, *site.ends)


@disarm_trap.offered
def _disarming(play: Play) -> Offers[DisarmTrap]:
    for who in offering.ready_groups(play):
        for site, known in _known_in_reach(play, who):
            work, _ = _work(site, known)
            if known.state is TrapState.ARMED and (best := work.best(who.characters)):
                order = DisarmTrap(character_id=best.id, trap_id=known.id)
                where = known_traps.where(site, who)
                trap = Target(TargetKind.TRAP, known.id, f"{known.name}{where}")
                label = f"{best.name} disarms a trap{where}: {known.name}"
                yield Offer(Topic.TRAPS, "Disarm", trap, label, order)
