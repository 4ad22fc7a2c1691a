"""How the game says no."""

from collections.abc import Iterator
from contextlib import contextmanager

from linkboy.game.codes import Code
from linkboy.game.remedies import Remedy
from linkboy.game.words import first_few


class Refusal(Exception):
    """The rules or the state refuse a command.

    `detail` is for a person at the table. What only a program needs goes beside it: the procedure
    that would help, and the `field` of the input that is at fault.
    """

    def __init__(self, code: Code, detail: str, *, remedy: Remedy | None = None) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.remedy = remedy


class AgainstTheRules(Refusal):
    """The referee may overrule this one. That waives the `others` too."""

    def __init__(
        self, code: Code, detail: str, *others: Code, remedy: Remedy | None = None
    ) -> None:
        super().__init__(code, detail, remedy=remedy)
        self.waivable = [code, *others]


class Forbidden(Refusal):
    """This token may not ask for that, whatever the state of the game."""

    def __init__(self, detail: str) -> None:
        super().__init__(Code.FORBIDDEN, detail)


class Faults:
    """Gathers the refusals of many parts of one input, to give them all at once."""

    def __init__(self) -> None:
        self._found: list[Refusal] = []

    @contextmanager
    def of(self, kind: str, name: str) -> Iterator[None]:
        """A limit is not gathered: to go on past it could take long."""
        try:
            yield
        except Refusal as refusal:
            if refusal.code is Code.LIMIT_EXCEEDED:
                raise
            part = f"{kind} {name}".strip()
            self._found.append(Refusal(refusal.code, f"{part}: {refusal.detail}"))

    def refuse_if_any(self) -> None:
        """With the code of the first."""
        if self._found:
            details = [each.detail for each in self._found]
            raise Refusal(self._found[0].code, first_few(details, " "))


def no_such(code: Code, id: str) -> Refusal:
    """The one answer for an id that is wrong and for one that is hidden."""
    kind = code.removeprefix("unknown").lower()
    return Refusal(code, f"There is no {kind} with the id '{id}'.")


def check_limit(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise Refusal(Code.LIMIT_EXCEEDED, f"The limit is {limit:,} {things}.")
