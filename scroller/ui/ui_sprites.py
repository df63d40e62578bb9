"""Sprites for the interface at one window size. Lengths are view metres, so all scales with the window."""

from __future__ import annotations

import math
from functools import lru_cache, partial

from scroller.art.brush import Brush
from scroller.render.lettering import Lettering
from scroller.render.sprites import Sprite, pack, sketch
from scroller.render.viewport import Viewport
from scroller.theme.livery import Picture
from scroller.ui.edged_text import edged_text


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
    return pack([lettering.sketch(words, align, room)])[0]


def _edged(words: str, pixels: float, align: float, room: float) -> Sprite:
    return pack([edged_text(words, pixels, align, room)])[0]


class UiSprites:
    """Everything is white, to be tinted, and is kept while it is in use."""

    def __init__(self, viewport: Viewport) -> None:
        self.viewport, self.unit = viewport, viewport.unit
        self._lettering, self._text = lru_cache(32)(Lettering), lru_cache(160)(_text)
        self._edged = lru_cache(80)(_edged)
        self._box, self._icon = lru_cache(40)(_box), lru_cache(32)(_icon)

    def text(self, words: str, size: float, align: float = 0.0, room: float = math.inf) -> Sprite:
        """Anchored on the baseline, `align` of the way along.

        It is narrowed to fit `room`, since letters stop shrinking in a small window.
        """
        return self._text(self._lettering(size * self.unit), words, align, room * self.unit)

    def edged(self, words: str, size: float, align: float = 0.0, room: float = math.inf) -> Sprite:
        """As `text`, but with a dark edge, for words that have no panel behind them."""
        return self._edged(words, size * self.unit, align, room * self.unit)

    def width(self, words: str, size: float) -> float:
        return self._lettering(size * self.unit).width(words) / self.unit

    def box(self, width: float, height: float, radius: float) -> Sprite:
        """Anchored in the middle."""
        return self._box(self.unit, width, height, radius)

    def icon(self, picture: Picture, size: float = 1.0) -> Sprite:
        return self._icon(picture, size * self.unit)
