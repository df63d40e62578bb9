"""Words in the game's one typeface, as sprites: white, over a soft shadow that keeps them legible."""

from __future__ import annotations

from pathlib import Path

import cairo
import font_fredoka_one
import pygame

from scroller.view.painters.pixels import as_cairo
from scroller.view.sprites import Sketch

_FONT = Path(font_fredoka_one.__file__).parent / "files" / "FredokaOne-Regular.ttf"
_SHADOW = (24, 12, 36)


class Lettering:
    def __init__(self, pixels: float) -> None:
        pygame.font.init()
        self._font = pygame.font.Font(_FONT, max(round(pixels), 9))
        self._blur = max(round(pixels / 9), 1)

    def width(self, text: str) -> int:
        return self._font.size(text)[0]

    def sketch(self, text: str, align: float = 0.0) -> Sketch:
        """Anchored on the baseline, `align` of the way along."""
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
