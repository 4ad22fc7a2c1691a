"""The commits that a process has heard of since it last looked at a game."""

from typing import NamedTuple

from msgspec import Struct

from linkboy.store.base import Bulletin, StoredEntry


class Step(Struct, gc=False):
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
        self._steps: dict[str, Step] = {}  # by parent

    def add(self, step: Step) -> None:
        self._steps.setdefault(step.bulletin.parent, step)

    def onward(self, commit: str) -> list[Step]:
        """Those that followed that commit, as far as the first gap."""
        steps = []
        while step := self._steps.get(commit):
            steps.append(step)
            commit = step.bulletin.commit
        return steps

    def between(self, start: str, end: str) -> Stretch | None:
        """None if there is a gap."""
        touched: set[str] = set()
        entries, whole = [], True
        while start != end:
            if not (step := self._steps.get(start)):
                return None
            touched.update(step.bulletin.keys)
            entries += [step.entry] if step.entry else []
            whole, start = whole and not step.lacks_entry, step.bulletin.commit
        return Stretch(touched, entries if whole else None)

    def drop_before(self, commit: str) -> None:
        self._steps = {each.bulletin.parent: each for each in self.onward(commit)}
