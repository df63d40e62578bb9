"""Cuts a page's covers into strips, keeping only what is neither empty nor solid."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np
import zstandard

from scroller.pages.cover import CELL, LayerCover
from scroller.pages.keys import GUTTER, MAX_TEXTURE, Cut
from scroller.pages.strip import Piece, StoredPage, Strip
from scroller.pages.tiling import after_last, tile


def slice_page(sheets: Sequence[LayerCover], cut: Cut) -> StoredPage:
    """The covers are a page wide, plus a gutter on each side."""
    return tuple(_strip(sheets, index * cut.strip_width, cut) for index in range(cut.strips))


def _strip(sheets: Sequence[LayerCover], left: int, cut: Cut) -> Strip:
    width = cut.strip_width
    span = slice(left, left + width + 2 * GUTTER)
    pieces = tuple(piece for sheet in sheets for piece in _pieces(sheet, span))
    if not pieces:
        return Strip.blank(width)
    top, bottom = min(piece.y for piece in pieces), max(piece.y + piece.height for piece in pieces)
    tiling = tile(sheets, span, range(top, bottom), cut.pixels_per_metre)
    return Strip(width, top, bottom, int(tiling.columns[:-1, 1].max()), pieces, tiling)


def _pieces(sheet: LayerCover, span: slice) -> Iterator[Piece]:
    cover, most = sheet.cover, sheet.most[:, span]
    inked = np.flatnonzero(most.max(axis=1))
    if not len(inked):
        return
    # A clear or full cell is kept at each end, so that smoothing never meets the mask's edge.
    last = int(after_last(sheet.least[:, span].min(axis=1) < 255) if cover.solid else inked[-1] + 1)
    top, bottom = max(int(inked[0]) - 1, 0) * CELL, min(last + 1, len(most)) * CELL
    columns = np.flatnonzero(most.max(axis=0))
    left, right = max(int(columns[0]) - 1, 0), min(int(columns[-1]) + 2, most.shape[1])
    for start in range(top, bottom, MAX_TEXTURE):
        end = min(start + MAX_TEXTURE, bottom)
        mask = np.zeros((end - start, right - left + (left - right) % 4), np.uint8)
        mask[:, : right - left] = cover.mask[start:end, span][:, left:right]
        solid = cover.solid and end == bottom
        packed = bytes(
            memoryview(zstandard.compress(mask.data, 1))
        )  # a copy: it keeps room for the worst case
        yield Piece(
            sheet.layer, left - GUTTER, cover.top + start, right - left, end - start, int(solid), packed
        )
