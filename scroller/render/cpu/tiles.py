"""A strip as the CPU painter keeps it: coloured, shrunk, and cut into small pictures.

Each tile is a picture of its own, so that painting it reads one unbroken stretch of memory.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
import pygame
from pygame.surfarray import pixels2d  # here, since two threads must not race to load it lazily

from scroller.pages.keys import GUTTER
from scroller.render.cpu.tiling import FLAT, OPAQUE, Tiling
from scroller.render.drawlist import Tint
from scroller.render.pixels import new_surface

Box: TypeAlias = tuple[int, int, int, int]
"""Left, top, width and height."""
# These two are plain tuples because Python unpacks those fastest, and a frame unpacks hundreds.
ColouredTile: TypeAlias = tuple[pygame.Surface | None, int, int, float, int, float, int]
"""In order:

- its picture, or None if it is flat;
- its blit flags;
- its distance from the column's left;
- its top, as a line of the grid and then the distance from that line;
- its bottom, in the same way.

Only the grid moves when the zoom strays from the strip's own, so that neighbours stay in register.
"""
TileColumn: TypeAlias = tuple[float, int, list[ColouredTile]]
"""Its right edge, the row from which it hides all behind, and its tiles from the top down."""

_MOST_STRETCH = 0.016
"""Within this share of the strip's zoom, tiles are not scaled: they are cropped, or show spare pixels."""


class ColouredStrip(NamedTuple):
    """A strip's tiles, coloured at `zoom`. Places are in pixels at that zoom."""

    zoom: float
    columns: list[TileColumn]
    foot: Tint
    """The colour of the flat tiles."""
    tiling: Tiling


def cut_up(tiling: Tiling, zoom: float, foot: Tint, cut: Callable[[Box], pygame.Surface]) -> ColouredStrip:
    """Cut a strip into tiles. `cut` makes the picture of a box of the zoomed strip."""
    pitch, sides, tiles = tiling
    spare = math.ceil(pitch * zoom * _MOST_STRETCH) + 1
    lines = (tiles[:, 3::2] + GUTTER) // pitch * pitch
    edges, places = (
        np.rint(part * zoom).astype(int).tolist() for part in (sides, np.hstack((tiles[:, 2:], lines)))
    )
    # The last column ends where the next strip begins, which need not be a whole number of pixels away.
    rights = [*(float(left) for left, _ in edges[1:-1]), int(sides[-1, 0]) * zoom]
    columns: list[TileColumn] = [
        (right, hiding + spare, []) for right, (_, hiding) in zip(rights, edges, strict=False)
    ]
    for (column, kind), (left, top, right, bottom, upper, lower) in zip(
        tiles[:, :2].tolist(), places, strict=True
    ):
        picture, flags = None, pygame.BLEND_PREMULTIPLIED
        if kind != FLAT:
            # An odd width keeps SDL from copying past the cache, which is slow for such short rows.
            picture = cut((left, top, (right - left + spare) | 1, bottom - top + spare))
            if kind == OPAQUE and (plain := _without_alpha(picture)):
                picture, flags = plain, 0
        columns[column][2].append(
            (picture, flags, left - edges[column][0], float(upper), top - upper, float(lower), bottom - lower)
        )
    return ColouredStrip(zoom, columns, foot, tiling)


def fitted(coloured: ColouredStrip, zoom: float) -> ColouredStrip:
    """The strip, roughly scaled if the zoom has moved too far since it was coloured."""
    stretch = zoom / coloured.zoom
    if abs(stretch - 1) <= _MOST_STRETCH:
        return coloured
    pictures = (picture for _, _, tiles in coloured.columns for picture, *_ in tiles if picture)
    sized = (
        (each, (math.ceil(each.width * stretch) | 1, math.ceil(each.height * stretch))) for each in pictures
    )
    return cut_up(coloured.tiling, zoom, coloured.foot, lambda _: pygame.transform.scale(*next(sized)))


def _without_alpha(picture: pygame.Surface) -> pygame.Surface | None:
    """None if its spare pixels reach past what is opaque."""
    if picture.get_masks()[3] == 0:
        return picture
    pixels = pixels2d(picture)
    if pixels.min() < 0xFF000000:
        return None
    plain = new_surface(picture.get_size())
    pixels2d(plain)[:] = pixels
    return plain
