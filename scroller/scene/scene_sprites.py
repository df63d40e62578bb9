"""Every sprite that one theme, vehicle and mode need at one window size."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scroller.base.theme_faults import theme_fault
from scroller.catalogue.loading import LoadedTheme
from scroller.render.sprites import is_outlining
from scroller.render.viewport import Viewport
from scroller.scene.airborne import Field
from scroller.scene.birds import Flocks
from scroller.scene.car import CarSprites
from scroller.scene.headlights import Headlights
from scroller.scene.sky import SkySprites
from scroller.scene.spray import spray_books
from scroller.sim.kinds import Mode
from scroller.theme.air import Particles
from scroller.theme.theme import Theme
from scroller.theme.vehicle import Vehicle

if TYPE_CHECKING:
    from scroller.scene.things.action import ModeSprites


def _props(theme: Theme, vehicle: Vehicle, mode: Mode, viewport: Viewport) -> ModeSprites:
    from scroller.scene.things.action import ModeSprites  # cruise does not pay to load it

    return ModeSprites(theme, vehicle, mode, viewport)


class SceneSprites:
    def __init__(
        self, loaded: LoadedTheme, viewport: Viewport, vehicle: Vehicle | None = None, mode: Mode = "cruise"
    ) -> None:
        self.loaded, self.viewport = loaded, viewport
        theme, unit, vehicle = loaded.theme, viewport.unit, vehicle or loaded.theme.vehicle
        kinds: list[tuple[str | None, Particles]] = [(None, kind) for kind in theme.particles]
        kinds += [(weather.name, kind) for weather in theme.weathers for kind in weather.particles]
        try:
            self.sky_sprites = SkySprites(theme, viewport)
            self.car = CarSprites(vehicle, unit)
            self.headlights = Headlights(vehicle.livery, unit)
            self.spray = spray_books(unit, is_outlining())
            self.props = None if mode == "cruise" else _props(theme, vehicle, mode, viewport)
            self.flocks = Flocks(theme.birds, viewport) if theme.birds else None
            self.fields = [
                (weather, Field(kind, viewport, index)) for index, (weather, kind) in enumerate(kinds)
            ]
        except Exception as error:
            raise theme_fault(loaded.address, error) from error
