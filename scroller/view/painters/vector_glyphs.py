"""Letters as outlines, so that a vector picture needs no font."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from fontTools.pens.cairoPen import CairoPen
from fontTools.ttLib import TTFont

from scroller.art.pen import Pen

_load = cache(TTFont)


def add_glyph(pen: Pen, font_file: Path, letter: str) -> None:
    """One em high, with the start of its baseline at (0, 0)."""
    font = _load(font_file)
    glyphs = font.getGlyphSet()
    with pen.at(0, 0, 1 / font["head"].unitsPerEm):
        glyphs[font.getBestCmap().get(ord(letter), ".notdef")].draw(CairoPen(glyphs, pen.context))
