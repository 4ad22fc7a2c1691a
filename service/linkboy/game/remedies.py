"""The procedures that a refusal can point to. The rules cannot import them, so they name them."""

from typing import Literal

Remedy = Literal["forceDoor", "rest", "startEncounter"]
