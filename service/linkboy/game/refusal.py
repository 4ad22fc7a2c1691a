"""How the game says no."""

from linkboy.game.codes import Code


class Refusal(Exception):
    """The rules or the state refuse a command. `detail` says what to do instead."""

    def __init__(self, code: Code, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail


class AgainstTheRules(Refusal):
    """The referee may overrule this one. That waives the `others` too."""

    def __init__(self, code: Code, detail: str, *others: Code) -> None:
        super().__init__(code, detail)
        self.waivable = [code, *others]


class Forbidden(Refusal):
    """This token may not ask for that, whatever the state of the game."""

    def __init__(self, detail: str) -> None:
        super().__init__(Code.FORBIDDEN, detail)


def no_such(code: Code, id: str) -> Refusal:
    """The one answer for an id that is wrong and for one that is hidden."""
    kind = code.removeprefix("unknown").lower()
    return Refusal(code, f"There is no {kind} with the id '{id}'.")


def check_limit(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise Refusal(Code.LIMIT_EXCEEDED, f"The limit is {limit:,} {things}.")
