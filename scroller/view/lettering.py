"""Words in the game's one typeface, as sprites: white, over a soft shadow that keeps them legible."""

from __future__ import annotations

import math
from functools import partial
from pathlib import Path

import cairo
import font_fredoka_one
import pygame

from scroller.art.brush import Brush
from scroller.art.colour import WHITE
from scroller.view.painters.pixels import as_cairo
from scroller.view.sprites import Sketch, is_outlining, sketch

_FONT = Path(font_fredoka_one.__file__).parent / "files" / "FredokaOne-Regular.ttf"
_SHADOW = (24, 12, 36)
_RING = [math.tau * step / 8 for step in range(8)]


class Lettering:
    def __init__(self, pixels: float) -> None:
        pygame.font.init()
        self._font = pygame.font.Font(_FONT, max(round(pixels), 9))
        self._blur = max(round(pixels / 9), 1)

    def width(self, text: str) -> int:
        return self._font.size(text)[0]

    def sketch(self, text: str, align: float = 0.0) -> Sketch:
        """Anchored on the baseline, `align` of the way along."""
        if is_outlining():
            return sketch(partial(self._outline, text, align), 1)
        pad, (width, height) = 2 * self._blur, self._font.size(text)
        shadow = pygame.Surface((width + 2 * pad, height + 2 * pad), pygame.SRCALPHA)
        shadow.fill((*_SHADOW, 0))
        shadow.blit(self._font.render(text, True, (*_SHADOW, 110)), (pad, pad + self._blur // 2))
        words = pygame.transform.box_blur(shadow, self._blur)
        words.blit(self._font.render(text, True, "white"), (pad, pad))
        words = words.premul_alpha()
        record = cairo.ImageSurface(cairo.FORMAT_ARGB32, *words.get_size())
        context = cairo.Context(record)
        context.set_source_surface(as_cairo(words))
        context.paint()
        left, top = -pad - round(width * align), -pad - self._font.get_ascent()
        record.set_device_offset(-left, -top)
        return record, left, top, *words.get_size()

    def _outline(self, text: str, align: float, brush: Brush) -> None:
        """The typeface's own curves. Faint copies in a ring stand in for the shadow's blur."""
        from scroller.view.painters.vector_glyphs import add_glyph

        left, size, reach = -round(self.width(text) * align), self._font.point_size, self._blur * 0.6
        shadow = (_SHADOW[0] / 255, _SHADOW[1] / 255, _SHADOW[2] / 255, 0.075)
        ring = [(reach * math.cos(turn), reach * math.sin(turn) - self._blur / 2) for turn in _RING]
        for x, y, colour in (*((x, y, shadow) for x, y in ring), (0, 0, WHITE)):
            for end, letter in enumerate(text, 1):
                with brush.at(left + x + self.width(text[:end]) - self.width(letter), y, size):
                    add_glyph(brush, _FONT, letter)
            brush.fill(colour)
