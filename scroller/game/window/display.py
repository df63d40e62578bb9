"""The window, with the painter that suits this machine."""

from __future__ import annotations

import ctypes
import os
import sys
import time
from pathlib import Path

import pygame

from scroller.art.pen import Point
from scroller.base.errors import ScrollerError
from scroller.game.window.pacer import Pacer
from scroller.render.cpu.painter import CpuPainter
from scroller.render.cpu.window import CpuWindowPainter
from scroller.render.drawlist import Fill
from scroller.render.gpu.painter import GpuPainter, RendererError
from scroller.render.painter import WindowPainter
from scroller.render.viewport import SMALLEST_WINDOW, Viewport
from scroller.settings.sizes import fit_to_desktop
from scroller.settings.values import FrameCap, PainterChoice

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_USUAL_REFRESH_RATE = 60
_UNSCALED_DPI = 96
_TRIAL_SIZE, _TRIAL_LAYERS = (1280, 720), 8


def gpu_is_faster() -> bool:
    """Race the two painters. Software OpenGL loses by far, and a real GPU wins by far."""
    if not any(Path("/dev", name).exists() for name in ("dri", "nvidiactl", "dxg")):
        return False  # spares loading software OpenGL, which is slow to start and stays in memory
    window = pygame.Window(size=_TRIAL_SIZE, hidden=True)
    trial = [Fill(0, 0, *_TRIAL_SIZE, (9, 9, 9, 99))] * _TRIAL_LAYERS
    try:
        gpu = GpuPainter(window, vsync=False, background=False)
    except (RendererError, pygame.error):
        window.destroy()
        return False
    cpu = CpuPainter()
    cpu.paint([], _TRIAL_SIZE)  # makes its surface, which is no part of the race
    leads = []
    for _ in range(3):
        start = time.perf_counter()
        gpu.paint(trial, _TRIAL_SIZE)
        gpu.read((0, 0, 1, 1))
        middle = time.perf_counter()
        cpu.paint(trial, _TRIAL_SIZE)
        leads.append((time.perf_counter() - middle) - (middle - start))
    gpu.close()
    window.destroy()
    return max(leads) > 0


def _suits_gpu(driver: str) -> bool:
    """Only Linux commonly passes software off as a GPU. Elsewhere a race would mostly time the read-back."""
    return driver not in _UNSEEN_DRIVERS and (sys.platform != "linux" or gpu_is_faster())


def _start_video() -> str:
    """Start SDL's video, if it has not been started, and give the driver's name."""
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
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


def _desktop_scaling() -> float:
    """SDL gives the desktop's size in pixels on Windows, though a window's size is in points."""
    if sys.platform == "win32":
        return float(ctypes.windll.user32.GetDpiForSystem() / _UNSCALED_DPI)
    return 1.0


def desktop_fit(size: tuple[int, int]) -> tuple[int, int]:
    """A window's size, made smaller if need be to fit the main desktop, where windows open."""
    if _start_video() in _UNSEEN_DRIVERS:
        return size
    width, height = pygame.display.get_desktop_sizes()[0]
    scaling = _desktop_scaling()
    return fit_to_desktop(size, (width / scaling, height / scaling))


def _refresh_rate(monitor: int) -> int:
    rates = dict(enumerate(pygame.display.get_desktop_refresh_rates()))
    return rates.get(monitor) or _USUAL_REFRESH_RATE  # it may be unknown, or the monitor gone again


class Display:
    """If the GPU painter cannot start, the CPU painter takes its place, unless `gpu_required`."""

    def __init__(
        self,
        size: tuple[int, int],
        fullscreen: bool,
        choice: PainterChoice,
        fps: FrameCap = "screen",
        gpu_required: bool = False,
    ) -> None:
        driver = _start_video()
        self.first_size = size
        self.fullscreen = fullscreen
        self.fps = fps
        self.refresh_rate = _refresh_rate(0)  # SDL announces it if the window lands on another monitor
        self.gpu_failure = ""
        """Why the GPU painter could not start, if it was tried."""
        self.painter: WindowPainter
        if not ((choice == "gpu" or (choice == "auto" and _suits_gpu(driver))) and self._start_gpu()):
            if gpu_required:
                raise ScrollerError(f"{self.gpu_failure} Try --painter cpu.")
            self._open_window()
            self.painter = CpuWindowPainter(self.window)
            self.painter_name = "CPU"
            self.vsync = False
        self.pacer = Pacer(0)
        self._set_pace()
        pygame.key.stop_text_input()  # an input method would swallow held letters

    @property
    def vsync_is_outdated(self) -> bool:
        """Whether the frame cap now calls for vsync to be switched, which takes a new launch."""
        return isinstance(self.painter, GpuPainter) and self.vsync != self._wants_vsync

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

    def set_frame_cap(self, fps: FrameCap) -> None:
        self.fps = fps
        self._set_pace()

    def notice(self, event: pygame.Event) -> None:
        """Follow the window to another monitor, and the GPU through a reset."""
        if event.type == pygame.WINDOWDISPLAYCHANGED:
            self.refresh_rate = _refresh_rate(event.display_index)
            self._set_pace()
        elif event.type == pygame.RENDER_DEVICE_RESET and isinstance(self.painter, GpuPainter):
            self.painter.forget_textures()
        elif event.type == pygame.RENDER_TARGETS_RESET and isinstance(self.painter, GpuPainter):
            self.painter.forget_targets()

    def close(self) -> None:
        self.painter.close()
        self.window.destroy()
        pygame.display.quit()

    @property
    def _wants_vsync(self) -> bool:
        return self.fps == "screen" or 0 <= self.fps - self.refresh_rate <= 1  # 59.94 Hz is given as 59

    def _open_window(self) -> None:
        self.window = pygame.Window("Scroller", self.first_size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = min(SMALLEST_WINDOW), min(SMALLEST_WINDOW)
        if self.fullscreen:
            self.window.set_fullscreen(desktop=True)

    def _start_gpu(self) -> bool:
        self._open_window()
        self.painter_name = "GPU"
        self.vsync = self._wants_vsync
        try:
            self.painter = GpuPainter(self.window, self.vsync)
        except (RendererError, pygame.error) as error:
            self.gpu_failure = f"The GPU painter cannot start here ({error})."
        if self.gpu_failure:
            self.window.destroy()  # only now, when the error no longer keeps a half-made renderer alive
        return not self.gpu_failure

    def _set_pace(self) -> None:
        fps = self.refresh_rate if self.fps == "screen" else self.fps
        if self.vsync and not 0 < fps < self.refresh_rate:
            self.pacer.set_rate(self.refresh_rate, vsync=True)
        else:
            self.pacer.set_rate(fps, vsync=False)
