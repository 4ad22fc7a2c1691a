"""The ways in which a call fails."""

from .generated.models import Problem, SuppliedRoll


class LinkboyError(Exception):
    def __init__(self, *args: object) -> None:
        super().__init__(*args)
        self.rolls: list[SuppliedRoll] = []
        """Under `with_dice`, the faces so far. Give them as `rolls` to go on from there."""


class Refusal(LinkboyError):
    """Linkboy said no. Branch on `code`, and show `detail`."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem
        self.status = problem.status
        self.code = problem.code
        self.detail = problem.detail
        self.errors = problem.errors
        self.overrulable = problem.overrulable
        """The referee may send the command again with `overrule`."""
        self.remedy = problem.remedy
        """The operation that would help, such as `forceDoor`, if this token may call it."""
        self.roll = problem.roll
        """With `rollNeeded`, the roll to make."""

    def __str__(self) -> str:
        return self.detail


class Unreachable(LinkboyError):
    """No sure answer came. A command may have landed: send it again with `idempotency_key`."""

    def __init__(self, reason: str, idempotency_key: str | None = None) -> None:
        super().__init__(reason)
        self.idempotency_key = idempotency_key


class WrongFaces(LinkboyError):
    """The callback of `with_dice` kept giving faces that do not fit the roll. Nothing changed."""
