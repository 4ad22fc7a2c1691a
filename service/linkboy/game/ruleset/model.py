"""A whole ruleset, and house rules or an extension laid over one."""

import math
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self

import msgspec
from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag, model_validator

from linkboy.game.codes import Code
from linkboy.game.refusal import Refusal, check_limit
from linkboy.game.ruleset import attempts, dormant, effects, exploring, fighting, meeting
from linkboy.game.ruleset.checks import Check, Lookup, ScoreRules
from linkboy.game.specs import pieces
from linkboy.game.specs.base import Id, Integer, Name, Spec, Text
from linkboy.game.specs.faults import at_fault
from linkboy.game.specs.tables import leads_to
from linkboy.game.words import spoken

MAX_HOUSE_RULES = 50_000  # values, at any depth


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
    scores: ScoreRules = ScoreRules()
    clock: exploring.ClockRules
    movement: exploring.MovementRules
    rest: exploring.RestRules
    food: exploring.FoodRules = exploring.FoodRules()
    light: exploring.LightRules
    doors: exploring.DoorRules
    locks: attempts.LockRules = attempts.LockRules()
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
    fights: fighting.FightRules = fighting.FightRules()
    pursuit: meeting.PursuitRules

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        for key, check in _checks(self, ""):
            if isinstance(check.target, str) and check.target not in self.situations:
                raise at_fault(f"'{check.target}' is not one of the situations", f"{key}.target")
        if self.traps.check is None and self.danger is None:
            raise at_fault("a ruleset without Danger Rolls needs one", "traps.check")
        if self.danger and self.danger.darkness and not self.danger.conditions:
            raise at_fault("a roll against the darkness needs them", "danger.conditions")
        if leads_to(self.wandering.table):
            raise at_fault("nest tables in the dungeon, not in the ruleset", "wandering.table")
        return self

    def target_of(self, check: Check) -> int:
        return self.situations[check.target] if isinstance(check.target, str) else check.target

    def require_effect(self, before: "Ruleset | None" = None, field: str = "ruleset") -> None:
        """Refuses a key that could never take effect, unless it was so `before`."""
        old = set(_idle_keys(before)) if before else set()
        if idle := next((each for each in _idle_keys(self) if each not in old), None):
            raise _no_effect(field, *idle)

    def overlaid(self, house_rules: Mapping[str, Any], field: str = "houseRules") -> "Ruleset":
        """`field` is that of the input which the house rules came in."""
        for count, value in enumerate(_values(house_rules), 1):
            check_limit(count, MAX_HOUSE_RULES, "values in house rules")
            if isinstance(value, float) and not math.isfinite(value):  # msgspec would write null.
                raise Refusal(Code.INVALID_INPUT, "Every number in the rules must be finite.")
        before = self.model_dump(mode="json")
        ruleset = pieces.read(Ruleset, msgspec.json.encode(overlay(before, house_rules)))
        ruleset.require_effect(self, field)
        if vain := next(dormant.changed_in_vain(before, ruleset.model_dump(mode="json")), None):
            raise _no_effect(field, *vain)
        return ruleset


class RulesetExtension(Spec):
    """A ruleset of your own, as what differs from one of ours. It merges as house rules do."""

    # The other keys can be checked only once they are laid over that ruleset.
    model_config = ConfigDict(extra="allow")

    extends: Name
    """The id of one of ours."""


def _form(given: object) -> str:
    if isinstance(given, RulesetExtension) or (isinstance(given, dict) and "extends" in given):
        return "form[extension]"
    return "form[whole]" if isinstance(given, dict | Ruleset) else "form[id]"


# The tags are shaped like pydantic's own names for branches, which a fault's path leaves out.
GivenRuleset = Annotated[
    Annotated[Name, Tag("form[id]")]
    | Annotated[Ruleset, Tag("form[whole]")]
    | Annotated[RulesetExtension, Tag("form[extension]")],
    Discriminator(_form),
]


def _no_effect(field: str, key: str, reason: str) -> Refusal:
    detail = f"The rule '{spoken(key)}' would do nothing: {reason}."
    return Refusal(Code.NO_EFFECT, detail, fields=[f"{field}.{key}"])


def _idle_keys(ruleset: Ruleset) -> Iterator[tuple[str, str]]:
    for path, check in _checks(ruleset, ""):
        yield from effects.idle_keys(path, check)


def _values(data: Mapping[str, Any]) -> Iterator[object]:
    waiting = list(data.values())
    while waiting:
        yield (value := waiting.pop())
        if isinstance(value, Mapping):
            waiting += value.values()
        elif isinstance(value, list):
            waiting += value


def _checks(section: BaseModel, path: str) -> Iterator[tuple[str, Check]]:
    if isinstance(section, Check):
        yield path.removesuffix("."), section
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
