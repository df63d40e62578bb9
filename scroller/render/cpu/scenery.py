"""The CPU painter's sky and depths."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

import cairo
import pygame

from scroller.pages.strip import Strip
from scroller.render.background_cache import BackgroundCache
from scroller.render.cpu.colouring import StripColourer
from scroller.render.cpu.distance import FarDistance, MergedPicture
from scroller.render.cpu.occlusion import DepthLayout, Occlusion, PlacedDepth
from scroller.render.cpu.tiles import ColouredStrip, fitted
from scroller.render.drawlist import Backdrop, Command, DepthStrips, Pane, Pose, Sky, Tint
from scroller.render.pixels import Canvas
from scroller.render.sprites import Sprite

_ZOOM_STEP = 0.016
"""Smoothing the road anew each frame would cost as much as all the rest. It is smoothed at the nearest of
these steps, and the last 0.8% of the zoom is made by dropping or repeating a row between tiles."""
_SLOW_PARALLAX, _SLOW_DRIFT = 0.15, 2.0
"""A depth below both moves so slowly that it can be merged with the sky, and shown a frame late."""
_FLOOR_STEPS = 16
_MERGE_SECONDS = 0.01
"""The far distance is merged at most this often, however quick the frames."""


class _Band(NamedTuple):
    """The part of the picture that one scene fills."""

    top: int
    size: tuple[int, int]


def _strip_key(strip: Strip, depth: DepthStrips, top: int) -> tuple[Strip, int]:
    """Panes share a coloured strip, unless its depth zooms, since each pane has a zoom of its own."""
    return strip, 0 if depth.scale is None else top


class SceneryPainter:
    def __init__(
        self,
        colourer: StripColourer,
        background: bool,
        upright: Callable[[Pose], tuple[pygame.Surface, tuple[int, int]] | None],
    ) -> None:
        self._background = background
        self._upright = upright
        self._strips: BackgroundCache[tuple[Strip, int], tuple[tuple[Tint, ...], float], ColouredStrip] = (
            BackgroundCache(lambda key, recipe, last: colourer.strip(key[0], recipe, last), background)
        )
        self._skies: BackgroundCache[tuple[tuple[int, int], Sprite], Sky, cairo.ImageSurface] = (
            BackgroundCache(lambda key, sky, _: colourer.sky(key[0], sky), background)
        )
        self._merged: BackgroundCache[_Band, FarDistance, MergedPicture] = BackgroundCache(
            lambda _, distance, last: MergedPicture.of(distance, last, colourer.pause), background, 120
        )
        self.caches = self._strips, self._skies, self._merged
        self._latest: dict[_Band, FarDistance] = {}
        self._out_of_date = False
        self._next_merge = 0.0
        self.lagging = False
        """Whether the far distance that was last shown was out of date."""

    def prepare(self, commands: Sequence[Command], size: tuple[int, int], top: int = 0) -> bool:
        ready = True
        for command in commands:
            if type(command) is DepthStrips:
                for strip in command.strips:
                    ready &= self._strips.prepare(_strip_key(strip, command, top), self._recipe(command))
            elif type(command) is Backdrop:
                ready &= self._skies.prepare((size, command.sky.poses[-1].sprite), command.sky)
            elif type(command) is Pane:
                ready &= self.prepare(command.commands, (size[0], command.height), command.top)
        return ready

    def begin(
        self, commands: Sequence[Command], canvas: Canvas, top: int
    ) -> tuple[Sequence[Command], list[DepthLayout]]:
        """Paint the sky, if it is first, and the slow depths in front of it.

        Gives the other commands, and the layout of each depth among them, nearest first.
        """
        size = canvas.pixels.get_size()
        sprites = []
        depths: list[DepthStrips] = []
        backdrop = commands[0] if commands and type(commands[0]) is Backdrop else None
        for command in commands[1:] if backdrop else ():
            if (
                type(command) is DepthStrips
                and command.parallax < _SLOW_PARALLAX
                and abs(command.drift) < _SLOW_DRIFT
            ):
                depths.append(command)
            elif type(command) is Pose and not depths and (sprite := self._upright(command)):
                sprites.append(sprite)
            else:
                break
        nearer = commands[bool(backdrop) + len(sprites) + len(depths) :]
        occlusion = Occlusion(size)
        layouts = [
            occlusion.lay_out(self._placed(each, top))
            for each in reversed(nearer)
            if type(each) is DepthStrips
        ]
        if backdrop:
            sky = self._skies.take((size, backdrop.sky.poses[-1].sprite), backdrop.sky)
            depths = [depth for depth in depths if depth.strips]
            step = size[1] // _FLOOR_STEPS + 1
            floor = min((occlusion.floor // step + 2) * step, size[1])  # with room for the land to sink
            placed = [self._placed(depth, top) for depth in depths]
            strips = [depth.strips for depth in depths]
            self._paint_distance(FarDistance(sky, sprites, placed, strips, floor), canvas, occlusion, top)
        return nearer, layouts

    def look_ahead(self, commands: Sequence[Command]) -> None:
        """Once a frame is painted, order what the next ones will want."""
        if self._background:
            if self._latest and (now := time.perf_counter()) > self._next_merge:
                self._next_merge = now + _MERGE_SECONDS
                for band, distance in self._latest.items():
                    self._merged.order(band, distance)
            self._order_upcoming(commands)
        if self._latest:
            self._merged.keep_only(self._latest)  # a window being dragged passes through hundreds of sizes
        self.lagging, self._out_of_date = self._out_of_date, False
        self._latest = {}

    def _order_upcoming(self, commands: Sequence[Command], top: int = 0) -> None:
        for command in commands:
            if type(command) is DepthStrips:
                for strip in command.upcoming:
                    self._strips.order(_strip_key(strip, command, top), self._recipe(command))
            elif type(command) is Pane:
                self._order_upcoming(command.commands, command.top)

    def _paint_distance(self, distance: FarDistance, canvas: Canvas, occlusion: Occlusion, top: int) -> None:
        band = _Band(top, canvas.pixels.get_size())
        self._latest[band] = distance
        merged = self._merged.peek(band)
        if merged and occlusion.floor <= merged.distance.floor and merged.distance.is_close_to(distance):
            self._out_of_date |= merged.distance != distance
            canvas.copy(merged.canvas.context.get_target(), occlusion.open_boxes())
        else:
            distance.paint(canvas, occlusion)

    def _recipe(self, command: DepthStrips) -> tuple[tuple[Tint, ...], float]:
        zoom = command.scale or 1.0
        if self._background and zoom != 1:
            zoom = math.exp(round(math.log(zoom) / _ZOOM_STEP) * _ZOOM_STEP)
        return command.tints, zoom

    def _placed(self, command: DepthStrips, top: int) -> PlacedDepth:
        recipe, take, zoom = self._recipe(command), self._strips.take, command.scale
        coloured = [take(_strip_key(strip, command, top), recipe) for strip in command.strips]
        if zoom is None:
            return PlacedDepth(coloured, math.floor(command.x + 0.5), math.floor(command.y + 0.5), 1.0)
        return PlacedDepth([fitted(each, zoom) for each in coloured], command.x, command.y, zoom)
