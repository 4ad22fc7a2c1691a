"""A new game's log, as a store takes it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import overload

from linkboy.game.packed_log import PackedLog
from linkboy.store.base import StoredEntry


@dataclass(frozen=True, slots=True)
class FirstEntries(Sequence[StoredEntry]):
    """Makes each entry only when it is asked for. A slice of it costs nothing."""

    log: PackedLog
    commit: str
    indexes: range

    def __len__(self) -> int:
        return len(self.indexes)

    @overload
    def __getitem__(self, at: int) -> StoredEntry: ...

    @overload
    def __getitem__(self, at: slice) -> Sequence[StoredEntry]: ...

    def __getitem__(self, at: int | slice) -> StoredEntry | Sequence[StoredEntry]:
        if isinstance(at, slice):
            return FirstEntries(self.log, self.commit, self.indexes[at])
        index = self.indexes[at]
        return StoredEntry(self.log.versions[index], self.commit, self.log.events(index))
