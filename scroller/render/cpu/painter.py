"""Carries out a draw list in memory."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from functools import partial

import pygame

from scroller.render.background_cache import WORKER_THREAD
from scroller.render.cpu.colouring import StripColourer
from scroller.render.cpu.fading import FadingFrame
from scroller.render.cpu.scenery import SceneryPainter, SceneSlot
from scroller.render.cpu.sprites import SpritePainter
from scroller.render.drawlist import (
    Clipped,
    Command,
    DepthSprites,
    DepthStrips,
    FadingPicture,
    Fill,
    Pane,
    Pose,
    Stamps,
    flattened,
)
from scroller.render.painter import Painter
from scroller.render.pixels import Canvas, new_surface, solid

_LONGEST_PAUSE = 0.012


class CpuPainter(Painter):
    """Paints with SDL's blits and Cairo.

    With `background` it uses more threads, and colours may lag by a few frames.
    """

    def __init__(self, background: bool = False) -> None:
        self._background = background
        self._between_frames = threading.Event()
        self._between_frames.set()
        self._sprites = SpritePainter(self._give_way, background)
        self._scenery = SceneryPainter(StripColourer(self._give_way), background)
        self._caches = *self._scenery.caches, *self._sprites.caches
        for cache in self._caches:
            # Background work must not give way to a frame that is waiting for it.
            cache.on_waiting = self._between_frames.set
        self._picture: pygame.Surface | None = None
        self._fading = FadingFrame(partial(self._paint, slot=SceneSlot(fading=True)), background)

    @property
    def complete(self) -> bool:
        return not (self._fading.held_frames or any(cache.lagging for cache in self._caches))

    def prepare(self, commands: Sequence[Command], size: tuple[int, int]) -> bool:
        """Get ready in the background to paint these, and say whether that is done."""
        if not self._background:
            return True  # it is all done in `paint`
        self._fading.make_room(size)
        return self._scenery.prepare(commands, size, SceneSlot()) & self._sprites.prepare(flattened(commands))

    def paint(self, commands: Sequence[Command], size: tuple[int, int]) -> None:
        if self._picture is None or self._picture.get_size() != size:
            self._picture = new_surface(size)
        self.paint_on(commands, self._picture)

    def read(self) -> pygame.Surface:
        assert self._picture, "nothing has been painted"
        return self._picture

    def paint_on(self, commands: Sequence[Command], target: pygame.Surface) -> None:
        """Paint straight onto the caller's surface, which spares a copy. See `has_painters_layout`."""
        self._between_frames.clear()
        if self._fading.begin_frame(commands):
            self._scenery.begin_fade()
        self._paint(commands, Canvas.on(target), SceneSlot())
        for cache in self._caches:
            cache.end_frame()
        self._between_frames.set()

    def close(self) -> None:
        self._between_frames.set()
        for cache in self._caches:
            cache.close()

    def _give_way(self) -> None:
        """Hold background work up while a frame needs the GIL, but not so long that it falls behind."""
        if not self._between_frames.is_set() and threading.current_thread().name == WORKER_THREAD:
            self._between_frames.wait(_LONGEST_PAUSE)

    def _paint(self, commands: Sequence[Command], canvas: Canvas, slot: SceneSlot) -> None:
        sprites = self._sprites
        layouts = self._scenery.begin(commands, canvas, slot)
        for command in commands:
            if type(command) is Pose:
                sprites.pose(command, canvas)
            elif type(command) is DepthStrips:
                layouts.pop().paint(canvas)
            elif type(command) is DepthSprites:
                self._paint(command.sprites, canvas, slot)
            elif type(command) is Stamps:
                sprites.stamps(command, canvas)
            elif type(command) is Clipped:
                sprites.clipped(command, canvas)
            elif type(command) is Fill:
                canvas.fill(solid(command.tint), [command[:4]])
            elif type(command) is Pane:
                band = canvas.band(command.top, command.height)
                self._paint(command.commands, band, slot._replace(top=command.top))
            elif type(command) is FadingPicture:
                self._fading.paint(command, canvas)
        self._scenery.order_upcoming(commands, slot)
