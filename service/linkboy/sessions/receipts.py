"""Idempotency keys. A receipt says that a request was carried out, and never holds a token."""

from dataclasses import dataclass
from typing import Self, TypeVar

import msgspec
from pydantic import BaseModel

from linkboy.game.codes import Code
from linkboy.game.refusal import Refusal
from linkboy.sessions.grants import Caller, digest
from linkboy.store.base import Receipt, Store

T = TypeVar("T")


class Done(msgspec.Struct, omit_defaults=True):
    fingerprint: str
    game_id: str
    version: int
    token_id: str = ""


@dataclass(slots=True, frozen=True)
class Once:
    """A request that is to be carried out at most once."""

    name: str
    fingerprint: str

    @classmethod
    def in_game(cls, caller: Caller, key: str, operation: str, request: BaseModel) -> Self:
        name = digest(f"{caller.game_id} {caller.token_id} {key}")
        sent = request.model_dump_json(exclude_unset=True)
        return cls(caller.game_id[0] + name[:31], digest(f"{operation} {sent}")[:32])

    @classmethod
    def creating(cls, client: str, key: str, fingerprint: str) -> Self:
        return cls(digest(f"create {digest(client)} {key}")[:32], fingerprint[:32])

    def receipt(
        self, game_id: str, version: int, *, token_id: str = "", outcome: object = None
    ) -> Receipt:
        body = msgspec.json.encode(Done(self.fingerprint, game_id, version, token_id))
        return Receipt(self.name, body, None if outcome is None else msgspec.json.encode(outcome))

    async def find(self, store: Store) -> Done | None:
        body = await store.receipt(self.name)
        return None if body is None else msgspec.json.decode(body, type=Done)

    def check(self, done: Done) -> None:
        if done.fingerprint != self.fingerprint:
            raise Refusal(
                Code.IDEMPOTENCY_KEY_REUSED,
                "That Idempotency-Key was used for a different request. Send a new key.",
            )


async def first_outcome(store: Store, done: Done, kind: type[T]) -> T | None:
    """None if later outcomes have pushed it out, or if it was written by another release."""
    kept = await store.outcome(done.game_id, done.version)
    try:
        return None if kept is None else msgspec.json.decode(kept, type=kind)
    except msgspec.ValidationError:
        return None
