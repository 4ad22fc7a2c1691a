"""The rulesets that ship with Linkboy: one data file each."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec
import yaml
from pydantic import ValidationError

from linkboy.game.codes import Code
from linkboy.game.refusal import Refusal
from linkboy.game.ruleset.model import Ruleset, RulesetExtension
from linkboy.game.specs import pieces
from linkboy.game.specs.faults import error_of, faults_of
from linkboy.game.words import listed

IDS = ("odd", "talysman", "lumina", "bx", "hazard", "srd5")


def shipped() -> Mapping[str, Ruleset]:
    return {id: _shipped(id) for id in IDS}


def resolve(given: str | Ruleset | RulesetExtension) -> Ruleset:
    """The whole ruleset, in whichever form it was given."""
    if isinstance(given, str):
        return _shipped(given)
    if isinstance(given, Ruleset):
        given.require_effect()
        return given
    parent = _shipped(given.extends)
    try:
        return parent.overlaid(given.model_extra or {}, "ruleset")
    except ValidationError as error:
        raise error_of(RulesetExtension.__name__, faults_of(error)) from None


def from_document(document: Mapping[str, Any]) -> Ruleset:
    """Reads a ruleset's file, once it is parsed."""
    text = msgspec.json.encode(document)
    if "extends" in document:
        return resolve(pieces.read(RulesetExtension, text))
    return resolve(pieces.read(Ruleset, text))


@cache
def _shipped(id: str) -> Ruleset:
    if id not in IDS:
        detail = f"There is no ruleset '{id}'; we have {listed(IDS)}."
        raise Refusal(Code.UNKNOWN_RULESET, detail, fields=["ruleset"])
    return from_document(yaml.safe_load((files(__name__) / f"{id}.yaml").read_bytes()))
