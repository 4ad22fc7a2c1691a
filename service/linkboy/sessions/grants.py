"""Tokens: how they are made, stored and checked. They live beside a game, out of undo's reach."""

import hashlib
import re
import secrets
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Self

import msgspec
from msgspec import Struct, structs

from linkboy.game.codes import Code
from linkboy.game.play import Role, Viewer
from linkboy.game.refusal import Refusal, check_limit, no_such
from linkboy.sessions.errors import NotFound, Unauthorized
from linkboy.sessions.results import IssuedToken, TokenInfo, TokenList
from linkboy.sessions.settings import DAY_MS, TOKENS, WEBHOOKS
from linkboy.sessions.webhooks.webhook import Webhook

# A token names its game, so another game's is turned away without a look at the store.
TOKEN = re.compile(r"lb_([0-9a-f]{24})_([0-9a-z]{1,12})_[\w-]{32}", re.ASCII)
SECRETS_KEPT = 8


def digest(text: str) -> str:
    return hashlib.blake2s(text.encode(errors="backslashreplace")).hexdigest()


class Bearer(Struct, gc=False):
    """Whoever presents a token that has this game's form. `Grants.check` says if it is good."""

    game_id: str
    token_id: str
    digest: str

    @classmethod
    def of(cls, game_id: str, token: str) -> Self:
        if not (parts := TOKEN.fullmatch(token)):
            raise Unauthorized
        if parts[1] != game_id:
            raise NotFound
        return cls(game_id, parts[2], digest(token))


class Stay(Struct, frozen=True, array_like=True):
    """A party that a token was with, up to that version of the log."""

    party_id: str | None
    until: int


class Home(Struct, frozen=True, array_like=True):
    """A party, told apart from any other that has had its id."""

    party_id: str
    newer_than: int


def viewer_at(version: int, viewer: Viewer, stays: Iterable[Stay]) -> Viewer:
    """Who a token was when that entry was written. Its `stays` are oldest first."""
    for stay in stays:
        if version <= stay.until:
            return structs.replace(viewer, party_id=stay.party_id)
    return viewer


class Grant(Struct, frozen=True, omit_defaults=True):
    """What one token stands for, and the hashes of the secrets that prove it."""

    viewer: Viewer
    created_ms: int
    name: str | None = None
    digests: tuple[str, ...] = ()
    """More than one if the request that made it was repeated."""
    successor: str | None = None
    """The hash of a new secret that has not been used yet."""
    replaced: bool = False
    logged_day: int = 0
    logged_bytes: int = 0
    """What a player's commands added to the log on that day, counted from the Unix epoch."""
    invited_to: str | None = None
    """Its first party, once it has followed a character to another."""
    stays: tuple[Stay, ...] = ()
    lost_home: Home | None = None
    """Its party while that is out of the game, for an undo or a redo may bring it back."""

    def logged_today(self, now_ms: int) -> int:
        return self.logged_bytes if self.logged_day == now_ms // DAY_MS else 0


