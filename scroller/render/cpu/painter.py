"""Carries out a draw list in memory."""

from __future__ import annotations

import threading
from collections.abc import Sequence

import cairo
import pygame

from scroller.render.background_cache import WORKER_THREAD
from scroller.render.cpu.colouring import StripColourer
from scroller.render.cpu.scenery import SceneryPainter
from scroller.render.cpu.sprites import SpritePainter
from scroller.render.drawlist import Clipped, Command, DepthStrips, FadingPicture, Fill, Pose, Stamps
from scroller.render.pixels import Canvas, as_cairo, solid

_LONGEST_PAUSE = 0.012


class CpuPainter:
    """With `background` it uses more threads, and colours and the far distance may lag by a frame or two."""

    def __init__(self, background: bool = False) -> None:
        self._background, self._between_frames = background, threading.Event()
        self._between_frames.set()
        self._sprites = SpritePainter(self._give_way, background)
        self._scenery = SceneryPainter(StripColourer(self._give_way), background, self._sprites.upright)
        self._caches = *self._scenery.caches, *self._sprites.caches
        for cache in self._caches:
            # Baking must not give way to a frame that is waiting for it.
            cache.on_waiting = self._between_frames.set
        self._spare: pygame.Surface | None = None
        self._held: tuple[int, cairo.ImageSurface] | None = None

    @property
    def lagging(self) -> bool:
        """Whether painting the same commands again could give a better picture."""
        return self._scenery.lagging or any(cache.lagging for cache in self._caches)

    def prepare(self, commands: Sequence[Command], size: tuple[int, int]) -> bool:
        """Get ready in the background to paint these, and say whether that is done."""
        return self._scenery.prepare(commands, size) & self._sprites.prepare(commands)

    def paint(self, commands: Sequence[Command], target: pygame.Surface) -> None:
        self._between_frames.clear()
        self._hold(commands, target)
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
        """Baking leaves the GIL to a frame, though not for so long that it would fall behind."""
        if not self._between_frames.is_set() and threading.current_thread().name == WORKER_THREAD:
            self._between_frames.wait(_LONGEST_PAUSE)

    def _paint(self, commands: Sequence[Command], canvas: Canvas) -> None:
        sprites, context = self._sprites, canvas.context
        nearer, layouts = self._scenery.begin(commands, canvas)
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
            elif type(command) is FadingPicture:
                assert self._held
                context.identity_matrix()
                context.set_source_surface(self._held[1])
                context.paint_with_alpha(command.opacity)

    def _hold(self, commands: Sequence[Command], target: pygame.Surface) -> None:
        """Keep the picture that fades out. In play that is the last frame: painting two would drop one."""
        if self._background and (self._spare is None or self._spare.get_size() != target.get_size()):
            self._spare = target.copy()  # ahead of need, since fresh memory takes milliseconds to touch
        veil = next((command for command in commands if type(command) is FadingPicture), None)
        if veil is None:
            self._held = None
        elif self._held is None or self._held[0] != veil.fade:
            if self._spare:
                (picture := self._spare).blit(target, (0, 0))
            else:
                picture = target.copy()
                self._paint(veil.commands, Canvas.on(picture))
            self._held = veil.fade, as_cairo(picture)
