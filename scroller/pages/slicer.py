"""Cuts a page's covers into strips, keeping only what is neither empty nor solid."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import zstandard
from numpy.typing import NDArray

from scroller.pages.cover import CELL, Cover
from scroller.pages.keys import GUTTER, MAX_TEXTURE, Cut
from scroller.pages.strip import NEVER, Box, Part, Piece, StoredPage, Strip

_COLUMNS = 8
"""Boxes across a strip. More would fit the art closer, but each costs a call."""
_SHORTEST_GAP = 3
"""Cells; a shorter gap is cheaper to paint than to skip."""


class Sheet:
    """A layer's cover, with the most and least coverage in each run of `CELL` rows."""

    def __init__(self, layer: int, cover: Cover, opaque: bool) -> None:
        self.layer, self.cover, self.opaque = layer, cover, opaque
        cells = cover.mask.reshape(-1, CELL, cover.mask.shape[1])
        self.most, self.least = cells.max(axis=1), cells.min(axis=1)


def slice_page(sheets: Sequence[Sheet], cut: Cut) -> StoredPage:
    """The covers are a page wide, plus a gutter on each side."""
    return tuple(_strip(sheets, index * cut.strip_width, cut.strip_width) for index in range(cut.strips))


def _strip(sheets: Sequence[Sheet], left: int, width: int) -> Strip:
    span = slice(left, left + width + 2 * GUTTER)
    pieces = tuple(piece for sheet in sheets for piece in _pieces(sheet, span))
    if not pieces:
        return Strip(width, 0, 0, NEVER, (), ())
    top, bottom = min(piece.y for piece in pieces), max(piece.y + piece.height for piece in pieces)
    edges = [width * column // _COLUMNS for column in range(_COLUMNS + 1)]
    shape = ((bottom - top) // CELL, _COLUMNS)
    inked, opaque, varied = np.zeros(shape, bool), np.zeros(shape, bool), np.zeros(shape, bool)
    for sheet in sheets:
        # Each column looks a gutter's width into its neighbours, as smoothing will.
        columns = [slice(left + start, left + end + 2 * GUTTER) for start, end in pairwise(edges)]
        most = np.stack([sheet.most[:, column].max(axis=1) for column in columns], axis=1)
        least = np.stack([sheet.least[:, column].min(axis=1) for column in columns], axis=1)
        first, last = top // CELL, bottom // CELL
        some = Cover(sheet.cover.top // CELL, most).rows(first, last) > 0
        full = Cover(sheet.cover.top // CELL, least).rows(first, last) == 255
        inked |= some
        opaque |= full & sheet.opaque
        varied |= ~full if sheet.cover.solid else some
    hides = any(sheet.opaque and sheet.cover.solid for sheet in sheets)
    boxes: list[Box] = []
    opaque_from = 0
    for column, (start, end) in enumerate(pairwise(edges)):
        foot = min(_after_last(varied[:, column]) + 1, shape[0])
        solid = min(_after_last(~opaque[:, column]) + 1, foot) if hides else foot
        opaque_from = max(opaque_from, solid)
        runs = [(Part.RAGGED, *run) for run in _runs(inked[:solid, column])]
        runs.append((Part.OPAQUE, solid, foot))
        if inked[-1, column]:
            runs.append((Part.FOOT, foot, shape[0]))
        boxes += [
            Box(int(part), start, top + a * CELL, end - start, (b - a) * CELL) for part, a, b in runs if a < b
        ]
    return Strip(width, top, bottom, top + opaque_from * CELL if hides else NEVER, pieces, tuple(boxes))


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


def _runs(flags: NDArray[np.bool_]) -> list[tuple[int, int]]:
    """Stretches of set flags, each a cell longer at both ends."""
    runs: list[tuple[int, int]] = []
    changes = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    for start, end in zip(changes[::2], changes[1::2], strict=True):
        first = runs.pop()[0] if runs and start - runs[-1][1] < _SHORTEST_GAP else max(start - 1, 0)
        runs.append((first, min(end + 1, len(flags))))
    return runs
