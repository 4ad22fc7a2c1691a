"""How much a game's log may hold, and who may fill it.

The players stop first, and each of their tokens has a share for the day, so nothing that they send
can leave the referee without room. An export of the fullest game must still fit in an import.
"""

from linkboy.game.codes import Code
from linkboy.game.packed_log import PackedLog
from linkboy.game.play import Role
from linkboy.game.refusal import Refusal
from linkboy.game.remedies import Remedy
from linkboy.sessions.grants import Grant

PLAYERS_BYTES = 128 << 20
RESERVE_BYTES = 32 << 20
TOKEN_BYTES_A_DAY = 32 << 20
ENTRY_OVERHEAD = 128  # so that many tiny entries count for something


def weight(events: bytes) -> int:
    return len(events) + ENTRY_OVERHEAD


def weight_at_start(log: PackedLog) -> int:
    """An imported log gets a new reserve, so that the copy of a full game can be played."""
    return max(0, log.size + len(log) * ENTRY_OVERHEAD - RESERVE_BYTES)


def is_full(log_bytes: int) -> bool:
    return log_bytes >= PLAYERS_BYTES + RESERVE_BYTES


def check(log_bytes: int, grant: Grant, now_ms: int) -> None:
    """Refuses a command by this token if there is no room for it."""
    if grant.viewer.role is Role.REFEREE:
        if is_full(log_bytes):
            raise _no_room(
                f"The log is full, at {PLAYERS_BYTES + RESERVE_BYTES >> 20} MiB. Export the game "
                "to keep its log, and then trim it to make room.",
                "trimLog",
            )
    elif log_bytes >= PLAYERS_BYTES:
        raise _no_room(
            f"The log has no more room for players, at {PLAYERS_BYTES >> 20} MiB. Ask the referee "
            "to export the game, and then to trim the log."
        )
    elif grant.logged_today(now_ms) >= TOKEN_BYTES_A_DAY:
        raise _no_room(
            f"A player's token may add {TOKEN_BYTES_A_DAY >> 20} MiB to the log in a day. "
            "Ask the referee to replace it."
        )


def _no_room(detail: str, remedy: Remedy | None = None) -> Refusal:
    return Refusal(Code.LIMIT_EXCEEDED, detail, remedy=remedy)
