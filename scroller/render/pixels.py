"""Pixel work that both painters share."""

from __future__ import annotations

import ctypes
import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import cairo
import numpy as np
import pygame
from numpy.typing import NDArray

from scroller.pages.cover import sums_around
from scroller.render.drawlist import Pose, Tint

_CHANNEL_MASKS = (0xFF0000, 0xFF00, 0xFF, 0)
_GOLDEN = (math.sqrt(5) - 1) / 2


def as_pygame(surface: cairo.ImageSurface) -> pygame.Surface:
    """The same premultiplied pixels, not a copy."""
    surface.flush()
    return pygame.image.frombuffer(surface.get_data(), (surface.get_width(), surface.get_height()), "BGRA")


def as_cairo(surface: pygame.Surface) -> cairo.ImageSurface:
    """The same pixels, not a copy.

    It is given a bare address since a buffer would keep the surface locked against blits.
    """
    size = surface.get_pitch() * surface.get_height()
    address, _ = surface.get_buffer().__array_interface__["data"]
    memory = (ctypes.c_char * size).from_address(address)
    vars(memory)["owner"] = surface
    return cairo.ImageSurface.create_for_data(
        memoryview(memory), cairo.FORMAT_ARGB32, *surface.get_size(), surface.get_pitch()
    )


class Canvas(NamedTuple):
    """One picture, for both libraries to paint on."""

    pixels: pygame.Surface
    context: cairo.Context[cairo.ImageSurface]

    @classmethod
    def on(cls, pixels: pygame.Surface) -> Canvas:
        if pixels.get_clip() != pixels.get_rect():
            pixels = pixels.subsurface(pixels.get_rect())  # a view with no clip, as Cairo has
        context = cairo.Context(as_cairo(pixels))
        context.set_antialias(cairo.ANTIALIAS_NONE)
        return cls(pixels, context)

    def band(self, top: int, height: int) -> Canvas:
        """These rows of the same pixels, as a picture of their own."""
        return Canvas.on(self.pixels.subsurface(0, top, self.pixels.width, height))

    def fill(self, source: cairo.Pattern, boxes: Iterable[tuple[float, float, float, float]]) -> None:
        context = self.context
        context.identity_matrix()
        context.set_source(source)
        for box in boxes:
            context.rectangle(*box)
        context.fill()

    def copy(self, picture: cairo.ImageSurface, boxes: Iterable[tuple[float, float, float, float]]) -> None:
        self.context.set_operator(cairo.OPERATOR_SOURCE)
        self.fill(cairo.SurfacePattern(picture), boxes)
        self.context.set_operator(cairo.OPERATOR_OVER)


def solid(colour: Tint) -> cairo.SolidPattern:
    r, g, b, a = colour
    scale = 1 / (a or 1)
    return cairo.SolidPattern(r * scale, g * scale, b * scale, a / 255)


def pose_matrix(pose: Pose) -> cairo.Matrix:
    """From the sprite's own pixels to the view's."""
    sprite, x, y, _, angle, scale_x, scale_y = pose
    cos, sin = math.cos(angle), math.sin(angle)
    xx, yx, xy, yy = cos * scale_x, sin * scale_x, -sin * scale_y, cos * scale_y
    left, top = sprite.anchor_x, sprite.anchor_y
    return cairo.Matrix(xx, yx, xy, yy, x - left * xx - top * xy, y - left * yx - top * yy)


@lru_cache(maxsize=4)
def _ramps(stops: int, horizon: float, height: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each row's weight for each stop, and its dither."""
    rows = np.arange(height)
    place = np.minimum(rows / horizon, 1) * (stops - 1)
    tents = np.maximum(1 - abs(place[:, None] - np.arange(stops)), 0)
    # Rounding off the corner at each stop avoids the bright line that the eye sees there.
    reach = round(horizon / stops / 3)
    return sums_around(tents, reach) / (2 * reach + 1), (rows * _GOLDEN % 1 * 0.98 + 0.01)[:, None]


def sky_column(stops: tuple[Tint, ...], horizon: float, height: int) -> NDArray[np.uint32]:
    """One pixel a row, dithered from row to row so that no bands show."""
    weights, dither = _ramps(len(stops), horizon, height)
    bgra = np.array([(b, g, r, a) for r, g, b, a in stops], float)
    levels: NDArray[np.float64] = np.einsum("rs,sc->rc", weights, bgra) + dither
    return levels.astype(np.uint8, order="C").view(np.uint32)


def cover_rect(picture: tuple[int, int], window: tuple[int, int]) -> pygame.Rect:
    """Where a picture goes to fill a window of another shape: cropped, never stretched."""
    scale = max(window[0] / picture[0], window[1] / picture[1])
    rect = pygame.Rect(0, 0, math.ceil(picture[0] * scale), math.ceil(picture[1] * scale))
    rect.midleft = 0, window[1] // 2  # the car is on the left
    return rect


def has_painters_layout(surface: pygame.Surface) -> bool:
    """Whether the CPU painter can paint straight onto this surface."""
    return surface.get_bytesize() == 4 and surface.get_masks()[:3] == _CHANNEL_MASKS[:3]


def new_surface(size: tuple[int, int]) -> pygame.Surface:
    """A surface with the pixel layout that the painter needs."""
    return pygame.Surface(size, 0, 32, _CHANNEL_MASKS)
