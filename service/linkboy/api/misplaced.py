"""Names a file that was sent where it does not belong, and says where it does."""

import re

from linkboy.api.operation import Operation
from linkboy.api.problems import Rejected
from linkboy.game.codes import Code

_CONVERT = "Convert it to a dungeon, and start a session with that."
_FILES = {
    "a picture": rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP",
    "a PDF": rb"%PDF",
    "a workbook, a document or a zip archive": rb"PK\x03\x04|\xd0\xcf\x11\xe0",
    "a Universal VTT map": rb'\s*\{\s*"format"\s*:\s*[01]\.\d',
}
_EXPORT = rb'\s*\{\s*"format"\s*:\s*\d+\s*,\s*"(?:records|log)"'
_CODES = {"createSession": Code.INVALID_INPUT, "importSession": Code.BAD_EXPORT}
_GLANCE_BYTES = 200


def check(operation: Operation, body: bytes) -> None:
    if not (code := _CODES.get(operation.name)):
        return
    start = body[:_GLANCE_BYTES]
    for what, signature in _FILES.items():
        if re.match(signature, start, re.DOTALL):
            raise Rejected(code, f"This is {what}. {_CONVERT}", remedy="convertDungeon")
    if operation.name == "createSession" and re.match(_EXPORT, start):
        raise Rejected(code, "This is a saved game. Import it instead.", remedy="importSession")
