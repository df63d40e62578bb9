"""Every sprite that one theme, vehicle and mode need at one window size."""

from __future__ import annotations

from scroller.base.theme_faults import theme_fault
from scroller.catalogue.loading import LoadedTheme
from scroller.render.sprites import is_outlining
from scroller.render.viewport import Viewport
from scroller.scene.airborne import ParticleField
from scroller.scene.birds import Flocks
from scroller.scene.car import CarSprites
from scroller.scene.headlights import Headlights
from scroller.scene.other_cars import RivalSprites
from scroller.scene.signs import SignSprites
from scroller.scene.sky import SkySprites
from scroller.scene.spray import spray_books
from scroller.scene.submerged import WaterVeil
from scroller.scene.things.action import ModeSprites
from scroller.scene.things.kinds import ModeArt
from scroller.theme.air import Particles
from scroller.theme.vehicle import Vehicle


class SceneSprites:
    def __init__(
        self,
        loaded: LoadedTheme,
        viewport: Viewport,
        vehicle: Vehicle | None = None,
        art: ModeArt | None = None,
    ) -> None:
        self.loaded, self.viewport = loaded, viewport
        self.needs_wide_view = art is not None and art.needs_wide_view
        theme, unit, vehicle = loaded.theme, viewport.unit, vehicle or loaded.theme.vehicle
        art = art or ModeArt()
        kinds: list[tuple[str | None, Particles]] = [(None, kind) for kind in theme.particles]
        kinds += [(weather.name, kind) for weather in theme.weathers for kind in weather.particles]
        try:
            self.sky_sprites = SkySprites(theme, viewport)
            self.car = CarSprites(vehicle, unit)
            self.rivals = [RivalSprites(rival, unit) for rival in art.rivals(theme)]
            self.headlights = Headlights(vehicle.livery, unit)
            self.spray = spray_books(unit, is_outlining())
            self.signs = SignSprites(theme.course.wood, unit)
            self.water_veil = WaterVeil(theme, vehicle)
            self.mode_sprites = ModeSprites(theme, vehicle, art, viewport)
            self.flocks = Flocks(theme.birds, viewport) if theme.birds else None
            self.fields = [
                (weather, ParticleField(kind, viewport, index)) for index, (weather, kind) in enumerate(kinds)
            ]
        except Exception as error:
            raise theme_fault(loaded.address, error) from error
