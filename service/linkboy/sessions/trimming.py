"""Makes room in a game's log, by removing its older part."""

from contextlib import aclosing

from linkboy.game import engine
from linkboy.game.codes import Code
from linkboy.sessions import log_room
from linkboy.sessions.errors import Refusal
from linkboy.sessions.games import Games
from linkboy.sessions.grants import Bearer
from linkboy.sessions.locks import GameLocks
from linkboy.sessions.log_reading import LogReader
from linkboy.sessions.results import TrimmedLog
from linkboy.sessions.visit import Visit, Write, encode
from linkboy.store.base import Head


async def trim(
    games: Games, reader: LogReader, locks: GameLocks, bearer: Bearer, up_to: int
) -> TrimmedLog:
    """Nothing here catches the game up, so it also works while the store is full."""

    def look(visit: Visit) -> Head:
        visit.referee_only("trim the log")
        if up_to > visit.game.head.version:
            detail = f"The log ends at version {visit.game.head.version}, before {up_to}."
            raise Refusal(Code.STALE, detail)
        return visit.game.head

    def remove(visit: Visit) -> Write[TrimmedLog]:
        head = look(visit)
        change = engine.trim_log(visit.play_as_stored(), up_to, stood_still=visit.game.full)
        # Another process may have added to the log since it was weighed, or have trimmed it too.
        left_bytes = kept_bytes + max(0, head.log_bytes - weighed.log_bytes)
        return Write(
            TrimmedLog(head.version + 1),
            change.records,
            encode(change.events),
            change.deadline_ms,
            trim_to=up_to,
            trimmed_bytes=max(0, head.log_bytes - left_bytes),
        )

    id = bearer.game_id
    async with locks.of(id):
        weighed, kept_bytes = await games.read(id, bearer, look), 0
        if await games.store.log(id, 0, 1) == await games.store.log(id, up_to, 1):
            return TrimmedLog(weighed.version)  # It is already done, as when a call is repeated.
        # What is kept is usually the smaller part, so it is the one that is weighed.
        async with aclosing(reader.stored(id, up_to, weighed.version)) as parts:
            async for part in parts:
                kept_bytes += sum(log_room.weight(entry.events) for entry in part)
        return await games.write(id, bearer, remove)
