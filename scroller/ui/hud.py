"""Distance and speed."""

from __future__ import annotations

from scroller.render.drawlist import UNTINTED, Command, Stamps, Tint
from scroller.render.lettering import Lettering
from scroller.render.sprites import Sketch, flipbook
from scroller.render.viewport import Viewport
from scroller.ui.edged_text import edged_text

MARGIN = 0.75
"""In view metres, like all the interface's lengths, so that it is sized by the window's height."""
_GLYPHS = "0123456789-+\N{MULTIPLICATION SIGN}"
_UNIT = len(_GLYPHS)


class Digits:
    """Numbers as stamps. Digits share one width, so that none jitters; a comma is a thin space."""

    def __init__(self, pixels: float, *more: Sketch) -> None:
        self.pitch = round(Lettering(pixels).width("0") * 1.02) + 1  # so that no edge covers a neighbour
        self.book = flipbook([*(edged_text(glyph, pixels, 0.5) for glyph in _GLYPHS), *more])

    def width(self, number: str) -> int:
        return self.pitch * len(number) - (self.pitch - self.pitch // 3) * number.count(",")

    def marks(self, number: str, x: float, y: float, align: float = 0.0) -> list[tuple[int, float, float]]:
        """(x, y) is on the baseline, `align` of the way along."""
        x, pitch = round(x - self.width(number) * align), self.pitch
        marks: list[tuple[int, float, float]] = []
        for glyph in number:
            if glyph != ",":
                marks.append((_GLYPHS.index(glyph), x + pitch // 2, y))
            x += pitch // 3 if glyph == "," else pitch
        return marks


class Counter:
    """A whole number and its unit."""

    def __init__(self, unit_name: str, pixels: float, x: float, y: float) -> None:
        self._digits = Digits(pixels, edged_text(unit_name, pixels * 0.62))
        self._x, self._y = round(x), round(y)
        self._shown: tuple[int, Tint] | None = None

    def stamps(self, value: int, colour: Tint = UNTINTED) -> Stamps:
        if (value, colour) != self._shown:
            digits, number = self._digits, f"{value:,}"
            marks = digits.marks(number, self._x, self._y)
            marks.append((_UNIT, self._x + digits.width(number) + digits.pitch // 3, self._y))
            self._shown, self._stamps = (value, colour), Stamps(digits.book, colour, marks)
        return self._stamps


class Hud:
    def __init__(self, viewport: Viewport) -> None:
        unit = viewport.unit
        self._distance = Counter("m", unit * 1.05, unit * MARGIN, unit * (MARGIN + 0.78))
        self._speed = Counter("km/h", unit * 0.62, unit * (MARGIN + 0.03), unit * (MARGIN + 1.62))

    def gauges(self, out: list[Command], metres: float, speed: float, colour: Tint = UNTINTED) -> None:
        """`colour` is the distance's."""
        out += self._distance.stamps(int(metres), colour), self._speed.stamps(round(abs(speed) * 3.6))
