"""The CPU painter's slow work, done off the frame's thread: colouring strips, and painting the sky."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

import cairo
import numpy as np
import pygame

from scroller.pages.keys import GUTTER
from scroller.pages.strip import Strip
from scroller.view.drawlist import UNTINTED, Sky, Tint
from scroller.view.painters.pixels import as_cairo, as_pygame, pose_matrix, sky_column
from scroller.view.sprites import Sprite

_FAR_DOWN = 1_000_000
_PIXELS_A_STEP = 200_000


def solid(colour: Tint) -> cairo.SolidPattern:
    r, g, b, a = colour
    scale = 1 / (a or 1)
    return cairo.SolidPattern(r * scale, g * scale, b * scale, a / 255)


def magnified(sprite: Sprite, factor: int) -> cairo.ImageSurface:
    """The sprite alone, smoothly enlarged."""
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


class Stencils:
    """What a strip needs whatever its colours: its boxes as two paths."""

    def __init__(self, strip: Strip) -> None:
        detail, foot = (cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1)) for _ in range(2))
        for flat, x, y, width, height in strip.boxes:
            (foot if flat else detail).rectangle(x, y, width, height)
        foot.rectangle(0, strip.bottom, strip.width, _FAR_DOWN)
        self.detail, self.foot = detail.copy_path(), foot.copy_path()
        self.foot_top = min([strip.bottom, *(box.y for box in strip.boxes if box.flat)])


class Baked(NamedTuple):
    """A strip's layers coloured, merged, and shrunk to about the size at which it is shown."""

    stencils: Stencils
    pattern: cairo.SurfacePattern
    foot: cairo.SolidPattern | None


class Oven:
    """`pause` is called between steps, each well under a millisecond, and may hold the work up."""

    def __init__(self, pause: Callable[[], object]) -> None:
        self._pause = pause

    def strip(self, strip: Strip, recipe: tuple[tuple[Tint, ...], float], last: Baked | None) -> Baked:
        self._pause()
        tints, zoom = recipe
        stencils = last.stencils if last else Stencils(strip)
        width, height = strip.width + 2 * GUTTER, strip.bottom - strip.top + 1
        surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, width, height)
        context = cairo.Context(surface)
        context.translate(GUTTER, -strip.top)
        for piece in strip.pieces:
            if tints[piece.layer][3]:
                self._pause()
                context.set_source(solid(tints[piece.layer]))
                # Unpacking anew is about as quick as reading a kept mask from cold memory.
                mask = cairo.ImageSurface.create_for_data(
                    piece.unpack().data, cairo.FORMAT_A8, piece.width, piece.height
                )
                context.mask_surface(mask, piece.x, piece.y)
                if piece.solid:
                    context.rectangle(-GUTTER, piece.y + piece.height, width, height)
                    context.fill()
        b, g, r, a = surface.get_data()[-4:]
        if zoom != 1:
            self._pause()
            surface = _shrunk(surface, zoom)
        pattern = cairo.SurfacePattern(surface)
        pattern.set_matrix(cairo.Matrix(zoom, 0, 0, zoom, GUTTER * zoom, -strip.top * zoom))
        pattern.set_filter(cairo.FILTER_NEAREST)
        pattern.set_extend(cairo.EXTEND_PAD)
        return Baked(stencils, pattern, solid((r, g, b, a)) if a else None)

    def sky(self, size: tuple[int, int], sky: Sky) -> cairo.ImageSurface:
        (width, height), column = size, sky_column(sky.stops, sky.horizon, size[1])
        rows = np.empty((height, width), np.uint32)
        surface = cairo.ImageSurface.create_for_data(rows.data, cairo.FORMAT_ARGB32, *size)
        pictures = [tinted(magnified(pose.sprite, 1), pose.tint) for pose in sky.poses]
        band = max(_PIXELS_A_STEP // width, 1)
        for top in range(0, height, band):
            self._pause()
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


def _shrunk(picture: cairo.ImageSurface, zoom: float) -> cairo.ImageSurface:
    small = cairo.ImageSurface(
        cairo.FORMAT_ARGB32, math.ceil(picture.get_width() * zoom), math.ceil(picture.get_height() * zoom)
    )
    context = cairo.Context(small)
    context.scale(zoom, zoom)
    context.set_operator(cairo.OPERATOR_SOURCE)
    context.set_source_surface(picture)
    context.get_source().set_filter(cairo.FILTER_BILINEAR)
    context.get_source().set_extend(cairo.EXTEND_PAD)
    context.paint()
    return small
