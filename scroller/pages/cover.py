"""Coverage: how much of each pixel a layer fills, from 0 to 255."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

import cairo
import numpy as np
from numpy.typing import NDArray

from scroller.base.theme_faults import drawing_for
from scroller.theme.layers import Layer
from scroller.theme.page import Page

Mask: TypeAlias = NDArray[np.uint8]
PageMaker: TypeAlias = Callable[["cairo.Context[cairo.Surface]", float, float], Page]

CELL = 8
"""Covers begin and end on multiples of this many rows."""
MAX_ROWS = 32_000  # Cairo's limit for an image


class Window(NamedTuple):
    """Columns of a depth's endless picture. Row 0 is y = 0, and rows run downwards."""

    left: int
    width: int
    pixels_per_metre: float


class Cover(NamedTuple):
    """Clear above `top`. Its last row, all clear or all full, repeats for ever below."""

    top: int
    mask: Mask

    @property
    def bottom(self) -> int:
        return self.top + len(self.mask)

    @property
    def solid(self) -> bool:
        return bool(self.mask[-1, 0])

    def rows(self, top: int, bottom: int) -> Mask:
        rows = np.zeros((bottom - top, self.mask.shape[1]), np.uint8)
        first, last = max(top, self.top), min(bottom, self.bottom)
        if first < last:
            rows[first - top : last - top] = self.mask[first - self.top : last - self.top]
        if self.solid:
            rows[max(self.bottom - top, 0) :] = 255
        return rows


class LayerCover:
    """A layer's cover, with the most and least coverage in each run of `CELL` rows."""

    def __init__(self, layer: int, cover: Cover, opaque: bool) -> None:
        self.layer, self.cover, self.opaque = layer, cover, opaque
        cells = cover.mask.reshape(-1, CELL, cover.mask.shape[1])
        self.most, self.least = cells.max(axis=1), cells.min(axis=1)


def after_last(flags: NDArray[np.bool_]) -> NDArray[np.int_]:
    """The row after the last one that is set, or 0: in each column, if there are columns."""
    rows: NDArray[np.int_] = (flags.T * np.arange(1, len(flags) + 1)).max(axis=-1)
    return rows


def alpha_pixels(surface: cairo.ImageSurface) -> Mask:
    surface.flush()
    rows = np.frombuffer(surface.get_data(), np.uint8).reshape(surface.get_height(), surface.get_stride())
    return rows[:, : surface.get_width()]


def trace_layer(
    layer: Layer, make_page: PageMaker, scale: float, left: float, width: float, margin: float
) -> tuple[cairo.Path, tuple[float, float] | None]:
    """Run the layer's provider. Gives its path, in pixels from `left`, and what `Page.close` gives."""
    sketch: cairo.Context[cairo.Surface] = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
    sketch.set_matrix(cairo.Matrix(scale, 0, 0, -scale, -left, 0))
    page = make_page(sketch, left / scale, (left + width) / scale)
    with drawing_for(layer.provider):
        layer.provider(page)
        detail = page.close(margin)
        return sketch.copy_path(), detail


def draw_layer(layer: Layer, window: Window, make_page: PageMaker) -> Cover | None:
    """Run the layer's provider and fill its path, once. None if it drew nothing."""
    with drawing_for(layer.provider):
        return _filled_layer(layer, window, make_page)


