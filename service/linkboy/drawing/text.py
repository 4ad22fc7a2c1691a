"""Users' text, made safe for XML."""

import html
import re
from typing import NewType

Escaped = NewType("Escaped", str)
"""The only kind of free text that a sheet holds, so the SVG has no other to write."""

NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escaped(text: str) -> Escaped:
    return Escaped(html.escape(NOT_XML.sub("\ufffd", text)))
