"""All that a mode adds to a scene: its sprites, and their use in one run."""

from __future__ import annotations

import math
from functools import lru_cache

from scroller.render.drawlist import Command, Tint
from scroller.render.viewport import Viewport
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.camera import Camera
from scroller.scene.things.bursts import BurstBooks, Bursts
from scroller.scene.things.gear import Gear, GearView
from scroller.scene.things.kinds import ModeArt
from scroller.scene.things.looks import Look, SpriteAtlas
from scroller.scene.things.placing import FLAG, Placer
from scroller.sim.state import Happening, State
from scroller.theme.page import Profile
from scroller.theme.theme import Theme
from scroller.theme.vehicle import Vehicle

_FARTHEST_SHOWN = 150.0


@lru_cache(1)
def _half_lit(light: Tint) -> Tint:
    """Obstacles keep more of their colour than anything around them, and are seldom tinted anew."""
    red, green, blue = (255 - (255 - level) // 24 * 12 for level in light[:3])
    return red, green, blue, 255


class ModeSprites:
    """The sprites of one mode, in one theme and vehicle. They hold nothing of any one run."""

    def __init__(self, theme: Theme, vehicle: Vehicle, art: ModeArt, viewport: Viewport) -> None:
        self.theme = theme
        self.wrecked_by = art.wrecked_by
        self.things = art.all_things
        looks = {FLAG: art.flag} if art.flag else {}
        for name, kind in self.things.items():
            looks[name] = kind.look if isinstance(kind.look, Look) else kind.look(theme.course)
            looks.update(kind.parts)
        self.atlas = SpriteAtlas(looks, art.usual_scale(viewport))
        fixed = {name: fitting(vehicle) for name, fitting in art.fittings.items()}
        by_power = {name: kind.fitting(vehicle) for name, kind in art.powers.items() if kind.fitting}
        self.gear = Gear(fixed, by_power, viewport.unit)
        self.bursts = {name: kind.burst for name, kind in art.all_happenings.items() if kind.burst}
        self.books = BurstBooks(theme, self.bursts.values(), viewport.unit) if self.bursts else None

    def start(self, ground: Profile, camera: Camera) -> ModeScene:
        return ModeScene(self, ground, camera)


class ModeScene:
    """Draws the things, gear and bursts of one run."""

    def __init__(self, sprites: ModeSprites, ground: Profile, camera: Camera) -> None:
        self._sprites = sprites
        self._camera = camera
        self._placer = Placer(sprites.things, sprites.atlas, ground, camera)
        self._bursts = Bursts(sprites.theme, sprites.books) if sprites.books else None
        self._happened: dict[str, float] = {}

    def is_wrecked(self, state: State) -> bool:
        return state.status.ended in self._sprites.wrecked_by

    def show(self, happening: Happening, state: State, calm: bool) -> None:
        self._happened[happening.kind] = state.seconds
        burst = self._sprites.bursts.get(happening.kind)
        distance = math.hypot(happening.x - state.x, happening.y - state.y)
        if self._bursts and burst and distance < _FARTHEST_SHOWN:
            self._bursts.start(burst, happening, state)
            if not calm:
                self._camera.nudge(burst.shake * min(1.2 - distance / 50, 1))

    def draw(
        self, out: list[Command], state: State, air: Atmosphere, flag: float | None, calm: bool
    ) -> list[Command]:
        """Add what is behind the car to `out`, and return what is in front of it."""
        light = _half_lit(air.on_vehicle)
        camera, gear = self._camera, self._sprites.gear
        flying: list[Command] = []
        over: list[Command] = []
        if flag is not None:
            self._placer.flag(out, flag, state.seconds, light)
        if state.things:
            self._placer.draw(out, flying, state, light, calm)
        if gear.shows(state) and not self.is_wrecked(state):
            view = GearView(
                under=out,
                over=over,
                state=state,
                camera=camera,
                light=light,
                calm=calm,
                happened=self._happened,
            )
            gear.draw(view)
        if self._bursts:
            self._bursts.draw(over, state.seconds, camera, air)
        return over + flying  # no smoke may hide a missile
