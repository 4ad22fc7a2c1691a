"""Traps are noticed, stepped round or sprung. Hit points stay with the table."""

from typing import Annotated

from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.rules import danger, known_traps, looking, rolling, sight, trap_sites
from linkboy.game.rules.known_traps import TrapEvent
from linkboy.game.rules.odds import Chance
from linkboy.game.rules.rolling import Purpose
from linkboy.game.rules.trap_sites import Site
from linkboy.game.ruleset.attempts import StepRound
from linkboy.game.ruleset.checks import Passes
from linkboy.game.specs.contents import TrapSpec
from linkboy.game.state.dungeon import Exit, Trap, TrapState, Treasure
from linkboy.game.state.knowledge import KnownTrap
from linkboy.game.state.party import Character, Group
from linkboy.game.words import they

TrapId = Annotated[str | None, about("The party's id for it. Null if it is not remembered.")]


class TrapTriggered(Event, tag="trap.triggered"):
    """A trap has sprung on a character."""

    character_id: str
    name: str
    damage: Annotated[int | None, about("Already halved, if the save was made.")]
    saved: Annotated[bool | None, about("Null unless the trap is poisoned.")]
    trap_id: TrapId = None


class TrapAvoided(Event, tag="trap.avoided"):
    """A character has passed a trap by making a Danger Roll."""

    character_id: str
    trap_id: TrapId = None


class TrapBypassed(TrapEvent, tag="trap.bypassed"):
    """Characters have stepped round a trap that they know of."""

    character_ids: list[str]


def take_exit(play: Play, group: Group, exit: Exit, *, fleeing: bool) -> None:
    """They pass the traps of the way itself, and may notice those at its far end."""
    way, threshold = trap_sites.of_exit(play, group, exit)
    # Those who have yet to follow look too, so that going one by one is no riskier.
    lookouts = None if fleeing else play.everyone_with(group)
    _notice(lookouts, way)
    _pass(group, way, fleeing=fleeing)
    _notice(lookouts, threshold)


def enter(play: Play, group: Group, exit: Exit | None = None, *, fleeing: bool = False) -> None:
    """They pass the traps of the area that they have just come into."""
    _pass(group, Site(play, group.party_id, play.areas.get(group.area_id), exit), fleeing=fleeing)


def pass_stated(group: Group, site: Site) -> None:
    """They pass a trap that the map does not show, if the referee has given one."""
    if not site.loose:
        return
    _notice(group, site)
    _pass(group, site, fleeing=False)
    if site.known and site.loose.trap.labelled:
        trap_sites.keep(group, site)


def _notice(lookouts: Group | None, site: Site) -> None:
    play = site.play
    if not (lookouts and (check := play.ruleset.traps.notice)):
        return
    seeing = [c for c in lookouts.characters if sight.vision(play, c) is not sight.Vision.DARK]
    for trap in site.traps:
        for who in seeing:
            if not trap.armed or site.known_as(trap):
                break
            odds = rolling.chance(play, check, who, dc=trap.dc)
            tried, key = site.remember().tried, f"{who.id} notice {trap.id}"
            if tried.get(key, -1) >= odds.odds:  # Each has one chance, until it is a better one.
                continue
            tried[key] = odds.odds
            if rolling.happens(
                play, Purpose.NOTICE_TRAP, odds, who, secret=True, who=who, subject=trap.name
            ):
                known_traps.find(lookouts, site, trap)


def _pass(group: Group, site: Site, *, fleeing: bool) -> None:
    """In marching order, until someone springs it. Those who are carried set off nothing."""
    play = site.play
    if not (site.traps or site.known):
        return
    ids = set(group.ids)
    walkers = [each for each in play.active(group.party_id) if each.id in ids]
    wary = {known.own_id: _step_round(group, site, known, walkers, fleeing) for known in site.known}
    armed = [trap for trap in site.traps if trap.armed]
    for trap in armed:
        for who in walkers:
            if trap.armed and who.id not in wary.get(trap.id, ()):
                _tread(who, site, trap)
        if (known := site.known_as(trap)) and known.met_at == play.now:
            known.met_by = sorted(ids.union(known.met_by))
    if not all(trap.armed for trap in armed):
        looking.show_changes(play, *site.ends)


def _step_round(
    group: Group, site: Site, known: KnownTrap, walkers: list[Character], fleeing: bool
) -> set[str]:
    """Returns those who do. They go by what they believe, whether or not it is still there."""
    play, when = site.play, site.play.ruleset.traps.step_round
    careful = when is StepRound.ALWAYS or (when is StepRound.WALKING and not fleeing)
    if not (careful and known.state is TrapState.ARMED):
        return set()
    wary = [c for c in walkers if known.warns(c.id, play.now) and not _helpless(play, c)]
    if wary:
        text = f"{they(wary, 'step')} round a trap: {known.name}."
        play.tell(group, TrapBypassed(known.id, known.name, [c.id for c in wary], text=text))
    return {each.id for each in wary}


