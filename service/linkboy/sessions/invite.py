"""What a referee sends to ask for a token."""

from typing import Annotated

from pydantic import Field

from linkboy.game import limits
from linkboy.game.play import Role
from linkboy.game.specs.base import Id, Name, Spec


class Invite(Spec):
    """Makes a token for a party, for named characters, for a spectator or for another referee."""

    role: Role = Role.PLAYER
    party_id: Id | None = None
    """The party that it acts for or watches."""
    character_ids: Annotated[list[Id], Field(min_length=1, max_length=limits.CHARACTERS)] | None = (
        None
    )
    """The characters that it acts for, and follows if they change party. Without them, a player
    acts for the whole party."""
    name: Name | None = None
    """A label for the list of tokens, such as the player's name."""
