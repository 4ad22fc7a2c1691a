"""Who sent a request, and whether they may create, import and convert."""

import hashlib
import itertools
import re
import secrets
from collections.abc import Iterable
from ipaddress import ip_address

from starlette.types import Scope

_FORWARDING = (b"forwarded", b"via", b"x-real-ip")
_ORIGIN_LENGTH = 300
_REQUEST_ID = re.compile(rb"[\w.:-]{1,64}")
_request_ids = map(f"{secrets.token_hex(4)}-{{}}".format, itertools.count(1))


class Sender:
    """What one request says about its sender."""

    __slots__ = ("bearer", "headers", "request_id", "scope")

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.headers: dict[bytes, bytes] = dict(scope["headers"])
        self.bearer = read_bearer(self.header(b"authorization"))
        given = self.headers.get(b"x-request-id")
        self.request_id = (
            given.decode() if given and _REQUEST_ID.fullmatch(given) else next(_request_ids)
        )

    def header(self, name: bytes) -> str:
        return self.headers.get(name, b"").decode("latin-1")

    @property
    def address(self) -> str:
        """Behind a trusted proxy, uvicorn has already put the client's own address here."""
        client = self.scope.get("client")
        return client[0] if client else ""


def read_bearer(authorization: str) -> str:
    scheme, _, credential = authorization.partition(" ")
    return credential.strip() if scheme.lower() == "bearer" else ""


class Gate:
    """Admits a key, anyone at all if the service is open, and a client that is truly local."""

    def __init__(
        self,
        keys: Iterable[str] = (),
        origins: Iterable[str] = (),
        *,
        open: bool = False,
        proxied: bool = False,
    ) -> None:
        self._keys = {_digest(key) for key in keys if key}
        self._origins = {origin.lower().rstrip("/") for origin in origins}
        self._open = open
        self._proxied = proxied

    def client(self, sender: Sender) -> str | None:
        """Whom the limit on creating counts this sender as. None if it is not admitted."""
        if (digest := _digest(sender.bearer)) in self._keys:
            return f"key:{digest[:16]}"
        admitted = self._open or (self._is_local(sender) and self._has_known_origin(sender))
        return f"address:{sender.address}" if admitted else None

    def advice(self, sender: Sender) -> str:
        """What a sender who is not admitted can do about it."""
        key = "Send one of the service's API keys as a bearer token in the Authorization header"
        if not self._is_local(sender):
            return f"{key}, or call it as localhost from its own machine."
        return (
            f"This page's Origin, {sender.header(b'origin')[:_ORIGIN_LENGTH]}, is not the "
            f"service's own. {key}, or add the origin to --allowed-origins "
            "(LINKBOY_ALLOWED_ORIGINS)."
        )

    def _is_local(self, sender: Sender) -> bool:
        # A proxy on this machine is a loopback peer too, so any sign of one rules the sender out.
        if any(name in _FORWARDING or name.startswith(b"x-forwarded-") for name in sender.headers):
            return False
        # nginx adds none of those unless told to, but then it speaks HTTP/1.0, as no client does.
        if self._proxied or sender.scope.get("http_version") == "1.0":
            return False
        # A page whose name was rebound to 127.0.0.1 still sends that name as its Host.
        host = sender.header(b"host").lower()
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        return _is_loopback(sender.address) and (name == "localhost" or _is_loopback(name))

    def _has_known_origin(self, sender: Sender) -> bool:
        origin, host = sender.header(b"origin").lower(), sender.header(b"host").lower()
        return not origin or origin == f"http://{host}" or origin in self._origins


def _is_loopback(text: str) -> bool:
    try:
        address = ip_address(text)
    except ValueError:
        return False
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def _digest(key: str) -> str:
    """Comparing digests leaks nothing about a key through timing."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