def _helpless(play: Play, who: Character) -> bool:
    return play.ruleset.traps.spring_in_dark and sight.vision(play, who) is sight.Vision.DARK


def _tread(who: Character, site: Site, trap: Trap) -> None:
    play, rules = site.play, site.play.ruleset.traps
    if _helpless(play, who):
        spring(who, site, trap)
    elif rules.check:
        edge = rolling.partys_edge(rules.check, play.trap_edge, welcome=False)
        odds = rolling.chance(play, rules.check, who, dc=trap.dc, edge=edge)
        if rolling.happens(play, Purpose.TRAP, odds, who, secret=True, who=who, subject=trap.name):
            spring(who, site, trap)
    elif _dodges(play, who, trap):
        id = _meet(site, trap)
        text = f"{who.name} steps clear of a trap{f': {trap.name}' if id else ''}."
        play.tell(who, TrapAvoided(who.id, id, text=text))
    else:
        spring(who, site, trap)


def _dodges(play: Play, who: Character, trap: Trap) -> bool:
    check, ability = danger.rules(play).roll, play.ruleset.traps.ability
    odds = rolling.chance(
        play, check, who, ability=ability, by_sight=False, dc=trap.dc, edge=play.trap_edge
    )
    return danger.passes(play, who, odds)


def _meet(site: Site, trap: Trap) -> str | None:
    """The party learns of it the hard way. Returns its id for it."""
    known = site.known_as(trap)
    # The referee may give the same trap again and mean another. Only one that is still a danger,
    # and that an id tells from the next, is worth remembering.
    if site.loose and not known and not (trap.armed and trap.labelled):
        return None
    surprised = not known or known.state is not TrapState.ARMED
    known = known_traps.learn(site, trap)
    if surprised and trap.armed:
        known.met_at, known.met_by = site.play.now, []
    return known.id


def disturb(play: Play, who: Character, pile: Treasure) -> None:
    """They open a treasure, work at its lock or take from it."""
    if pile.trap and pile.trap.armed:
        site = Site(play, who.party_id, play.areas.get(who.area_id), treasure_id=pile.id)
        spring(who, site, pile.trap)
        looking.show_changes(play, who.area_id)


def disturb_stated(play: Play, group: Group, spec: TrapSpec | None) -> None:
    """One of them opens a chest that the map does not show: by default, the one that they found."""
    sites = trap_sites.beside(play, group)
    for site in [trap_sites.stated(play, group, spec, on_treasure=True)] if spec else sites:
        if site.loose and site.loose.trap.armed and (spec or site.loose.on_treasure):
            spring(group.characters[0], site, site.loose.trap)
            if site.known:
                trap_sites.keep(group, site)


def known_on(play: Play, group: Group, treasure_id: str) -> str | None:
    """The name of an armed trap that they know of there, so that no offer springs it unawares."""
    for known in trap_sites.of_area(play, group, treasure_id).known:
        if known.state is TrapState.ARMED:
            return known.name
    return None


def poison_save(play: Play, who: Character, trap: Trap) -> Chance:
    rules = play.ruleset.traps
    if rules.save and who.poison_save is None:
        return rolling.chance(play, rules.save, who, dc=trap.dc, edge=play.trap_edge)
    target = rules.poison_save if who.poison_save is None else who.poison_save
    return Chance(
        rules.save_dice, Passes.AT_LEAST, target, bonus=0, avoids=False, edge=play.trap_edge
    )


def spring(who: Character, site: Site, trap: Trap) -> None:
    play = site.play
    if not trap.resets:
        trap.armed, trap.spent = False, TrapState.SPRUNG
    text, damage, saved = f"{who.name} springs a trap: {trap.name}.", None, None
    if trap.poison:
        odds = poison_save(play, who, trap)
        saved = rolling.happens(play, Purpose.SAVE, odds, who, who=who, subject=trap.name)
        text += f" {who.name} {'makes' if saved else 'fails'} the save against poison."
    if trap.damage:
        rolled = rolling.roll(play, Purpose.DAMAGE, trap.damage, who, who=who, subject=trap.name)
        damage = max(0, rolled) // (2 if saved else 1)
        text += f" It does {damage} damage."
    play.tell(who, TrapTriggered(who.id, trap.name, damage, saved, _meet(site, trap), text=text))
