"""One drive as it is seen: follows the simulation's state, and writes each frame's draw list."""

from __future__ import annotations

import math
from functools import partial

from scroller.art.colour import rgba
from scroller.pages.bank import Bank
from scroller.pages.keys import PageKey
from scroller.render.drawlist import Command, Fill, tint
from scroller.scene.airborne import Drift
from scroller.scene.camera import Camera
from scroller.scene.car import CarSprites
from scroller.scene.car_view import CarView
from scroller.scene.drive_source import DriveSource
from scroller.scene.headlights import REACH
from scroller.scene.landscape import FAR
from scroller.scene.other_cars import OtherCar, OtherCarsView
from scroller.scene.piece_view import PieceView
from scroller.scene.pieces.rays import RayCaster
from scroller.scene.scene_sprites import SceneSprites
from scroller.scene.spray import Trail
from scroller.scene.surroundings import Surroundings
from scroller.scene.weather_clock import Overrides
from scroller.sim.between import LONGEST_STEP
from scroller.sim.state import Event, Happening, Landing, State
from scroller.terrain.stages import ThemeStage
from scroller.theme.vehicle import SPEED_LIMIT

_RELIGHT_SECONDS = 0.125
"""Colours move by a level or so in this time, so working them out more often would show nothing."""
_FLASH_SECONDS = 0.45
_FLASH = rgba("#e8ecff")
_GHOST = tint(rgba("#c8f0ff"), 0.45)
SETTLING_SECONDS = 10.0
"""Long enough for the camera to come to rest, so that following for this long is a cut."""
_CUT_SECONDS, _CUT_SHADE = 0.3, rgba("#140c24")


def with_stage(overrides: Overrides, stage: ThemeStage | None) -> Overrides:
    """A stage has its own hour and weather, unless the user has asked for others."""
    if stage is None:
        return overrides
    hour = stage.hour if overrides.hour is None else overrides.hour
    return Overrides(hour, overrides.weather or stage.weather)


