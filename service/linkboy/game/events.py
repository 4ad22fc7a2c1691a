"""The base of everything that the game tells a client."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated

import msgspec


def about(description: str) -> msgspec.Meta:
    return msgspec.Meta(description=description)


WallTime = Annotated[datetime, msgspec.Meta(tz=True)]


class Shown(msgspec.Struct, rename="camel", gc=False):
    """Sent to clients with every field present."""


class Audience(StrEnum):
    REFEREE = "referee"
    PARTY = "party"
    EVERYONE = "everyone"


class GroupTold(Shown):
    """One group of a split party, as it was at the time."""

    area_id: str | None
    character_ids: list[str]


class Event(Shown, kw_only=True, tag_field="type"):
    """Something that happened. It reaches its audience whole, and nobody else at all."""

    text: Annotated[str, about("A sentence fit for a chat log. Plain text.")]
    at: Annotated[float, about("Game seconds.")] = 0.0
    audience: Annotated[Audience, about("The referee hears every event.")] = Audience.REFEREE
    party_id: Annotated[str | None, about("The party that it concerns.")] = None
    group: Annotated[
        GroupTold | None, about("The group that it concerns. Null if that is the whole party.")
    ] = None
