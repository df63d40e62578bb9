"""Sorts a strip into tiles that must be blended, tiles that can be copied, and flat colour."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from scroller.pages.cover import CELL, Cover, LayerCover
from scroller.pages.keys import GUTTER
from scroller.pages.strip import CLEAR, FLAT, NEVER, OPAQUE, RAGGED, Tiling

_TILE_METRES, _LEAST_TILE = 3.0, 120
"""Smaller tiles hug the shapes closer, but each costs a painter as much as 3,000 pixels."""

Grid: TypeAlias = NDArray[np.bool_]
"""A row for each cell: `CELL` rows of the strip."""


def tile(sheets: Sequence[LayerCover], span: slice, rows: range, pixels_per_metre: float) -> Tiling:
    """`span` is the strip's place in the sheets, with its gutters."""
    width, side = span.stop - span.start - 2 * GUTTER, max(_TILE_METRES * pixels_per_metre, _LEAST_TILE)
    count, pitch = max(round(width / side), 1), round(side / CELL) * CELL
    edges = np.arange(count + 1) * width // count
    ink, inked, opaque, varied = _survey(sheets, span, rows, edges.tolist())
    hides = any(sheet.opaque and sheet.cover.solid for sheet in sheets)
    hiding = rows.start + (after_last(~opaque) + 1) * CELL if hides else np.full(count, NEVER)
    cell_tops = np.arange(rows.start, rows.stop, CELL)
    kinds = np.select([~inked, ~varied, cell_tops[:, None] >= hiding], [CLEAR, FLAT, OPAQUE], RAGGED)

    # Runs of one kind, down each column in turn.
    pictured = kinds > FLAT
    begins = (np.diff(kinds, axis=0, prepend=-1) != 0) | pictured & (cell_tops % pitch == 0)[:, None]
    starts = np.flatnonzero(begins.T)
    column, first = np.divmod(starts, len(kinds))
    kind, last = kinds[first, column], first + np.diff(starts, append=kinds.size)
    # A picture takes a gutter's worth of what lies above and below it, for smoothing to spread into.
    spread = GUTTER * np.diff(pictured, axis=0, prepend=0, append=0)
    top, bottom = cell_tops[first] - spread[first, column], rows.start + last * CELL - spread[last, column]
    bottom[(kind == FLAT) & (last == len(kinds))] = NEVER
    left, right = _ink_spans(ink, edges, starts)
    tiles = np.column_stack((column, kind, left, top, right, bottom))[kind != CLEAR]
    return Tiling(pitch, np.column_stack((edges, [*hiding, NEVER])).astype(np.int32), tiles.astype(np.int32))


def after_last(flags: Grid) -> NDArray[np.int_]:
    """The row after the last one that is set, or 0: in each column, if there are columns."""
    rows: NDArray[np.int_] = (flags.T * np.arange(1, len(flags) + 1)).max(axis=-1)
    return rows


def _survey(
    sheets: Sequence[LayerCover], span: slice, rows: range, edges: list[int]
) -> tuple[Grid, Grid, Grid, Grid]:
    """Which pixels across have ink; and which columns have any, are opaque, and are not flat."""
    first, last = rows.start // CELL, rows.stop // CELL
    ink = np.zeros((last - first, span.stop - span.start), bool)
    inked, opaque, varied = np.zeros((3, last - first, len(edges) - 1), bool)
    # Each column looks a gutter's width into its neighbours, as smoothing will. `reduceat` is given each
    # column's start and end in turn, so every second result is of no use.
    bounds = [bound for start, end in pairwise(edges) for bound in (start, end + 2 * GUTTER)][:-1]
    for sheet in sheets:
        top = sheet.cover.top // CELL
        ink |= Cover(top, sheet.most[:, span]).rows(first, last) > 0
        most = np.maximum.reduceat(sheet.most[:, span], bounds, axis=1)[:, ::2]
        least = np.minimum.reduceat(sheet.least[:, span], bounds, axis=1)[:, ::2]
        some, full = Cover(top, most).rows(first, last) > 0, Cover(top, least).rows(first, last) == 255
        inked |= some
        opaque |= full & sheet.opaque
        varied |= ~full if sheet.cover.solid else some
    return ink, inked, opaque, varied


def _ink_spans(
    ink: Grid, edges: NDArray[np.int_], starts: NDArray[np.int_]
) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
    """The left and right of what is within a gutter of ink, in each run."""
    width = int(edges[-1])
    near = np.logical_or.reduce([ink[:, shift : shift + width] for shift in range(2 * GUTTER + 1)])
    places = np.arange(width, dtype=np.int16)
    leftmost = np.minimum.reduceat(np.where(near, places, np.int16(width)), edges[:-1], axis=1)
    rightmost = np.maximum.reduceat(near * places, edges[:-1], axis=1)
    return np.minimum.reduceat(leftmost.T.ravel(), starts), np.maximum.reduceat(
        rightmost.T.ravel(), starts
    ) + 1
