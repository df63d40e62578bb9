"""A page as it is stored: strips, each a stack of trimmed and compressed masks."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
import zstandard

from scroller.pages.cover import Mask

NEVER = 1 << 28
"""A row below any picture."""


class LayerMask(NamedTuple):
    """One layer's mask in one strip. `x` is from the strip's left edge, so the gutter is negative."""

    layer: int
    x: int
    y: int
    width: int
    height: int
    solid: bool
    """Whether the layer fills everything below the mask."""
    packed: bytes

    def unpack(self) -> Mask:
        """The mask's pixels, with rows padded to a multiple of four bytes, as Cairo wants them."""
        mask = np.empty((self.height, self.width + -self.width % 4), np.uint8)
        zstandard.ZstdDecompressor().stream_reader(self.packed).readinto(mask.reshape(-1).data)
        return mask


@dataclass(frozen=True, eq=False, slots=True, weakref_slot=True)
class Strip:
    """An upright slice of a page. It is compared by identity, so that painters can key textures on it."""

    width: int
    top: int
    bottom: int
    """Below this row is only the foot: the solid layers' flat colour."""
    opaque_from: int
    """The row from which it hides all that is behind, or `NEVER`."""
    resolution: int
    """Pixels a metre, to the nearest whole number."""
    masks: tuple[LayerMask, ...]
    blocks: bytes
    """Its packed `Blocks`."""

    @classmethod
    def blank(cls, width: int) -> Strip:
        return cls(width, top=0, bottom=0, opaque_from=NEVER, resolution=0, masks=(), blocks=b"")


StoredPage: TypeAlias = tuple[Strip, ...]


def stored_bytes(page: StoredPage) -> int:
    """About how much memory a page holds."""
    masks = [mask for strip in page for mask in strip.masks]
    packed = [*(strip.blocks for strip in page), *(mask.packed for mask in masks)]
    return 200 * len(packed) + sum(map(len, packed))
