"""The CPU painter's sky and depths."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import cairo

from scroller.pages.strip import Strip
from scroller.render.background_cache import BackgroundCache
from scroller.render.cpu.colouring import StripColourer
from scroller.render.cpu.occlusion import DepthLayout, Occlusion, PlacedDepth
from scroller.render.cpu.tiles import ColouredStrip, fitted
from scroller.render.drawlist import Backdrop, Command, DepthStrips, Pane, Sky, Tint
from scroller.render.pixels import Canvas
from scroller.render.sprites import Sprite

_ZOOM_STEP = 0.016
"""Smoothing the road anew each frame would cost as much as all the rest. It is smoothed at the nearest of
these steps, and the last 0.8% of the zoom is made by dropping or repeating a row between tiles."""


class SceneSlot(NamedTuple):
    """Tells apart the scenes in one picture, which may want the same strip in different ways."""

    top: int = 0
    """The first row of its pane."""
    fading: bool = False


def _strip_key(strip: Strip, depth: DepthStrips, slot: SceneSlot) -> tuple[Strip, int, bool]:
    """Panes share a coloured strip, unless its depth zooms, since each pane has a zoom of its own."""
    return strip, 0 if depth.scale is None else slot.top, slot.fading


def _sky_key(sky: Sky, size: tuple[int, int], slot: SceneSlot) -> tuple[tuple[int, int], Sprite, bool]:
    return size, sky.poses[-1].sprite, slot.fading


class SceneryPainter:
    def __init__(self, colourer: StripColourer, background: bool) -> None:
        self._background = background
        self._strips: BackgroundCache[
            tuple[Strip, int, bool], tuple[tuple[Tint, ...], float], ColouredStrip
        ] = BackgroundCache(lambda key, recipe, last: colourer.strip(key[0], recipe, last), background)
        self._skies: BackgroundCache[tuple[tuple[int, int], Sprite, bool], Sky, cairo.ImageSurface] = (
            BackgroundCache(lambda key, sky, _: colourer.sky(key[0], sky), background)
        )
        self.caches = self._strips, self._skies

    def prepare(self, commands: Sequence[Command], size: tuple[int, int], slot: SceneSlot) -> bool:
        ready = True
        for command in commands:
            if type(command) is DepthStrips:
                for strip in command.strips:
                    ready &= self._strips.prepare(_strip_key(strip, command, slot), self._recipe(command))
            elif type(command) is Backdrop:
                ready &= self._skies.prepare(_sky_key(command.sky, size, slot), command.sky)
            elif type(command) is Pane:
                ready &= self.prepare(command.commands, (size[0], command.height), SceneSlot(command.top))
        return ready

    def begin_fade(self) -> None:
        """Hand what is on show to the fading scene."""
        self._strips.copy_keys(lambda key: (key[0], key[1], True))
        self._skies.copy_keys(lambda key: (key[0], key[1], True))

    def begin(self, commands: Sequence[Command], canvas: Canvas, slot: SceneSlot) -> list[DepthLayout]:
        """Paint what shows of the sky, if it is first. Gives the layout of each depth, nearest first."""
        size = canvas.pixels.get_size()
        occlusion = Occlusion(size)
        layouts = [
            occlusion.lay_out(self._placed(each, slot))
            for each in reversed(commands)
            if type(each) is DepthStrips
        ]
        if commands and type(backdrop := commands[0]) is Backdrop:
            sky = self._skies.take(_sky_key(backdrop.sky, size, slot), backdrop.sky)
            canvas.copy(sky, occlusion.open_boxes())
        return layouts

    def order_upcoming(self, commands: Sequence[Command], slot: SceneSlot) -> None:
        """Once a scene is painted, order what its next frames will want."""
        for command in commands if self._background else ():
            if type(command) is DepthStrips:
                for strip in command.upcoming:
                    self._strips.order(_strip_key(strip, command, slot), self._recipe(command))

    def _recipe(self, command: DepthStrips) -> tuple[tuple[Tint, ...], float]:
        zoom = command.scale or 1.0
        if self._background and zoom != 1:
            zoom = math.exp(round(math.log(zoom) / _ZOOM_STEP) * _ZOOM_STEP)
        return command.tints, zoom

    def _placed(self, command: DepthStrips, slot: SceneSlot) -> PlacedDepth:
        recipe, take, zoom = self._recipe(command), self._strips.take, command.scale
        coloured = [take(_strip_key(strip, command, slot), recipe) for strip in command.strips]
        if zoom is None:
            return PlacedDepth(coloured, math.floor(command.x + 0.5), math.floor(command.y + 0.5), 1.0)
        return PlacedDepth([fitted(each, zoom) for each in coloured], command.x, command.y, zoom)
