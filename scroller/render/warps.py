"""How a frame bends, lifts and mirrors a run of layers. Every painter takes its geometry from here.

A warp is in the run's own pixels, before any zoom: x is from its first strip's left edge, and rows are the
strips'. It is given at posts `pitch` apart, the first at x = 0, and is straight between them. Every strip's
edge is a post.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

BEND_HEIGHTS, BEND_SHARES = (0.0, 0.45, 1.0), (0.0, 0.24, 1.0)
"""The curve of a stem: at each share of its height, its share of the lean. It is level beyond both ends."""


class Bend(NamedTuple):
    """Moves pixels sideways, more the further they are from their roots."""

    pitch: float
    roots: Sequence[float]
    """The ground's row at each post. It depends only on the strips."""
    height: float
    """Rows from the roots up to the tips, or below 0 for down."""
    leans: Sequence[float]
    """How far the tips have moved to the right, at each post."""
    reach: float
    """No lean is ever larger. The strips cover the view with this to spare."""


class Wave(NamedTuple):
    """Moves whole columns of pixels up and down, the solid foot too."""

    pitch: float
    drops: Sequence[float]
    """How far down, at each post."""
    reach: float
    """No drop is ever larger, up or down."""


Warp: TypeAlias = Bend | Wave


def bend_share(bend: Bend, x: ArrayLike, row: ArrayLike) -> NDArray[np.float64]:
    """The share of the lean that each of these pixels takes, from 0 to 1. It does not change with time."""
    above = _between_posts(bend.pitch, bend.roots, x) - np.asarray(row)
    return np.asarray(np.interp(above / bend.height, BEND_HEIGHTS, BEND_SHARES))


def displacement(warp: Warp, x: ArrayLike, row: ArrayLike) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """How far right and how far down the pixels that were drawn at these places have moved."""
    x, row = np.broadcast_arrays(x, row)
    still = np.zeros(x.shape)
    if isinstance(warp, Wave):
        return still, _between_posts(warp.pitch, warp.drops, x)
    return _between_posts(warp.pitch, warp.leans, x) * bend_share(warp, x, row), still


def _between_posts(pitch: float, values: Sequence[float], x: ArrayLike) -> NDArray[np.float64]:
    return np.asarray(np.interp(np.asarray(x, float) / pitch, np.arange(len(values)), values))


MirrorBand: TypeAlias = tuple[int, int, float, float]
"""Its first row, its height, how far right its reflection is moved, and that reflection's opacity."""
Glint: TypeAlias = tuple[float, float, float, float, float]
"""A box's left, top, width and height, and its opacity."""


class Mirror(NamedTuple):
    """A reflection on one pool, in the view's pixels.

    Once the water is painted, each band is laid over it, and then each glint. Both show only between `left`
    and `right`, and only as far as the water's own run covers a pixel. A band shows the picture as it
    stands, upside down: see `source_row`. Beyond the picture's sides and top there is nothing to reflect.
    """

    left: int
    right: int
    level: int
    """The first row of water."""
    squash: int
    bands: Sequence[MirrorBand]
    """From the top down, with no gaps. All of their source rows are within the picture."""
    glints: Sequence[Glint]
    glint_tint: tuple[int, int, int, int]

    def source_row(self, row: int) -> int:
        """A row reflects the `squash` rows that begin with this one."""
        return self.level - (row - self.level + 1) * self.squash
