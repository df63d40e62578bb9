"""Times as stamps, so that a running clock makes no sprite."""

from __future__ import annotations

from scroller.render.drawlist import Stamps, Tint
from scroller.render.lettering import Lettering
from scroller.render.sprites import flipbook
from scroller.ui.edged_text import edged_text

_GLYPHS, _NARROW = "0123456789+-:.", ":."


class TimeFigures:
    def __init__(self, pixels: float) -> None:
        pitch = round(Lettering(pixels).width("0") * 1.02) + 1  # one for every digit, so that none jitters
        self._widths = {glyph: round(pitch * 0.5) if glyph in _NARROW else pitch for glyph in _GLYPHS}
        self._book = flipbook([edged_text(glyph, pixels, 0.5) for glyph in _GLYPHS])

    def width(self, time: str) -> int:
        return sum(self._widths[glyph] for glyph in time)

    def stamps(self, time: str, middle: float, baseline: float, colour: Tint) -> Stamps:
        x, marks = round(middle - self.width(time) / 2), []
        for glyph in time:
            marks.append((_GLYPHS.index(glyph), x + self._widths[glyph] // 2, round(baseline)))
            x += self._widths[glyph]
        return Stamps(self._book, colour, marks)
