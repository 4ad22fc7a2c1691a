"""An area in words, by sight or by touch."""

from typing import Annotated

from linkboy.game import limits
from linkboy.game.events import Event, Shown, about
from linkboy.game.play import Play
from linkboy.game.rules import doors
from linkboy.game.specs.dungeon import AreaKind, Direction, ExitKind
from linkboy.game.state.dungeon import Area, Exit
from linkboy.game.state.knowledge import SeenDoor, SeenTreasure
from linkboy.game.words import listed

USUAL_WIDTH_FEET = 10


class Way(Shown):
    """An exit, from where the party stands."""

    id: str
    kind: ExitKind
    direction: Direction | None
    width_feet: Annotated[int | None, about("Null in the dark.")]
    door: SeenDoor | None


class AreaDescribed(Event, tag="area.described"):
    """What a party sees around it or, in the dark, finds by touch."""

    area_id: str
    name: str | None
    dark: bool
    exits: Annotated[list[Way], about(f"The first {limits.WAYS_TOLD:,}.")]
    treasure: list[SeenTreasure]
    traces: list[str]
    lit: Annotated[bool, about("It has light of its own.")] = False


def tens(feet: int) -> int:
    return max(10, (feet + 5) // 10 * 10)


def describe(
    play: Play, area: Area, exits: list[Exit], treasure: list[SeenTreasure], *, lit: bool
) -> AreaDescribed:
    ways = [
        Way(
            id=exit.id,
            kind=exit.kind,
            direction=exit.direction_from(area.id),
            width_feet=exit.width_feet if lit else None,
            door=doors.appearance(play, exit.door) if exit.door else None,
        )
        for exit in exits
    ]
    return AreaDescribed(
        text=_seen(area, treasure, ways) if lit else _felt(ways),
        area_id=area.id,
        name=area.name if lit else None,
        dark=not lit,
        lit=area.lit and lit,
        exits=ways,
        treasure=list(treasure) if lit else [],
        traces=list(area.traces) if lit else [],
    )


def _seen(area: Area, treasure: list[SeenTreasure], ways: list[Way]) -> str:
    size = ""
    if area.kind is AreaKind.CORRIDOR:
        size += f", {tens(area.length_feet)} feet long" if area.length_feet else ""
        if area.width_feet and area.width_feet != USUAL_WIDTH_FEET:
            size += f", {area.width_feet} feet wide"
    elif area.length_feet and area.width_feet:
        size = f", {tens(area.length_feet)} by {tens(area.width_feet)} feet"
    sentences = [
        f"{area.name}{size}.",
        ("It is dimly lit." if area.dim else "It is lit.") if area.lit else "",
        area.description,
        f"Ways out: {listed(map(_way, ways))}." if ways else "No way out can be seen.",
        f"Here: {listed(map(_pile, treasure))}." if treasure else "",
        *area.traces,
    ]
    return " ".join(filter(None, sentences))


def _pile(pile: SeenTreasure) -> str:
    holds = pile.closed or pile.coins or pile.items or any(pile.supplies.values())
    return pile.name if holds else f"{pile.name} (empty)"


def _felt(ways: list[Way]) -> str:
    return f"It is dark. Groping along the walls finds {listed(map(_way, ways))}."


def _way(way: Way) -> str:
    if way.door:
        what = f"an open {doors.noun(way.door)}" if way.door.open else f"a {doors.noun(way.door)}"
    else:
        what = {"passage": "a passage", "arch": "an arch", "stairs": "stairs"}[way.kind]
    if way.width_feet and way.width_feet != USUAL_WIDTH_FEET:
        what += f" {way.width_feet} feet wide"
    if way.direction in (Direction.UP, Direction.DOWN):
        return f"{what} leading {way.direction}"
    return f"{what} to the {way.direction}" if way.direction else what
