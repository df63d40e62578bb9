"""The CPU painter's sprites."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterable
from functools import partial
from weakref import WeakKeyDictionary

import cairo
import pygame

from scroller.render.background_cache import BackgroundCache
from scroller.render.cpu.colouring import magnified, tinted
from scroller.render.cpu.specks import InkBoxes, find_ink_boxes, specks_of
from scroller.render.drawlist import Clipped, Command, Pose, Stamps, Tint
from scroller.render.pixels import Canvas, as_pygame, pose_matrix
from scroller.render.sprites import Flipbook, Sprite

_FINE = 2
"""Cairo turns a picture five times faster without smoothing, so it is given one smoothed beforehand."""
_KEPT_FRAMES = 120
_TINTING_SECONDS = 0.0004
_LEAST_AREA = 1e-4
"""Cairo fails on a sprite scaled to nothing."""


class SpritePainter:
    def __init__(self, pause: Callable[[], object], background: bool) -> None:
        self._plain: BackgroundCache[tuple[Sprite, int], bool, cairo.ImageSurface] = BackgroundCache(
            lambda key, *_: magnified(*key), background, _KEPT_FRAMES
        )
        self._patterns = BackgroundCache(self._pattern, False)
        self._last_turned: WeakKeyDictionary[Sprite, tuple[Tint, cairo.SurfacePattern]] = WeakKeyDictionary()
        """Kept for as long as the sprite is, so that a car that comes back into view costs nothing."""
        self._upright: BackgroundCache[tuple[Sprite, Tint], bool, pygame.Surface] = BackgroundCache(
            lambda key, *_: as_pygame(tinted(self._plain.take((key[0], 1), True), key[1])), False
        )
        self._books = BackgroundCache(specks_of, background, _KEPT_FRAMES)
        self._inks: BackgroundCache[Flipbook, bool, InkBoxes] = BackgroundCache(
            partial(find_ink_boxes, pause), background, 5 * _KEPT_FRAMES
        )
        self.caches = self._plain, self._patterns, self._upright, self._books, self._inks

    def prepare(self, commands: Iterable[Command]) -> bool:
        ready, deadline = True, time.perf_counter() + _TINTING_SECONDS
        poses = []
        for command in commands:
            if type(command) is Stamps:
                ready &= self._books.prepare(command.book, (command.tint, self._inks.peek(command.book)))
            elif type(command) is Pose:
                poses.append(command)
        # A car that has just been put down is level, but all its parts will turn in the next frame.
        turning_sheets = {id(pose.sprite.sheet) for pose in poses if pose.angle}
        for pose in poses:
            if id(pose.sprite.sheet) in turning_sheets and not self._kept_turned(pose.sprite, pose.tint):
                if not self._plain.prepare((pose.sprite, _FINE), True):
                    ready = False
                elif time.perf_counter() < deadline:
                    self._patterns.take((pose.sprite, pose.tint, _FINE, False), True)
        return ready

    def upright(self, pose: Pose) -> tuple[pygame.Surface, tuple[int, int]] | None:
        """The picture and its place, if the pose neither turns nor scales it."""
        sprite, x, y, tint, angle, scale_x, scale_y = pose
        if angle or not scale_x == scale_y == 1:
            return None
        place = math.floor(x - sprite.anchor_x + 0.5), math.floor(y - sprite.anchor_y + 0.5)
        return self._upright.take((sprite, tint), True), place

    def pose(self, pose: Pose, canvas: Canvas) -> None:
        sprite, _, _, tint, angle, scale_x, scale_y = pose
        if not tint[3] or abs(scale_x * scale_y) < _LEAST_AREA:
            return
        if not angle and (upright := self.upright(pose)):
            canvas.pixels.blit(*upright, None, pygame.BLEND_PREMULTIPLIED)
        else:
            context = canvas.context
            context.set_matrix(pose_matrix(pose))
            context.set_source(self._patterns.take((sprite, tint, _FINE if angle else 1, not angle), True))
            context.paint()

    def clipped(self, command: Clipped, canvas: Canvas) -> None:
        pose, context = command.pose, canvas.context
        context.identity_matrix()
        for point in command.outline:
            context.line_to(*point)
        context.set_matrix(pose_matrix(pose))
        context.set_source(self._patterns.take((pose.sprite, pose.tint, 1, False), True))
        context.clip()
        context.rectangle(0, 0, pose.sprite.width, pose.sprite.height)  # spares the corners of its bounds
        context.fill()
        context.reset_clip()

    def stamps(self, command: Stamps, canvas: Canvas) -> None:
        frames = self._books.take(command.book, (command.tint, self._inks.order(command.book, True)))
        blits = [
            (part, (x - left, y - top))
            for number, x, y in command.marks
            for part, left, top in frames[number]
        ]
        canvas.pixels.fblits(blits, pygame.BLEND_PREMULTIPLIED)

    def _pattern(self, key: tuple[Sprite, Tint, int, bool], *_: object) -> cairo.SurfacePattern:
        sprite, tint, factor, smooth = key
        if factor == _FINE and (kept := self._kept_turned(sprite, tint)):
            return kept
        pattern = cairo.SurfacePattern(tinted(self._plain.take((sprite, factor), True), tint))
        pattern.set_matrix(cairo.Matrix(xx=factor, yy=factor))
        pattern.set_filter(cairo.FILTER_BILINEAR if smooth else cairo.FILTER_NEAREST)
        if factor == _FINE:
            self._last_turned[sprite] = tint, pattern
        return pattern

    def _kept_turned(self, sprite: Sprite, tint: Tint) -> cairo.SurfacePattern | None:
        kept = self._last_turned.get(sprite)
        return kept[1] if kept and kept[0] == tint else None
