"""The player's car as a scene shows it: swaying, blinking while it is safe, crashed or burnt out."""

from __future__ import annotations

from scroller.art.colour import rgba
from scroller.render.drawlist import Command, tint
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.camera import Camera
from scroller.scene.car import CarSprites, Sway
from scroller.scene.crash.drawing import WreckagePainter
from scroller.scene.crash.wreckage import Wreckage
from scroller.sim.state import State
from scroller.terrain.road import Road

_BLINK, _WRECK = tint(rgba("#ffffff"), 0.4), tint(rgba("#504058"))
_BLINK_SECONDS = 0.36
_SETTLED_SECONDS = 1.5


class CarView:
    def __init__(self, sprites: CarSprites, road: Road, camera: Camera, state: State) -> None:
        self._sprites = sprites
        self._road = road
        self._camera = camera
        self._sway = Sway(state)
        self._painter = WreckagePainter(sprites, road, camera)
        self._velocity = state.vx, state.vy
        self.wreckage: Wreckage | None = None
        self._follow_crash(state, 0)
        if self.wreckage:  # a scene that opens after a crash must not show it happening again
            self.wreckage.advance(state, _SETTLED_SECONDS)

    def follow(self, state: State, seconds: float) -> None:
        self._sway.follow(state, seconds)
        self._follow_crash(state, seconds)

    def draw(self, out: list[Command], state: State, air: Atmosphere, is_wrecked: bool, calm: bool) -> None:
        is_blinking = not calm and any(name == "safe" for name, _ in state.status.powers)
        if is_wrecked:
            self._sprites.draw_faint(out, state, self._camera, _WRECK)
        elif self.wreckage:
            self._draw_crashed(out, self.wreckage, state, air, calm)
        elif is_blinking and state.seconds / _BLINK_SECONDS % 1 < 0.5:
            self._sprites.draw_faint(out, state, self._camera, _BLINK)
        else:
            self._sprites.draw(out, state, self._sway, self._camera, air)

    def _follow_crash(self, state: State, seconds: float) -> None:
        if state.status.cause is None or seconds < 0:
            self.wreckage = None
            self._velocity = state.vx, state.vy
        elif self.wreckage:
            self.wreckage.advance(state, seconds)
        else:
            self.wreckage = Wreckage(self._sprites.vehicle, self._road, state, self._velocity)

    def _draw_crashed(
        self, out: list[Command], wreckage: Wreckage, state: State, air: Atmosphere, calm: bool
    ) -> None:
        """With `calm`, the car stays whole and nothing flashes or flies."""
        if calm:
            self._sprites.draw(out, state, self._sway, self._camera, air)
            if wreckage.damage.sinks:
                self._painter.draw_bubbles(out, state, wreckage.age)
            return
        slumped = wreckage.slumped(state)
        self._sprites.draw(
            out,
            slumped,
            self._sway,
            self._camera,
            air,
            has_driver=not wreckage.driver,
            lost_wheels=wreckage.wheels,
        )
        self._painter.draw(out, wreckage, state, air.on_vehicle)
