"""Every sprite that one theme, vehicle and mode need at one window size."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scroller.sim.kinds import Mode
from scroller.theme.air import Particles
from scroller.theme.blame import theme_fault
from scroller.theme.catalogue import Found
from scroller.theme.theme import Theme
from scroller.theme.vehicle import Vehicle
from scroller.view.airborne import Field
from scroller.view.birds import Flocks
from scroller.view.car import CarSprites
from scroller.view.headlights import Headlights
from scroller.view.heavens import Heavens
from scroller.view.spray import spray_books
from scroller.view.sprites import is_outlining
from scroller.view.viewport import Viewport

if TYPE_CHECKING:
    from scroller.view.things.action import Props


def _props(theme: Theme, vehicle: Vehicle, mode: Mode, viewport: Viewport) -> Props:
    from scroller.view.things.action import Props  # cruise does not pay to load it

    return Props(theme, vehicle, mode, viewport)


class Kit:
    def __init__(
        self, found: Found, viewport: Viewport, vehicle: Vehicle | None = None, mode: Mode = "cruise"
    ) -> None:
        self.found, self.viewport = found, viewport
        theme, unit, vehicle = found.theme, viewport.unit, vehicle or found.theme.vehicle
        kinds: list[tuple[str | None, Particles]] = [(None, kind) for kind in theme.particles]
        kinds += [(weather.name, kind) for weather in theme.weathers for kind in weather.particles]
        try:
            self.heavens = Heavens(theme, viewport)
            self.car = CarSprites(vehicle, unit)
            self.headlights = Headlights(vehicle.livery, unit)
            self.spray = spray_books(unit, is_outlining())
            self.props = None if mode == "cruise" else _props(theme, vehicle, mode, viewport)
            self.flocks = Flocks(theme.birds, viewport) if theme.birds else None
            self.fields = [
                (weather, Field(kind, viewport, index)) for index, (weather, kind) in enumerate(kinds)
            ]
        except Exception as error:
            raise theme_fault(found.address, error) from error
