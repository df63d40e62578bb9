"""A theme's parallax scenery, for a pygame loop of your own. It opens no window and writes no file."""

from __future__ import annotations

import math
import os
from types import TracebackType

import pygame

from scroller.art.pen import Point
from scroller.base.errors import ScrollerError
from scroller.base.limits import checked_number, checked_seed
from scroller.catalogue.loading import LoadedTheme, find_theme
from scroller.pages.bank import Bank
from scroller.pages.keys import PageKey
from scroller.render.cpu.painter import CpuPainter
from scroller.render.drawlist import Command
from scroller.render.pixels import has_painters_layout
from scroller.render.viewport import HORIZON, Viewport
from scroller.scene.camera import Camera
from scroller.scene.resting_planks import draw_resting_planks
from scroller.scene.sky import SkySprites
from scroller.scene.surroundings import Surroundings
from scroller.scene.things.kinds import ROAD_THINGS
from scroller.scene.things.looks import SpriteAtlas
from scroller.scene.things.placing import Placer
from scroller.scene.weather_clock import CLEAR, Overrides, check_weather
from scroller.sim.state import Controls, State
from scroller.terrain.ground import Ground
from scroller.theme.theme import Theme

__all__ = ["Scenery", "ScrollerError"]

_RELIGHTS_AN_HOUR = 120
_WIDEST_SHAPE = 32
"""Width over height. A flatter view would take in miles of road, so it is cut from one of this shape."""


class Scenery:
    """Sky and land, with no vehicle. Close it, or use it in a `with` block.

    With `background`, a helper process draws pages ahead, and colours and the far distance may trail by a
    frame or two. Without, every picture is exact, and a frame that needs a new page waits for it.
    Another process cannot load a `Theme` object, so its pages are always drawn when a frame needs them.
    """

    def __init__(
        self,
        theme: Theme | str | os.PathLike[str] | None = None,
        seed: int | None = None,
        background: bool = True,
    ) -> None:
        if isinstance(theme, Theme):
            self._loaded = LoadedTheme(theme, address=theme.name, fingerprint="")
        else:
            self._loaded = find_theme(None if theme is None else os.fspath(theme))
        self._seed = self._loaded.seed(checked_seed(seed))
        self._road = Ground(self._loaded.theme, self._seed)
        self.ground = self._road.height
        """The road's height in metres, for any x."""
        self._bank = Bank(background=background and not isinstance(theme, Theme))
        self._painter = CpuPainter(background)
        self._surroundings: Surroundings | None = None
        self._planks: Placer
        self._rows_above = 0
        """Rows of the view that lie above the surface."""
        self._lit_for: Overrides | None = None
        self._wanted: list[PageKey] = []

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
        viewport = Viewport(width, max(height, width // _WIDEST_SHAPE)).for_scenery()
        self._rows_above = round((viewport.height - height) * HORIZON)
        parked = State(0, x, self.ground(x) + 1, 0, 0, 0, (), Controls(), 0, 0, False)
        surroundings = self._aim(viewport, parked)
        self._relight(surroundings, hour % 24, weather)
        self._bank.collect()
        if (wanted := surroundings.pages(seconds, margin=1.0)) != self._wanted:
            self._wanted = wanted
            self._bank.want(wanted)
        camera = surroundings.camera
        backdrop, sun_or_moon, depths = surroundings.draw(seconds, hour, self.ground(x))
        past_road = next(index for index, depth in enumerate(self._loaded.theme.depths, 1) if depth.is_road)
        commands: list[Command] = [backdrop, sun_or_moon, *depths[:past_road]]
        features = self._road.features(camera.left, camera.left + width / camera.scale)
        draw_resting_planks(commands, self._planks, features, parked, surroundings.air.on_land)
        commands += depths[past_road:]
        # Cairo knows nothing of a surface's clip, so a clipped one is painted by way of a copy.
        if has_painters_layout(surface) and surface.get_clip() == pygame.Rect((0, 0), viewport):
            self._painter.paint_on(commands, surface)
        else:
            self._painter.paint(commands, viewport)
            surface.blit(self._painter.read(), (0, -self._rows_above))

    def to_screen(self, x: float, y: float) -> Point:
        """Where a point of the road's plane, in metres, was in the last picture."""
        if self._surroundings is None:
            raise ScrollerError("The scenery must be drawn once before it has a place on the screen.")
        across, down = self._surroundings.camera.to_view(float(x), float(y))
        return across, down - self._rows_above

    def close(self) -> None:
        self._painter.close()
        self._bank.close()

    def __enter__(self) -> Scenery:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self.close()

    def _aim(self, viewport: Viewport, parked: State) -> Surroundings:
        """Frame a parked car as the game would on plain road: the scale never changes for a set piece."""
        if self._surroundings is None or self._surroundings.camera.viewport != viewport:
            camera = Camera(viewport, self.ground, parked)
            sky_sprites = SkySprites(self._loaded.theme, viewport)
            self._surroundings = Surroundings(
                self._bank, self._loaded, self._seed, camera, sky_sprites, Overrides()
            )
            looks = {name: kind.look_in(self._loaded.theme.course) for name, kind in ROAD_THINGS.items()}
            self._planks = Placer(
                ROAD_THINGS, SpriteAtlas(looks, viewport.unit), self.ground, camera, land=True
            )
            self._lit_for = None
        self._surroundings.camera.follow(parked, math.inf)
        return self._surroundings

    def _relight(self, surroundings: Surroundings, hour: float, weather: str) -> None:
        # In steps too small to see, since each new light has the painter colour every page again.
        overrides = Overrides(round(hour * _RELIGHTS_AN_HOUR) / _RELIGHTS_AN_HOUR, weather)
        if overrides != self._lit_for:
            check_weather(self._loaded.theme, weather)
            surroundings.clock.overrides = overrides
            surroundings.relight(seconds=0)
            self._lit_for = overrides
