"""Draws what a run adds to the car, such as a cannon or the sign of a power."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from scroller.art.pen import Point
from scroller.render.drawlist import UNTINTED, Command, Pose, Tint
from scroller.scene.camera import Camera
from scroller.scene.car import on_chassis
from scroller.scene.things.looks import Frames, Look, SpriteAtlas
from scroller.sim.state import State


@dataclass(kw_only=True)
class GearView:
    """One frame, as a fitting sees it."""

    under: list[Command]
    over: list[Command]
    """What is drawn before the car, and after it."""
    state: State
    camera: Camera
    light: Tint
    calm: bool
    happened: Mapping[str, float]
    """When each kind of happening was last seen."""
    frames: Frames = field(init=False)
    """The sprites of the fitting that is being drawn."""

    def __post_init__(self) -> None:
        self.now = self.state.seconds
        self.car_turn = -self.state.angle
        self.powers = dict(self.state.status.powers)

    def seconds_since(self, happening: str) -> float:
        return self.now - self.happened.get(happening, -math.inf)

    def pose(self, frame: int, at: Point, turn: float = 0, size: float = 1, light: Tint = UNTINTED) -> Pose:
        """One of the fitting's pictures, at a point of the chassis. Frames past the last wrap round."""
        sprites = self.frames.sprites
        zoom = size * self.camera.scale / self.frames.pixels
        x, y = self.camera.to_view(*on_chassis(self.state, at))
        return Pose(sprites[frame % len(sprites)], x, y, light, turn, zoom, zoom)


class Fitting:
    """Something shown on the car. It is made for one vehicle, and holds nothing of any one run."""

    look: Look

    def draw(self, view: GearView, left: float) -> None:
        """`left` is the share of its power's time that remains, or 1 if it is always there."""
        raise NotImplementedError


class Gear:
    """A vehicle's fittings and their sprites."""

    def __init__(self, fixed: Mapping[str, Fitting], by_power: Mapping[str, Fitting], unit: float) -> None:
        self._fixed = fixed
        self._by_power = by_power
        looks = {name: fitting.look for name, fitting in {**fixed, **by_power}.items()}
        self._frames = SpriteAtlas(looks, unit).frames

    def shows(self, state: State) -> bool:
        return bool(self._fixed or state.status.powers)

    def draw(self, view: GearView) -> None:
        for name, fitting in self._fixed.items():
            view.frames = self._frames[name]
            fitting.draw(view, 1.0)
        for name, left in view.powers.items():
            if name in self._by_power:
                view.frames = self._frames[name]
                self._by_power[name].draw(view, left)
