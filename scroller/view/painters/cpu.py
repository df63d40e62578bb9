"""Carries out a draw list in memory: pygame copies and blends, and Cairo scales and turns."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache

import cairo
import pygame

from scroller.view.drawlist import Backdrop, Clipped, Command, Fill, Pose, Scenery, Sky, Stamps, Tint, Veiled
from scroller.view.painters.baking import bake_sky, bake_strip, set_tint, tinted
from scroller.view.painters.pantry import Pantry
from scroller.view.painters.pixels import as_cairo, as_pygame, pose_matrix
from scroller.view.sprites import Flipbook, Sprite


def canvas(size: tuple[int, int]) -> pygame.Surface:
    """A surface with the pixel layout that the painter needs."""
    return pygame.Surface(size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))


def _pattern(sprite: Sprite, colour: Tint) -> cairo.SurfacePattern:
    pattern = cairo.SurfacePattern(tinted(sprite, colour))
    pattern.set_filter(cairo.FILTER_BILINEAR)
    return pattern


def _frames(book: Flipbook, colour: Tint) -> list[tuple[pygame.Surface, float, float]]:
    sheet = as_pygame(tinted(Sprite.whole(book.sheet), colour))
    return [(sheet.subsurface(area), left - 0.5, top - 0.5) for area, left, top, _, _ in book.layout]


class CpuPainter:
    """With `background`, colours may lag the draw list by a few milliseconds; without, they are exact."""

    def __init__(self, background: bool = False) -> None:
        self._strips = Pantry(bake_strip, background)
        self._skies: Pantry[tuple[tuple[int, int], Sprite], Sky, pygame.Surface] = Pantry(
            lambda key, sky, last: bake_sky(key[0], sky), background
        )
        self._pattern, self._frames = lru_cache(96)(_pattern), lru_cache(16)(_frames)
        self._spare: pygame.Surface | None = None

    def prepare(self, commands: Sequence[Command], size: tuple[int, int]) -> bool:
        """Get ready in the background to paint these, and say whether that is done."""
        ready = True
        for command in commands:
            if isinstance(command, Scenery):
                for strip in command.strips + command.upcoming:
                    ready &= self._strips.order(strip, command.tints) is not None
            elif isinstance(command, Backdrop):
                ready &= self._skies.order((size, command.sky.poses[-1].sprite), command.sky) is not None
        return ready

    def paint(self, commands: Sequence[Command], target: pygame.Surface) -> None:
        self._paint(commands, target)
        self._strips.end_frame()
        self._skies.end_frame()

    def close(self) -> None:
        self._strips.close()
        self._skies.close()

    def _paint(self, commands: Sequence[Command], target: pygame.Surface) -> None:
        context = cairo.Context(as_cairo(target))
        context.set_antialias(cairo.ANTIALIAS_NONE)  # boxes that share an edge then share no pixel
        for command in commands:
            if type(command) is Pose:
                self._pose(command, context)
            elif type(command) is Scenery:
                self._scenery(command, target, context)
            elif type(command) is Stamps:
                frames = self._frames(command.book, command.tint)
                blits = [((frame := frames[n])[0], (x - frame[1], y - frame[2])) for n, x, y in command.marks]
                target.fblits(blits, pygame.BLEND_PREMULTIPLIED)
            elif type(command) is Backdrop:
                sky = self._skies.take((target.get_size(), command.sky.poses[-1].sprite), command.sky)
                target.blit(sky, (0, 0), (0, 0, target.get_width(), command.floor))
            elif type(command) is Fill:
                set_tint(context, command.tint)
                context.rectangle(*command[:4])
                context.fill()
            elif type(command) is Clipped:
                for point in command.outline:
                    context.line_to(*point)
                self._pose(command.pose, context, outlined=True)
            elif type(command) is Veiled:
                self._veil(command, target)

    def _pose(self, pose: Pose, context: cairo.Context[cairo.ImageSurface], outlined: bool = False) -> None:
        sprite = pose.sprite
        context.set_matrix(pose_matrix(pose))
        context.set_source(self._pattern(sprite, pose.tint))
        if outlined:
            context.fill()
        else:
            context.paint()
        context.identity_matrix()

    def _scenery(
        self, command: Scenery, target: pygame.Surface, context: cairo.Context[cairo.ImageSurface]
    ) -> None:
        strips, upcoming, tints, x, y, zoom, floor = command
        for strip in upcoming:
            self._strips.order(strip, tints)
        scale = zoom or 1
        if zoom is None:
            x, y = math.floor(x + 0.5), math.floor(y + 0.5)
        target.set_clip((0, 0, target.get_width(), floor))
        context.rectangle(0, 0, target.get_width(), floor)
        context.clip()
        for strip in strips:
            if strip.pieces:
                stencils, pattern, boxes, foot = self._strips.take(strip, tints)
                context.set_matrix(cairo.Matrix(scale, 0, 0, scale, x, y))
                if zoom is None:
                    blits = [(pixels, (x + dx, y + dy), area, flags) for pixels, dx, dy, area, flags in boxes]
                    target.blits(blits, False)
                else:
                    context.set_source(pattern)
                    context.append_path(stencils.detail)
                    context.fill()
                if foot[3]:
                    set_tint(context, foot)
                    context.append_path(stencils.foot)
                    context.rectangle(
                        0, strip.bottom, strip.width, max(math.ceil((floor - y) / scale) - strip.bottom, 0)
                    )
                    context.fill()
            x += strip.width * scale
        context.identity_matrix()
        context.reset_clip()
        target.set_clip(None)

    def _veil(self, command: Veiled, target: pygame.Surface) -> None:
        if self._spare is None or self._spare.get_size() != target.get_size():
            self._spare = canvas(target.get_size())
        self._paint(command.commands, self._spare)
        self._spare.set_alpha(round(command.opacity * 255))
        target.blit(self._spare, (0, 0))
