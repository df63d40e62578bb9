"""Writes an artwork as SVG or PDF: paths and gradients, and never a bitmap."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from typing import BinaryIO, cast

import cairo
import contourpy
import numpy as np
from numpy.typing import NDArray

from scroller.base.maths import clamp
from scroller.render.pixels import solid
from scroller.render.vector.artwork import Artwork, fill_shape
from scroller.render.vector.shapes import Haze, Outline, Shape, box, scratch

_LARGEST_PDF_PAGE = 14_400
"""Points a side; some readers refuse more."""
_OPACITY_STEP, _FEWEST_CONTOURS, _MOST_CONTOURS = 0.035, 5, 16
_CONTOUR_STRIDE = 4
"""A blur leaves no detail that this share of a contour's points would miss."""
_PATH_DATA = re.compile(rb' d="[^"]*"')
_IDLE_MOVE = re.compile(rb'M [-\d. ]*(?=[M"])')
_SPARE_DIGITS = re.compile(rb"(\.\d\d)\d+")


def write_svg(artwork: Artwork, file: BinaryIO) -> None:
    text = io.BytesIO()
    with cairo.SVGSurface(text, *artwork.viewport) as surface:
        surface.set_document_unit(cairo.SVGUnit.PX)
        _paint(artwork, cairo.Context(surface))
    file.write(_PATH_DATA.sub(_shortened, text.getbuffer()))


def _shortened(data: re.Match[bytes]) -> bytes:
    """Cairo's millionths of a pixel, moves that draw nothing and spaces would be half of the file."""
    steps = _IDLE_MOVE.sub(b"", b"".join(_SPARE_DIGITS.split(data[0])))
    for letter in (b"M", b"L", b"C", b"Z"):
        steps = steps.replace(b" " + letter, letter).replace(letter + b" ", letter)
    return steps


def write_pdf(artwork: Artwork, file: BinaryIO) -> None:
    (width, height), document = artwork.viewport, io.BytesIO()
    scale = min(_LARGEST_PDF_PAGE / max(width, height), 1)
    with cairo.PDFSurface(document, width * scale, height * scale) as surface:
        context: cairo.Context[cairo.Surface] = cairo.Context(surface)
        context.scale(scale, scale)
        _paint(artwork, context)
    file.write(document.getbuffer())


def _paint(artwork: Artwork, context: cairo.Context[cairo.Surface]) -> None:
    sky = artwork.sky
    gradient = cairo.LinearGradient(0, 0, 0, sky.horizon)
    for index, stop in enumerate(sky.stops):
        gradient.add_color_stop_rgba(index / (len(sky.stops) - 1), *solid(stop).get_rgba())
    fill_shape(context, Shape(box(0, 0, *artwork.viewport), gradient))
    for part in artwork.parts:
        for shape in _terraces(part) if isinstance(part, Haze) else (part,):
            fill_shape(context, shape)


def _terraces(haze: Haze) -> Iterator[Shape]:
    """A blur as a stack of faint shapes, one for each contour of its mask."""
    r, g, b, opacity = haze.ramp.colour
    count = round(clamp(opacity / _OPACITY_STEP, _FEWEST_CONTOURS, _MOST_CONTOURS))
    contours = contourpy.contour_generator(z=np.pad(haze.mask, 1), line_type="Separate")
    context = scratch()
    context.set_fill_rule(cairo.FILL_RULE_EVEN_ODD)
    for level in range(count):
        for ring in cast("list[NDArray[np.float64]]", contours.lines(255 * (level + 0.5) / count)):
            _add_ring(context, ring[:-1], haze)
        if context.has_current_point():
            # Over the terraces beneath it, this brings the opacity up by one even step.
            step = opacity / (count - level * opacity)
            yield Shape(
                Outline.taken(context), haze.ramp._replace(colour=(r, g, b, step)).pattern(), haze.clips
            )


def _add_ring(context: cairo.Context[cairo.Surface], ring: NDArray[np.float64], haze: Haze) -> None:
    rows, columns = haze.mask.shape
    # Where the mask is cut off, just out of view, only the ends of the cut matter, and those exactly.
    cut = ((ring < 1) | (ring > (columns, rows))).any(axis=1)
    turning = np.abs(np.roll(ring, 1, axis=0) + np.roll(ring, -1, axis=0) - 2 * ring).max(axis=1) > 1e-6
    keep = np.where(cut, turning, np.arange(len(ring)) % min(_CONTOUR_STRIDE, len(ring) // 12 + 1) == 0)
    context.new_sub_path()
    for x, y in ((ring[keep] - 0.5) * haze.cell + (haze.x, haze.y)).tolist():
        context.line_to(x, y)
    context.close_path()
