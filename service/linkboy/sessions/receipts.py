"""Idempotency keys. A receipt says that a request was carried out, and never holds a token."""

import zlib
from base64 import b64decode, b64encode
from dataclasses import dataclass
from typing import Self, TypeVar

import msgspec
from pydantic import BaseModel

from linkboy.game.codes import Code
from linkboy.game.refusal import Refusal
from linkboy.sessions.grants import Bearer, digest
from linkboy.sessions.guessable import check_unguessable
from linkboy.store.base import Receipt, Store

T = TypeVar("T")


class ReceiptBody(msgspec.Struct, omit_defaults=True):
    """What is remembered of a request that was carried out."""

    fingerprint: str
    game_id: str
    version: int
    token_id: str = ""


@dataclass(slots=True, frozen=True)
class IdempotentRequest:
    """A request that is to be carried out at most once."""

    name: str
    fingerprint: str

    @classmethod
    def in_game(cls, bearer: Bearer, key: str, operation: str, input: BaseModel) -> Self:
        name = digest(f"{bearer.game_id} {bearer.token_id} {key}")
        sent = input.model_dump_json(exclude_unset=True)
        return cls(bearer.game_id[0] + name[:31], digest(f"{operation} {sent}")[:32])

    @classmethod
    def creating(cls, client: str, key: str, fingerprint: str) -> Self:
        check_unguessable(key)
        return cls(digest(f"create {digest(client)} {key}")[:32], fingerprint[:32])

    def receipt(
        self, game_id: str, version: int, *, token_id: str = "", outcome: object = None
    ) -> Receipt:
        body = msgspec.json.encode(ReceiptBody(self.fingerprint, game_id, version, token_id))
        return Receipt(self.name, body, None if outcome is None else _packed(outcome))

    async def find(self, store: Store) -> ReceiptBody | None:
        body = await store.receipt(self.name)
        return None if body is None else msgspec.json.decode(body, type=ReceiptBody)

    def check(self, done: ReceiptBody) -> None:
        if done.fingerprint != self.fingerprint:
            raise Refusal(
                Code.IDEMPOTENCY_KEY_REUSED,
                "That Idempotency-Key was used for a different request. Send a new key.",
            )


def _packed(outcome: object) -> bytes:
    """About a quarter of its size. It is in base64 because Redis's script takes only text."""
    return b64encode(zlib.compress(msgspec.json.encode(outcome), 1))


async def first_outcome(store: Store, done: ReceiptBody, kind: type[T]) -> T | None:
    """None if later outcomes have pushed it out, or if it was written by another release."""
    kept = await store.outcome(done.game_id, done.version)
    try:
        return msgspec.json.decode(zlib.decompress(b64decode(kept)), type=kind) if kept else None
    except (ValueError, zlib.error):
        return None