class Scene:
    def __init__(
        self,
        bank: Bank,
        scene_sprites: SceneSprites,
        source: DriveSource,
        overrides: Overrides,
        calm: bool = False,
    ) -> None:
        overrides = with_stage(overrides, source.stage)
        self.scene_sprites = scene_sprites
        self.calm = calm
        """Turns off shakes and flashes."""
        self.state = source.state
        self._theme = scene_sprites.loaded.theme
        self._seed = source.seed
        self._ground = source.ground
        self._rays = RayCaster(source.ground, REACH)
        self.camera = Camera(
            scene_sprites.viewport,
            source.ground.height,
            source.state,
            source.ground,
            scene_sprites.needs_wide_view,
        )
        self.surroundings = Surroundings(
            bank,
            scene_sprites.loaded,
            source.seed,
            self.camera,
            scene_sprites.sky_sprites,
            overrides,
            source.ground.plan,
        )
        self.landscape = self.surroundings.landscape
        self.trail = Trail(self._theme, source.vehicle, scene_sprites.spray)
        self._action = scene_sprites.mode_sprites.start(source.ground.height, self.camera)
        self.pieces = PieceView(scene_sprites, source, self.camera)
        self.flag: float | None = None
        """Where the best run ended."""
        self.ghost: tuple[CarSprites, State] | None = None
        self.other_cars: list[OtherCar] = []
        """Solid cars to draw besides the drive's own rivals, such as another player's."""
        self._others = OtherCarsView(scene_sprites.rivals, self.camera, source.state)
        self._put_back_at = -math.inf
        self.car = CarView(scene_sprites.car, source.ground, self.camera, source.state)
        self._drift = Drift()
        depths = self._theme.depths
        self._road = next(index for index, depth in enumerate(depths) if depth.is_road)
        self._behind_birds = sum(depth.parallax < FAR for depth in depths[: self._road])
        self.struck = -math.inf
        """When lightning last struck."""
        self._overrides = overrides
        self._relight()

    def follow(self, state: State) -> None:
        camera, drift, seconds = self.camera, self._drift, state.seconds - self.state.seconds
        if self.state.status.gates and abs(state.x - self.state.x) > LONGEST_STEP + SPEED_LIMIT * abs(
            seconds
        ):
            self._put_back_at = state.seconds
            camera.follow(state, SETTLING_SECONDS)
        self.state = state
        left, y = camera.left, camera.y
        camera.follow(state, seconds)
        zoom = camera.scale / self.scene_sprites.viewport.unit
        drift.x += (camera.left - left) * zoom
        drift.y += (camera.y - y) * zoom
        drift.speed = state.vx * zoom
        drift.wind += self.air.wind * seconds
        self.car.follow(state, seconds)
        self.pieces.follow(state)
        self.trail.follow(state, seconds, self.pieces.waters)
        if state.seconds >= self._next_light:
            self._relight(exact=False)

    def show(self, event: Event) -> None:
        if isinstance(event, Landing):
            self.trail.burst(event, self.state, self.pieces.waters)
            if not self.calm:
                self.camera.nudge(event.impact)
        elif isinstance(event, Happening):
            self._action.show(event, self.state, self.calm)

    def pin_hour(self, hour: float | None) -> None:
        """None returns to the drive's own clock."""
        overrides = self._overrides if hour is None else self._overrides._replace(hour=hour)
        self.surroundings.clock.overrides = overrides
        self._relight()

    def pages(self, margin: float = 0, due: bool = False) -> list[PageKey]:
        return self.surroundings.pages(self.state.seconds, margin, due)

    def draw(self, scenery_only: bool = False) -> list[Command]:
        scene_sprites, camera = self.scene_sprites, self.camera
        state, air = self.state, self.air
        seconds = state.seconds
        hour = self.surroundings.clock.hour(seconds)
        backdrop, sun_or_moon, depths = self.surroundings.draw(seconds, hour, camera.lowest_road)
        out: list[Command] = [backdrop, sun_or_moon]
        if (since := seconds - self.struck) < _FLASH_SECONDS and not self.calm:
            flicker = (1 - since / _FLASH_SECONDS) ** 2 * (0.7 + 0.3 * math.cos(since * 38))
            out.append(Fill(0, 0, scene_sprites.viewport.width, backdrop.floor, tint(_FLASH, flicker * 0.55)))
        out += depths[: self._behind_birds]
        if scene_sprites.flocks and not scenery_only:
            scene_sprites.flocks.draw(out, self._seed, seconds, air)
        out += depths[self._behind_birds : self._road + 1]
        self.pieces.draw(out, state, air, scenery_only)
        if not scenery_only:
            air = air.in_shelter(self.pieces.shelter)
            if air.lamps and not self._action.is_wrecked(state):
                self._draw_headlights(out, air.lamps)
            if self.ghost:
                self.ghost[0].draw_faint(out, self.ghost[1], camera, _GHOST)
            self.trail.draw(out, seconds, camera, air)
            in_front = self._action.draw(out, state, air, self.flag, self.calm)
            tags = self._others.draw(out, state, self.other_cars, air)
            self.car.draw(out, state, air, self._action.is_wrecked(state), self.calm)
            if self.pieces.waters:
                scene_sprites.water_veil.draw(out, self.pieces.near_car, state, camera, air)
                self.trail.draw_spray(out, seconds, camera, air)
            for field, strength in self._fields:
                out.append(self.pieces.outside_caves(field.stamps(strength, seconds, self._drift, self.air)))
        out += depths[self._road + 1 :]
        if not scenery_only:
            out += in_front  # neither weather nor the foreground may hide a missile
            out += tags
            if 0 <= (since := seconds - self._put_back_at) < _CUT_SECONDS and not self.calm:
                out.append(
                    Fill(0, 0, *camera.viewport, tint(_CUT_SHADE, 0.6 * (1 - since / _CUT_SECONDS) ** 2))
                )
        return out

    def _draw_headlights(self, out: list[Command], strength: float) -> None:
        headlights, state = self.scene_sprites.headlights, self.state
        if feature := self._rays.piece_in_reach(self.pieces.near_car, state.x):
            headlights.draw_by_rays(
                out, state, partial(self._rays.cast, feature, state), self.camera, strength
            )
        else:
            headlights.draw(out, state, self._ground.floor, self.camera, strength)

    def _relight(self, exact: bool = True) -> None:
        seconds = self.state.seconds
        self._next_light = seconds + _RELIGHT_SECONDS
        self.surroundings.relight(seconds, exact)
        self.air = air = self.surroundings.air
        self._fields = [
            (field, strength)
            for weather, field in self.scene_sprites.fields
            if (strength := air.share_of(field.kind, weather))
        ]
        if air.storm > 0.6:
            strike = self.surroundings.clock.last_strike(seconds)
            if 0 < seconds - strike < 1 and self.struck < strike:
                self.struck = seconds
