"""The CPU painter's slow work, done off the frame's thread: colouring strips, and painting the sky."""

from __future__ import annotations

import contextlib
from collections import deque
from collections.abc import Callable
from weakref import WeakKeyDictionary

import cairo
import numpy as np
import pygame
from numpy.typing import NDArray

from scroller.pages.keys import GUTTER
from scroller.pages.strip import Strip
from scroller.render.cpu.tiles import Box, ColouredStrip, cut_up
from scroller.render.cpu.tiling import Tiling, tiling_of
from scroller.render.drawlist import UNTINTED, Sky, Tint
from scroller.render.pixels import as_cairo, as_pygame, pose_matrix, sky_column, solid
from scroller.render.sprites import Sprite

_PIXELS_A_STEP = 200_000


def magnified(sprite: Sprite, factor: int) -> cairo.ImageSurface:
    """The sprite alone, smoothly enlarged."""
    if (factor, sprite.width, sprite.height) == (1, sprite.sheet.get_width(), sprite.sheet.get_height()):
        return sprite.sheet
    copy = cairo.ImageSurface(cairo.FORMAT_ARGB32, sprite.width * factor, sprite.height * factor)
    context = cairo.Context(copy)
    context.scale(factor, factor)
    context.set_operator(cairo.OPERATOR_SOURCE)
    context.set_source_surface(sprite.sheet, -sprite.x, -sprite.y)
    context.get_source().set_filter(cairo.FILTER_BILINEAR)
    context.paint()
    return copy


def tinted(picture: cairo.ImageSurface, colour: Tint) -> cairo.ImageSurface:
    if colour == UNTINTED:
        return picture
    pixels = as_pygame(picture).copy()
    pixels.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return as_cairo(pixels)


class StripColourer:
    """Colours strips and paints skies, in steps of well under a millisecond. `pause` is called between."""

    def __init__(self, pause: Callable[[], object]) -> None:
        self.pause = pause
        self._buffers: deque[NDArray[np.uint32]] = deque(maxlen=1)
        """Room to colour a strip in. Allocating it each time, among the tiles, leaves holes in the heap."""
        self._tilings: WeakKeyDictionary[Strip, Tiling] = WeakKeyDictionary()
        """Kept for as long as the bank keeps the strip, so that a restart or a switch back finds them."""

    def strip(
        self, strip: Strip, recipe: tuple[tuple[Tint, ...], float], _last: ColouredStrip | None
    ) -> ColouredStrip:
        """Colour a strip and cut it into tiles. The tiling is worked out only the first time."""
        self.pause()
        tints, zoom = recipe
        width, height = strip.width + 2 * GUTTER, strip.bottom - strip.top + 1
        buffer = self._clear_buffer(width * height)
        whole = cairo.ImageSurface.create_for_data(
            buffer[: width * height].data, cairo.FORMAT_ARGB32, width, height
        )
        self._colour(whole, strip, tints)
        tiling = self._tilings.get(strip) or self._tilings.setdefault(strip, tiling_of(strip))
        b, g, r, a = whole.get_data()[-4:]
        pattern = cairo.SurfacePattern(whole)
        pattern.set_filter(cairo.FILTER_BILINEAR)
        pattern.set_extend(cairo.EXTEND_PAD)

        def cut(box: Box) -> pygame.Surface:
            self.pause()
            left, top, width, height = box
            picture = cairo.ImageSurface(cairo.FORMAT_ARGB32, width, height)
            pattern.set_matrix(
                cairo.Matrix(1 / zoom, 0, 0, 1 / zoom, left / zoom + GUTTER, top / zoom - strip.top)
            )
            context = cairo.Context(picture)
            context.set_source(pattern)
            context.paint()
            return as_pygame(picture)

        coloured = cut_up(tiling, zoom, (r, g, b, a), cut)
        self._buffers.append(buffer)
        return coloured

    def _clear_buffer(self, pixels: int) -> NDArray[np.uint32]:
        with contextlib.suppress(IndexError):  # another thread has it
            if len(buffer := self._buffers.pop()) >= pixels:
                buffer[:pixels] = 0
                return buffer
        return np.zeros(pixels, np.uint32)

    def _colour(self, surface: cairo.ImageSurface, strip: Strip, tints: tuple[Tint, ...]) -> None:
        width, height = surface.get_width(), surface.get_height()
        context = cairo.Context(surface)
        context.translate(GUTTER, -strip.top)
        for mask in strip.masks:
            colour = tints[mask.layer]
            if not colour[3]:
                continue
            self.pause()
            pixels = mask.unpack()  # about as quick as reading a kept mask from cold memory
            stencil = cairo.ImageSurface.create_for_data(
                pixels.data, cairo.FORMAT_A8, mask.width, mask.height
            )
            context.set_source(solid(colour))
            context.mask_surface(stencil, mask.x, mask.y)
            if mask.solid:
                context.rectangle(-GUTTER, mask.y + mask.height, width, height)
                context.fill()

    def sky(self, size: tuple[int, int], sky: Sky) -> cairo.ImageSurface:
        width, height = size
        column = sky_column(sky.stops, sky.horizon, height)
        rows = np.empty((height, width), np.uint32)
        surface = cairo.ImageSurface.create_for_data(rows.data, cairo.FORMAT_ARGB32, *size)
        pictures = [tinted(magnified(pose.sprite, 1), pose.tint) for pose in sky.poses]
        band = max(_PIXELS_A_STEP // width, 1)
        for top in range(0, height, band):
            self.pause()
            rows[top : top + band] = column[top : top + band]
            context = cairo.Context(surface)
            context.rectangle(0, top, width, band)
            context.clip()
            for pose, picture in zip(sky.poses, pictures, strict=True):
                context.set_matrix(pose_matrix(pose))
                context.set_source_surface(picture)
                context.get_source().set_filter(cairo.FILTER_BILINEAR)
                context.paint()
        return surface
