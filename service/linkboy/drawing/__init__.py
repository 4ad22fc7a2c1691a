"""Draws a map as SVG, from one viewer's views and nothing else."""

from linkboy.drawing.svg import draw

__all__ = ["draw"]
