"""The CPU painter's slow work, done off the frame's thread: colouring strips, and painting the sky."""

from __future__ import annotations

from typing import NamedTuple

import cairo
import numpy as np
import pygame

from scroller.pages.keys import GUTTER
from scroller.pages.strip import Part, Strip
from scroller.view.drawlist import UNTINTED, Sky, Tint
from scroller.view.painters.pixels import as_pygame, pose_matrix, sky_column
from scroller.view.sprites import Sprite


def set_tint(context: cairo.Context[cairo.ImageSurface], colour: Tint) -> None:
    r, g, b, a = colour
    scale = 1 / (a or 1)
    context.set_source_rgba(r * scale, g * scale, b * scale, a / 255)


def tinted(sprite: Sprite, colour: Tint) -> cairo.ImageSurface:
    copy = cairo.ImageSurface(cairo.FORMAT_ARGB32, sprite.width, sprite.height)
    context = cairo.Context(copy)
    context.set_operator(cairo.OPERATOR_SOURCE)
    context.set_source_surface(sprite.sheet, -sprite.x, -sprite.y)
    context.paint()
    if colour != UNTINTED:
        as_pygame(copy).fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
        copy.mark_dirty()
    return copy


class Stencils:
    """What a strip needs whatever its colours: its masks unpacked, and its boxes as paths and blits."""

    def __init__(self, strip: Strip) -> None:
        self.masks = [
            cairo.ImageSurface.create_for_data(
                piece.unpack().data, cairo.FORMAT_A8, piece.width, piece.height
            )
            for piece in strip.pieces
        ]
        context = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
        paths = []
        for foot in (False, True):
            context.new_path()
            for part, x, y, width, height in strip.boxes:
                if (part == Part.FOOT) == foot:
                    context.rectangle(x, y, width, height)
            paths.append(context.copy_path())
        self.detail, self.foot = paths
        self.blits = [
            (part, x, y, (x + GUTTER, y - strip.top, width, height))
            for part, x, y, width, height in strip.boxes
            if part != Part.FOOT
        ]


class Baked(NamedTuple):
    """A strip's layers coloured and merged."""

    stencils: Stencils
    pattern: cairo.SurfacePattern
    blits: list[tuple[pygame.Surface, int, int, tuple[int, int, int, int], int]]
    foot: Tint


def bake_strip(strip: Strip, tints: tuple[Tint, ...], last: Baked | None) -> Baked:
    stencils = last.stencils if last else Stencils(strip)
    width, height = strip.width + 2 * GUTTER, strip.bottom - strip.top + 1
    surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, width, height)
    context = cairo.Context(surface)
    context.translate(GUTTER, -strip.top)
    for piece, mask in zip(strip.pieces, stencils.masks, strict=True):
        if tints[piece.layer][3]:
            set_tint(context, tints[piece.layer])
            context.mask_surface(mask, piece.x, piece.y)
            if piece.solid:
                context.rectangle(-GUTTER, piece.y + piece.height, width, height)
                context.fill()
    pattern = cairo.SurfacePattern(surface)
    pattern.set_matrix(cairo.Matrix(x0=GUTTER, y0=-strip.top))
    pattern.set_filter(cairo.FILTER_BILINEAR)
    b, g, r, a = surface.get_data()[-4:]
    ways: dict[int, tuple[pygame.Surface, int]] = {
        Part.RAGGED: (as_pygame(surface), pygame.BLEND_PREMULTIPLIED),
        Part.OPAQUE: (_for_copying(surface), 0),
    }
    blits = [(ways[part][0], x, y, area, ways[part][1]) for part, x, y, area in stencils.blits]
    return Baked(stencils, pattern, blits, (r, g, b, a))


def bake_sky(size: tuple[int, int], sky: Sky) -> pygame.Surface:
    rows = np.empty(size[::-1], np.uint32)
    rows[:] = sky_column(sky.stops, sky.horizon, size[1])
    surface = cairo.ImageSurface.create_for_data(rows.data, cairo.FORMAT_ARGB32, *size)
    context = cairo.Context(surface)
    for pose in sky.poses:
        context.set_matrix(pose_matrix(pose))
        context.set_source_surface(tinted(pose.sprite, pose.tint))
        context.get_source().set_filter(cairo.FILTER_BILINEAR)
        context.paint()
    return _for_copying(surface)


def _for_copying(surface: cairo.ImageSurface) -> pygame.Surface:
    pixels = as_pygame(surface)
    pixels.set_alpha(None)
    return pixels
