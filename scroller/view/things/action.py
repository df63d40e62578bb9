"""All that a mode adds to a scene: its sprites, and their use in one run."""

from __future__ import annotations

import math

from scroller.sim.kinds import Mode
from scroller.sim.state import Happening, State
from scroller.theme.page import Profile
from scroller.theme.theme import Theme
from scroller.theme.vehicle import Vehicle
from scroller.view.atmosphere import Atmosphere
from scroller.view.camera import Camera
from scroller.view.drawlist import Command
from scroller.view.things.bursts import BURSTS, BurstBooks, Bursts
from scroller.view.things.gear import Gear
from scroller.view.things.looks import Coins, frames_of, looks_of
from scroller.view.things.placing import Placer

_FARTHEST_SHOWN = 150.0


class Props:
    """The sprites. They hold nothing of any one run."""

    def __init__(self, theme: Theme, vehicle: Vehicle, mode: Mode, unit: float) -> None:
        self.theme = theme
        self.frames = frames_of(looks_of(mode, theme.course), unit)
        self.coins = Coins(unit) if mode == "rally" else None
        self.gear, self.books = Gear(vehicle, mode, unit), BurstBooks(theme, mode, unit)

    def start(self, ground: Profile, camera: Camera) -> Action:
        return Action(self, ground, camera)


class Action:
    def __init__(self, props: Props, ground: Profile, camera: Camera) -> None:
        self._gear, self._camera, self._fired = props.gear, camera, -math.inf
        self._placer = Placer(props.frames, props.coins, ground, camera)
        self._bursts = Bursts(props.theme, props.books)

    def show(self, happening: Happening, state: State, calm: bool) -> None:
        burst, distance = BURSTS.get(happening.kind), math.hypot(happening.x - state.x, happening.y - state.y)
        if burst and distance < _FARTHEST_SHOWN:
            self._bursts.start(burst, happening, state)
            if not calm:
                self._camera.nudge(burst.shake * min(1.2 - distance / 50, 1))
        if happening.kind == "fired" and not calm:
            self._fired = state.seconds

    def draw(
        self, out: list[Command], state: State, air: Atmosphere, flag: float | None, calm: bool
    ) -> list[Command]:
        """Add what is behind the car to `out`, and return what is in front of it."""
        ahead: list[Command] = []
        if flag is not None:
            self._placer.flag(out, flag, state.seconds, air.on_vehicle)
        self._placer.draw(out, ahead, state, air.on_vehicle, calm)
        if state.status.ended != "destroyed":
            self._gear.draw(out, ahead, state, self._camera, air.on_vehicle, state.seconds - self._fired)
        self._bursts.draw(ahead, state.seconds, self._camera, air)
        return ahead
