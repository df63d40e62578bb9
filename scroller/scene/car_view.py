"""The player's car as a scene shows it: swaying, blinking while it is safe, or wrecked."""

from __future__ import annotations

from scroller.art.colour import rgba
from scroller.render.drawlist import Command, tint
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.camera import Camera
from scroller.scene.car import CarSprites, Sway
from scroller.sim.state import State
from scroller.terrain.road import Road

_BLINK, _WRECK = tint(rgba("#ffffff"), 0.4), tint(rgba("#504058"))
_BLINK_SECONDS = 0.36


class CarView:
    def __init__(self, sprites: CarSprites, road: Road, camera: Camera, state: State) -> None:
        self._sprites = sprites
        self._road = road
        self._camera = camera
        self._sway = Sway(state)

    def follow(self, state: State, seconds: float) -> None:
        self._sway.follow(state, seconds)

    def draw(self, out: list[Command], state: State, air: Atmosphere, is_wrecked: bool, calm: bool) -> None:
        is_blinking = not calm and any(name == "safe" for name, _ in state.status.powers)
        if is_wrecked:
            self._sprites.draw_faint(out, state, self._camera, _WRECK)
        elif is_blinking and state.seconds / _BLINK_SECONDS % 1 < 0.5:
            self._sprites.draw_faint(out, state, self._camera, _BLINK)
        else:
            self._sprites.draw(out, state, self._sway, self._camera, air)