def _filled_layer(layer: Layer, window: Window, make_page: PageMaker) -> Cover | None:
    # A soft layer is drawn coarse and enlarged. A power of two keeps Cairo's fixed-point steps exact.
    blur = layer.blur * window.pixels_per_metre
    coarse = 1 << max(0, int(math.log2(blur / 4))) if blur > 0 else 1
    radius = round(blur / coarse / 3)
    pad = 3 * radius + 2 if blur > 0 else 0
    left = window.left // coarse - pad
    width = -(-(window.left + window.width) // coarse) + pad - left
    scale = window.pixels_per_metre / coarse

    path, detail = trace_layer(layer, make_page, scale, left, width, margin=pad + 5 * CELL)
    if detail is None:
        return None
    top = (math.floor(detail[0] - pad) // CELL - 1) * CELL
    bottom = (math.ceil(detail[1] + pad) // CELL + 2) * CELL
    if (bottom - top) * coarse > MAX_ROWS:
        name = getattr(layer.provider, "__name__", "A provider")
        raise ValueError(f"{name} drew a page {(bottom - top) / scale:.0f} m tall, too tall to store")

    surface = cairo.ImageSurface(cairo.FORMAT_A8, width, bottom - top)
    context = cairo.Context(surface)
    context.translate(0, -top)
    context.append_path(path)
    context.fill()
    if blur > 0:
        _soften(surface, radius)
        surface = _enlarged(surface, coarse, window.left - left * coarse, window.width)
    return Cover(top * coarse, alpha_pixels(surface))


def sums_around(rows: NDArray[Any], radius: int) -> NDArray[Any]:
    """Each row added to those within `radius` of it. The first and last repeat beyond the ends."""
    sums: NDArray[Any] = np.pad(rows, ((radius + 1, radius), (0, 0)), mode="edge").cumsum(axis=0)
    around: NDArray[Any] = sums[2 * radius + 1 :] - sums[: len(rows)]
    return around


def _soften(surface: cairo.ImageSurface, radius: int) -> None:
    """Three box blurs each way come close to a Gaussian. Whole numbers keep neighbouring pages equal."""
    pixels, span = alpha_pixels(surface), 2 * radius + 1
    levels = pixels.astype(np.int64)
    for _ in range(6):
        levels = sums_around(levels, radius).T
    pixels[:] = (levels + span**6 // 2) // span**6
    surface.mark_dirty()


def _enlarged(surface: cairo.ImageSurface, factor: int, left: int, width: int) -> cairo.ImageSurface:
    large = cairo.ImageSurface(cairo.FORMAT_A8, width, surface.get_height() * factor)
    context = cairo.Context(large)
    context.translate(-left, 0)
    context.scale(factor, factor)
    context.set_source_surface(surface)
    context.get_source().set_filter(cairo.FILTER_BILINEAR)
    context.get_source().set_extend(cairo.EXTEND_PAD)
    context.set_operator(cairo.OPERATOR_SOURCE)
    context.paint()
    return large


def clipped(cover: Cover, within: Cover) -> Cover:
    bottom = max(cover.bottom, within.bottom) if cover.solid else cover.bottom
    mask = within.rows(cover.top, bottom)
    return Cover(cover.top, np.minimum(mask, cover.rows(cover.top, bottom), out=mask))


def thin_shared_edge(under: Cover, over: Cover) -> None:
    """Thin `under` where an opaque `over` shares its edge pixels, or its colour would show as a fringe."""
    top, bottom = max(under.top, over.top), under.bottom if over.solid else min(under.bottom, over.bottom)
    if top >= bottom:
        return
    rows, above = under.mask[top - under.top : bottom - under.top], over.rows(top, bottom)
    edge = np.divmod(np.flatnonzero(np.maximum(rows - np.uint8(1), above - np.uint8(1)) < 254), rows.shape[1])
    own, covered = rows[edge].astype(np.int32), above[edge].astype(np.int32)
    # Painting `own` and then `covered` must add up to the original `own`.
    rows[edge] = np.maximum(own - covered, 0) * 255 // (255 - covered)


def faded(cover: Cover, clear: float, whole: float, pixels_per_metre: float) -> Cover:
    """Ease from nothing at the height `clear` to all at the height `whole`."""
    ramp_end = (math.ceil(-min(clear, whole) * pixels_per_metre) // CELL + 2) * CELL
    bottom = max(cover.bottom, ramp_end) if cover.solid else cover.bottom
    heights = -(np.arange(cover.top, bottom) + 0.5) / pixels_per_metre
    share = np.clip((heights - clear) / (whole - clear), 0, 1)
    weights = np.rint(share * share * (3 - 2 * share) * 256).astype(np.uint16)
    return Cover(cover.top, (cover.rows(cover.top, bottom) * weights[:, None] >> 8).astype(np.uint8))


def united(covers: Sequence[Cover]) -> Cover:
    top, bottom = min(cover.top for cover in covers), max(cover.bottom for cover in covers)
    mask = covers[0].rows(top, bottom)
    for cover in covers[1:]:
        np.maximum(mask, cover.rows(top, bottom), out=mask)
    return Cover(top, mask)
