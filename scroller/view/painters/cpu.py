"""Carries out a draw list in memory."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

import cairo
import pygame

from scroller.view.drawlist import Backdrop, Clipped, Command, Fill, Pose, Scenery, Sky, Stamps, Tint, Veiled
from scroller.view.painters.baking import bake_sky, bake_strip, magnified, solid, tinted
from scroller.view.painters.crew import Crew
from scroller.view.painters.pantry import Pantry
from scroller.view.painters.pixels import as_cairo, as_pygame, canvas, pose_matrix
from scroller.view.sprites import Flipbook, Sprite

_LEFT_LANE = 0.45
"""The left lane is narrower, since it has the car."""
_FINE = 3
"""Cairo turns a picture five times faster without smoothing, so it is given one smoothed beforehand."""
_SPRITE_FRAMES = 120


class _Lane:
    """Some columns of the picture, which one thread paints. Its context takes the whole picture's places."""

    def __init__(self, target: pygame.Surface, left: int, right: int) -> None:
        self.left, self.right = left, right
        self.pixels = target.subsurface(left, 0, right - left, target.get_height())
        self.size = target.get_size()
        self.context = cairo.Context(as_cairo(target))
        self.context.set_antialias(cairo.ANTIALIAS_NONE)  # boxes that share an edge then share no pixel
        self.clip(self.size[1])

    def clip(self, floor: int) -> None:
        context = self.context
        context.identity_matrix()
        context.reset_clip()
        context.rectangle(self.left, 0, self.right - self.left, floor)
        context.clip()


def _frames(book: Flipbook, colour: Tint, _: object) -> pygame.Surface:
    return as_pygame(tinted(book.sheet, colour))


