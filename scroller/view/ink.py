"""Sprites for the interface at one window size. Lengths are view metres, so all scales with the window."""

from __future__ import annotations

import math
from functools import lru_cache, partial

import cairo

from scroller.art.brush import Brush
from scroller.theme.livery import Picture
from scroller.view.lettering import Lettering
from scroller.view.sprites import Sketch, Sprite, pack, sketch
from scroller.view.viewport import Viewport


def rounded_box(width: float, height: float, radius: float, brush: Brush) -> None:
    """Centred on (0, 0), and left unfilled."""
    x, y = width / 2 - radius, height / 2 - radius
    brush.rectangle(-width / 2, -y, width, 2 * y)
    brush.rectangle(-x, -height / 2, 2 * x, height)
    for corner in ((x, y), (-x, y), (x, -y), (-x, -y)):
        brush.circle(*corner, radius)


def _white_box(width: float, height: float, radius: float, brush: Brush) -> None:
    rounded_box(width, height, radius, brush)
    brush.fill("#ffffff")


def _box(unit: float, width: float, height: float, radius: float) -> Sprite:
    return _icon(partial(_white_box, width, height, radius), unit)


def _icon(picture: Picture, pixels: float) -> Sprite:
    return pack([sketch(picture, pixels)])[0]


def _text(lettering: Lettering, words: str, align: float, room: float) -> Sprite:
    drawn, width = lettering.sketch(words, align), lettering.width(words)
    return pack([_narrowed(drawn, room / width) if width > room > 0 else drawn])[0]


def _narrowed(drawn: Sketch, share: float) -> Sketch:
    source, left, top, width, height = drawn
    if not isinstance(source, cairo.Surface):
        return drawn
    left, width = math.floor(left * share), math.ceil(width * share) + 1
    narrow = cairo.ImageSurface(cairo.FORMAT_ARGB32, width, height)
    narrow.set_device_offset(-left, -top)
    context = cairo.Context(narrow)
    context.scale(share, 1)
    context.set_source_surface(source)
    context.paint()
    return narrow, left, top, width, height


class Ink:
    """Everything is white, to be tinted, and is kept while it is in use."""

    def __init__(self, viewport: Viewport) -> None:
        self.viewport, self.unit = viewport, viewport.unit
        self._lettering, self._text = lru_cache(32)(Lettering), lru_cache(160)(_text)
        self._box, self._icon = lru_cache(40)(_box), lru_cache(32)(_icon)

    def text(self, words: str, size: float, align: float = 0.0, room: float = math.inf) -> Sprite:
        """Anchored on the baseline, `align` of the way along.

        It is narrowed to fit `room`, since letters stop shrinking in a small window.
        """
        return self._text(self._lettering(size * self.unit), _printable(words), align, room * self.unit)

    def width(self, words: str, size: float) -> float:
        return self._lettering(size * self.unit).width(_printable(words)) / self.unit

    def box(self, width: float, height: float, radius: float) -> Sprite:
        """Anchored in the middle."""
        return self._box(self.unit, width, height, radius)

    def icon(self, picture: Picture, size: float = 1.0) -> Sprite:
        return self._icon(picture, size * self.unit)


def _printable(words: str) -> str:
    """Names come from themes and replays, and the font refuses some characters outright."""
    return words if words.isprintable() else "".join(each if each.isprintable() else " " for each in words)
