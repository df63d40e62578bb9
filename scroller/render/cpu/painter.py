"""Carries out a draw list in memory."""

from __future__ import annotations

import threading
from collections.abc import Sequence

import pygame

from scroller.render.background_cache import WORKER_THREAD
from scroller.render.cpu.colouring import StripColourer
from scroller.render.cpu.fading import FadingFrame
from scroller.render.cpu.scenery import SceneryPainter
from scroller.render.cpu.sprites import SpritePainter
from scroller.render.drawlist import (
    Clipped,
    Command,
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

    With `background` it uses more threads, and colours and the far distance may lag by a frame or two.
    """

    def __init__(self, background: bool = False) -> None:
        self._background = background
        self._between_frames = threading.Event()
        self._between_frames.set()
        self._sprites = SpritePainter(self._give_way, background)
        self._scenery = SceneryPainter(StripColourer(self._give_way), background, self._sprites.upright)
        self._caches = *self._scenery.caches, *self._sprites.caches
        for cache in self._caches:
            # Background work must not give way to a frame that is waiting for it.
            cache.on_waiting = self._between_frames.set
        self._picture: pygame.Surface | None = None
        self._fading = FadingFrame(self._paint, background)

    @property
    def complete(self) -> bool:
        return not (self._scenery.lagging or any(cache.lagging for cache in self._caches))

    def prepare(self, commands: Sequence[Command], size: tuple[int, int]) -> bool:
        """Get ready in the background to paint these, and say whether that is done."""
        if not self._background:
            return True  # it is all done in `paint`
        return self._scenery.prepare(commands, size) & self._sprites.prepare(flattened(commands))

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
        self._fading.update(commands, target)
        self._paint(commands, Canvas.on(target))
        self._scenery.look_ahead(commands)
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

    def _paint(self, commands: Sequence[Command], canvas: Canvas, top: int = 0) -> None:
        """`top` is the canvas's first row in the whole picture, which tells one pane from another."""
        sprites, context = self._sprites, canvas.context
        nearer, layouts = self._scenery.begin(commands, canvas, top)
        for command in nearer:
            if type(command) is Pose:
                sprites.pose(command, canvas)
            elif type(command) is DepthStrips:
                layouts.pop().paint(canvas)
            elif type(command) is Stamps:
                sprites.stamps(command, canvas)
            elif type(command) is Clipped:
                sprites.clipped(command, canvas)
            elif type(command) is Fill:
                canvas.fill(solid(command.tint), [command[:4]])
            elif type(command) is Pane:
                self._paint(command.commands, canvas.band(command.top, command.height), command.top)
            elif type(command) is FadingPicture:
                assert self._fading.picture
                context.identity_matrix()
                context.set_source_surface(self._fading.picture)
                context.paint_with_alpha(command.opacity)
