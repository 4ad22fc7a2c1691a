"""A whole log, encoded, in three objects. Millions would be slow to send, to keep and to free."""

from array import array
from collections.abc import Sequence

import msgspec

from linkboy.game.events import Event


class PackedLog:
    def __init__(self) -> None:
        self.versions = array("L")
        self._bounds = array("Q", [0])
        self._text = bytearray()

    def __len__(self) -> int:
        return len(self.versions)

    @property
    def size(self) -> int:
        """In bytes, of all its entries' events."""
        return len(self._text)

    def append(self, version: int, events: Sequence[Event]) -> None:
        self.versions.append(version)
        self._text += msgspec.json.encode(events)
        self._bounds.append(len(self._text))

    def events(self, index: int) -> bytes:
        return bytes(self._text[self._bounds[index] : self._bounds[index + 1]])
