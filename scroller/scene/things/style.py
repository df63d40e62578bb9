"""The look shared by all that can be hit or collected. Scenery has no outlines, so an outline means play."""

from __future__ import annotations

import math

import cairo

from scroller.art.brush import Brush
from scroller.art.colour import ColourLike, mix, rgba, with_opacity

INK, CREAM = "#24122f", "#fff8e8"
GOLD, AMBER, RED = "#ffd43c", "#f59218", "#f5333f"
CYAN, BLUE, LIME, PINK, VIOLET = "#6ef0ff", "#2f8cf0", "#b4f53c", "#ff4fa8", "#8a56e8"
STEEL = "#c9d3ea"


def outline(brush: Brush, width: float, colour: ColourLike = INK) -> None:
    """Draw a line round the shapes added so far, and keep them to be filled over its inner half."""
    context = brush.context
    context.set_source_rgba(*rgba(colour))
    context.set_line_width(2 * width)
    context.set_line_join(cairo.LINE_JOIN_ROUND)
    context.stroke_preserve()


def solid(brush: Brush, colour: ColourLike, width: float, top: float = 1, bottom: float = -1) -> None:
    """Outline the shapes and fill them, lit from above."""
    outline(brush, width)
    brush.fill_linear((0, top), (0, bottom), mix(colour, CREAM, 0.3), colour, mix(colour, INK, 0.28))


def ring(brush: Brush, radius: float, width: float, colour: ColourLike, squash: float = 1) -> None:
    brush.ellipse(0, 0, radius, radius * squash)
    outline(brush, width / 2, colour)
    brush.context.new_path()


def glow(brush: Brush, x: float, y: float, radius: float, colour: ColourLike, strength: float = 0.7) -> None:
    brush.circle(x, y, radius)
    brush.fill_radial((x, y), radius, *(with_opacity(colour, strength * s) for s in (1, 0.8, 0.3, 0)))


def star(brush: Brush, outer: float, inner: float, points: int = 5) -> None:
    """Centred on (0, 0), and left unfilled."""
    corners = [((outer, inner)[index % 2], math.pi * index / points) for index in range(2 * points)]
    brush.polygon([(radius * math.sin(turn), radius * math.cos(turn)) for radius, turn in corners])


def box(brush: Brush, left: float, bottom: float, right: float, top: float, roundness: float = 0.25) -> None:
    brush.blob([(left, bottom), (right, bottom), (right, top), (left, top)], roundness)
