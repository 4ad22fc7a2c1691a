"""The recap and the export. Each can be as long as the log, so each is made a part at a time."""

import asyncio
from collections.abc import AsyncGenerator, Iterator, Mapping
from contextlib import aclosing

import msgspec

from linkboy.game import archive, engine
from linkboy.game.play import Role
from linkboy.game.state.records import NotLoaded
from linkboy.game.views.recap import Recap
from linkboy.sessions.games import Games
from linkboy.sessions.grants import Bearer, viewer_at
from linkboy.sessions.log_reading import Bookmark, LogReader, decode_events, decoded
from linkboy.sessions.visit import Visit, encode
from linkboy.store.base import PAGE_BYTES, StoredEntry

Parts = AsyncGenerator[bytes]
"""A document's bytes. A refusal comes in place of the first part. Close it when done."""


async def recap(
    games: Games, reader: LogReader, bearer: Bearer, after: int, *, for_players: bool
) -> Parts:
    def begin(visit: Visit) -> tuple[Bookmark, Recap]:
        play, viewer = visit.play(), visit.viewer
        if for_players and viewer.role is Role.REFEREE:
            viewer = engine.viewer_for(play, Role.PLAYER, None, None)
        mark = msgspec.structs.replace(Bookmark.of(visit), viewer=viewer)
        return mark, Recap(play.game.name, viewer)

    def write_up(part: list[StoredEntry]) -> bytes:
        for entry in decoded(part, mark.undone):
            if not entry.undone:
                text.add(entry.events, viewer_at(entry.version, mark.viewer, mark.stays))
        return text.take()

    mark, text = await games.read(bearer.game_id, bearer, begin)
    async with aclosing(await reader.whole(mark.game_id, after, mark.version)) as parts:
        async for part in parts:
            yield await asyncio.to_thread(write_up, part)
    yield text.take(to_the_end=True)


async def export(games: Games, reader: LogReader, bearer: Bearer) -> Parts:
    def begin(visit: Visit) -> tuple[archive.Export, int]:
        visit.referee_only("export the session")
        game = visit.game
        if not game.records.complete:
            raise NotLoaded(None)
        unsaved = [
            archive.Entry(version, decode_events(events))
            for version, events in enumerate(game.unsaved, game.head.version + 1)
        ]
        return archive.export(visit.play(), unsaved), game.head.version

    id = bearer.game_id
    document, version = await games.read(id, bearer, begin, slow=True)
    log = await reader.whole(id, 0, version)
    yield b'{"format":%d,"records":{' % document.format
    for number, some in enumerate(_few_at_a_time(document.records)):
        yield b"," * bool(number) + encode(some)[1:-1]
    yield b'},"log":['
    comma = b""
    async with aclosing(log):
        async for part in log:
            entries = [archive.Entry(each.version, decode_events(each.events)) for each in part]
            yield comma + encode(entries)[1:-1]
            comma = b","
    for entry in document.log:
        yield b"," + encode(entry)
    yield b"]}"


def _few_at_a_time(records: Mapping[str, msgspec.Raw]) -> Iterator[dict[str, msgspec.Raw]]:
    some: dict[str, msgspec.Raw] = {}
    room = PAGE_BYTES
    for key, value in records.items():
        if room <= 0:
            yield some
            some, room = {}, PAGE_BYTES
        some[key] = value
        room -= len(value)
    yield some
