"""The chat commands that Roll20's TableExport Mod writes."""

import re

from linkboy.importers.result import quoted, some, unreadable
from linkboy.importers.tables.draft import Draft, Row, check_rows, check_tables
from linkboy.importers.tables.lines import lines_of
from linkboy.importers.tables.markup import BLANK, plain
from linkboy.importers.tables.rolls import read_number

COMMAND = re.compile(r"!import-table(-item)?\s+--", re.IGNORECASE)


def read(text: str, warnings: list[str]) -> list[Draft]:
    drafts: dict[str, Draft] = {}
    others, pictured = [], False
    for number, line in enumerate(lines_of(text), 1):
        # Copied from the chat, the commands may have run together on one line.
        before, *commands = COMMAND.split(line)
        if before.strip():
            others.append(number)
        for is_item, arguments in zip(commands[::2], commands[1::2], strict=True):
            name, *fields = (_unescaped(field) for field in re.split(r"\s--", arguments))
            draft = drafts.setdefault(name, Draft(name))
            check_tables(len(drafts))
            if is_item:
                draft.rows.append(_row(fields, number))
                check_rows(len(draft.rows))
                pictured = pictured or any(fields[2:])
    if others:
        warnings.append(f"Text that is not a command was left out, on line {some(others)}.")
    if pictured:
        warnings.append("The rows' pictures were left out.")
    return list(drafts.values())


def _row(fields: list[str], line: int) -> Row:
    text, weight, *_ = [*fields, "", ""]
    share = read_number(weight or "1")
    if share is None:
        raise unreadable(f"Line {line}: the weight {quoted(weight)} is not a whole number.")
    item = plain(text)
    # The Mod takes a weight of 0 as 1, and an item may be only a picture.
    return Row(item.text or BLANK, weight=share or 1, links=[*dict.fromkeys(item.tables)])


def _unescaped(field: str) -> str:
    field = field.strip().removesuffix("<br>").replace("[TABLEEXPORT:ESCAPE]", " --")
    field = re.sub(r"<%%([3-9][0-9]|1[0-2][0-9])%%>", lambda code: chr(int(code[1])), field)
    return field.replace("<%%-%%>", "--").strip()
