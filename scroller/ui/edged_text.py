"""White words with a dark edge, which can be read against the sun or a white cloud."""

from __future__ import annotations

import math

import cairo

from scroller.art.brush import Brush
from scroller.art.colour import WHITE
from scroller.render.lettering import SMALLEST_PIXELS
from scroller.render.sprites import Sketch, sketch
from scroller.render.typefaces import EM, lay_out

_EDGE = (0.1, 0.05, 0.16, 0.86)
_DROP = 0.035
"""How much lower than the letters their edge is, as a share of their size. It then reads as a shadow."""


def edged_text(words: str, pixels: float, align: float = 0.0, room: float = math.inf) -> Sketch:
    """Anchored on the baseline, `align` of the way along, and narrowed if it is wider than `room` pixels."""
    line, scale = lay_out(words), max(round(pixels), SMALLEST_PIXELS) / EM
    across = min(scale, room / line.width) if line.width else scale

    def add_letters(brush: Brush, drop: float) -> None:
        with brush.at(-round(line.width * across * align), -drop):
            brush.context.scale(across, scale)
            line.add_to(brush.context)

    def picture(brush: Brush) -> None:
        context = brush.context
        add_letters(brush, pixels * _DROP)
        context.set_source_rgba(*_EDGE)
        context.set_line_width(1.6 + pixels * 0.1)
        context.set_line_join(cairo.LINE_JOIN_ROUND)
        context.stroke()
        add_letters(brush, 0)
        brush.fill(WHITE)

    return sketch(picture, 1)
