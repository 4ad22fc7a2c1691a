"""One command's context: the game, who is asking, the dice, and the events so far."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple, Self

import msgspec

from linkboy.game import group_names
from linkboy.game.codes import Code
from linkboy.game.dice import Dice, SeededDice, SuppliedDice
from linkboy.game.effort import Effort
from linkboy.game.events import Audience, Event, GroupTold
from linkboy.game.exact import Fraction
from linkboy.game.refusal import AgainstTheRules
from linkboy.game.remedies import Remedy
from linkboy.game.ruleset.checks import Edge
from linkboy.game.state.encounter import Encounter
from linkboy.game.state.party import Character, Group, Whereabouts
from linkboy.game.state.records import Records, WorkingCopy


class Role(StrEnum):
    REFEREE = "referee"
    PLAYER = "player"
    SPECTATOR = "spectator"


class Viewer(msgspec.Struct, frozen=True):
    """What a token stands for. A player without `character_ids` acts for the whole party."""

    role: Role
    party_id: str | None = None
    character_ids: tuple[str, ...] | None = None

    def hears(self, event: Event) -> bool:
        if self.role is Role.REFEREE or event.audience is Audience.EVERYONE:
            return True
        return event.audience is Audience.PARTY and event.party_id == self.party_id

    def sees(self, party_id: str) -> bool:
        return self.role is Role.REFEREE or party_id == self.party_id

    def plays(self, character: Character) -> bool:
        return self.role is not Role.SPECTATOR and self.follows(character)

    def follows(self, character: Character) -> bool:
        """Plays them or, as a spectator, watches them."""
        if not self.sees(character.party_id):
            return False
        named = self.character_ids
        return named is None or character.id in named or character.employer_id in named


REFEREE = Viewer(Role.REFEREE)


Whose = Group | Character | Encounter | str
"""Those whom something concerns. A party's id stands for all of it, wherever they are."""


def party_id_of(whose: Whose) -> str:
    return whose if isinstance(whose, str) else whose.party_id


class Overruled(Event, tag="refusal.overruled"):
    """The referee waived a refusal by the rules."""

    code: str  # not a `Code`: the log outlives any one release's list


class Memo(NamedTuple):
    """Answers that hold while the game is only read: see `rules/memo.py`."""

    for_viewer: dict[object, Any]
    by_group: dict[object, Any]


