"""White words with a dark edge, which can be read against the sun or a white cloud."""

from __future__ import annotations

import math

import cairo

from scroller.art.brush import Brush
from scroller.art.colour import WHITE
from scroller.render.lettering import SMALLEST_PIXELS
from scroller.render.sprites import Sketch, is_outlining, sketch
from scroller.render.typefaces import EM, lay_out

_EDGE = (0.1, 0.05, 0.16, 0.86)
_DROP = 0.035
"""How much lower than the letters their edge is, as a share of their size. It then reads as a shadow."""
_RING = [math.tau * step / 12 for step in range(12)]


def edged_text(words: str, pixels: float, align: float = 0.0, room: float = math.inf) -> Sketch:
    """Anchored on the baseline, `align` of the way along, and narrowed if it is wider than `room` pixels."""
    line, scale = lay_out(words), max(round(pixels), SMALLEST_PIXELS) / EM
    across = min(scale, room / line.width) if line.width else scale

    def add_letters(brush: Brush, x: float, y: float) -> None:
        with brush.at(x - round(line.width * across * align), y):
            brush.context.scale(across, scale)
            line.add_to(brush.context)

    reach, drop = 0.8 + pixels * 0.05, pixels * _DROP
    fills_only = is_outlining()

    def picture(brush: Brush) -> None:
        if fills_only:  # the vector painter keeps no stroke, so a ring of copies stands in for it
            for turn in _RING:
                add_letters(brush, reach * math.cos(turn), reach * math.sin(turn) - drop)
            brush.fill(_EDGE)
        else:
            add_letters(brush, 0, -drop)
            context = brush.context
            context.set_source_rgba(*_EDGE)
            context.set_line_width(2 * reach)
            context.set_line_join(cairo.LINE_JOIN_ROUND)
            context.stroke()
        add_letters(brush, 0, 0)
        brush.fill(WHITE)

    return sketch(picture, 1)
