"""Distance and speed."""

from __future__ import annotations

from functools import lru_cache

from scroller.render.drawlist import UNTINTED, Command, Stamps, Tint
from scroller.render.lettering import Lettering
from scroller.render.sprites import Flipbook, Sprite, is_outlining, pack
from scroller.render.viewport import Viewport
from scroller.ui import numbers
from scroller.ui.edged_text import edged_text
from scroller.ui.ui_sprites import UiSprites

MARGIN = 0.75
"""In view metres, like all the interface's lengths, so that it is sized by the window's height."""
TOP_LINE, SECOND_LINE = MARGIN + 0.78, MARGIN + 1.62
"""The baselines of the distance and of the speed."""
_NARROW_GLYPHS = ",.:"
_GLYPHS = "0123456789-+/\N{MULTIPLICATION SIGN}" + _NARROW_GLYPHS


@lru_cache(1)
def _enlarged(viewport: Viewport) -> UiSprites:
    return UiSprites(viewport, viewport.unit)


def hud_sprites(ui: UiSprites) -> UiSprites:
    """For what is read at a glance. In portrait they are larger, and the window is only 16 m wide."""
    return _enlarged(ui.viewport) if ui.viewport.is_close else ui


@lru_cache(16)
def _glyphs(pixels: float, unit_names: tuple[str, ...], _outlined: bool) -> list[Sprite]:
    """Painted once for every HUD with digits of this size."""
    glyphs = [edged_text(glyph, pixels, 0.5) for glyph in _GLYPHS]
    return pack([*glyphs, *(edged_text(name, pixels * 0.62) for name in unit_names)])


class Digits:
    """Numbers as stamps. Digits share one width, so that none jitters."""

    def __init__(self, pixels: float, unit_names: tuple[str, ...] = ()) -> None:
        self.pitch = round(Lettering(pixels).width("0") * 1.02) + 1  # so that no edge covers a neighbour
        # A book of its own, since a painter keeps each in one tint.
        self.book = Flipbook(_glyphs(pixels, unit_names, is_outlining()))
        self._widths = {
            glyph: self.pitch // 2 if glyph in _NARROW_GLYPHS else self.pitch for glyph in _GLYPHS
        }

    def width(self, number: str) -> int:
        return sum([self._widths[glyph] for glyph in number])

    def marks(self, number: str, x: float, y: float, align: float = 0.0) -> list[tuple[int, float, float]]:
        """(x, y) is on the baseline, `align` of the way along."""
        x = round(x - self.width(number) * align)
        marks: list[tuple[int, float, float]] = []
        for glyph in number:
            width = self._widths[glyph]
            marks.append((_GLYPHS.index(glyph), x + width // 2, y))
            x += width
        return marks


class Counter:
    """A number, and after it one of `unit_names` in smaller letters."""

    def __init__(self, unit_names: tuple[str, ...], pixels: float, x: float, y: float) -> None:
        self._unit_names = unit_names
        self._digits = Digits(pixels, unit_names)
        self._x, self._y = round(x), round(y)
        self._shown: tuple[str, Tint] | None = None

    def stamps(self, text: str, colour: Tint = UNTINTED) -> Stamps:
        """`text` is as `numbers` writes it."""
        if (text, colour) != self._shown:
            digits, (number, unit_name) = self._digits, text.split()
            marks = digits.marks(number, self._x, self._y)
            after = self._x + digits.width(number) + digits.pitch // 3
            marks.append((len(_GLYPHS) + self._unit_names.index(unit_name), after, self._y))
            self._shown, self._stamps = (text, colour), Stamps(digits.book, colour, marks)
        return self._stamps


class Hud:
    def __init__(self, viewport: Viewport, unit: float | None = None) -> None:
        unit = unit or viewport.unit
        self._distance = Counter(("m", "km"), unit * 1.05, unit * MARGIN, unit * TOP_LINE)
        self._speed = Counter(("km/h",), unit * 0.62, unit * (MARGIN + 0.03), unit * SECOND_LINE)

    def gauges(self, out: list[Command], metres: float, speed: float, colour: Tint = UNTINTED) -> None:
        """`colour` is the distance's."""
        out.append(self._distance.stamps(numbers.distance(int(metres)), colour))
        self.speed(out, speed)

    def speed(self, out: list[Command], speed: float) -> None:
        out.append(self._speed.stamps(numbers.speed(speed)))
