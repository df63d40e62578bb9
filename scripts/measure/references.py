"""The two yardsticks: a plain texture bank drawing scenery alone, and one full-screen copy."""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable

import pygame

from scroller.app.still import paint_still, still_commands
from scroller.theme.catalogue import find_theme
from scroller.view.drawlist import Scenery
from scroller.view.painters.cpu import CpuPainter
from scroller.view.viewport import Viewport

_FRAMES = 120


def _median_ms(draw: Callable[[int], object]) -> float:
    times = []
    for frame in range(_FRAMES):
        start = time.perf_counter()
        draw(frame)
        times.append((time.perf_counter() - start) * 1000)
    return statistics.median(times)


def yardsticks(theme: str, size: tuple[int, int]) -> tuple[float, float]:
    """Median milliseconds for the plain bank and for the copy, run back to back, which flatters both."""
    pygame.display.init()
    screen, viewport = pygame.display.set_mode(size), Viewport(*size)
    commands = still_commands(find_theme(theme), 1, viewport, scenery_only=True)
    sky = paint_still([commands[0]._replace(floor=size[1])], viewport).convert()
    depths = [command for command in commands if isinstance(command, Scenery) and command.strips]
    layers = []
    for depth in depths[1::2][:3] + depths[-2:-1]:
        page = pygame.Surface(size, pygame.SRCALPHA)
        CpuPainter().paint([depth._replace(floor=size[1])], page)
        layers.append((page.convert_alpha(), page.convert_alpha()))

    def plain_bank(frame: int) -> None:
        screen.blit(sky, (0, 0))
        for speed, (left, right) in zip((1, 3, 7, 16), layers, strict=True):
            x = -(frame * speed % size[0])
            screen.blit(left, (x, 0))
            screen.blit(right, (x + size[0], 0))

    figures = _median_ms(plain_bank), _median_ms(lambda frame: screen.blit(sky, (0, 0)))
    pygame.display.quit()
    return figures
