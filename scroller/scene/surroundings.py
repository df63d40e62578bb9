"""The sky, the light and the land: all of a scene that is there with no vehicle."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from scroller.catalogue.loading import LoadedTheme
from scroller.pages.bank import Bank
from scroller.pages.keys import PageKey
from scroller.render.drawlist import Backdrop, DepthStrips, Pose, Sky, alike
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.camera import Camera
from scroller.scene.landscape import Landscape
from scroller.scene.sky import SkySprites
from scroller.scene.weather_clock import Overrides, WeatherClock
from scroller.terrain.road import RoadPlan
from scroller.terrain.stakes import EASY

_SKY_SECONDS = 0.3
"""The longest that the sky's soft glow is left behind the sun."""


class SkyAndLand(NamedTuple):
    """The surroundings' commands, back to front. They are kept apart so that a scene can draw between."""

    backdrop: Backdrop
    sun_or_moon: Pose
    depths: Sequence[DepthStrips]


class Surroundings:
    """What a camera sees of a theme. Call `relight` before the first `draw`."""

    def __init__(
        self,
        bank: Bank,
        loaded: LoadedTheme,
        seed: int,
        camera: Camera,
        sky_sprites: SkySprites,
        overrides: Overrides,
        plan: RoadPlan = EASY,
    ) -> None:
        self.camera = camera
        self.landscape = Landscape(bank, loaded, seed, camera.viewport, plan)
        self.clock = WeatherClock(loaded.theme, seed, overrides)
        self.air: Atmosphere
        self._theme = loaded.theme
        self._sky_sprites = sky_sprites
        self._sky: Sky
        self._next_sky = 0.0
        self._conditions: object = None

    def relight(self, seconds: float, exact: bool = True) -> None:
        """Take the clock's light and weather. Unless `exact`, a change too small to see is put off."""
        conditions = self.clock.hour(seconds), self.clock.weather(seconds)
        if conditions == self._conditions and not exact:  # as they are all through a stage
            self.landscape.look_ahead()
            return
        self._conditions = conditions
        self.air = Atmosphere(self._theme, *conditions)
        sky = self._sky_sprites.sky(self.air)
        if exact or seconds >= self._next_sky or not alike(sky.stops, self._sky.stops):
            self._sky = sky
            self._next_sky = seconds + _SKY_SECONDS
        self.landscape.relight(self.air, exact)

    def pages(self, seconds: float, margin: float = 0, due: bool = False) -> list[PageKey]:
        """The pages in the camera's view. See `Landscape.pages`."""
        return self.landscape.pages(self.camera.x, self.camera.scale, seconds, margin, due)

    def draw(self, seconds: float, hour: float, road_height: float) -> SkyAndLand:
        """`hour` places the sun or moon, and the foreground stays below `road_height`, in metres."""
        road_row = self.camera.to_view(0, road_height)[1]
        depths, floor = self.landscape.place(self.camera, seconds, road_row)
        return SkyAndLand(Backdrop(self._sky, floor), self._sky_sprites.disc(self.air, hour), depths)
