"""A crashed car, and all that it has thrown off."""

from __future__ import annotations

import math
from typing import Literal, NamedTuple

from scroller.art.noise import dice
from scroller.art.pen import Point
from scroller.base.maths import clamp
from scroller.scene.car import on_chassis
from scroller.scene.crash.flung import Flung
from scroller.sim.state import State
from scroller.terrain.ground import Ground
from scroller.terrain.road import Road
from scroller.theme.vehicle import Vehicle

DRIVER_MIDDLE = 0.25
"""Metres above the hip. A thrown driver turns about this."""

_USUAL_GRAVITY = 9.81
_STEP = 1 / 60
_LONGEST_SECONDS = 6.0
_SAG_RATE = 14.0


class Damage(NamedTuple):
    """What one cause of crash does."""

    struck: Literal["nose", "top", "belly"]
    scraps: int
    wheels: Literal["none", "front", "all"]
    """Those that come off."""
    leap: float
    """How fast the driver is thrown upwards, in m/s."""
    sinks: bool = False


_DAMAGE = {
    "head": Damage("top", 9, "front", 6.0),
    "roof": Damage("top", 12, "none", 1.0),
    "wall": Damage("nose", 14, "front", 6.5),
    "stones": Damage("nose", 7, "front", 6.0),
    "landing": Damage("belly", 12, "all", 6.5),
    "fall": Damage("nose", 6, "front", 7.0),
    "water": Damage("top", 0, "none", 0.5, sinks=True),
}


class Wreckage:
    def __init__(self, vehicle: Vehicle, road: Road, state: State, velocity: Point) -> None:
        """`velocity` is the car's just before the blow, which loose things keep."""
        self._vehicle, self._road = vehicle, road
        # A road read from a replay has only its shape.
        self._gravity = road.terrain.gravity if isinstance(road, Ground) else _USUAL_GRAVITY
        self._rng = dice("crash", round(state.x))
        self.damage = damage = _DAMAGE.get(state.status.cause or "", _DAMAGE["head"])
        self.age = self._sag = 0.0
        # Mostly the wreck's own speed, since the camera stays with the wreck.
        self._vx = state.vx + clamp(0.2 * (velocity[0] - state.vx), -2.5, 2.5)
        self._vy = max(state.vy, 0.0) + 0.15 * min(state.vy, 0.0)
        self.blow = self._struck_point(state)
        self.scraps = [self._scrap() for _ in range(damage.scraps)]
        by_place = sorted(range(len(vehicle.axles)), key=lambda index: vehicle.axles[index].x)
        self._rear, self._front = by_place[0], by_place[-1]
        lost = {"none": [], "front": [self._front], "all": by_place}[damage.wheels]
        self.wheels = {index: self._wheel(state, index) for index in lost}
        self.driver = self._driver(state)

    def advance(self, state: State, seconds: float) -> None:
        seconds = clamp(seconds, 0, _LONGEST_SECONDS)
        if self.age < _LONGEST_SECONDS and seconds:
            steps = math.ceil(seconds / _STEP)
            for each in (*self.scraps, *self.wheels.values(), *filter(None, [self.driver])):
                for _ in range(steps):
                    each.step(self._road, self._gravity, seconds / steps)
        self.age += seconds
        if any(state.wheels[index].touching for index in self.wheels):
            self._sag += (1 - self._sag) * (1 - math.exp(-_SAG_RATE * seconds))

    def slumped(self, state: State) -> State:
        """The car let down where it has lost a wheel, on which the simulation's car still stands."""
        if not self.wheels:
            return state
        axles = self._vehicle.axles
        front, rear = axles[self._front], axles[self._rear]
        belly = min(y for _, y in self._vehicle.hull)
        drop = self._sag * 0.85 * max(belly - (front.y - front.radius), 0)
        pitch = 0.0 if self._rear in self.wheels else 0.75 * drop / (front.x - rear.x)
        x, y = on_chassis(state, (0, pitch * rear.x if pitch else -drop))
        state = state._replace(x=x, y=y, angle=state.angle - pitch)
        wheels = list(state.wheels)
        for index in self.wheels:
            hub_x, hub_y = on_chassis(state, (axles[index].x, axles[index].y + drop / 3))
            wheels[index] = wheels[index]._replace(x=hub_x, y=hub_y)
        return state._replace(wheels=tuple(wheels))

    def _struck_point(self, state: State) -> Point:
        hull = self._vehicle.hull
        places = {
            "nose": max(hull),
            "top": (0.0, max(y for _, y in hull) - 0.2),
            "belly": (0.0, min(y for _, y in hull)),
        }
        return on_chassis(state, places[self.damage.struck])

    def _scrap(self) -> Flung:
        rng, (x, y) = self._rng, self.blow
        turn, speed = rng.uniform(0.25, math.pi - 0.25), rng.uniform(4, 10)
        return Flung(
            x=x,
            y=max(y, self._road.floor(x) + 0.2) if self.damage.struck != "nose" else y,
            vx=0.9 * self._vx + speed * math.cos(turn),
            vy=self._vy + speed * math.sin(turn),
            angle=turn,
            spin=rng.uniform(-14, 14),
            radius=0.1,
            bounce=0.35,
            friction=7.0,
        )

    def _wheel(self, state: State, index: int) -> Flung:
        wheel, radius = state.wheels[index], self._vehicle.axles[index].radius
        outward = math.copysign(self._rng.uniform(2, 4), wheel.x - state.x)
        return Flung(
            x=wheel.x,
            y=wheel.y,
            vx=self._vx + outward,
            vy=self._vy + self._rng.uniform(4, 7),
            angle=wheel.angle,
            spin=-3 * outward,
            radius=radius,
            bounce=0.62,
            friction=0.4,
            rolls=True,
        )

    def _driver(self, state: State) -> Flung | None:
        driver = self._vehicle.livery.driver
        if driver is None or self._vehicle.livery.ridden:  # a rider's legs are painted with the body
            return None
        x, y = on_chassis(state, (driver.seat[0], driver.seat[1] + DRIVER_MIDDLE))
        sinks, is_swept_off = self.damage.sinks, self.damage is _DAMAGE["roof"]
        return Flung(
            x=x,
            y=y,
            vx=self._vx + (-4.0 if is_swept_off else 0.0 if sinks else 2.0),
            vy=self._vy + self.damage.leap * math.sqrt(self._gravity / _USUAL_GRAVITY) * 0.9,
            angle=state.angle,
            spin=0.6 if sinks else 7.0 if is_swept_off else -7.0,
            radius=0.36,
            bounce=0.45,
            friction=3.0,
            floats=True,
            lies_at=math.pi / 2,
        )
