"""Turns a line of text into a Cairo path, from the outlines of fonts that come with the game."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import cairo
import font_fredoka_one
import fontpkg_noto_sans
import fontpkg_nunito
import uharfbuzz

EM = 1000
"""The size at which outlines and widths are given."""
_MISSING = 0
"""The glyph number that every font gives to a character that it lacks."""
_MARK_WIDTH = 640
_SPACE_OR_CONTROL = re.compile(r"[\s\x00-\x1f\x7f-\x9f]")


class Typeface(NamedTuple):
    file: Path
    weight: int | None = None
    """Of a variable font."""


TYPEFACES = (
    Typeface(Path(font_fredoka_one.FredokaOne)),  # the game's own: western European letters only
    Typeface(fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf", 900),  # most other Latin, and Cyrillic
    Typeface(fontpkg_noto_sans.ROOT / "files" / "NotoSans[wdth,wght].ttf", 800),  # Greek and the rest
)


class Glyph(NamedTuple):
    number: int
    x: int
    y: int


class GlyphOutline(NamedTuple):
    path: cairo.Path
    bounds: tuple[float, float, float, float]
    """Left, bottom, right and top."""


class Line(NamedTuple):
    """Text laid out in one typeface. Its baseline starts at (0, 0), and y is up."""

    typeface: Typeface
    glyphs: tuple[Glyph, ...]
    width: int

    @property
    def missing(self) -> int:
        """How many of its characters show as a mark."""
        return sum(glyph.number == _MISSING for glyph in self.glyphs)

    def add_to(self, context: cairo.Context[cairo.Surface]) -> None:
        """Add the outlines to the context's path."""
        start = context.get_matrix()
        for glyph in self.glyphs:
            context.translate(glyph.x, glyph.y)
            context.append_path(outline(self.typeface, glyph.number).path)
            context.set_matrix(start)


@lru_cache(512)
def lay_out(text: str) -> Line:
    """Lay the text out in the first typeface that has all its letters, or else in the one that has most.

    A line keeps to one typeface, since a single letter from another would stand out in its word.
    """
    text = _SPACE_OR_CONTROL.sub(" ", unicodedata.normalize("NFC", text))
    incomplete = []
    for typeface in TYPEFACES:
        line = _shape(text, typeface)
        if not line.missing:
            return line
        incomplete.append(line)
    return min(incomplete, key=lambda line: line.missing)


def _shape(text: str, typeface: Typeface) -> Line:
    """Choose and place the glyphs, with the font's kerning and accents."""
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.direction = "ltr"
    buffer.language = "en"  # or the system's language would choose among a letter's forms
    buffer.guess_segment_properties()
    uharfbuzz.shape(_font(typeface), buffer)
    glyphs, x = [], 0
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        if info.codepoint == _MISSING:
            glyphs.append(Glyph(_MISSING, x, 0))
            x += _MARK_WIDTH
        else:
            glyphs.append(Glyph(info.codepoint, x + place.x_offset, place.y_offset))
            x += place.x_advance
    return Line(typeface, tuple(glyphs), x)


@cache
def _font(typeface: Typeface) -> uharfbuzz.Font:
    font = uharfbuzz.Font(uharfbuzz.Face(typeface.file.read_bytes()))
    font.scale = EM, EM
    if typeface.weight:
        font.set_variations({"wght": typeface.weight})
    return font


@cache
def outline(typeface: Typeface, number: int) -> GlyphOutline:
    context = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
    if number == _MISSING:
        # A hollow box. The fonts' own marks differ, and one is blank.
        context.rectangle(70, 0, 500, 700)
        context.rectangle(470, 100, -300, 500)
    else:
        _font(typeface).draw_glyph(number, _cairo_drawing(), context)
    return GlyphOutline(context.copy_path(), context.path_extents())


@cache
def _cairo_drawing() -> uharfbuzz.DrawFuncs:
    """Passes an outline to a Cairo context. HarfBuzz turns quadratic curves into the cubics that it takes."""
    drawing = uharfbuzz.DrawFuncs()
    drawing.set_move_to_func(lambda x, y, context: context.move_to(x, y))
    drawing.set_line_to_func(lambda x, y, context: context.line_to(x, y))
    drawing.set_cubic_to_func(lambda x1, y1, x2, y2, x, y, context: context.curve_to(x1, y1, x2, y2, x, y))
    drawing.set_close_path_func(lambda context: context.close_path())
    return drawing
