"""Carries out a draw list in memory."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Sequence
from functools import partial

import cairo
import pygame

from scroller.art.noise import clamp
from scroller.view.drawlist import Backdrop, Clipped, Command, Fill, Pose, Scenery, Sky, Stamps, Tint, Veiled
from scroller.view.painters.baking import Oven, magnified, solid, tinted
from scroller.view.painters.crew import Crew
from scroller.view.painters.lane import Lane
from scroller.view.painters.pantry import COOK, Pantry
from scroller.view.painters.pixels import as_cairo, as_pygame, pose_matrix
from scroller.view.sprites import Flipbook, Sprite

_BALANCE_STEP = 0.006
"""How far, as a share of the height, the line between the two lanes moves each frame to even their work."""
_FINE = 2
"""Cairo turns a picture five times faster without smoothing, so it is given one smoothed beforehand."""
_SPRITE_FRAMES = 120
_ZOOM_STEP = 0.016
"""Smoothing the road anew each frame would cost as much as all the rest. It is smoothed at the nearest of
these steps, and the last 0.8% at most of the zoom is made by dropping or repeating a row here and there."""
_PREPARING_SECONDS = 0.0006
_LONGEST_PAUSE = 0.012


def _frames(book: Flipbook, colour: Tint, _: object) -> list[tuple[pygame.Surface, float, float]]:
    sheet = as_pygame(tinted(book.sheet, colour))
    return [(sheet.subsurface(area), left - 0.5, top - 0.5) for area, left, top, _, _ in book.layout]


class CpuPainter:
    """With `background` it uses more threads, and colours may lag the draw list by a few milliseconds."""

    def __init__(self, background: bool = False) -> None:
        self._between_frames = threading.Event()
        self._between_frames.set()
        oven = Oven(self._give_way)
        self._strips = Pantry(oven.strip, background)
        self._skies: Pantry[tuple[tuple[int, int], Sprite], Sky, cairo.ImageSurface] = Pantry(
            lambda key, sky, last: oven.sky(key[0], sky), background
        )
        self._plain: Pantry[tuple[Sprite, int], bool, cairo.ImageSurface] = Pantry(
            lambda key, *_: magnified(*key), False, _SPRITE_FRAMES
        )
        self._patterns = Pantry(self._pattern, False)
        self._upright: Pantry[tuple[Sprite, Tint], bool, pygame.Surface] = Pantry(
            lambda key, *_: as_pygame(tinted(self._plain.take((key[0], 1), True), key[1])), False
        )
        self._books = Pantry(_frames, background, _SPRITE_FRAMES)
        self._pantries = self._strips, self._skies, self._plain, self._patterns, self._upright, self._books
        # Baking must not give way to a frame that is waiting for it.
        self._strips.on_waiting = self._skies.on_waiting = self._between_frames.set
        self._spare: pygame.Surface | None = None
        self._held: tuple[int, cairo.ImageSurface] | None = None
        self._crew = Crew() if background else None
        self._line = 0.6

    def prepare(self, commands: Sequence[Command], size: tuple[int, int]) -> bool:
        """Get ready in the background to paint these, and say whether that is done."""
        ready, deadline = True, time.perf_counter() + _PREPARING_SECONDS
        for command in commands:
            if type(command) is Scenery:
                for strip in command.strips:
                    ready &= self._strips.stock(strip, self._recipe(command))
            elif type(command) is Backdrop:
                ready &= self._skies.stock((size, command.sky.poses[-1].sprite), command.sky)
            elif type(command) is Stamps:
                ready &= self._books.stock(command.book, command.tint)
            elif type(command) is Pose and command.angle and time.perf_counter() < deadline:
                self._patterns.take((command.sprite, command.tint, _FINE, False), True)
        return ready

    def paint(self, commands: Sequence[Command], target: pygame.Surface) -> None:
        height = target.get_height()
        self._hold(commands, target)
        if self._crew:
            # The upper lane is a few large copies, so the helper seldom wants the GIL.
            line = int(height * self._line)
            lower, upper = Lane(target, line, height), Lane(target, 0, line)
            self._between_frames.clear()
            waited = self._crew.share(
                partial(self._paint, commands, lower), partial(self._paint, commands, upper)
            )
            self._between_frames.set()
            self._line = clamp(self._line + (-_BALANCE_STEP if waited else _BALANCE_STEP), 0.3, 0.8)
        else:
            self._paint(commands, Lane(target, 0, height))
        self._order_upcoming(commands)
        for pantry in self._pantries:
            pantry.end_frame()

    def close(self) -> None:
        for pantry in self._pantries:
            pantry.close()
        if self._crew:
            self._crew.close()

    def _give_way(self) -> None:
        """Baking leaves the cores to a frame, though not for so long that it would fall behind."""
        if threading.current_thread().name == COOK:
            self._between_frames.wait(_LONGEST_PAUSE)

    def _recipe(self, command: Scenery) -> tuple[tuple[Tint, ...], float]:
        zoom = command.scale or 1
        if self._crew and zoom != 1:
            zoom = math.exp(round(math.log(zoom) / _ZOOM_STEP) * _ZOOM_STEP)
        return command.tints, zoom

    def _order_upcoming(self, commands: Sequence[Command]) -> None:
        for command in commands:
            if type(command) is Scenery:
                for strip in command.upcoming:
                    self._strips.order(strip, self._recipe(command))

    def _paint(self, commands: Sequence[Command], lane: Lane) -> None:
        for command in commands:
            if type(command) is Pose:
                self._pose(command, lane)
            elif type(command) is Scenery:
                self._scenery(command, lane)
            elif type(command) is Stamps:
                self._stamps(command, lane)
            elif type(command) is Backdrop:
                self._backdrop(command, lane)
            elif type(command) is Fill:
                context = lane.stop_at(lane.bottom)
                context.identity_matrix()
                context.set_source(solid(command.tint))
                context.rectangle(*command[:4])
                context.fill()
            elif type(command) is Clipped:
                self._clipped(command, lane)
            elif type(command) is Veiled:
                self._veil(command, lane)

    def _backdrop(self, command: Backdrop, lane: Lane) -> None:
        context = lane.stop_at(command.floor)
        context.identity_matrix()
        context.set_source_surface(self._skies.take((lane.size, command.sky.poses[-1].sprite), command.sky))
        context.set_operator(cairo.OPERATOR_SOURCE)
        context.paint()
        context.set_operator(cairo.OPERATOR_OVER)

    def _pose(self, pose: Pose, lane: Lane) -> None:
        sprite, x, y, tint, angle, scale_x, scale_y = pose
        if angle:
            reach = sprite.reach * max(scale_x, scale_y)
            top, bottom = y - reach, y + reach
        else:
            top = y - sprite.anchor_y * scale_y
            bottom = top + sprite.height * scale_y
        if not (lane.top < bottom and top < lane.bottom and tint[3]):
            return
        if not angle and scale_x == scale_y == 1 and type(x) is type(y) is int:
            place = x - sprite.anchor_x, top
            lane.pixels.blit(
                self._upright.take((sprite, tint), True), place, None, pygame.BLEND_PREMULTIPLIED
            )
        else:
            context = lane.stop_at(lane.bottom)
            context.set_matrix(pose_matrix(pose))
            context.set_source(self._patterns.take((sprite, tint, _FINE if angle else 1, not angle), True))
            context.paint()

    def _clipped(self, command: Clipped, lane: Lane) -> None:
        pose, rows = command.pose, [y for _, y in command.outline]
        if lane.top <= max(rows) and min(rows) <= lane.bottom:
            context = lane.stop_at(lane.bottom)
            context.identity_matrix()
            for point in command.outline:
                context.line_to(*point)
            context.set_matrix(pose_matrix(pose))
            context.set_source(self._patterns.take((pose.sprite, pose.tint, 1, False), True))
            context.fill()

    def _pattern(self, key: tuple[Sprite, Tint, int, bool], *_: object) -> cairo.SurfacePattern:
        sprite, tint, factor, smooth = key
        pattern = cairo.SurfacePattern(tinted(self._plain.take((sprite, factor), True), tint))
        pattern.set_matrix(cairo.Matrix(xx=factor, yy=factor))
        pattern.set_filter(cairo.FILTER_BILINEAR if smooth else cairo.FILTER_NEAREST)
        return pattern

    def _stamps(self, command: Stamps, lane: Lane) -> None:
        book = command.book
        frames, start, end = (
            self._books.take(book, command.tint),
            lane.top - book.reach,
            lane.bottom + book.reach,
        )
        blits = [
            ((frame := frames[number])[0], (x - frame[1], y - frame[2]))
            for number, x, y in command.marks
            if start < y < end
        ]
        lane.pixels.fblits(blits, pygame.BLEND_PREMULTIPLIED)

    def _scenery(self, command: Scenery, lane: Lane) -> None:
        strips, _, _, x, y, zoom, floor = command
        floor, scale, recipe = min(floor, lane.bottom), zoom or 1, self._recipe(command)
        if zoom is None:
            x, y = math.floor(x + 0.5), math.floor(y + 0.5)
        for index, strip in enumerate(strips):
            if not strip.pieces:
                continue
            stencils, pattern, foot = self._strips.take(strip, recipe)
            if max(y + strip.top * scale, lane.top) < floor:
                context = lane.stop_at(floor)
                context.set_matrix(cairo.Matrix(scale, 0, 0, scale, x + index * strip.width * scale, y))
                if y + strip.bottom * scale > lane.top:
                    context.set_source(pattern)
                    context.append_path(stencils.detail)
                    context.fill()
                if foot and y + stencils.foot_top * scale < floor:
                    context.set_source(foot)
                    context.append_path(stencils.foot)
                    context.fill()

    def _hold(self, commands: Sequence[Command], target: pygame.Surface) -> None:
        """Keep the picture that fades out. In play that is the last frame: painting two would drop one."""
        if self._crew and (self._spare is None or self._spare.get_size() != target.get_size()):
            self._spare = target.copy()  # ahead of need, since fresh memory takes milliseconds to touch
        veil = next((command for command in commands if type(command) is Veiled), None)
        if veil is None:
            self._held = None
        elif self._held is None or self._held[0] != veil.fade:
            if self._spare:
                (picture := self._spare).blit(target, (0, 0))
            else:
                picture = target.copy()
                self._paint(veil.commands, Lane(picture, 0, picture.get_height()))
            self._held = veil.fade, as_cairo(picture)

    def _veil(self, command: Veiled, lane: Lane) -> None:
        assert self._held
        context = lane.stop_at(lane.bottom)
        context.identity_matrix()
        context.set_source_surface(self._held[1])
        context.paint_with_alpha(command.opacity)
