"""The CPU painter's slow work, done off the frame's thread: colouring strips, and painting the sky."""

from __future__ import annotations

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
        self.masks = [
            cairo.ImageSurface.create_for_data(
                piece.unpack().data, cairo.FORMAT_A8, piece.width, piece.height
            )
            for piece in strip.pieces
        ]


class Baked(NamedTuple):
    """A strip's layers coloured and merged."""

    stencils: Stencils
    pattern: cairo.SurfacePattern
    foot: cairo.SolidPattern | None


def bake_strip(strip: Strip, tints: tuple[Tint, ...], last: Baked | None) -> Baked:
    stencils = last.stencils if last else Stencils(strip)
    width, height = strip.width + 2 * GUTTER, strip.bottom - strip.top + 1
    surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, width, height)
    context = cairo.Context(surface)
    context.translate(GUTTER, -strip.top)
    for piece, mask in zip(strip.pieces, stencils.masks, strict=True):
        if tints[piece.layer][3]:
            context.set_source(solid(tints[piece.layer]))
            context.mask_surface(mask, piece.x, piece.y)
            if piece.solid:
                context.rectangle(-GUTTER, piece.y + piece.height, width, height)
                context.fill()
    pattern = cairo.SurfacePattern(surface)
    pattern.set_matrix(cairo.Matrix(x0=GUTTER, y0=-strip.top))
    pattern.set_filter(cairo.FILTER_BILINEAR)
    b, g, r, a = surface.get_data()[-4:]
    return Baked(stencils, pattern, solid((r, g, b, a)) if a else None)


def bake_sky(size: tuple[int, int], sky: Sky) -> cairo.ImageSurface:
    rows = np.empty(size[::-1], np.uint32)
    rows[:] = sky_column(sky.stops, sky.horizon, size[1])
    surface = cairo.ImageSurface.create_for_data(rows.data, cairo.FORMAT_ARGB32, *size)
    context = cairo.Context(surface)
    for pose in sky.poses:
        context.set_matrix(pose_matrix(pose))
        context.set_source_surface(tinted(magnified(pose.sprite, 1), pose.tint))
        context.get_source().set_filter(cairo.FILTER_BILINEAR)
        context.paint()
    return surface
