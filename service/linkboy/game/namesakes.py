"""Tells apart the targets of a group's actions that have one name: `Mira's 2nd torch`.

They are numbered in the order of their ids, over the token's whole list. So a thing has the same
number under every verb, and the number tells nothing that the list does not.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any, NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import astuple

from linkboy.game.procedures.offer import Target, TargetKind
from linkboy.game.rules import place_names
from linkboy.game.words import in_order


class Listed(Protocol):
    """As much of an action as is needed here."""

    label: str
    verb: str
    target: Target | None
    input: dict[str, Any]

    @property
    def group(self) -> Struct | None: ...


class _Thing(NamedTuple):
    kind: TargetKind
    id: str | None
    owner_id: str


def tell_apart(actions: Iterable[Listed], first_party_id: str) -> None:
    """Rewrites their targets and labels."""
    by_name: dict[tuple[object, str], dict[_Thing, list[Listed]]] = defaultdict(dict)
    for action in actions:
        if target := action.target:
            # Each party has its own ids for lights, and the referee is offered them all.
            of_a_party = target.kind is TargetKind.LIGHT
            owner_id = action.input.get("partyId", first_party_id) if of_a_party else ""
            things = by_name[action.group and astuple(action.group), target.name]
            things.setdefault(_Thing(target.kind, target.id, owner_id), []).append(action)
    for (group, name), things in by_name.items():
        if len(things) > 1 and _confusable(things):
            lights = all(each.kind is TargetKind.LIGHT for each in things)
            free = (each for each in _numbered(name, lights) if (group, each) not in by_name)
            for thing in sorted(things, key=lambda each: (in_order(each.id or ""), each.owner_id)):
                target = Target(thing.kind, thing.id, next(free))
                for action in things[thing]:
                    action.target, action.label = target, _renamed(action.label, name, target.name)


def _confusable(things: dict[_Thing, list[Listed]]) -> bool:
    """An idol and the pile that is named for it are not: they share no kind and no verb."""
    verbs = [verb for actions in things.values() for verb in {each.verb for each in actions}]
    return len({each.kind for each in things}) < len(things) or len(set(verbs)) < len(verbs)


def _numbered(name: str, is_a_light: bool) -> Iterator[str]:
    holder, possessive, kind = name.rpartition("'s ")
    for number in count(1):
        if is_a_light and possessive:
            yield f"{holder}'s {place_names.ordinal(number)} {kind}"
        else:
            yield place_names.numbered(name, number)


def _renamed(label: str, name: str, new_name: str) -> str:
    """Unless the name is there just once, there is no telling which words are the target's."""
    parts = re.split(rf"(?<!\w){re.escape(name)}(?!\w)", label)
    return new_name.join(parts) if len(parts) == 2 else f"{label} ({new_name})"
