"""Distance and speed."""

from __future__ import annotations

from scroller.view.drawlist import UNTINTED, Command, Stamps
from scroller.view.lettering import Lettering
from scroller.view.sprites import flipbook
from scroller.view.viewport import Viewport

MARGIN = 0.75
"""In view metres, like all the interface's lengths, so that it is sized by the window's height."""
_GLYPHS = "0123456789-"
_UNIT = len(_GLYPHS)


class Counter:
    """A whole number and its unit. Digits share one width, so that the number does not jitter."""

    def __init__(self, unit_name: str, pixels: float, x: float, y: float) -> None:
        digits, self._x, self._y = Lettering(pixels), round(x), round(y)
        self._pitch = round(digits.width("0") * 1.02)
        sketches = [digits.sketch(glyph, 0.5) for glyph in _GLYPHS]
        self._book = flipbook([*sketches, Lettering(pixels * 0.62).sketch(unit_name)])
        self._value: int | None = None

    def stamps(self, value: int) -> Stamps:
        if value != self._value:
            x, marks = self._x, []
            for glyph in f"{value:,}":
                if glyph != ",":
                    marks.append((_GLYPHS.index(glyph), x + self._pitch // 2, self._y))
                x += self._pitch // 3 if glyph == "," else self._pitch
            marks.append((_UNIT, x + self._pitch // 3, self._y))
            self._value, self._stamps = value, Stamps(self._book, UNTINTED, marks)
        return self._stamps


class Hud:
    def __init__(self, viewport: Viewport) -> None:
        unit = viewport.unit
        self._distance = Counter("m", unit * 1.05, unit * MARGIN, unit * (MARGIN + 0.78))
        self._speed = Counter("km/h", unit * 0.62, unit * (MARGIN + 0.03), unit * (MARGIN + 1.62))

    def gauges(self, out: list[Command], metres: float, speed: float) -> None:
        out += self._distance.stamps(int(metres)), self._speed.stamps(round(abs(speed) * 3.6))
