"""Words as sprites: white, over a soft shadow that keeps them legible."""

from __future__ import annotations

import math
from functools import lru_cache, partial
from typing import NamedTuple

import cairo
import pygame

from scroller.art.brush import Brush
from scroller.art.colour import WHITE
from scroller.render.pixels import as_cairo, as_pygame
from scroller.render.sprites import Sketch, is_outlining, sketch
from scroller.render.typefaces import EM, Line, Typeface, lay_out, outline

SMALLEST_PIXELS = 9
"""Letters are never smaller, however small the window."""
_STEPS_A_PIXEL = 3
"""How finely a letter is placed along its line."""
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
        letters, left, top, right, bottom = _line_mask(line, placing, margin=2 * self._blur)
        size = right - left, bottom - top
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


class _Mask(NamedTuple):
    """How much of each pixel is covered. The edges are measured from the anchor, with y down."""

    surface: cairo.ImageSurface
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def blank(cls, left: int, top: int, right: int, bottom: int) -> _Mask:
        return cls(cairo.ImageSurface(cairo.FORMAT_A8, right - left, bottom - top), left, top, right, bottom)

    def context(self) -> cairo.Context[cairo.ImageSurface]:
        """A context whose (0, 0) is the anchor."""
        context = cairo.Context(self.surface)
        context.translate(-self.left, -self.top)
        return context


def _line_mask(line: Line, placing: cairo.Matrix, margin: int) -> _Mask:
    placed = []
    left = top = right = bottom = 0
    for glyph in line.glyphs:
        x, y = placing.transform_point(glyph.x, glyph.y)
        column, step = divmod(round(x * _STEPS_A_PIXEL), _STEPS_A_PIXEL)
        row = -round(y)
        mask = _glyph_mask(line.typeface, glyph.number, placing.xx, placing.yy, step / _STEPS_A_PIXEL)
        placed.append((mask.surface, column + mask.left, row + mask.top))
        left, right = min(left, column + mask.left), max(right, column + mask.right)
        top, bottom = min(top, row + mask.top), max(bottom, row + mask.bottom)
    whole = _Mask.blank(left - margin, top - margin, right + margin, bottom + margin)
    context = whole.context()
    for surface, column, row in placed:
        context.mask_surface(surface, column, row)
    return whole


@lru_cache(2048)
def _glyph_mask(typeface: Typeface, number: int, scale_x: float, scale_y: float, shift: float) -> _Mask:
    """One letter's outline, filled. It is kept, since filling is the slowest part of a new line."""
    path, (left, bottom, right, top) = outline(typeface, number)
    mask = _Mask.blank(
        math.floor(left * scale_x + shift),
        math.floor(-top * scale_y),
        math.ceil(right * scale_x + shift),
        math.ceil(-bottom * scale_y),
    )
    context = mask.context()
    context.translate(shift, 0)
    context.scale(scale_x, -scale_y)
    context.append_path(path)
    context.fill()
    return mask
