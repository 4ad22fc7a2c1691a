"""Which addresses the service may call: only those under a prefix that the operator lists."""

import re
from collections.abc import Iterable
from typing import NamedTuple, Self
from urllib.parse import urlsplit

DISCORD = "https://discord.com/api/webhooks/"
_DISCORDS_HOST = re.compile(r"(\w+\.)?discord(app)?\.com")

# Clients and servers disagree about user names, backslashes, escapes and semicolons, so an address
# with one could be under a prefix as we read it, and elsewhere as they do.
_PLAIN = re.compile(
    r"""https?://
        ([\w.-]+ | \[[0-9a-f:]+\]) (:\d{1,5})?
        (/ [\w.~!$&'()*+,=:@/-]*)?
        (\? [\w.~!$&'()*+,=:@/;?%\[\]-]*)?""",
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)
_RULE = (
    "An address must be a plain HTTP or HTTPS one, with no user name, space or fragment. Its path "
    "may have no percent sign, no semicolon and no part that is only dots."
)


class Address(NamedTuple):
    scheme: str
    host: str
    port: int
    path: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises `ValueError`, which never repeats the text: an address can be a secret."""
        try:
            parts = urlsplit(text)
            port = {"http": 80}.get(parts.scheme, 443) if parts.port is None else parts.port
        except ValueError:
            raise ValueError(_RULE) from None
        path = tuple(parts.path.removesuffix("/").split("/")[1:])
        if not _PLAIN.fullmatch(text) or any(set(part) == {"."} for part in path):
            raise ValueError(_RULE)
        return cls(parts.scheme, parts.hostname or "", port, path)

    @property
    def is_discords(self) -> bool:
        return bool(_DISCORDS_HOST.fullmatch(self.host))

    def is_under(self, prefix: "Address") -> bool:
        return self._replace(path=self.path[: len(prefix.path)]) == prefix


class Prefixes:
    def __init__(self, texts: Iterable[str]) -> None:
        """Raises `ValueError` for one that is no prefix."""
        self._prefixes = []
        for text in texts:
            if "?" in text:
                raise ValueError("A prefix cannot have a query.")
            self._prefixes.append(Address.parse(text))

    def allow(self, address: Address) -> bool:
        return any(address.is_under(prefix) for prefix in self._prefixes)
