"""Cuts a page's covers into strips, keeping only what is neither empty nor solid."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import zstandard
from numpy.typing import NDArray

from scroller.pages.cover import CELL, Cover
from scroller.pages.keys import GUTTER, MAX_TEXTURE, Cut
from scroller.pages.strip import NEVER, Box, Piece, StoredPage, Strip

_BAND = 3
"""Boxes are whole bands of this many cells high, and whole metres wide. Finer ones would save no time."""


class Sheet:
    """A layer's cover, with the most and least coverage in each run of `CELL` rows."""

    def __init__(self, layer: int, cover: Cover, opaque: bool) -> None:
        self.layer, self.cover, self.opaque = layer, cover, opaque
        cells = cover.mask.reshape(-1, CELL, cover.mask.shape[1])
        self.most, self.least = cells.max(axis=1), cells.min(axis=1)


def slice_page(sheets: Sequence[Sheet], cut: Cut) -> StoredPage:
    """The covers are a page wide, plus a gutter on each side."""
    width, columns = cut.strip_width, math.ceil(cut.strip_width / cut.pixels_per_metre - 0.5)
    edges = [width * column // columns for column in range(columns + 1)]
    return tuple(_strip(sheets, index * width, edges) for index in range(cut.strips))


def _strip(sheets: Sequence[Sheet], left: int, edges: list[int]) -> Strip:
    width = edges[-1]
    span = slice(left, left + width + 2 * GUTTER)
    pieces = tuple(piece for sheet in sheets for piece in _pieces(sheet, span))
    if not pieces:
        return Strip(width, 0, 0, NEVER, (), ())
    top, bottom = min(piece.y for piece in pieces), max(piece.y + piece.height for piece in pieces)
    first, last = top // CELL, bottom // CELL
    inked, opaque, varied = np.zeros((3, last - first, len(edges) - 1), bool)
    # Each column looks a gutter's width into its neighbours, as smoothing will. `reduceat` is given each
    # column's start and end in turn, so every second result is of no use.
    bounds = [bound for start, end in pairwise(edges) for bound in (start, end + 2 * GUTTER)][:-1]
    for sheet in sheets:
        most = np.maximum.reduceat(sheet.most[:, span], bounds, axis=1)[:, ::2]
        least = np.minimum.reduceat(sheet.least[:, span], bounds, axis=1)[:, ::2]
        some = Cover(sheet.cover.top // CELL, most).rows(first, last) > 0
        full = Cover(sheet.cover.top // CELL, least).rows(first, last) == 255
        inked |= some
        opaque |= full & sheet.opaque
        varied |= ~full if sheet.cover.solid else some
    hides = any(sheet.opaque and sheet.cover.solid for sheet in sheets)
    opaque_from = top + (_after_last(opaque.min(axis=1) == 0) + 1) * CELL if hides else NEVER

    near_detail = np.pad(inked & varied, ((1, 1), (0, 0)))
    bands = np.arange(0, last - first, _BAND)
    detail = np.logical_or.reduceat(near_detail[:-2] | near_detail[1:-1] | near_detail[2:], bands)
    flat = np.logical_or.reduceat(inked, bands) & ~detail
    rows = [*(top + bands * CELL).tolist(), bottom]
    boxes = (*_boxes(0, detail, edges, rows), *_boxes(1, flat, edges, rows))
    return Strip(width, top, bottom, opaque_from, pieces, boxes)


def _boxes(flat: int, grid: NDArray[np.bool_], edges: list[int], rows: list[int]) -> Iterator[Box]:
    """Wide boxes, since memory is quickest along a row. Equal runs in successive bands are joined."""
    changes = np.argwhere(np.diff(grid, axis=1, prepend=False, append=False)).reshape(-1, 4).tolist()
    runs = {(band, start, end) for band, start, _, end in changes}
    for band, start, _, end in changes:
        if (band - 1, start, end) not in runs:
            below = band + 1
            while (below, start, end) in runs:
                below += 1
            yield Box(flat, edges[start], rows[band], edges[end] - edges[start], rows[below] - rows[band])


def _pieces(sheet: Sheet, span: slice) -> Iterator[Piece]:
    cover, most = sheet.cover, sheet.most[:, span]
    inked = np.flatnonzero(most.max(axis=1))
    if not len(inked):
        return
    # A clear or full cell is kept at each end, so that smoothing never meets the mask's edge.
    last = _after_last(sheet.least[:, span].min(axis=1) < 255) if cover.solid else int(inked[-1]) + 1
    top, bottom = max(int(inked[0]) - 1, 0) * CELL, min(last + 1, len(most)) * CELL
    columns = np.flatnonzero(most.max(axis=0))
    left, right = max(int(columns[0]) - 1, 0), min(int(columns[-1]) + 2, most.shape[1])
    for start in range(top, bottom, MAX_TEXTURE):
        end = min(start + MAX_TEXTURE, bottom)
        mask = np.zeros((end - start, right - left + (left - right) % 4), np.uint8)
        mask[:, : right - left] = cover.mask[start:end, span][:, left:right]
        solid = cover.solid and end == bottom
        packed = zstandard.compress(mask.data, 1)
        yield Piece(
            sheet.layer, left - GUTTER, cover.top + start, right - left, end - start, int(solid), packed
        )


def _after_last(flags: NDArray[np.bool_]) -> int:
    found = np.flatnonzero(flags)
    return int(found[-1]) + 1 if len(found) else 0
