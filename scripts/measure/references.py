"""The two yardsticks: a plain texture bank drawing scenery alone, and one full-screen copy."""

from __future__ import annotations

import time
from collections.abc import Callable

import pygame

from scroller.catalogue.loading import find_theme
from scroller.export.still import paint_still, still_commands
from scroller.render.cpu.painter import CpuPainter
from scroller.render.drawlist import DepthStrips
from scroller.render.pixels import new_surface
from scroller.render.viewport import Viewport

_BURST, _WARM_UP = 10, 2


class Yardsticks:
    """They run in bursts between the game's frames, so that both meet the same moods of the machine."""

    def __init__(self, theme: str, size: tuple[int, int]) -> None:
        viewport, self._screen, self._frame = Viewport(*size), new_surface(size), 0
        commands = still_commands(find_theme(theme), 1, viewport, scenery_only=True)
        self._sky = paint_still(commands[:1], viewport)
        depths = [command for command in commands if isinstance(command, DepthStrips) and command.strips]
        self._layers = []
        for depth in depths[1::2][:3] + depths[-2:-1]:
            page = pygame.Surface(size, pygame.SRCALPHA)  # the format that `convert_alpha` gives
            CpuPainter().paint_on([depth], page)
            self._layers.append((page, page.copy()))

    def plain_bank_ms(self) -> list[float]:
        return self._burst(self._plain_bank)

    def copy_ms(self) -> list[float]:
        return self._burst(self._copy)

    def _burst(self, draw: Callable[[], None]) -> list[float]:
        """Back to back, which keeps the caches warm and so flatters a yardstick."""
        times = []
        for _ in range(_WARM_UP + _BURST):
            start = time.perf_counter()
            draw()
            times.append((time.perf_counter() - start) * 1000)
        return times[_WARM_UP:]

    def _copy(self) -> None:
        self._screen.blit(self._sky, (0, 0))

    def _plain_bank(self) -> None:
        self._copy()
        self._frame += 1
        width = self._screen.get_width()
        for speed, (left, right) in zip((1, 3, 7, 16), self._layers, strict=True):
            x = -(self._frame * speed % width)
            self._screen.blit(left, (x, 0))
            self._screen.blit(right, (x + width, 0))
