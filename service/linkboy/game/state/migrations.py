"""Brings the records of an earlier format up to today's. See docs/extending.md.

Stored games and exports both come through `upgrade`, which also reaches the copies of records
that undo steps keep. A migration sees plain JSON, because today's classes may not fit it.
"""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from linkboy.game.state.records import kind_of

Json = dict[str, Any]
Migration = Callable[[Json], None]
"""Changes one record in place. Like all stored state, what it writes leaves defaults out."""


def _game_to_format_2(game: Json) -> None:
    _gather_last_door(game)
    _set_unfinished_rests_apart(game)
    _keep_the_last_step(game)


def _gather_last_door(game: Json) -> None:
    for party in game.get("parties", {}).values():
        exit_id = party.pop("lastDoorId", None)
        at_door, came_by_door = party.pop("atDoor", False), party.pop("cameByDoor", False)
        if exit_id:
            door = {"exitId": exit_id}
            if came_by_door or not at_door:
                door["since"] = "cameThrough" if came_by_door else "movedOn"
            members = [
                c for c in game.get("characters", {}).values() if c["partyId"] == party["id"]
            ]
            party["lastDoors"] = {each.get("areaId", ""): door for each in members or [{}]}


def _set_unfinished_rests_apart(game: Json) -> None:
    for each in game.get("characters", {}).values():
        if "unfinished" in each and each["unfinished"]["name"].startswith("rest "):
            each["unfinishedRest"] = each.pop("unfinished")


def _keep_the_last_step(game: Json) -> None:
    """Who took each step was not recorded. This keeps the players from crowding out the latest."""
    if position := game["history"].get("position"):
        game["history"]["refereesLast"] = position


def _mark_lair(area: Json) -> None:
    if area.get("creatures"):
        area["lair"] = True


def _name_off_map_door(exit: Json) -> None:
    if not exit.get("between"):
        party_id, _, label = exit["id"].partition("/")
        exit["offMap"] = {"partyId": party_id} | ({"label": label} if label else {})


def _make_room_for_headlines(step: Json) -> None:
    if heard_by := step.pop("heardBy"):
        step["headlines"] = dict.fromkeys(heard_by, "")


# For each format, what turns each kind of record of the format before into it.
MIGRATIONS: dict[int, dict[str, Migration]] = {
    2: {
        "game": _game_to_format_2,
        "area": _mark_lair,
        "exit": _name_off_map_door,
        "step": _make_room_for_headlines,
    },
}
FORMAT = max(MIGRATIONS)


def upgrade(records: Mapping[str, bytes | None], stored_format: int) -> dict[str, bytes]:
    """The records that must change to be in today's format, as they then are."""
    due = [MIGRATIONS[number] for number in sorted(MIGRATIONS) if number > stored_format]
    if not due:
        return {}
    kinds = {"step", *(kind for migrations in due for kind in migrations)}
    changed = {}
    for key, stored in records.items():
        if stored and kind_of(key) in kinds:
            record = msgspec.json.decode(stored)
            for migrations in due:
                _migrate(key, record, migrations)
            if (upgraded := msgspec.json.encode(record)) != stored:
                changed[key] = upgraded
    return changed


def _migrate(key: str, record: Json, migrations: Mapping[str, Migration]) -> None:
    if migration := migrations.get(kind_of(key)):
        migration(record)
    if kind_of(key) == "step":
        for kept_key, kept in (*record["before"].items(), *record.get("after", {}).items()):
            if kept is not None:
                _migrate(kept_key, kept, migrations)
