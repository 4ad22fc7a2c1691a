"""Where traps are, and what one party remembers there."""

from dataclasses import dataclass, replace

from linkboy.game import limits
from linkboy.game.play import Play
from linkboy.game.rules import building, doors
from linkboy.game.specs.contents import TrapSpec
from linkboy.game.state.dungeon import Area, Exit, Trap
from linkboy.game.state.knowledge import KnownArea, KnownTrap, LooseTrap, Memory, TrapPlace
from linkboy.game.state.party import Group


@dataclass(frozen=True, slots=True)
class Site:
    """An area, a treasure in it, an exit, or a trap that the map does not show.

    With an area and an exit, it is that area's threshold, as seen from the exit's other end.
    """

    play: Play
    party_id: str
    area: Area | None = None
    exit: Exit | None = None
    treasure_id: str | None = None
    loose: LooseTrap | None = None

    @property
    def place(self) -> TrapPlace:
        if self.treasure_id or (self.loose and self.loose.on_treasure):
            return TrapPlace.TREASURE
        if self.exit:
            return TrapPlace.THRESHOLD if self.area else TrapPlace.EXIT
        return TrapPlace.AREA

    @property
    def ends(self) -> list[str]:
        """The areas from which it can be seen."""
        return [self.area.id] if self.area else self.exit.between if self.exit else []

    @property
    def traps(self) -> list[Trap]:
        """Those that are really there."""
        if self.loose:
            return [self.loose.trap]
        if not self.area:
            return self.exit.traps if self.exit else []
        if not self.treasure_id:
            return self.area.traps
        # A hidden treasure that has since been given its id is not the one that they remember.
        known = self.play.known_areas(self.party_id).get(self.area.id)
        lost = known is not None and self.treasure_id in known.lost_treasure_ids
        piles = (each for each in self.area.treasure if each.id == self.treasure_id)
        return [each.trap for each in piles if each.trap and (each.plain or not lost)]

    @property
    def memory(self) -> Memory | None:
        if self.area:
            return self.play.known_areas(self.party_id).get(self.area.id)
        return self.play.known_exits(self.party_id).get(self.exit.id) if self.exit else self.loose

    def remember(self) -> Memory:
        """The party's memory of it, begun if it has none."""
        if self.area:
            return self.play.known_areas(self.party_id).setdefault(self.area.id, KnownArea())
        if self.exit:
            return self.memory or doors.remember(self.play, self.party_id, self.exit)
        return self.loose or Memory()

    @property
    def known(self) -> list[KnownTrap]:
        """Those that the party believes are there."""
        remembered = memory.traps if (memory := self.memory) else ()
        return [each for each in remembered if each.treasure_id == self.treasure_id]

    def known_as(self, trap: Trap) -> KnownTrap | None:
        return next((each for each in self.known if each.own_id == trap.id), None)

    def real(self, known: KnownTrap) -> Trap | None:
        return next((each for each in self.traps if each.id == known.own_id), None)


def of_area(play: Play, group: Group, treasure_id: str | None = None) -> Site:
    """Where they stand, or a treasure there. Off the map it is nowhere, and holds nothing."""
    return Site(play, group.party_id, play.areas.get(group.area_id), treasure_id=treasure_id)


def of_exit(play: Play, group: Group, exit: Exit) -> tuple[Site, Site]:
    """The way itself, and the threshold at its far end."""
    way = Site(play, group.party_id, exit=exit)
    return way, replace(way, area=play.areas[exit.beyond(group.area_id)])


def stated(play: Play, group: Group, spec: TrapSpec | None, *, on_treasure: bool = False) -> Site:
    """The trap that the referee gives with a command, which may be one that the party knows."""
    if not spec:
        return Site(play, group.party_id)
    [trap] = building.traps([spec])
    trap.notes = ""  # It may be kept in the game's own record, which must stay small.
    for each in group.party.loose_traps:
        same_id = trap.id in (each.trap.id, *(known.id for known in each.traps))
        if same_id and (_is_beside(group, each) or (trap.labelled and each.trap.labelled)):
            # What the referee leaves out stays as it was, so naming a trap does not arm it again.
            for field in spec.model_fields_set - {"id"}:
                setattr(each.trap, field, getattr(trap, field))
            return Site(play, group.party_id, loose=each)
    return Site(play, group.party_id, loose=LooseTrap(trap, on_treasure))


def keep(group: Group, site: Site) -> None:
    """They are beside a trap that the map does not show, and know of it."""
    if loose := site.loose:
        loose.beside = [*dict.fromkeys(loose.beside + site.play.everyone_with(group).ids)]
        others = [each for each in group.party.loose_traps if each is not loose]
        group.party.loose_traps = [*others, loose][-limits.LOOSE_TRAPS :]


def beside(play: Play, group: Group) -> list[Site]:
    near = (each for each in group.party.loose_traps if _is_beside(group, each))
    return [Site(play, group.party_id, loose=each) for each in near]


def _is_beside(group: Group, loose: LooseTrap) -> bool:
    return not set(loose.beside).isdisjoint(group.ids)


def leave(group: Group) -> None:
    """They move on. A trap with no id is forgotten once everyone has."""
    party = group.party
    for each in party.loose_traps:
        each.beside = [id for id in each.beside if id not in group.ids]
    party.loose_traps = [each for each in party.loose_traps if each.beside or each.trap.labelled]
