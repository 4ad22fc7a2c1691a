"""How a procedure is declared."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from inspect import cleandoc
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar, get_type_hints

from pydantic import ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from linkboy.game import limits
from linkboy.game.play import Play
from linkboy.game.procedures.offer import Offer
from linkboy.game.rules.rolling import Purpose
from linkboy.game.specs.base import Id, Positive, Spec, Version
from linkboy.game.specs.faults import at_fault
from linkboy.game.tasks import Quote

REFEREES = object()
"""Marks a field that only the referee may give: a fact that players could not know."""

T = TypeVar("T")
Fact = Annotated[T, REFEREES]


class SuppliedRoll(Spec):
    """Faces from real dice, used in order."""

    purpose: Purpose
    faces: Annotated[list[Positive], Field(max_length=limits.DICE)]


class Either:
    """Fields of which no two can be given together. If `required`, one of them must be."""

    def __init__(self, *fields: str, required: bool = False, but: Collection[str] = ()) -> None:
        """`but` are those that can go together."""
        self.fields, self.required, self.compatible = fields, required, set(but)
        self.names = [to_camel(each) for each in fields]

    def check(self, order: Spec) -> None:
        given = [each for each in self.fields if getattr(order, each) is not None]
        if len(given) > 1 and not self.compatible.issuperset(given):
            raise at_fault("give only one of these", *map(to_camel, given))
        if self.required and not given:
            raise at_fault("give one of these", *self.names, name="either")


def _state_choices(schema: dict[str, Any], model: type["Command"]) -> None:
    """Says in the schema that one of some fields is required, as "if no other, then the last".

    An `anyOf` would say the same, but SDK generators would then split the input into two types.
    """
    for choice in model.choices:
        if choice.required:
            *others, last = choice.names
            schema["if"] = {"properties": {name: {"type": "null"} for name in others}}
            schema["then"] = {"required": [last], "properties": {last: {"not": {"type": "null"}}}}


class Command(Spec):
    """What every procedure's input may carry."""

    model_config = ConfigDict(json_schema_extra=_state_choices)

    either: ClassVar[Either | None] = None
    choices: ClassVar[tuple[Either, ...]] = ()
    """Its own `either`, and those of all its bases."""
    works_outside: ClassVar[bool] = False
    """Whether `choosing.group` accepts characters who have left the dungeon."""

    if_version: Version | None = None
    """Refuse as `stale` unless the game is at this version."""
    party_id: Id | None = None
    """The party that the referee means, where no character says so. By default, the first."""
    overrule: Fact[bool] = False
    """Referee only: waive any refusal by the rules."""
    rolls: Fact[Annotated[list[SuppliedRoll], Field(max_length=limits.ROLLS)] | None] = None
    """Referee only: real dice. Once they run out, the service rolls."""
    ask_for_rolls: Fact[bool] = False
    """Referee only: where `rolls` run out, refuse as `rollNeeded` and say which roll is next."""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        cls.choices = tuple(filter(None, (vars(base).get("either") for base in cls.__mro__)))

    def fields_given(self, *fields: str) -> list[str]:
        """Those of them that are set, as a client names them."""
        return [to_camel(each) for each in fields if getattr(self, each) is not None]

    @model_validator(mode="after")
    def _has_chosen(self) -> Self:
        for choice in self.choices:
            choice.check(self)
        return self


C = TypeVar("C", bound=Command)

Offers = Iterable[Offer[C]]


@dataclass
class Procedure(Generic[C]):
    name: str
    path: str
    topic: str
    doc: str
    input: type[C]
    run: Callable[[Play, C], Iterator[Quote] | None]
    referee_only: bool
    referee_fields: frozenset[str]
    undoable: bool
    example: dict[str, Any]
    after: tuple[str, ...]
    """The procedures whose examples must run before this one's."""
    example_ruleset: str
    offers: Callable[[Play], Offers[C]] | None = None

    def offered(self, offers: Callable[[Play], Offers[C]]) -> None:
        """Declares the ready-made commands that the list of open actions tries."""
        self.offers = offers


def procedure(
    example: dict[str, Any],
    *,
    after: tuple[str, ...] = (),
    ruleset: str = "odd",
    referee_only: bool = False,
    undoable: bool = True,
) -> Callable[[Callable[[Play, C], Iterator[Quote] | None]], Procedure[C]]:
    """Makes a procedure of a function, whose name, docstring and input type say the rest.

    A function that yields a `Quote` must do so once, and until then only read and refuse: the list
    of open actions runs it that far and stops.
    """

    def declare(run: Callable[[Play, C], Iterator[Quote] | None]) -> Procedure[C]:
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
