"""Draws a map as SVG, from one viewer's views and nothing else."""

from linkboy.drawing.sheets import sheets
from linkboy.drawing.svg import svg
from linkboy.game.views.map_parts import MapView
from linkboy.game.views.session import SessionView


def draw(map: MapView, session: SessionView) -> str:
    return svg(sheets(map, session))
