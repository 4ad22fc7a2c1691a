"""Divides corridor cells into areas that are pleasant to walk.

Secret doors play no part in this: a corridor that changed area beside one would give it away.
"""

from collections.abc import Iterator

from linkboy.game.specs.dungeon import AreaKind
from linkboy.importers.maps.grid import Cell, beside, patches, step
from linkboy.importers.maps.plan import Place, Plan

SHORT = 9  # cells: stretches and junctions this small are one area together
SLIVER = 2  # cells: a piece this small is never an area by itself


def corridor_places(plan: Plan) -> Iterator[Place]:
    """Also gives each cave the nooks along its edge."""
    placed = {cell: place for place in plan.places for cell in place.cells}
    ways = plan.corridors | placed.keys()
    ways |= {cell for cell, doorway in plan.doorways.items() if not doorway.secret}
    for network in patches(plan.corridors):
        touched = {placed[near] for cell in network for near in beside(cell) if near in placed}
        small = len(network) <= (SHORT if len(touched) == 1 else SLIVER)
        if small and {place.kind for place in touched} == {AreaKind.CAVE}:
            min(touched, key=lambda place: place.cells[0]).cells += network
        elif len(network) <= SHORT:
            yield Place(network, AreaKind.CORRIDOR)
        else:
            yield from (Place(cells, AreaKind.CORRIDOR) for cells in _divide(set(network), ways))


def _divide(network: set[Cell], ways: set[Cell]) -> list[list[Cell]]:
    """Cuts at every fork, however the corridor bends between, then rejoins the small pieces."""
    forks = {cell for cell in network if len(ways.intersection(beside(cell))) > 2}
    forks |= _broad(network)
    pieces = sorted([*patches(forks), *patches(network - forks)])
    piece_at = {cell: piece for piece in pieces for cell in piece}
    for piece in sorted(pieces, key=len):
        if len(piece) >= SHORT:
            continue
        nearby = (piece_at[near] for cell in piece for near in beside(cell) if near in network)
        other = min((other for other in nearby if other is not piece), key=len, default=None)
        if other and (len(other) + len(piece) <= SHORT or len(piece) <= SLIVER):
            other += piece
            piece_at.update(dict.fromkeys(piece, other))
            piece.clear()
    return [piece for piece in pieces if piece]


def _broad(network: set[Cell]) -> set[Cell]:
    """The cells of tunnels that are more than one cell wide."""
    squares = (
        (cell, step(cell, (1, 0)), step(cell, (0, 1)), step(cell, (1, 1))) for cell in network
    )
    return {cell for square in squares if network.issuperset(square) for cell in square}
