"""A theme's parallax scenery, for a pygame loop of your own. It opens no window and writes no file."""

from __future__ import annotations

import math
import os
from types import TracebackType

import pygame

from scroller.art.pen import Point
from scroller.base.errors import ScrollerError
from scroller.base.limits import checked_number, checked_seed
from scroller.catalogue.loading import find_theme
from scroller.pages.bank import Bank
from scroller.render.cpu.painter import CpuPainter
from scroller.render.drawlist import Backdrop, Command
from scroller.render.pixels import new_surface
from scroller.render.viewport import HORIZON, Viewport
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.camera import Camera
from scroller.scene.landscape import Landscape
from scroller.scene.sky import SkySprites
from scroller.scene.weather_clock import CLEAR, Overrides, WeatherClock, check_weather
from scroller.sim.state import Controls, State
from scroller.terrain.ground import Ground

__all__ = ["Scenery", "ScrollerError"]

_RELIGHTS_AN_HOUR = 120
_WIDEST_SHAPE = 32
"""Width over height. A flatter view would take in miles of road, so it is cut from one of this shape."""


class Scenery:
    """Sky and land, with no vehicle. Close it, or use it in a `with` block.

    With `background`, a helper process draws pages ahead, and colours and the far distance may trail by a
    frame or two. Without, every picture is exact, and a frame that needs a new page waits for it.
    """

    def __init__(
        self, theme: str | os.PathLike[str] | None = None, seed: int | None = None, background: bool = True
    ) -> None:
        self._loaded = loaded = find_theme(None if theme is None else os.fspath(theme))
        self._seed = loaded.seed(checked_seed(seed))
        self.ground = Ground(loaded.theme.terrain, self._seed).height
        """The road's height in metres, for any x."""
        self._bank, self._painter = Bank(background=background), CpuPainter(background)
        self._camera: Camera | None = None
        self._cut = 0
        """Rows of the view that lie above the surface."""
        self._lit: object = None
        self._wanted: object = None

    def draw(
        self,
        surface: pygame.Surface,
        x: float,
        hour: float | None = None,
        weather: str = CLEAR,
        seconds: float = 0.0,
    ) -> None:
        """Fill `surface` with the view around `x` metres along the road. Clouds drift as `seconds` grows."""
        x, seconds = checked_number("x", x), checked_number("seconds", seconds)
        hour = self._loaded.theme.start_hour if hour is None else checked_number("hour", hour)
        width, height = surface.get_size()
        if not (width and height):
            return
        viewport = Viewport(width, max(height, width // _WIDEST_SHAPE))
        self._cut = round((viewport.height - height) * HORIZON)
        camera = self._aim(viewport, x)
        self._relight(hour % 24, weather)
        self._bank.collect()
        if (wanted := self._landscape.pages(camera.x, camera.scale, seconds, 1.0)) != self._wanted:
            self._wanted = wanted
            self._bank.want(wanted)
        depths, floor = self._landscape.place(camera, seconds, camera.to_view(x, self.ground(x))[1])
        commands: list[Command] = [
            Backdrop(self._sky, floor),
            self._sky_sprites.disc(self._air, hour),
            *depths,
        ]
        if _interchangeable(surface, self._aside):
            self._painter.paint(commands, surface)
        else:
            self._painter.paint(commands, self._aside)
            surface.blit(self._aside, (0, -self._cut))

    def to_screen(self, x: float, y: float) -> Point:
        """Where a point of the road's plane, in metres, was in the last picture."""
        if self._camera is None:
            raise ScrollerError("The scenery must be drawn once before it has a place on the screen.")
        across, down = self._camera.to_view(float(x), float(y))
        return across, down - self._cut

    def close(self) -> None:
        self._painter.close()
        self._bank.close()

    def __enter__(self) -> Scenery:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self.close()

    def _aim(self, viewport: Viewport, x: float) -> Camera:
        """Frame `x` as the game would a car parked there."""
        parked = State(0, x, self.ground(x) + 1, 0, 0, 0, (), Controls(), 0, 0, False)
        if self._camera is None or self._camera.viewport != viewport:
            self._sky_sprites = SkySprites(self._loaded.theme, viewport)
            self._landscape = Landscape(self._bank, self._loaded, self._seed, viewport)
            self._aside, self._lit = new_surface(viewport), None
            self._camera = Camera(viewport, self.ground, parked)
        self._camera.follow(parked, math.inf)
        return self._camera

    def _relight(self, hour: float, weather: str) -> None:
        # In steps too small to see, since each new light has the painter colour every page again.
        if (lit := (round(hour * _RELIGHTS_AN_HOUR) / _RELIGHTS_AN_HOUR, weather)) != self._lit:
            theme = self._loaded.theme
            check_weather(theme, weather)
            self._air = Atmosphere(theme, lit[0], WeatherClock(theme, self._seed, Overrides(*lit)).weather(0))
            self._lit, self._sky = lit, self._sky_sprites.sky(self._air)
            self._landscape.relight(self._air)


def _interchangeable(surface: pygame.Surface, own: pygame.Surface) -> bool:
    """The painter knows one layout of pixels, and Cairo knows nothing of a surface's clip."""
    alike = surface.get_bytesize() == 4 and surface.get_masks()[:3] == own.get_masks()[:3]
    return alike and surface.get_clip() == own.get_rect()