class Grants(Struct, frozen=True, omit_defaults=True):
    """A game's tokens. Each change makes a new one, so a change that fails leaves no trace."""

    by_id: dict[str, Grant] = {}
    webhooks: dict[str, Webhook] = {}
    """Each ends with its token's secret, since whoever held that may be who receives it."""

    @staticmethod
    def decode(stored: bytes) -> "Grants":
        return msgspec.json.decode(stored, type=Grants)

    def check(self, bearer: Bearer) -> Grant:
        grant = self.by_id.get(bearer.token_id)
        # These are hashes, so the time that a comparison takes says nothing of the token.
        if grant and (bearer.digest in grant.digests or bearer.digest == grant.successor):
            return grant
        raise Unauthorized

    def added(self, id: str, grant: Grant, token: str) -> "Grants":
        check_limit(len(self.by_id) + 1, TOKENS, "tokens for a session. Revoke one first")
        return self._with(id, grant, digests=(digest(token),))

    def reissued(self, id: str, token: str) -> "Grants":
        """Answers a repeated request. The first answer may have arrived, so it stays good."""
        grant = self.by_id.get(id)
        if grant is None or grant.replaced:
            raise Refusal(
                Code.TOKEN_WITHDRAWN,
                "That request was carried out, and a token from it has since been withdrawn.",
            )
        first, *later = (*grant.digests, digest(token))
        return self._with(id, grant, digests=(first, *later[1 - SECRETS_KEPT :]))

    def replaced(self, id: str, token: str) -> "Grants":
        """The old secret ends at once."""
        renewed = structs.replace(self._find(id), successor=None, logged_bytes=0)
        return self._without_webhooks_of(id)._with(
            id, renewed, digests=(digest(token),), replaced=True
        )

    def replacing(self, id: str, token: str) -> "Grants":
        """The old secret works until the new one is used."""
        return self._with(id, self._find(id), successor=digest(token), replaced=True)

    def charged(self, id: str, logged_bytes: int, now_ms: int) -> "Grants":
        grant = self.by_id[id]
        today = grant.logged_today(now_ms) + logged_bytes
        return self._with(id, grant, logged_day=now_ms // DAY_MS, logged_bytes=today)

    def succeeded(self, id: str) -> "Grants":
        grant = self.by_id[id]
        return self._without_webhooks_of(id)._with(
            id, grant, digests=(grant.successor,), successor=None
        )

    def without(self, id: str) -> "Grants":
        self._find(id)
        rest = {other: grant for other, grant in self.by_id.items() if other != id}
        if not any(grant.viewer.role is Role.REFEREE for grant in rest.values()):
            raise Refusal(
                Code.LAST_REFEREE,
                "That is the last referee token. Replace it, or invite another first.",
            )
        return Grants(rest, self.webhooks)._without_webhooks_of(id)

    def webhook(self, id: str) -> Webhook:
        if id not in self.webhooks:
            raise no_such(Code.UNKNOWN_WEBHOOK, id)
        return self.webhooks[id]

    def with_new_webhook(self, id: str, webhook: Webhook) -> "Grants":
        self._find(webhook.token_id)
        if id in self.webhooks:
            raise Refusal(Code.ID_TAKEN, f"There is already a webhook with the id '{id}'.")
        check_limit(len(self.webhooks) + 1, WEBHOOKS, "webhooks for a session. Remove one first")
        return self.with_webhook(id, webhook)

    def with_webhook(self, id: str, webhook: Webhook) -> "Grants":
        return Grants(self.by_id, self.webhooks | {id: webhook})

    def without_webhook(self, id: str) -> "Grants":
        self.webhook(id)
        return Grants(self.by_id, {other: it for other, it in self.webhooks.items() if other != id})

    def listing(self) -> TokenList:
        return TokenList([self._info(id) for id in self.by_id])

    def issued(self, id: str, token: str) -> IssuedToken:
        return IssuedToken(**structs.asdict(self._info(id)), token=token)

    def _info(self, id: str) -> TokenInfo:
        grant = self.by_id[id]
        viewer = grant.viewer
        return TokenInfo(
            id=id,
            role=viewer.role,
            name=grant.name,
            party_id=viewer.party_id,
            character_ids=None if viewer.character_ids is None else list(viewer.character_ids),
            created_at=datetime.fromtimestamp(grant.created_ms / 1000, UTC),
            replacing=grant.successor is not None,
        )

    def _find(self, id: str) -> Grant:
        if id not in self.by_id:
            raise no_such(Code.UNKNOWN_TOKEN, id)
        return self.by_id[id]

    def _with(self, id: str, grant: Grant, **changes: object) -> "Grants":
        return Grants(self.by_id | {id: structs.replace(grant, **changes)}, self.webhooks)

    def _without_webhooks_of(self, token_id: str) -> "Grants":
        kept = {id: each for id, each in self.webhooks.items() if each.token_id != token_id}
        return Grants(self.by_id, kept)


def mint(game_id: str, token_id: str) -> str:
    return f"lb_{game_id}_{token_id}_{secrets.token_urlsafe(24)}"