class CpuPainter:
    """With `background` it uses more threads, and colours may lag the draw list by a few milliseconds."""

    def __init__(self, background: bool = False) -> None:
        self._strips = Pantry(bake_strip, background)
        self._skies: Pantry[tuple[tuple[int, int], Sprite], Sky, cairo.ImageSurface] = Pantry(
            lambda key, sky, last: bake_sky(key[0], sky), background
        )
        self._plain: Pantry[tuple[Sprite, int], bool, cairo.ImageSurface] = Pantry(
            lambda key, *_: magnified(*key), False, _SPRITE_FRAMES
        )
        self._patterns = Pantry(self._pattern, False)
        self._books = Pantry(_frames, False, _SPRITE_FRAMES)
        self._spares: Pantry[tuple[int, int], bool, pygame.Surface] = Pantry(
            lambda size, *_: canvas(size), False
        )
        self._pantries = self._strips, self._skies, self._plain, self._patterns, self._books, self._spares
        self._crew = Crew() if background else None

    def prepare(self, commands: Sequence[Command], size: tuple[int, int]) -> bool:
        """Get ready in the background to paint these, and say whether that is done."""
        ready = True
        for command in commands:
            if type(command) is Scenery:
                for strip in command.strips:
                    ready &= self._strips.order(strip, command.tints) is not None
            elif type(command) is Backdrop:
                ready &= self._skies.order((size, command.sky.poses[-1].sprite), command.sky) is not None
        return ready

    def paint(self, commands: Sequence[Command], target: pygame.Surface) -> None:
        width = target.get_width()
        if self._crew:
            middle = int(width * _LEFT_LANE)
            lanes = (_Lane(target, 0, middle), _Lane(target, middle, width))
            self._crew.share([partial(self._paint, commands, lane) for lane in lanes])
        else:
            self._paint(commands, _Lane(target, 0, width))
        self._order_upcoming(commands)
        for pantry in self._pantries:
            pantry.end_frame()

    def close(self) -> None:
        for pantry in self._pantries:
            pantry.close()
        if self._crew:
            self._crew.close()

    def _order_upcoming(self, commands: Sequence[Command]) -> None:
        for command in commands:
            if type(command) is Scenery:
                for strip in command.upcoming:
                    self._strips.order(strip, command.tints)
            elif type(command) is Veiled:
                self._order_upcoming(command.commands)

    def _paint(self, commands: Sequence[Command], lane: _Lane) -> None:
        context = lane.context
        for command in commands:
            if type(command) is Pose:
                self._pose(command, lane)
            elif type(command) is Scenery:
                self._scenery(command, lane)
            elif type(command) is Stamps:
                self._stamps(command, lane)
            elif type(command) is Backdrop:
                context.set_source_surface(
                    self._skies.take((lane.size, command.sky.poses[-1].sprite), command.sky)
                )
                context.set_operator(cairo.OPERATOR_SOURCE)
                context.rectangle(0, 0, lane.right, command.floor)
                context.fill()
                context.set_operator(cairo.OPERATOR_OVER)
            elif type(command) is Fill:
                context.set_source(solid(command.tint))
                context.rectangle(*command[:4])
                context.fill()
            elif type(command) is Clipped:
                self._clipped(command, lane)
            elif type(command) is Veiled:
                self._veil(command, lane)

    def _pose(self, pose: Pose, lane: _Lane) -> None:
        sprite, x, _, tint, angle, scale_x, scale_y = pose
        reach = (sprite.width + abs(sprite.anchor_x)) * scale_x + (
            sprite.height + abs(sprite.anchor_y)
        ) * scale_y
        if lane.left - reach < x < lane.right + reach and tint[3]:
            context = lane.context
            context.set_matrix(pose_matrix(pose))
            context.set_source(self._patterns.take((sprite, tint, _FINE if angle else 1, not angle), True))
            context.paint()
            context.identity_matrix()

    def _clipped(self, command: Clipped, lane: _Lane) -> None:
        context, pose = lane.context, command.pose
        if lane.left <= max(command.outline)[0] and min(command.outline)[0] <= lane.right:
            for point in command.outline:
                context.line_to(*point)
            context.set_matrix(pose_matrix(pose))
            context.set_source(self._patterns.take((pose.sprite, pose.tint, 1, False), True))
            context.fill()
            context.identity_matrix()

    def _pattern(self, key: tuple[Sprite, Tint, int, bool], *_: object) -> cairo.SurfacePattern:
        sprite, tint, factor, smooth = key
        pattern = cairo.SurfacePattern(tinted(self._plain.take((sprite, factor), True), tint))
        pattern.set_matrix(cairo.Matrix(xx=factor, yy=factor))
        pattern.set_filter(cairo.FILTER_BILINEAR if smooth else cairo.FILTER_NEAREST)
        return pattern

    def _stamps(self, command: Stamps, lane: _Lane) -> None:
        book, left = command.book, lane.left
        sheet, layout = self._books.take(book, command.tint), book.layout
        start, end, floor, blits = left - book.reach, lane.right + book.reach, math.floor, []
        for number, x, y in command.marks:
            if start < x < end:
                area, across, down, _, _ = layout[number]
                place = floor(x - across + 0.5) - left, floor(y - down + 0.5)
                blits.append((sheet, place, area, pygame.BLEND_PREMULTIPLIED))
        lane.pixels.blits(blits, False)

    def _scenery(self, command: Scenery, lane: _Lane) -> None:
        strips, _, tints, x, y, zoom, floor = command
        if not strips:
            return
        context, scale = lane.context, zoom or 1
        if zoom is None:
            x, y = math.floor(x + 0.5), math.floor(y + 0.5)
        lane.clip(floor)
        left = x
        for index, strip in enumerate(strips, 1):
            right = x + index * strip.width * scale
            if strip.pieces and lane.left < right and left < lane.right:
                stencils, pattern, foot = self._strips.take(strip, tints)
                context.set_matrix(cairo.Matrix(scale, 0, 0, scale, left, y))
                context.set_source(pattern)
                context.append_path(stencils.detail)
                context.fill()
                if foot:
                    context.set_source(foot)
                    context.append_path(stencils.foot)
                    context.fill()
            left = right
        lane.clip(lane.size[1])

    def _veil(self, command: Veiled, lane: _Lane) -> None:
        spare = _Lane(self._spares.take(lane.size, True), lane.left, lane.right)
        self._paint(command.commands, spare)
        lane.context.set_source_surface(spare.context.get_target())
        lane.context.paint_with_alpha(command.opacity)
