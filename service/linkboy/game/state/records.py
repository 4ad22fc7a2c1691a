"""A game as keyed records, and one command's working copy of them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from linkboy.game.ruleset.model import Ruleset
from linkboy.game.specs.tables import TableSpec
from linkboy.game.state.base import decoder, encode
from linkboy.game.state.dungeon import Area, Dungeon, Exit, Labelled
from linkboy.game.state.game import Game, Undone, UndoStep
from linkboy.game.state.knowledge import KnownArea, KnownExit, Namesakes
from linkboy.game.state.levels import Album

GAME = "game"
RULESET = "rules"
DUNGEON = "dungeon"
UNDONE = "undone"
ALBUM = "album"
ALWAYS_LOADED = (GAME, RULESET)
UNDO_STEP = "step/"  # every command writes one and few read any, so they are not worth caching
PICTURE = "picture/"  # never cached, and never loaded with the whole game

# A key is its kind, then the parts of its id, with slashes between.
KINDS: dict[str, Any] = {
    GAME: Game,
    RULESET: Ruleset,
    DUNGEON: Dungeon,
    "area": Area,
    "exit": Exit,
    "labelled": Labelled,
    "table": TableSpec,
    "knownArea": KnownArea,
    "knownExit": KnownExit,
    "trapNamesakes": Namesakes,
    "step": UndoStep,
    UNDONE: Undone,
    ALBUM: Album,
}
_DECODERS = {name: decoder(kind, trusted=True) for name, kind in KINDS.items()}

T = TypeVar("T")
Changes = dict[str, bytes | None]
"""Records as they are to be stored, by key. None removes one."""


def kind_of(key: str) -> str:
    return key.partition("/")[0]


def decode(key: str, value: bytes) -> Any:
    return _DECODERS[kind_of(key)](value)


@lru_cache(maxsize=256)
def _ruleset(value: bytes) -> Ruleset:
    return Ruleset.from_json(value)


@dataclass(slots=True)
class Records:
    """What a process has of one game at one commit. A value of None is known to be absent."""

    values: dict[str, bytes | None]
    complete: bool = False
    """The whole game was loaded, so a key that is not here is absent. Undo steps and pictures
    are the exceptions, because the cache drops them."""
    _parsed: tuple[bytes, Ruleset] | None = None

    def has(self, key: str) -> bool:
        return key in self.values or (self.complete and not key.startswith((UNDO_STEP, PICTURE)))

    def ruleset(self, value: bytes) -> Ruleset:
        """Games with equal rulesets share one parsed copy. Looking that up compares every byte,
        so each game also remembers the copy that it found."""
        if self._parsed is None or self._parsed[0] is not value:
            self._parsed = value, _ruleset(value)
        return self._parsed[1]


class NotLoaded(Exception):
    """Fetch these records, or all of them if `keys` is None, and run the command again."""

    def __init__(self, keys: list[str] | None) -> None:
        self.keys = keys


def _no_hurry() -> None:
    pass


class WorkingCopy:
    """Decodes records as they are asked for, and finds out afterwards which of them changed.

    The records themselves are never altered, so dropping a working copy takes back all it did.
    """

    def __init__(self, records: Records) -> None:
        self.pace: Callable[[], None] = _no_hurry
        """Called often wherever work can grow long, so that the caller can break it off."""
        self.aside: Changes = {}
        """Pictures and the album: committed with the other changes, but in no undo step."""
        self._records = records
        self._open: dict[str, Any] = {}
        self._written: dict[str, bytes | None] = {}
        self._reopen(records.values)

    def _reopen(self, values: Mapping[str, Any]) -> None:
        self.game: Game = _DECODERS[GAME](values[GAME])
        self.ruleset = self._records.ruleset(values[RULESET])
        self._open[GAME] = self.game

    def stored(self, key: str) -> bytes | None:
        """The record as it was committed."""
        if not self._records.has(key):
            raise NotLoaded([key])
        return self._records.values.get(key)

    def current(self, key: str) -> bytes | None:
        if key in self._open:
            return encode(self._open[key])
        return self._written[key] if key in self._written else self.stored(key)

    def has_changed(self, key: str) -> bool:
        return (key in self._open or key in self._written) and self.current(key) != self.stored(key)

    def need(self, keys: Iterable[str]) -> None:
        """Asks for several records in one trip to the store."""
        if missing := [key for key in keys if not self._records.has(key)]:
            raise NotLoaded(missing)

    def all_keys(self, prefix: str = "") -> list[str]:
        if not self._records.complete:
            raise NotLoaded(None)
        values = self._records.values | self._written
        values |= self._open
        return sorted([k for k, v in values.items() if k.startswith(prefix) and v is not None])

    def get_all(self, prefix: str) -> dict[str, Any]:
        """The records of one kind, by the rest of their keys."""
        read, opened, found = _DECODERS[kind_of(prefix)], self._open, {}
        for key in self.all_keys(prefix):
            if key not in opened:
                self.pace()
                opened[key] = read(self._written.get(key) or self._records.values[key] or b"")
            found[key[len(prefix) :]] = opened[key]
        return found

    def get(self, key: str) -> Any:
        if key not in self._open:
            if (value := self.current(key)) is None:
                return None
            self.pace()
            self._open[key] = decode(key, value)
        return self._open[key]

    def put(self, key: str, value: object) -> None:
        self._open[key] = value

    def write(self, values: Mapping[str, bytes | None]) -> None:
        """Replaces whole records. What was decoded from them before is then out of date."""
        self._written.update(values)
        for key in values:
            self._open.pop(key, None)
        if GAME in values or RULESET in values:
            self._reopen({key: self.current(key) for key in ALWAYS_LOADED})

    def changes(self, *, but: str = "") -> Changes:
        values = self._written.copy()
        values.pop(but, None)
        for key, value in self._open.items():
            if key != but:
                values[key] = encode(value)
        stored = self._records.values
        if not values.keys() <= stored.keys():
            self.need(values)
        return {key: value for key, value in values.items() if value != stored.get(key)}

    @property
    def dungeon(self) -> Dungeon:
        dungeon: Dungeon = self.get(DUNGEON)
        return dungeon

    @property
    def areas(self) -> "RecordsById[Area]":
        return RecordsById(self, "area/")

    @property
    def exits(self) -> "RecordsById[Exit]":
        return RecordsById(self, "exit/")

    @property
    def tables(self) -> "RecordsById[TableSpec]":
        return RecordsById(self, "table/")

    def known_areas(self, party_id: str) -> "RecordsById[KnownArea]":
        return RecordsById(self, f"knownArea/{party_id}/")

    def known_exits(self, party_id: str) -> "RecordsById[KnownExit]":
        return RecordsById(self, f"knownExit/{party_id}/")

    def trap_namesakes(self, party_id: str) -> "RecordsById[Namesakes]":
        return RecordsById(self, f"trapNamesakes/{party_id}/")


@dataclass(slots=True)
class RecordsById(Generic[T]):
    """The records of one kind, by id."""

    copy: WorkingCopy
    prefix: str

    def get(self, id: str | None) -> T | None:
        found: T | None = None if id is None else self.copy.get(self.prefix + id)
        return found

    def __getitem__(self, id: str) -> T:
        if (found := self.get(id)) is None:
            raise KeyError(self.prefix + id)
        return found

    def __contains__(self, id: object) -> bool:
        return self.get(str(id)) is not None

    def __setitem__(self, id: str, value: T) -> None:
        self.copy.put(self.prefix + id, value)

    def __delitem__(self, id: str) -> None:
        self.copy.write({self.prefix + id: None})

    def setdefault(self, id: str, default: T) -> T:
        if id not in self:
            self[id] = default
        return self[id]

    def need(self, ids: Iterable[str]) -> None:
        self.copy.need(self.prefix + id for id in ids)

    def many(self, ids: list[str]) -> list[T]:
        self.need(ids)
        return [self[id] for id in ids]

    def ids(self) -> list[str]:
        """In order. Like `all`, it needs the whole game."""
        return [key.removeprefix(self.prefix) for key in self.copy.all_keys(self.prefix)]

    def all(self) -> dict[str, T]:
        """Costs as much as the whole game: for the map and for rare edits, never for play."""
        return self.copy.get_all(self.prefix)
