"""How the game says no."""


class Refusal(Exception):
    """The rules or the state refuse a command. `detail` says what to do instead."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail


class AgainstTheRules(Refusal):
    """The referee may overrule this one."""


class Forbidden(Refusal):
    """This token may not ask for that, whatever the state of the game."""

    def __init__(self, detail: str) -> None:
        super().__init__("forbidden", detail)


def unknown(kind: str, id: str) -> Refusal:
    """The one answer for an id that is wrong and for one that is hidden."""
    return Refusal(f"unknown{kind.capitalize()}", f"There is no {kind} with the id '{id}'.")


def check_limit(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise Refusal("limitExceeded", f"The limit is {limit:,} {things}.")
