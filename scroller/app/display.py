"""The window, with the painter that suits this machine."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import pygame

from scroller.app.options import PainterChoice
from scroller.art.pen import Point
from scroller.errors import ScrollerError
from scroller.view.drawlist import Command, Fill
from scroller.view.painters.cpu import CpuPainter
from scroller.view.painters.gpu import GpuPainter, RendererError
from scroller.view.painters.pixels import canvas, cover_rect
from scroller.view.viewport import SMALLEST_WINDOW, Viewport

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_TRIAL_SIZE, _TRIAL_LAYERS = (1280, 720), 8


class SurfacePainter:
    """The CPU painter, on a window's own surface."""

    live_fades = False

    def __init__(self, window: pygame.Window) -> None:
        self._window, self._painter = window, CpuPainter(background=True)
        self._aside: pygame.Surface | None = None

    @property
    def size(self) -> tuple[int, int]:
        return self._window.get_surface().get_size()

    @property
    def lagging(self) -> bool:
        return self._painter.lagging

    def prepare(self, commands: Sequence[Command], size: tuple[int, int]) -> bool:
        return self._painter.prepare(commands, size)

    def paint(self, commands: Sequence[Command], size: tuple[int, int]) -> None:
        surface = self._window.get_surface()
        if surface.get_size() == size and surface.get_bytesize() == 4 and surface.get_masks()[0] == 0xFF0000:
            self._aside = None
            self._painter.paint(commands, surface)
            return
        if self._aside is None or self._aside.get_size() != size:
            self._aside = canvas(size)
        self._painter.paint(commands, self._aside)
        place = cover_rect(size, surface.get_size())
        shown = place.clip(surface.get_rect()).move(0, -place.y)
        part = self._aside.subsurface(*(edge * size[0] // place.width for edge in shown))
        surface.blit(pygame.transform.scale(part, surface.get_size()), (0, 0))

    def present(self) -> None:
        self._window.flip()

    def read(self) -> pygame.Surface:
        return self._window.get_surface().copy()

    def close(self) -> None:
        self._painter.close()


def gpu_is_faster() -> bool:
    """Race the two painters. Software OpenGL loses by far, and a real GPU wins by far."""
    if sys.platform == "linux" and not any(
        Path("/dev", name).exists() for name in ("dri", "nvidiactl", "dxg")
    ):
        return False  # spares loading software OpenGL, which is slow to start and stays in memory
    window = pygame.Window(size=_TRIAL_SIZE, hidden=True)
    trial = [Fill(0, 0, *_TRIAL_SIZE, (9, 9, 9, 99))] * _TRIAL_LAYERS
    try:
        gpu = GpuPainter(window, vsync=False, background=False)
    except (RendererError, pygame.error):
        window.destroy()
        return False
    cpu, surface, leads = CpuPainter(), canvas(_TRIAL_SIZE), []
    for _ in range(3):
        start = time.perf_counter()
        gpu.paint(trial, _TRIAL_SIZE)
        gpu.read((0, 0, 1, 1))
        middle = time.perf_counter()
        cpu.paint(trial, surface)
        leads.append((time.perf_counter() - middle) - (middle - start))
    gpu.close()
    window.destroy()
    return max(leads) > 0


def _start_video() -> str:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise ScrollerError(f"There is no display to open a window on ({error}).") from error
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise ScrollerError("There is no display to open a window on. `snapshot` and `simulate` need none.")
    if driver == "x11":
        # SDL would otherwise send the CPU painter's picture through OpenGL, even a software one.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    return driver


class Display:
    """`fps` of None follows the screen's refresh, and 0 is uncapped."""

    def __init__(
        self, size: tuple[int, int], fullscreen: bool, choice: PainterChoice, fps: int | None
    ) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        driver = _start_video()
        use_gpu = choice == "gpu" or (choice == "auto" and driver not in _UNSEEN_DRIVERS and gpu_is_faster())
        self.refresh_rate = max(pygame.display.get_desktop_refresh_rates()) or 60
        self.vsync = use_gpu and fps in (None, self.refresh_rate)
        self.window = pygame.Window("Scroller", size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = min(SMALLEST_WINDOW), min(SMALLEST_WINDOW)
        self.fullscreen, self.painter_name = False, "GPU" if use_gpu else "CPU"
        if fullscreen:
            self.toggle_fullscreen()
        try:
            self.painter = GpuPainter(self.window, self.vsync) if use_gpu else SurfacePainter(self.window)
        except (RendererError, pygame.error) as error:
            self.window.destroy()
            raise ScrollerError(f"The GPU painter cannot start here ({error}). Try --painter cpu.") from error
        pygame.key.stop_text_input()  # an input method would swallow held letters

    @property
    def viewport(self) -> Viewport:
        return Viewport(*self.painter.size)

    def to_pixels(self, point: Point) -> Point:
        """From the window's points, in which the mouse is reported."""
        scale = self.painter.size[0] / self.window.size[0]
        return point[0] * scale, point[1] * scale

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        if self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def close(self) -> None:
        self.painter.close()
        self.window.destroy()
        pygame.display.quit()
