"""A page as it is stored: strips, each a stack of trimmed and compressed masks."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
import zstandard
from numpy.typing import NDArray

from scroller.pages.cover import Mask

NEVER = 1 << 28
CLEAR, FLAT, OPAQUE, RAGGED = range(4)
"""Kinds of tile. A flat one is all the foot's colour."""


class Piece(NamedTuple):
    """One layer's mask in one strip. `x` is from the strip's left edge, so the gutter is negative."""

    layer: int
    x: int
    y: int
    width: int
    height: int
    solid: int
    """1 if the layer fills everything below the mask."""
    packed: bytes

    def unpack(self) -> Mask:
        """Rows padded to a multiple of four bytes, as Cairo wants them."""
        mask = np.empty((self.height, self.width + -self.width % 4), np.uint8)
        zstandard.ZstdDecompressor().stream_reader(self.packed).readinto(mask.reshape(-1).data)
        return mask


Table: TypeAlias = NDArray[np.int32]


class Tiling(NamedTuple):
    """Where a strip has anything to paint. It is cut into upright columns, and those into tiles."""

    pitch: int
    """No tile crosses a multiple of this many rows by more than `GUTTER`."""
    columns: Table
    """Each one's left edge and the row from which it hides all behind. The last is the strip's right edge."""
    tiles: Table
    """Down each column in turn: a tile's column, kind, left, top, right and bottom."""


@dataclass(frozen=True, eq=False, slots=True)
class Strip:
    """Compared by identity, so that painters can key their textures on it."""

    width: int
    top: int
    bottom: int
    """Below this row is only the foot: the solid layers' flat colour."""
    opaque_from: int
    """The row from which it hides all that is behind, or `NEVER`."""
    pieces: tuple[Piece, ...]
    tiling: Tiling

    @classmethod
    def blank(cls, width: int) -> Strip:
        columns = np.array([(0, NEVER), (width, NEVER)], np.int32)
        return cls(width, 0, 0, NEVER, (), Tiling(1, columns, np.empty((0, 6), np.int32)))


StoredPage: TypeAlias = tuple[Strip, ...]


def stored_bytes(page: StoredPage) -> int:
    """About how much memory it holds."""
    return sum(
        200 * (4 + len(strip.pieces))
        + strip.tiling.tiles.nbytes
        + sum(len(piece.packed) for piece in strip.pieces)
        for strip in page
    )
