"""Tells what a file is, and hands it to that format's reader."""

from pydantic import ValidationError

from linkboy.importers import document, native
from linkboy.importers.maps import donjon, watabou
from linkboy.importers.maps.layout import lay_out
from linkboy.importers.result import Converted, explained, unreadable


def convert(data: bytes, *, cell_feet: int = 10) -> Converted:
    """Reads a map or a file of tables. `cell_feet` is the side of a cell on a map's grid."""
    parsed = document.read_document(data)
    if not isinstance(parsed, dict):
        raise unreadable("This is not a map.")
    try:
        if "rects" in parsed:
            return lay_out(watabou.read(parsed), cell_feet, "watabou")
        if "cells" in parsed:
            return lay_out(donjon.read(parsed), cell_feet, "donjon")
        return native.read(parsed)
    except ValidationError as error:
        raise explained(error) from None
