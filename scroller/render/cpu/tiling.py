"""Sorts a strip into tiles that must be blended, tiles that can be copied, and flat colour."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from scroller.pages.cover import CELL, Mask, after_last
from scroller.pages.keys import GUTTER
from scroller.pages.strip import NEVER, LayerMask, Strip

CLEAR, FLAT, OPAQUE, RAGGED = range(4)
"""Kinds of tile. A flat one is all the foot's colour, and a ragged one must be blended."""

_TILE_METRES, _LEAST_TILE = 3.0, 120
"""Smaller tiles hug the shapes closer, but each costs the painter as much as 3,000 pixels."""

CellFlags: TypeAlias = NDArray[np.bool_]
"""A row for each cell: `CELL` rows of the strip."""


class Tiling(NamedTuple):
    """Where a strip has anything to paint. It is cut into upright columns, and those into tiles."""

    pitch: int
    """No tile crosses a multiple of this many rows by more than `GUTTER`."""
    columns: NDArray[np.int_]
    """Each one's left edge and the row from which it hides all behind. The last is the strip's right edge."""
    tiles: NDArray[np.int_]
    """Down each column in turn: a tile's column, kind, left, top, right and bottom."""


class TilePlanner:
    """Works out a strip's tiling. It is shown each mask while that is unpacked for colouring."""

    def __init__(self, strip: Strip) -> None:
        self._strip = strip
        shape = (strip.bottom - strip.top) // CELL, strip.width + 2 * GUTTER
        # For each cell and each pixel across: any ink at all, an opaque layer, and anything but the foot.
        self._ink, self._opaque, self._varied = np.zeros((3, *shape), bool)

    def add(self, mask: LayerMask, pixels: Mask) -> None:
        first = (mask.y - self._strip.top) // CELL
        last = first + mask.height // CELL
        area = np.s_[first:last, mask.x + GUTTER : mask.x + GUTTER + mask.width]
        cells = pixels.view(np.uint32).reshape(last - first, CELL, -1)  # four pixels at a time
        inked = np.bitwise_or.reduce(cells, axis=1).view(np.uint8)[:, : mask.width] > 0
        self._ink[area] |= inked
        if mask.solid or mask.opaque:
            full = np.bitwise_and.reduce(cells, axis=1).view(np.uint8)[:, : mask.width] == 255
        if mask.opaque:
            self._opaque[area] |= full
        if mask.solid:
            self._ink[last:] = True
            self._opaque[last:] |= mask.opaque
            self._varied[:first] = True
            self._varied[area] |= ~full
        else:
            self._varied[area] |= inked

    def finish(self) -> Tiling:
        strip = self._strip
        if not strip.masks:
            return Tiling(1, np.array([(0, NEVER), (strip.width, NEVER)]), np.empty((0, 6), int))
        side = max(_TILE_METRES * strip.resolution, _LEAST_TILE)
        count = max(round(strip.width / side), 1)
        pitch = round(side / CELL) * CELL
        edges = np.arange(count + 1) * strip.width // count

        near_ink = _spread(self._ink)
        inked, varied, see_through = (
            np.logical_or.reduceat(grid, edges[:-1], axis=1)
            for grid in (near_ink, _spread(self._varied), _spread(~self._opaque))
        )
        if strip.opaque_from == NEVER:
            hiding = np.full(count, NEVER)
        else:
            hiding = strip.top + (after_last(see_through) + 1) * CELL
        cell_tops = np.arange(strip.top, strip.bottom, CELL)
        kinds = np.where(varied, np.where(cell_tops[:, None] >= hiding, OPAQUE, RAGGED), FLAT)
        kinds[~inked] = CLEAR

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
        left, right = _ink_spans(near_ink, edges, starts)
        tiles = np.array((column, kind, left, top, right, bottom)).T[kind != CLEAR]
        return Tiling(pitch, np.array((edges, [*hiding, NEVER])).T, tiles)


def tiling_of(strip: Strip) -> Tiling:
    """The tiling of a strip that is not being coloured."""
    planner = TilePlanner(strip)
    for mask in strip.masks:
        planner.add(mask, mask.unpack())
    return planner.finish()


def _spread(grid: CellFlags) -> CellFlags:
    """Set what is within a gutter's width of anything set, as smoothing will, and drop the gutters."""
    width = grid.shape[1] - 2 * GUTTER
    near = grid[:, :width].copy()
    for shift in range(1, 2 * GUTTER + 1):
        near |= grid[:, shift : shift + width]
    return near


def _ink_spans(
    near_ink: CellFlags, edges: NDArray[np.int_], starts: NDArray[np.int_]
) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
    """The left and right of the ink in each run. Those of a run with no ink mean nothing."""
    width = np.int16(edges[-1])
    places = np.arange(width, dtype=np.int16)
    # Measured from the far side, so that pixels with no ink count as 0 and never win.
    from_right = np.maximum.reduceat(near_ink * (width - places), edges[:-1], axis=1)
    from_left = np.maximum.reduceat(near_ink * places, edges[:-1], axis=1)
    left = width - np.maximum.reduceat(from_right.T.ravel(), starts)
    return left, np.maximum.reduceat(from_left.T.ravel(), starts) + 1
