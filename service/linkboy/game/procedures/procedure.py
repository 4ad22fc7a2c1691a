"""How a procedure is declared."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from inspect import cleandoc
from typing import Annotated, Any, Generic, TypeVar, get_type_hints

from pydantic import Field
from pydantic.alias_generators import to_camel

from linkboy.game import limits
from linkboy.game.play import Play
from linkboy.game.rules.rolling import Purpose
from linkboy.game.specs.base import WHOLE, Id, Positive, Spec
from linkboy.game.tasks import Quote

REFEREES = object()
"""Marks a field that only the referee may give: a fact that players could not know."""

T = TypeVar("T")
Fact = Annotated[T, REFEREES]


class SuppliedRoll(Spec):
    """Faces from real dice, used in order."""

    purpose: Purpose
    faces: Annotated[list[Positive], Field(max_length=limits.DICE)]


class Command(Spec):
    """What every procedure's input may carry."""

    if_version: Annotated[int, Field(ge=0, le=2**31 - 1), WHOLE] | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: Id | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: Fact[bool] = False
    """Referee only: waive any refusal by the rules."""
    rolls: Fact[Annotated[list[SuppliedRoll], Field(max_length=100)] | None] = None
    """Referee only: real dice. Once they run out, the service rolls."""


C = TypeVar("C", bound=Command)

# A procedure that the party carries out yields once: its cost in time and its odds. Up to there
# it only reads and refuses, which lets the list of open actions run that far and stop.
Steps = Iterator[Quote]
Offers = Iterable[tuple[str, C]]


@dataclass
class Procedure(Generic[C]):
    name: str
    path: str
    topic: str
    doc: str
    input: type[C]
    run: Callable[[Play, C], Steps | None]
    referee_only: bool
    referee_fields: frozenset[str]
    undoable: bool
    example: dict[str, Any]
    after: tuple[str, ...]
    """The procedures whose examples must run before this one's."""
    example_ruleset: str
    offers: Callable[[Play], Offers[C]] | None = None

    def offered(self, offers: Callable[[Play], Offers[C]]) -> None:
        """Declares the ready-made inputs, with labels, that the list of open actions tries."""
        self.offers = offers


def procedure(
    example: dict[str, Any],
    *,
    after: tuple[str, ...] = (),
    ruleset: str = "odd",
    referee_only: bool = False,
    undoable: bool = True,
) -> Callable[[Callable[[Play, C], Steps | None]], Procedure[C]]:
    """Makes a procedure of a function, whose name, docstring and input type say the rest."""

    def declare(run: Callable[[Play, C], Steps | None]) -> Procedure[C]:
        input: type[C] = get_type_hints(run)["order"]
        fields = input.model_fields.items()
        return Procedure(
            name=to_camel(run.__name__),
            path=run.__name__.replace("_", "-"),
            topic=run.__module__.rpartition(".")[2],
            doc=cleandoc(run.__doc__ or ""),
            input=input,
            run=run,
            referee_only=referee_only,
            referee_fields=frozenset(name for name, field in fields if REFEREES in field.metadata),
            undoable=undoable,
            example=example,
            after=after,
            example_ruleset=ruleset,
        )

    return declare
