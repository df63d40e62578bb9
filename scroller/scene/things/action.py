"""All that a mode adds to a scene: its sprites, and their use in one run."""

from __future__ import annotations

import math
from functools import lru_cache

from scroller.render.drawlist import Command, Tint
from scroller.render.viewport import Viewport
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.camera import Camera
from scroller.scene.things.bursts import BURSTS, BurstBooks, Bursts
from scroller.scene.things.gear import Gear
from scroller.scene.things.looks import Coins, SpriteAtlas, looks_of
from scroller.scene.things.placing import Placer
from scroller.sim.kinds import Mode
from scroller.sim.state import Happening, State
from scroller.theme.page import Profile
from scroller.theme.theme import Theme
from scroller.theme.vehicle import Vehicle

_FARTHEST_SHOWN = 150.0
_INVASION_ZOOM, _INVASION_VIEW = 0.86, 32.0
"""Where the camera mostly is at an invasion's speeds, and the metres across that it then needs."""


@lru_cache(1)
def _half_lit(light: Tint) -> Tint:
    """Obstacles keep more of their colour than anything around them, and are seldom tinted anew."""
    red, green, blue = (255 - (255 - level) // 24 * 12 for level in light[:3])
    return red, green, blue, 255


class ModeSprites:
    """The sprites. They hold nothing of any one run."""

    def __init__(self, theme: Theme, vehicle: Vehicle, mode: Mode, viewport: Viewport) -> None:
        self.theme, unit = theme, viewport.unit
        usual = unit if mode == "rally" else min(unit * _INVASION_ZOOM, viewport.width / _INVASION_VIEW)
        self.atlas = SpriteAtlas(looks_of(mode, theme.course), usual)
        self.coins = Coins(unit) if mode == "rally" else None
        self.gear, self.books = Gear(vehicle, mode, unit), BurstBooks(theme, mode, unit)

    def start(self, ground: Profile, camera: Camera) -> ModeScene:
        return ModeScene(self, ground, camera)


class ModeScene:
    def __init__(self, props: ModeSprites, ground: Profile, camera: Camera) -> None:
        self._gear, self._camera, self._fired = props.gear, camera, -math.inf
        self._placer = Placer(props.atlas, props.coins, ground, camera)
        self._bursts = Bursts(props.theme, props.books)

    def show(self, happening: Happening, state: State, calm: bool) -> None:
        burst, distance = BURSTS.get(happening.kind), math.hypot(happening.x - state.x, happening.y - state.y)
        if burst and distance < _FARTHEST_SHOWN:
            self._bursts.start(burst, happening, state)
            if not calm:
                self._camera.nudge(burst.shake * min(1.2 - distance / 50, 1))
        if happening.kind == "fired":
            self._fired = state.seconds

    def draw(
        self, out: list[Command], state: State, air: Atmosphere, flag: float | None, calm: bool
    ) -> list[Command]:
        """Add what is behind the car to `out`, and return what is in front of it."""
        light, now, camera = _half_lit(air.on_vehicle), state.seconds, self._camera
        flying: list[Command] = []
        over: list[Command] = []
        if flag is not None:
            self._placer.flag(out, flag, now, light)
        self._placer.draw(out, flying, state, light, calm)
        if state.status.ended != "destroyed":
            self._gear.draw(out, over, state, camera, light, now - self._fired, calm)
        self._bursts.draw(over, now, camera, air)
        return over + flying  # no smoke may hide a missile
