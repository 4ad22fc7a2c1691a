"""The rulesets that ship with Linkboy: one data file each."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from linkboy.game.codes import Code
from linkboy.game.refusal import Refusal
from linkboy.game.ruleset.model import Ruleset, overlay
from linkboy.game.words import listed

IDS = ("odd", "talysman", "lumina", "bx", "hazard")


def _read(id: str) -> Any:
    data = yaml.safe_load((files(__name__) / f"{id}.yaml").read_bytes())
    parent = data.pop("extends", None)
    return overlay(_read(parent), data) if parent else data


@cache
def shipped() -> Mapping[str, Ruleset]:
    return {id: Ruleset.from_data(_read(id)) for id in IDS}


def resolve(ruleset: str | Ruleset) -> Ruleset:
    if isinstance(ruleset, Ruleset):
        return ruleset
    if ruleset not in IDS:
        raise Refusal(
            Code.UNKNOWN_RULESET, f"There is no ruleset '{ruleset}'; we have {listed(IDS)}."
        )
    return shipped()[ruleset]
