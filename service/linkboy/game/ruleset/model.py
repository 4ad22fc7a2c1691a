"""A whole ruleset, and house rules laid over one."""

import json
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self

import msgspec
from pydantic import BaseModel, Field, model_validator

from linkboy.game.codes import Code
from linkboy.game.refusal import Refusal
from linkboy.game.ruleset import exploring, meeting
from linkboy.game.ruleset.checks import Check, Lookup
from linkboy.game.specs.base import Id, Integer, Name, Spec, Text
from linkboy.game.specs.pieces import Unread
from linkboy.game.specs.tables import leads_to


class Ruleset(Spec):
    """Every number and policy that the procedures use."""

    format: Literal[1] = 1
    id: Id
    name: Name
    credit: Text = ""
    situations: Annotated[dict[str, Integer], Field(max_length=100)] = {}
    """Named targets, which checks can share and the referee can call for."""
    situation_roll: Check | None = None
    """How a situation that the referee calls for is rolled. Its target is the default."""
    clock: exploring.ClockRules
    movement: exploring.MovementRules
    rest: exploring.RestRules
    light: exploring.LightRules
    doors: exploring.DoorRules
    search: exploring.SearchRules
    loading: exploring.LoadingRules
    traps: exploring.TrapRules
    rounds: exploring.RoundRules | None = None
    """Null: no turn order."""
    danger: exploring.DangerRules | None = None
    """Null: no Danger Rolls."""
    wandering: meeting.WanderingRules
    surprise: meeting.SurpriseRules
    distance: meeting.DistanceRules
    activity: Lookup | None = None
    reaction: meeting.ReactionRules
    pursuit: meeting.PursuitRules

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        for key, check in _checks(self, ""):
            if isinstance(check.target, str) and check.target not in self.situations:
                raise ValueError(f"{key}target: '{check.target}' is not one of the situations")
        if self.traps.check is None and self.danger is None:
            raise ValueError("traps.check: a ruleset without Danger Rolls needs one")
        if leads_to(self.wandering.table):
            raise ValueError("wandering.table: nest tables in the dungeon, not in the ruleset")
        return self

    def overlaid(self, house_rules: Mapping[str, Any]) -> "Ruleset":
        try:
            # msgspec would write infinity as a null. What else YAML can hold is left to it.
            json.dumps(house_rules, allow_nan=False, default=str, skipkeys=True)
        except ValueError:
            raise Refusal(Code.INVALID_INPUT, "houseRules: every number must be finite.") from None
        whole = overlay(self.model_dump(mode="json"), house_rules)
        return Unread(Ruleset, msgspec.json.encode(whole)).read()


def _checks(section: BaseModel, path: str) -> Iterator[tuple[str, Check]]:
    if isinstance(section, Check):
        yield path, section
    for name, field in type(section).model_fields.items():
        if isinstance(value := getattr(section, name), BaseModel):
            yield from _checks(value, f"{path}{field.alias}.")


def overlay(base: Any, changes: Any) -> Any:
    """Objects merge key by key; anything else, a list or a null included, replaces."""
    if not (isinstance(base, Mapping) and isinstance(changes, Mapping)):
        return changes
    return {**base, **{key: overlay(base.get(key), value) for key, value in changes.items()}}


def house_rules_schema() -> dict[str, Any]:
    """The ruleset's JSON Schema with nothing required and no defaults to overwrite with."""
    schema = Ruleset.model_json_schema()
    for model in (schema, *schema["$defs"].values()):
        model.pop("required", None)
        for field in model.get("properties", {}).values():
            field.pop("default", None)
    return schema | {"title": "HouseRules", "description": "A partial ruleset, laid over another."}
