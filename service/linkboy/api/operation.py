"""How an operation is declared, and what every call goes through on either API."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Protocol, TypeVar

import msgspec
from pydantic import BaseModel

from linkboy.api.access import Gate, Sender
from linkboy.api.body_room import BodyRoom
from linkboy.api.problems import Rejected
from linkboy.game.codes import Code
from linkboy.game.specs.base import Spec
from linkboy.sessions import guessable
from linkboy.sessions.errors import Unauthorized
from linkboy.sessions.service import Sessions

COMMAND_BYTES = 64 << 10
LARGE_COMMAND_BYTES = 8 << 20
NEW_SESSION_BYTES = 64 << 20
UPLOAD_BYTES = 128 << 20
EXPORT_BYTES = 256 << 20
KEY_LENGTH = 255
KEY_DOC = "A repeat with the same key within 24 hours returns the first result."
CREATION_KEY_DOC = (
    f"{KEY_DOC} Whoever sends it gets the game's tokens, so send a random one, such as a UUID. "
    f"{guessable.RULE} That is a 409, `guessableKey`."
)

T = TypeVar("T")


class Needs(Enum):
    NOTHING = auto()
    TOKEN = auto()
    KEY = auto()


class Call(msgspec.Struct):
    """One use of an operation."""

    sessions: Sessions
    id: str
    """The session's or the ruleset's."""
    credential: str
    """A session's token; or, where a key is needed, the client that was admitted."""
    key: str | None
    """For idempotency."""
    input: Any = None
    file: bytes = b""
    file_type: str = ""
    """Its content type, which only a form of several files needs."""


class Runner(Protocol):
    """Carries out a call, and gives what `render` makes of the result: each API's own answer.

    A command has its result rendered before it is committed, so `render` must have no effects.
    """

    def __call__(self, call: Call, render: Callable[[Any], T], /) -> Awaitable[T]: ...


@dataclass(frozen=True, slots=True)
class Operation:
    """A REST operation, a GraphQL field and an entry in the reference."""

    name: str
    method: str
    path: str
    topic: str
    doc: str
    run: Runner
    output: Any
    """A Struct, a pydantic document, or `str` for text of the `media_type`."""
    input: type[Spec] | None = None
    example: Any = field(default_factory=dict)
    """Of the file if it takes one, or else of the input."""
    needs: Needs = Needs.TOKEN
    takes_file: bool = False
    takes_key: bool = False
    """Whether it honours an idempotency key."""
    in_parts: bool = False
    """Its result is not `output` itself, but the `Parts` of its text."""
    tagged: bool = False
    """REST gives its answer an `ETag`, and a 304 to a client that has it already."""
    max_bytes: int = COMMAND_BYTES
    status: int = 200
    media_type: str = "application/json"

    @property
    def input_is_body(self) -> bool:
        """If not, the input's fields are query parameters, or plain arguments in GraphQL."""
        return self.method == "POST" and not self.takes_file

    @property
    def input_is_required(self) -> bool:
        fields = self.input.model_fields.values() if self.input else ()
        choices = getattr(self.input, "choices", ())
        return any(info.is_required() for info in fields) or any(c.required for c in choices)

    @property
    def key_doc(self) -> str:
        return CREATION_KEY_DOC if self.needs is Needs.KEY else KEY_DOC

    @property
    def streams(self) -> bool:
        return self.media_type == "text/event-stream"

    @property
    def gives_picture(self) -> bool:
        """Its result is a `PictureFile`, of which REST sends only the file."""
        return self.media_type == "image/*"

    @property
    def title(self) -> str:
        return self.name[0].upper() + self.name[1:]


@dataclass(frozen=True, slots=True)
class Service:
    """What the operations run against."""

    sessions: Sessions
    gate: Gate
    log_requests: bool = False
    body_room: BodyRoom = field(default_factory=BodyRoom)

    def call(self, operation: Operation, sender: Sender, id: str, key: str | None) -> Call:
        """Turns away a client that brings no credential, before any of the input is read."""
        credential: str | None = sender.bearer
        if operation.needs is Needs.TOKEN and not credential:
            raise Unauthorized
        if operation.needs is Needs.KEY:
            credential = self.gate.client(sender)
        if credential is None:
            raise Rejected(Code.KEY_REQUIRED, self.gate.advice(sender))
        if key and len(key) > KEY_LENGTH:
            raise Rejected(
                Code.INVALID_INPUT,
                f"The limit is {KEY_LENGTH} characters in an idempotency key.",
            )
        # The IETF draft quotes the key, and most clients do not.
        return Call(self.sessions, id, credential, key.strip('"') or None if key else None)


def _document(value: object) -> msgspec.Raw:
    if not isinstance(value, BaseModel):
        raise NotImplementedError(type(value))
    return msgspec.Raw(value.model_dump_json())


encode = msgspec.json.Encoder(enc_hook=_document).encode
