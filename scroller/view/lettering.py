"""Words as sprites: white, over a soft shadow that keeps them legible."""

from __future__ import annotations

import math
from functools import partial

import cairo
import pygame

from scroller.art.brush import Brush
from scroller.art.colour import WHITE
from scroller.view.painters.pixels import as_cairo, as_pygame
from scroller.view.sprites import Sketch, is_outlining, sketch
from scroller.view.typefaces import EM, Line, lay_out

SMALLEST_PIXELS = 9
"""Letters are never smaller, however small the window."""
_SHADOW = (24 / 255, 12 / 255, 36 / 255)
_SHADOW_OPACITY = 0.43
_RING = [math.tau * step / 8 for step in range(8)]
_RING_OPACITY = 0.075


class Lettering:
    def __init__(self, pixels: float) -> None:
        self._scale = max(round(pixels), SMALLEST_PIXELS) / EM
        self._blur = max(round(pixels / 9), 1)

    def width(self, text: str) -> int:
        return round(lay_out(text).width * self._scale)

    def sketch(self, text: str, align: float = 0.0, room: float = math.inf) -> Sketch:
        """Anchored on the baseline, `align` of the way along, and narrowed if it is wider than `room`."""
        width = self.width(text)
        share = room / width if width > room > 0 else 1.0
        placing = cairo.Matrix(xx=self._scale * share, yy=self._scale, x0=-round(width * share * align))
        if is_outlining():
            return sketch(partial(self._paint_with_ring, lay_out(text), placing), 1)
        return self._paint_with_blur(lay_out(text), placing)

    def _paint_with_blur(self, line: Line, placing: cairo.Matrix) -> Sketch:
        letters, left, top = _coverage(line, placing, margin=2 * self._blur)
        size = letters.get_width(), letters.get_height()
        sharp_shadow = cairo.ImageSurface(cairo.FORMAT_ARGB32, *size)
        context = cairo.Context(sharp_shadow)
        context.set_source_rgba(*_SHADOW, _SHADOW_OPACITY)
        context.mask_surface(letters, 0, self._blur // 2)
        picture = as_cairo(pygame.transform.box_blur(as_pygame(sharp_shadow), self._blur))
        context = cairo.Context(picture)
        context.set_source_rgba(*WHITE)
        context.mask_surface(letters)
        picture.set_device_offset(-left, -top)
        return picture, left, top, *size

    def _paint_with_ring(self, line: Line, placing: cairo.Matrix, brush: Brush) -> None:
        """A vector picture has no blur, so its shadow is a ring of faint copies."""

        def add_letters(x: float, y: float) -> None:
            with brush.at(x, y):
                brush.context.transform(placing)
                line.add_to(brush.context)

        reach = self._blur * 0.6
        for turn in _RING:
            add_letters(reach * math.cos(turn), reach * math.sin(turn) - self._blur / 2)
            brush.fill((*_SHADOW, _RING_OPACITY))
        add_letters(0, 0)
        brush.fill(WHITE)


def _coverage(line: Line, placing: cairo.Matrix, margin: int) -> tuple[cairo.ImageSurface, int, int]:
    """The letters as a mask, and its left and top, measured from the anchor."""
    context: cairo.Context[cairo.Surface] = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
    context.scale(1, -1)
    context.transform(placing)
    line.add_to(context)
    context.identity_matrix()
    path, extents = context.copy_path(), context.path_extents()
    left, top = (math.floor(edge) - margin for edge in extents[:2])
    right, bottom = (math.ceil(edge) + margin for edge in extents[2:])
    mask = cairo.ImageSurface(cairo.FORMAT_A8, right - left, bottom - top)
    context = cairo.Context(mask)
    context.translate(-left, -top)
    context.append_path(path)
    context.fill()
    return mask, left, top
