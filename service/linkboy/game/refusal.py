"""How the game says no."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from linkboy.game.codes import Code
from linkboy.game.remedies import Remedy
from linkboy.game.words import FAULTS_TOLD, first_few


class Refusal(Exception):
    """The rules or the state refuse a command.

    `detail` is for a person at the table. What only a program needs goes beside it: the procedure
    that would help, and the `fields` of the input that are at fault.
    """

    def __init__(
        self, code: Code, detail: str, *, remedy: Remedy | None = None, fields: Iterable[str] = ()
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.remedy = remedy
        self.faults = dict.fromkeys(fields, detail)  # what is wrong with each field


class AgainstTheRules(Refusal):
    """The referee may overrule this one. That waives the `others` too."""

    others: Sequence[Code] = ()

    @property
    def waivable(self) -> list[Code]:
        return [self.code, *self.others]


class Forbidden(Refusal):
    """This token may not ask for that, whatever the state of the game."""

    def __init__(self, detail: str, *, fields: Iterable[str] = ()) -> None:
        super().__init__(Code.FORBIDDEN, detail, fields=fields)


class Faults:
    """Gathers the refusals of many parts of one input, to give them all at once."""

    def __init__(self) -> None:
        self._found: list[Refusal] = []

    @contextmanager
    def of(self, kind: str, name: str, path: str = "") -> Iterator[None]:
        """`path` is the part's own field. A limit is not gathered: to go on could take long."""
        try:
            yield
        except Refusal as refusal:
            if refusal.code is Code.LIMIT_EXCEEDED:
                raise
            detail = f"{kind} {name}".strip() + f": {refusal.detail}"
            fields = [*refusal.faults]
            if path:
                fields = [f"{path}.{each}" for each in fields] or [path]
            self._found.append(Refusal(refusal.code, detail, remedy=refusal.remedy, fields=fields))

    def refuse_if_any(self) -> None:
        """With the code and the remedy of the first."""
        if self._found:
            first, details = self._found[0], [each.detail for each in self._found]
            refusal = Refusal(first.code, first_few(details, " "), remedy=first.remedy)
            for each in self._found[:FAULTS_TOLD]:
                refusal.faults |= each.faults
            raise refusal


def no_such(code: Code, id: str) -> Refusal:
    """The one answer for an id that is wrong and for one that is hidden."""
    kind = code.removeprefix("unknown").lower()
    return Refusal(code, f"There is no {kind} with the id '{id}'.")


def check_limit(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise Refusal(Code.LIMIT_EXCEEDED, f"The limit is {limit:,} {things}.")
