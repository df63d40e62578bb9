"""Sprites for the interface at one window size. Lengths are view metres, so all scales with the window."""

from __future__ import annotations

import math
import re
from functools import cached_property, lru_cache, partial

import cairo

from scroller.art.brush import Brush
from scroller.art.colour import rgba
from scroller.base.maths import smoothstep
from scroller.render.lettering import Lettering
from scroller.render.sprites import Sprite, is_outlining, pack, sketch
from scroller.render.viewport import Viewport
from scroller.theme.livery import Picture
from scroller.ui.edged_text import edged_text

INK = "#170f2b"
"""The dark of every shade and plate."""
SHADE_TILE = 256
"""Pixels along its edge that one piece of a shade covers."""
PORTRAIT_WIDTH, PORTRAIT_HEIGHT = 15.0, 24.0
"""The least room that a menu has in an upright window, in its own metres."""


def rounded_box(width: float, height: float, radius: float, brush: Brush) -> None:
    """Centred on (0, 0), and left unfilled."""
    x, y = width / 2 - radius, height / 2 - radius
    brush.rectangle(-width / 2, -y, width, 2 * y)
    brush.rectangle(-x, -height / 2, 2 * x, height)
    for corner in ((x, y), (-x, y), (x, -y), (-x, -y)):
        brush.circle(*corner, radius)


def rounded_path(context: cairo.Context[cairo.ImageSurface], width: int, height: int, radius: float) -> None:
    """In pixels, from (0, 0)."""
    radius = min(radius, width / 2, height / 2)
    right, bottom = width - radius, height - radius
    context.new_sub_path()
    for quarter, corner in enumerate(((right, bottom), (radius, bottom), (radius, radius), (right, radius))):
        context.arc(*corner, radius, quarter * math.pi / 2, (quarter + 1) * math.pi / 2)
    context.close_path()


def _white_box(width: float, height: float, radius: float, brush: Brush) -> None:
    rounded_box(width, height, radius, brush)
    brush.fill("#ffffff")


def _box(width: int, height: int, radius: float, line: int) -> Sprite:
    """Solid, or only an outline if `line` gives one a width."""
    sheet = cairo.ImageSurface(cairo.FORMAT_ARGB32, width, height)
    context = cairo.Context(sheet)
    rounded_path(context, width, height, radius)
    if line:
        context.translate(line, line)
        rounded_path(context, width - 2 * line, height - 2 * line, max(radius - line, 0))
    context.set_fill_rule(cairo.FILL_RULE_EVEN_ODD)
    context.set_source_rgb(1, 1, 1)
    context.fill()
    return Sprite.whole(sheet, width // 2, height // 2)


def _shade(edge: str, depth: int, opacity: float) -> Sprite:
    upright = edge in ("top", "bottom")
    size = (SHADE_TILE, depth) if upright else (depth, SHADE_TILE)
    sheet = cairo.ImageSurface(cairo.FORMAT_ARGB32, *size)
    start, end = (0, depth) if edge in ("top", "left") else (depth, 0)
    gradient = cairo.LinearGradient(0, start, 0, end) if upright else cairo.LinearGradient(start, 0, end, 0)
    for step in range(17):
        gradient.add_color_stop_rgba(step / 16, *rgba(INK)[:3], opacity * smoothstep(1, 0.1, step / 16))
    context = cairo.Context(sheet)
    context.set_source(gradient)
    context.paint()
    return Sprite.whole(sheet)


def _icon(picture: Picture, pixels: float) -> Sprite:
    return pack([sketch(picture, pixels)])[0]


def _text(lettering: Lettering, words: str, align: float, room: float) -> Sprite:
    return pack([lettering.sketch(words, align, room)])[0]


def _edged(words: str, pixels: float, align: float, room: float) -> Sprite:
    return pack([edged_text(words, pixels, align, room)])[0]


class UiSprites:
    """Everything is white, to be tinted, and is kept while it is in use."""

    def __init__(self, viewport: Viewport, unit: float | None = None) -> None:
        self.viewport, self.unit = viewport, unit or viewport.for_scenery().unit
        self._lettering, self._text = lru_cache(32)(Lettering), lru_cache(320)(_text)
        self._edged = lru_cache(80)(_edged)
        self._box, self._icon = lru_cache(120)(_box), lru_cache(120)(_icon)
        self._shade = lru_cache(16)(_shade)

    @cached_property
    def for_menus(self) -> UiSprites:
        """The same, but larger in an upright window, where menus have a layout of their own."""
        width, height = self.viewport
        if width >= height:
            return self
        return UiSprites(self.viewport, min(width / PORTRAIT_WIDTH, height / PORTRAIT_HEIGHT))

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

    def wrap(self, words: str, size: float, room: float, most_lines: int) -> list[str]:
        """Break words into lines that fit `room`. The last line takes all that is left."""
        lines: list[str] = []
        longest = max(int(room / size * 1.7), 1)  # a longer word, such as a file's path, is broken
        for word in re.findall(rf"\S{{1,{longest}}}", words):
            if lines and (len(lines) == most_lines or self.width(f"{lines[-1]} {word}", size) <= room):
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def box(self, width: float, height: float, radius: float, line: float = 0.0) -> Sprite:
        """Anchored in the middle. With a `line` it is an outline of that width."""
        if is_outlining():
            return _icon(partial(_white_box, width, height, radius), self.unit)
        line_pixels = self.pixels(line) if line else 0
        return self._box(self.pixels(width), self.pixels(height), radius * self.unit, line_pixels)

    def shade(self, edge: str, depth: float, opacity: float) -> Sprite:
        """A piece of a shadow that fades away from an edge, anchored at its top left."""
        return self._shade(edge, self.pixels(depth), opacity)

    def pixels(self, metres: float) -> int:
        return max(round(metres * self.unit), 1)

    def icon(self, picture: Picture, size: float = 1.0) -> Sprite:
        return self._icon(picture, size * self.unit)
