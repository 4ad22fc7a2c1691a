"""Catches games up while nobody is calling, so that timers are prompt."""

from linkboy.sessions.service import Sessions


class Worker:
    def __init__(self, sessions: Sessions) -> None:
        raise NotImplementedError

    async def run(self) -> None:
        """Works until it is cancelled. It outlasts a store that is away and a broken game."""

    async def run_once(self) -> int:
        """Catches up every game that is due now, and gives their number."""
        raise NotImplementedError
