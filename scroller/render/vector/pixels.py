"""Paints an artwork as pixels, a band of rows at a time, so that no size needs much memory."""

from __future__ import annotations

import math

import cairo
import numpy as np
from numpy.typing import NDArray

from scroller.render.pixels import sky_column
from scroller.render.vector.artwork import Artwork, add_outline, fill_shape
from scroller.render.vector.shapes import Haze, Outline, Shape


def paint_band(artwork: Artwork, top: int, bottom: int) -> NDArray[np.uint32]:
    """Safe to call from several threads at once."""
    (width, height), sky = artwork.viewport, artwork.sky
    rows = np.repeat(sky_column(sky.stops, sky.horizon, height)[top:bottom], width, axis=1)
    surface = cairo.ImageSurface.create_for_data(rows.data, cairo.FORMAT_ARGB32, width, bottom - top)
    context: cairo.Context[cairo.Surface] = cairo.Context(surface)
    context.translate(0, -top)
    for part in artwork.parts:
        left, first, right, last = _bounds(part)
        left, first, right, last = max(left, 0), max(first, top), min(right, width), min(last, bottom)
        if left >= right or first >= last:
            continue
        if isinstance(part, Shape) and not part.clips:
            fill_shape(context, part)
        else:
            context.save()
            context.rectangle(left, first, right - left, last - first)
            context.clip()
            _paint_masked(context, part)
            context.restore()
    surface.finish()
    return rows


def _bounds(part: Shape | Haze) -> tuple[int, int, int, int]:
    if isinstance(part, Shape):
        left, top, right, bottom = part.outline.bounds
    else:
        left, top, (rows, columns) = part.x, part.y, part.mask.shape
        right, bottom = left + columns * part.cell, top + rows * part.cell
    return math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)


def _paint_masked(context: cairo.Context[cairo.Surface], part: Shape | Haze) -> None:
    """Multiplying masks is far quicker than Cairo's clipping of one intricate path by another."""
    context.push_group_with_content(cairo.CONTENT_ALPHA)
    if isinstance(part, Shape):
        _cover(context, part.outline)
    else:
        context.set_source(_enlarged(part))
        context.paint()
    for clip in part.clips:
        context.push_group_with_content(cairo.CONTENT_ALPHA)
        _cover(context, clip)
        context.pop_group_to_source()
        context.set_operator(cairo.OPERATOR_IN)
        context.paint()
    mask = context.pop_group()
    context.set_source(part.paint if isinstance(part, Shape) else part.ramp.pattern())
    context.mask(mask)


def _cover(context: cairo.Context[cairo.Surface], outline: Outline) -> None:
    context.set_operator(cairo.OPERATOR_OVER)
    context.set_source_rgb(0, 0, 0)
    add_outline(context, outline)
    context.fill()


def _enlarged(haze: Haze) -> cairo.SurfacePattern:
    rows, columns = haze.mask.shape
    padded = np.pad(haze.mask, ((0, 0), (0, -columns % 4)))
    pattern = cairo.SurfacePattern(
        cairo.ImageSurface.create_for_data(padded.data, cairo.FORMAT_A8, columns, rows)
    )
    scale = 1 / haze.cell
    pattern.set_matrix(cairo.Matrix(scale, 0, 0, scale, -haze.x * scale, -haze.y * scale))
    pattern.set_filter(cairo.FILTER_BILINEAR)
    return pattern
