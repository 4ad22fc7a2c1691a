"""Notes in the log. Each says who wrote it, so that none can pass for something that happened."""

from typing import Annotated

from linkboy.game.events import Event, about
from linkboy.game.play import Play
from linkboy.game.words import listed

REFEREE = "the referee"


class NoteWritten(Event, tag="note.written"):
    """A note in the log. Its `text` is the note, after a rival party's name and a player's own."""

    author: Annotated[
        str | None,
        about("`the referee`, `a player`, or its token's characters. Null if it was not recorded."),
    ] = None


def written(play: Play, text: str) -> NoteWritten:
    if play.by_referee:
        return NoteWritten(REFEREE, text=text)
    characters = play.game.characters
    names = [characters[id].name for id in play.viewer.character_ids or () if id in characters]
    author = listed(names) if names else "a player"
    # A chat log shows the text alone, so the author goes into it, and each later line is marked.
    return NoteWritten(author, text=f"Note from {author}: " + "\n> ".join(text.splitlines()))


def signed(note: NoteWritten) -> str:
    """Its text, beginning with its author whoever that is."""
    if note.author is None:
        return f"Note: {note.text}"
    return f"Note from {REFEREE}: {note.text}" if note.author == REFEREE else note.text