class Play(WorkingCopy):
    def __init__(self, records: Records, viewer: Viewer, now_ms: int, version: int = 0) -> None:
        super().__init__(records)
        self.viewer = viewer
        self.by_referee = viewer.role is Role.REFEREE
        self.now_ms = now_ms
        self.version = version  # of the log entry that its events would make
        self.stored_version = version - 1  # less, if the store had no room for what fell due
        self.events: list[Event] = []
        self.overrule = False
        self._overruled: set[str] = set()  # a rule that is met twice in one command is logged once
        self.asked_which_party = False  # if not, the command's `partyId` did nothing
        self.at_door: Whereabouts | None = None  # of those who have stepped up to one
        self.objections: list[AgainstTheRules] | None = None  # see `rules/overruling.py`
        self.trap_edge: Edge | None = None  # the party's, at any trap that this command sets off
        self.undisturbed = False  # true only while the referee passes time with no wandering
        self.supplied: SuppliedDice | None = None
        self.held_up_ids: list[str] = []  # those who are refused because they must wait
        self.firings = 0  # how many things have fallen due in this command
        self.effort = Effort()
        self.memo: Memo | None = None

    @classmethod
    def sharing(cls, play: "Play", viewer: Viewer) -> Self:
        """For that viewer's views. The two share their decoded records, so change neither."""
        other = object.__new__(cls)
        vars(other).update(vars(play))
        other.viewer, other.by_referee, other.effort = viewer, viewer.role is Role.REFEREE, Effort()
        return other

    @property
    def now(self) -> Fraction:
        return self.game.clock.now

    @property
    def turn(self) -> int:
        return self.now // self.ruleset.clock.turn_seconds + 1

    @property
    def dice(self) -> Dice:
        return self.supplied or SeededDice(self.game.seed, self.game.dice_drawn)

    def tell(self, whose: Whose, event: Event, *, secret: bool = False) -> None:
        """Tells their party or, if `secret`, only the referee about them.

        Where that needs saying, the event and its text get whose it is.
        """
        party_id, (here, elsewhere) = party_id_of(whose), self.with_and_apart(whose)
        rival = group_names.rival_in_line(self.game, party_id, event.text, here)
        if elsewhere:
            event.group = GroupTold(here[0].area_id, [each.id for each in here])
        if (elsewhere or rival) and (who := group_names.unsaid(event.text, here, elsewhere, rival)):
            event.text = f"{who}: {event.text}"
        self._emit(event, Audience.REFEREE if secret else Audience.PARTY, party_id)

    def tell_referee(self, event: Event) -> None:
        self._emit(event, Audience.REFEREE, None)

    def tell_everyone(self, event: Event) -> None:
        self._emit(event, Audience.EVERYONE, None)

    def _emit(self, event: Event, audience: Audience, party_id: str | None) -> None:
        event.at, event.audience, event.party_id = float(self.now), audience, party_id
        self.effort.charge_for(event)
        self.events.append(event)
        self.pace()

    def refuse(
        self, code: Code, detail: str, *, remedy: Remedy | None = None, fields: Iterable[str] = ()
    ) -> None:
        """Refuses by the rules. If the referee overrules, it is logged and play goes on."""
        if self.overrule:
            if detail not in self._overruled:
                self._overruled.add(detail)
                self.tell_referee(Overruled(code.value, text=f"The referee overrules: {detail}"))
        elif self.objections is None:
            raise AgainstTheRules(code, detail, remedy=remedy, fields=fields)
        else:
            self.objections.append(AgainstTheRules(code, detail, remedy=remedy, fields=fields))

    def members(self, party_id: str) -> list[Character]:
        return [each for each in self.game.characters.values() if each.party_id == party_id]

    def active(self, party_id: str | None = None) -> list[Character]:
        """Those of a party, or of them all, who are neither down nor dead."""
        everyone = self.members(party_id) if party_id else self.game.characters.values()
        return [each for each in everyone if each.active]

    def groups(self, characters: Iterable[Character] | None = None) -> list[Group]:
        """Sorts characters, or all who are active, by party and place."""
        groups: dict[Whereabouts, Group] = {}
        for each in self.active() if characters is None else characters:
            if (place := each.whereabouts) not in groups:
                groups[place] = Group(self.game.parties[each.party_id], each.area_id, [])
            groups[place].characters.append(each)
        return list(groups.values())

    def groups_in(self, *area_ids: str | None) -> list[Group]:
        return self.groups([c for c in self.active() if c.area_id and c.area_id in area_ids])

    def everyone_with(self, who: Group | Character) -> Group:
        """The whole group of the one or the few who act."""
        place = who.whereabouts
        there = [each for each in self.active() if each.whereabouts == place]
        return Group(self.game.parties[who.party_id], who.area_id, there)

    def whereabouts(self, whose: Whose) -> Whereabouts | None:
        """None for a whole party, and for an encounter that has nobody in it."""
        if isinstance(whose, str):
            return None
        if not isinstance(whose, Encounter):
            return whose.whereabouts
        listed = self._listed_in(whose)
        return min(listed, key=lambda each: not each.active).whereabouts if listed else None

    def with_and_apart(self, whose: Whose) -> tuple[list[Character], list[Character]]:
        """Their whole group, and the active members of their party who are not in it.

        Where nobody is on their feet, the group is those who lie there.
        """
        if not (place := self.whereabouts(whose)):
            return [], []
        party_id, area_id, outside = place
        here: list[Character] = []
        elsewhere: list[Character] = []
        for each in self.game.characters.values():
            if each.party_id == party_id:
                together = each.area_id == area_id and each.outside == outside
                (here if together else elsewhere).append(each)
        here = [each for each in here if each.active] or here
        return here, [each for each in elsewhere if each.active] if here else []

    def encounter_of(self, group: Group) -> Encounter | None:
        ids = set(group.ids) if self.game.encounters else set()
        for encounter in self.game.encounters:
            present = encounter.character_ids
            if encounter.party_id == group.party.id and not (present and ids.isdisjoint(present)):
                return encounter
        return None

    def group_of(self, encounter: Encounter) -> Group:
        """Those in it who can act or, once all have fallen, those who lie there."""
        listed = self._listed_in(encounter)
        characters = [each for each in listed if each.active] or listed
        area_id = characters[0].area_id if characters else None
        return Group(self.game.parties[encounter.party_id], area_id, characters)

    def _listed_in(self, encounter: Encounter) -> list[Character]:
        """Until a command ends, the list may still have one who has left the party or the game."""
        found = map(self.game.characters.get, encounter.character_ids)
        return [each for each in found if each and each.party_id == encounter.party_id]
