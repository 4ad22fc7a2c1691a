"""The commits that a process has heard of since it last looked at a game."""

from typing import NamedTuple

from msgspec import Struct

from linkboy.store.base import Bulletin, StoredEntry


class Footprint(Struct, gc=False):
    bulletin: Bulletin
    entry: StoredEntry | None = None
    """Another process's must be fetched."""

    @property
    def lacks_entry(self) -> bool:
        return self.bulletin.version > 0 and self.entry is None


class Stretch(NamedTuple):
    """All that some commits did."""

    touched: set[str]
    entries: list[StoredEntry] | None
    """None if any is not in hand."""


class Trail:
    """Bulletins can be lost, so a trail can have gaps. Nothing rests on it across one."""

    def __init__(self) -> None:
        self._footprints: dict[str, Footprint] = {}  # by parent

    def add(self, footprint: Footprint) -> None:
        self._footprints.setdefault(footprint.bulletin.parent, footprint)

    def onward(self, commit: str) -> list[Footprint]:
        """Those that followed that commit, as far as the first gap."""
        footprints = []
        while footprint := self._footprints.get(commit):
            footprints.append(footprint)
            commit = footprint.bulletin.commit
        return footprints

    def between(self, start: str, end: str) -> Stretch | None:
        """None if there is a gap."""
        touched: set[str] = set()
        entries, whole = [], True
        while start != end:
            if not (footprint := self._footprints.get(start)):
                return None
            touched.update(footprint.bulletin.keys)
            entries += [footprint.entry] if footprint.entry else []
            whole, start = whole and not footprint.lacks_entry, footprint.bulletin.commit
        return Stretch(touched, entries if whole else None)

    def drop_before(self, commit: str) -> None:
        self._footprints = {each.bulletin.parent: each for each in self.onward(commit)}
