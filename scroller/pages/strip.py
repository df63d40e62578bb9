"""A page as it is stored: strips, each a stack of trimmed and compressed masks."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
import zstandard

from scroller.pages.cover import Mask

NEVER = 1 << 30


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


class Box(NamedTuple):
    flat: int
    """1 if it is all the foot's colour."""
    x: int
    y: int
    width: int
    height: int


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
    boxes: tuple[Box, ...]
    """Where between `top` and `bottom` there is anything to paint."""


StoredPage: TypeAlias = tuple[Strip, ...]


def stored_bytes(page: StoredPage) -> int:
    """About how much memory it holds."""
    return sum(
        200 * (1 + len(strip.boxes) + len(strip.pieces)) + sum(len(piece.packed) for piece in strip.pieces)
        for strip in page
    )
