"""Opens the window as the options and settings ask, and saves what the player then changes about it."""

from __future__ import annotations

from scroller.game.options import Options
from scroller.game.window.display import Display, desktop_fit
from scroller.settings.settings import Settings
from scroller.settings.values import FrameCap


def open_display(options: Options, settings: Settings) -> Display:
    """An option wins over a setting. A size given as an option is exact, and asks for a window."""
    fullscreen = options.fullscreen
    if fullscreen is None:
        fullscreen = settings.fullscreen and options.size is None
    return Display(
        options.size or desktop_fit(settings.window_size),
        fullscreen,
        options.painter or settings.painter,
        settings.fps if options.fps is None else options.fps,
        gpu_required=options.painter == "gpu",
    )


class WindowSettings:
    """Only the player's own changes are saved, never an option or a size that was fitted to the desktop."""

    def __init__(self, display: Display, settings: Settings) -> None:
        self._display, self._settings = display, settings
        self._size = display.first_size

    def toggle_fullscreen(self) -> None:
        self._display.toggle_fullscreen()
        self._settings.change(fullscreen=self._display.fullscreen)

    def set_frame_cap(self, fps: FrameCap) -> None:
        self._display.set_frame_cap(fps)
        self._settings.change(fps=fps)

    def remember_size(self) -> None:
        width, height = self._display.window.size
        if not self._display.fullscreen and (width, height) != self._size:
            self._size = width, height
            self._settings.remember_window_size(self._size)
