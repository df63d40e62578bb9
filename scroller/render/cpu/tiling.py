"""Sorts a strip into tiles that must be blended, tiles that can be copied, and flat colour."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scroller.pages.blocks import Blocks, block_edges, block_width
from scroller.pages.cover import CELL, after_last
from scroller.pages.keys import GUTTER
from scroller.pages.strip import NEVER, Strip

CLEAR, FLAT, OPAQUE, RAGGED = range(4)
"""Kinds of tile. A flat one is all the foot's colour, and a ragged one must be blended."""


class Tiling(NamedTuple):
    """Where a strip has anything to paint. It is cut into upright columns, and those into tiles."""

    pitch: int
    """No tile crosses a multiple of this many rows by more than `GUTTER`."""
    columns: NDArray[np.int_]
    """Each one's left edge and the row from which it hides all behind. The last is the strip's right edge."""
    tiles: NDArray[np.int_]
    """Down each column in turn: a tile's column, kind, left, top, right and bottom."""


class TilePlanner:
    """Works out a strip's tiling, by joining its blocks."""

    def __init__(self, strip: Strip) -> None:
        self._strip = strip

    def finish(self) -> Tiling:
        strip = self._strip
        if not strip.masks:
            return Tiling(1, np.array([(0, NEVER), (strip.width, NEVER)]), np.empty((0, 6), int))
        blocks = Blocks.unpack(strip.blocks, strip.bottom - strip.top)
        edges = block_edges(strip.width, strip.resolution)
        count = len(edges) - 1
        pitch = round(block_width(strip.resolution) / CELL) * CELL

        if strip.opaque_from == NEVER:
            hiding = np.full(count, NEVER)
        else:
            hiding = strip.top + (after_last(blocks.see_through > 0) + 1) * CELL
        cell_tops = np.arange(strip.top, strip.bottom, CELL)
        kinds = np.where(blocks.varied, np.where(cell_tops[:, None] >= hiding, OPAQUE, RAGGED), FLAT)
        kinds[blocks.ink_right == 0] = CLEAR

        # Runs of one kind, down each column in turn.
        pictured = np.zeros((len(kinds) + 2, count), int)
        pictured[1:-1] = kinds > FLAT
        begins = (kinds > FLAT) & (cell_tops % pitch == 0)[:, None]
        begins[0] = True
        begins[1:] |= kinds[1:] != kinds[:-1]
        starts = np.flatnonzero(begins.T)
        column, first = np.divmod(starts, len(kinds))
        kind = kinds[first, column]
        last = np.append(starts[1:], kinds.size) - column * len(kinds)
        # A picture takes a gutter's worth of what lies above and below it, for smoothing to spread into.
        overlap = GUTTER * (pictured[1:] - pictured[:-1])
        top = cell_tops[first] - overlap[first, column]
        bottom = strip.top + last * CELL - overlap[last, column]
        bottom[(kind == FLAT) & (last == len(kinds))] = NEVER
        left = np.minimum.reduceat(blocks.ink_left.T.ravel(), starts)
        right = np.maximum.reduceat(blocks.ink_right.T.ravel(), starts)
        tiles = np.array((column, kind, left, top, right, bottom)).T[kind != CLEAR]
        return Tiling(pitch, np.array((edges, [*hiding, NEVER])).T, tiles)


def tiling_of(strip: Strip) -> Tiling:
    return TilePlanner(strip).finish()
