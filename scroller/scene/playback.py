"""A replay as something that a scene can show."""

from __future__ import annotations

import math

from scroller.base.errors import ScrollerError
from scroller.base.maths import clamp
from scroller.catalogue.loading import LoadedTheme, installed_themes
from scroller.replay.replay import Replay
from scroller.scene.car import on_chassis
from scroller.scene.weather_clock import Overrides
from scroller.sim.state import Event, State
from scroller.sim.upgrades import upgraded
from scroller.terrain.ground import Ground
from scroller.terrain.road import Road
from scroller.terrain.stages import ThemeStage, stages_of
from scroller.terrain.stakes import Stakes
from scroller.terrain.survey import Survey
from scroller.theme.garage import ForHire, with_driver
from scroller.theme.paints import with_paint
from scroller.theme.vehicle import Vehicle


def installed_theme_of(replay: Replay) -> LoadedTheme:
    """Not `find_theme`, which would run a file that the replay named."""
    if replay.header.theme_from_file:
        raise ScrollerError(
            f"This replay's theme, {replay.theme!r}, came from a file.\nPass --theme PATH with its .py file."
        )
    for loaded in installed_themes():
        if loaded.address == replay.theme:
            return loaded
    raise ScrollerError(
        f"This replay's theme, {replay.theme!r}, is not installed.\n"
        "Install it, or pass --theme with another theme's name or a .py file."
    )


def _todays_stage(replay: Replay, loaded: LoadedTheme) -> ThemeStage | None:
    """The theme's stage with the replay's id, seed and checkpoints."""
    if replay.stage is None:
        return None
    for stage in stages_of(loaded.theme):
        if (stage.id, stage.seed) == (replay.stage, replay.seed):
            road = stage.road
            return stage if (road.start, *road.checkpoints, road.finish) == replay.header.gates else None
    return None


class Playback:
    def __init__(self, replay: Replay, loaded: LoadedTheme | None, stakes: Stakes) -> None:
        self.replay, self.loaded = replay, loaded or installed_theme_of(replay)
        self.seed, self.mode = replay.seed, replay.mode
        self.overrides = Overrides(replay.hour, replay.weather)
        stage = _todays_stage(replay, self.loaded)
        today = Ground(self.loaded.theme, self.seed, stage.stakes if stage else stakes)
        # The stretch that a short run stored may match, though the road beyond now has set pieces.
        is_todays = replay.header.has_pieces == bool(today.terrain.pieces) and replay.was_driven_on(today)
        is_todays = is_todays and (stage is not None or replay.stage is None)
        self.stage = stage if is_todays else None
        """None also if its stage has since been changed, or is not this theme's."""
        self.survey: Survey | None = None if is_todays else replay.survey
        """Set when the road is not the one that the theme and seed give today."""
        self.ground: Road = self.survey or today

        themes = [self.loaded.theme, *(each.theme for each in installed_themes())]
        offers = [offer for theme in themes for offer in theme.garage]
        vehicles = [vehicle for theme in themes for vehicle in theme.vehicles]
        driven = replay.vehicle, replay.header.wheels
        vehicle = next((each for each in vehicles if (each.name, len(each.axles)) == driven), None)
        self.has_stand_in = vehicle is None
        """Whether the theme's own vehicle is shown, because the one that was driven is gone."""
        self.vehicle: Vehicle = vehicle or self.loaded.theme.vehicle
        hires = [offer for offer in offers if isinstance(offer, ForHire) and offer.name == replay.driver]
        if hires:
            self.vehicle = with_driver(self.vehicle, hires[0].driver)
        self.vehicle = upgraded(with_paint(self.vehicle, replay.header.paint), replay.header.upgrades)

        parked = replay.state_at(0, things=False)
        self._lift = self.vehicle.ride_height - (parked.y - self.ground.height(parked.x)) * math.cos(
            parked.angle
        )
        self.seek(0)

    @property
    def ended(self) -> bool:
        return self.seconds >= self.replay.seconds

    def advance(self, seconds: float) -> list[Event]:
        since = self.seconds
        self.seek(since + seconds)
        return self.replay.events_between(since, self.seconds)

    def seek(self, seconds: float) -> None:
        self.seconds = clamp(seconds, 0, self.replay.seconds)
        self.state = self.state_at(self.seconds)

    def state_at(self, seconds: float, things: bool = True) -> State:
        """As the replay's, but always with the wheels that `vehicle` has."""
        state = self.replay.state_at(seconds, things)
        return self._refitted(state) if self.has_stand_in else state

    def _refitted(self, state: State) -> State:
        x, y = on_chassis(state, (0, self._lift))
        state, wheels = state._replace(x=x, y=y), []
        for axle in self.vehicle.axles:
            hub = on_chassis(state, (axle.x, axle.y))
            nearest = min(state.wheels, key=lambda wheel: math.dist(wheel[:2], hub))
            wheels.append(nearest._replace(x=hub[0], y=hub[1]))
        return state._replace(wheels=tuple(wheels))
