"""The CPU painter, on a window's own surface."""

from __future__ import annotations

from collections.abc import Sequence

import pygame

from scroller.render.cpu.painter import CpuPainter
from scroller.render.drawlist import Command
from scroller.render.painter import WindowPainter
from scroller.render.pixels import cover_rect, has_painters_layout


class CpuWindowPainter(CpuPainter, WindowPainter):
    def __init__(self, window: pygame.Window) -> None:
        super().__init__(background=True)
        self._window = window
        self._presented = True

    @property
    def size(self) -> tuple[int, int]:
        return self._window.get_surface().get_size()

    @property
    def complete(self) -> bool:
        return self._presented and super().complete

    def paint(self, commands: Sequence[Command], size: tuple[int, int]) -> None:
        surface = self._window.get_surface()
        if surface.get_size() == size and has_painters_layout(surface):
            self._picture = None
            self.paint_on(commands, surface)
            return
        super().paint(commands, size)
        place = cover_rect(size, surface.get_size())
        shown = place.clip(surface.get_rect()).move(0, -place.y)
        part = super().read().subsurface(*(edge * size[0] // place.width for edge in shown))
        surface.blit(pygame.transform.scale(part, surface.get_size()), (0, 0))

    def present(self) -> None:
        try:
            self._window.flip()
            self._presented = True
        except pygame.error:  # on some systems the surface is shown through the GPU, which can be lost
            self._presented = False

    def read(self) -> pygame.Surface:
        return self._window.get_surface().copy()
