"""A coarse summary of a strip, from which a painter can tell what to skip without unpacking a mask."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from scroller.pages.cover import CELL, Mask
from scroller.pages.keys import GUTTER

_BLOCK_METRES, _NARROWEST_BLOCK = 3.0, 120
"""Narrower blocks hug the shapes closer, but one more tile costs a painter as much as 3,000 pixels."""

BlockTable: TypeAlias = NDArray[np.int16]


def block_width(resolution: int) -> float:
    """About how many pixels wide a block is, at this many pixels a metre."""
    return max(_BLOCK_METRES * resolution, _NARROWEST_BLOCK)


def block_edges(width: int, resolution: int) -> NDArray[np.int_]:
    """The left edge of each column of blocks, and last the strip's right edge."""
    count = max(round(width / block_width(resolution)), 1)
    return np.arange(count + 1) * width // count


class Blocks(NamedTuple):
    """Each table has a row for every `CELL` rows of the strip, and a column between every two `block_edges`.

    A block takes in a gutter's width on each side, since smoothing will.
    """

    ink_left: BlockTable
    """The first pixel across that any layer touches, or the strip's width if none does."""
    ink_right: BlockTable
    """The pixel after the last, or 0."""
    see_through: BlockTable
    """1 if what is behind may show anywhere in the block."""
    varied: BlockTable
    """1 unless it is all the flat colour of the strip's foot."""

    def pack(self) -> bytes:
        return np.array(self, np.int16).tobytes()

    @classmethod
    def unpack(cls, packed: bytes, height: int) -> Blocks:
        return cls(*np.frombuffer(packed, np.int16).reshape(len(cls._fields), height // CELL, -1))


class BlockSurvey:
    """Sums a strip up from its masks. Places are in cells down from its top, and pixels from its gutter."""

    def __init__(self, width: int, height: int, resolution: int) -> None:
        self._width, self._edges = width, block_edges(width, resolution)
        # For each cell and each pixel across: any ink at all, an opaque layer, and anything but the foot.
        self._ink, self._opaque, self._varied = np.zeros((3, height // CELL, width + 2 * GUTTER), bool)

    def add(self, first: int, left: int, most: Mask, least: Mask, *, solid: bool, opaque: bool) -> None:
        """Take in one mask, given as the most and the least coverage in each of its cells."""
        last = first + len(most)
        area = np.s_[first:last, left : left + most.shape[1]]
        inked, full = most > 0, least == 255
        self._ink[area] |= inked
        if opaque:
            self._opaque[area] |= full
        if solid:
            self._ink[last:] = True
            self._opaque[last:] |= opaque
            self._varied[:first] = True
            self._varied[area] |= ~full
        else:
            self._varied[area] |= inked

    def finish(self) -> Blocks:
        def greatest(values: NDArray[np.int16] | NDArray[np.bool_]) -> BlockTable:
            return np.maximum.reduceat(values, self._edges[:-1], axis=1).astype(np.int16)

        ink, width = _spread(self._ink), np.int16(self._width)
        places = np.arange(width, dtype=np.int16)
        return Blocks(
            # Measured from the far side, so that pixels with no ink count as 0 and never win.
            ink_left=width - greatest(ink * (width - places)),
            ink_right=greatest(ink * (places + 1)),
            see_through=greatest(_spread(~self._opaque)),
            varied=greatest(_spread(self._varied)),
        )


def _spread(grid: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Set what is within a gutter's width of anything set, and drop the gutters."""
    width = grid.shape[1] - 2 * GUTTER
    near = grid[:, :width].copy()
    for shift in range(1, 2 * GUTTER + 1):
        near |= grid[:, shift : shift + width]
    return near
