"""Characters search for traps."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import model_validator

from linkboy.game import limits
from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.procedures import choosing, offering
from linkboy.game.procedures.inputs import CharacterIds, Checked, Deed
from linkboy.game.procedures.offer import Offer, Target, TargetKind, Topic
from linkboy.game.procedures.procedure import Either, Fact, Offers, procedure
from linkboy.game.rules import (
    attempts,
    known_traps,
    looking,
    spotting,
    trap_sites,
    treasure,
    way_names,
)
from linkboy.game.rules.attempts import Work
from linkboy.game.rules.rolling import Purpose
from linkboy.game.rules.trap_sites import Site
from linkboy.game.ruleset.attempts import Attempt
from linkboy.game.specs.base import Id
from linkboy.game.specs.contents import TrapSpec
from linkboy.game.specs.faults import at_fault
from linkboy.game.state.party import Group
from linkboy.game.tasks import Quote
from linkboy.game.words import they


class TrapsSearched(Event, tag="traps.searched"):
    """Characters searched for traps. A failed roll and a safe place give the same event."""

    character_ids: list[str]
    exit_id: str | None
    treasure_id: str | None
    found: Annotated[bool | None, about("Null if the game does not know what is there.")]


class FindTraps(Checked, Deed):
    character_ids: CharacterIds
    exit_id: Id | None = None
    """That way, and the threshold of the area beyond it. By default, where they stand."""
    treasure_id: Id | None = None
    container: bool = False
    """A chest or the like that is not on the map."""
    trap: Fact[TrapSpec | None] = None
    """Referee only: a trap that is there, and that the map does not show."""

    either = Either("exit_id", "treasure_id")

    @model_validator(mode="after")
    def _is_of_one_thing(self) -> Self:
        if self.container and (self.exit_id or self.treasure_id):
            raise at_fault(
                "what is not on the map cannot also be an exit or a treasure", "container"
            )
        return self


def _finding(play: Play, *, on_treasure: bool) -> Attempt:
    rules = play.ruleset.traps
    return (on_treasure and rules.find_on_treasure) or rules.find


def _search(who: Group, site: Site, rule: Attempt) -> Work:
    name = f"find traps from {who.area_id} on {site.treasure_id or ''}"
    return Work(site.play, name, rule.check, rule, site.memory)


@procedure(
    {
        "characterIds": ["mira"],
        "exitId": "north",
        "rolls": [{"purpose": "findTraps", "faces": [1]}],
    }
)
def find_traps(play: Play, order: FindTraps) -> Iterator[Quote]:
    """Search an area, an exit or a treasure for traps. Each searcher rolls once, secretly.

    An area's traps are met on entering it, so search the exit that leads there first.
    """
    who = choosing.group(play, order, order.character_ids)
    exit = choosing.exit(play, who, order.exit_id) if order.exit_id else None
    chest = choosing.treasure(play, who, order.treasure_id) if order.treasure_id else None
    if exit:
        sites, title = [*trap_sites.of_exit(play, who, exit)], way_names.title(play, who, exit)
    elif order.container:
        sites, title = [Site(play, who.party_id)], "a container"
    else:
        sites = [trap_sites.of_area(play, who, order.treasure_id)]
        title = chest.name if chest else "the area"
    on_treasure = bool(chest or order.container)
    rule = _finding(play, on_treasure=on_treasure)
    work = _search(who, sites[0], rule)
    work.require(who.characters)
    task = order.task(play, who, f"{work.name} {order.exit_id} {on_treasure}", work.seconds)
    task.searching = True
    dcs = {trap.dc for site in sites for trap in site.traps} if play.by_referee else set()
    chances = (spotting.easiest(play, rule.check, each, dcs) for each in who.characters)
    yield task.quote(**attempts.odds_of(play, "finds", rule.check, chances))

    if not task.carry_out() or (chest and not treasure.reach_for(play, who, chest)):
        return
    work.record(sites[0].remember(), who.characters)
    sites.append(trap_sites.stated(play, who, order.trap, on_treasure=on_treasure))
    hidden = [(site, trap) for site in sites for trap in site.traps]
    dcs = {trap.dc for _, trap in hidden}
    met = spotting.dcs_met(play, Purpose.FIND_TRAPS, rule.check, who, dcs, order.edge)
    # The referee would have given any trap that the map does not show. A player could not.
    found = bool(met) if sites[0].ends or play.by_referee else None
    outcome = ": nothing is found" if found is False else ""  # A find has a line of its own.
    text = f"{they(who.characters, 'search')} {title} for traps{outcome}."
    play.tell(who, TrapsSearched(who.ids, order.exit_id, order.treasure_id, found, text=text))
    for site, trap in hidden:
        if trap.dc in met:
            known_traps.find(who, site, trap)
            trap_sites.keep(who, site)


@find_traps.offered
def _searching(play: Play) -> Offers[FindTraps]:
    for who in offering.ready_groups(play):
        for it, site, where in _worth_searching(play, who):
            rule = _finding(play, on_treasure="treasure_id" in where or "container" in where)
            if best := _search(who, site, rule).best(who.characters):
                order = FindTraps.model_validate({"character_ids": [best.id]} | where)
                label = f"{best.name} searches {it.name} for traps"
                yield Offer(Topic.TRAPS, "Search for traps", it, label, order)


def _worth_searching(play: Play, who: Group) -> Iterator[tuple[Target, Site, dict[str, object]]]:
    yield Target(TargetKind.AREA, who.area_id, "the area"), trap_sites.of_area(play, who), {}
    if who.area_id not in play.areas:
        container = Target(TargetKind.TREASURE, None, "a container")
        yield container, Site(play, who.party_id), {"container": True}
    for pile in looking.worth_searching(play, who):
        site = trap_sites.of_area(play, who, pile.id)
        if (pile.closed or pile.coins or pile.items) and not site.known:
            yield Target.treasure(pile), site, {"treasure_id": pile.id}
    exits = looking.known_exits(play, who)
    play.areas.need(each.beyond(who.area_id) for each in exits[: limits.OFFERS])
    for exit in exits:
        site = Site(play, who.party_id, exit=exit)
        yield offering.way_out(play, who, exit), site, {"exit_id": exit.id}
