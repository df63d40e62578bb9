"""The parts of a set piece that move: seesaws, and planks that crumble."""

from __future__ import annotations

import math

import pymunk

from scroller.sim.car import PLANKS, Car
from scroller.sim.physics import TICK, Part
from scroller.sim.state import Happening, Thing
from scroller.theme.features import MovingPart

_RADIUS = 0.3
_SEESAW_MASS = 0.5  # of the car's, so that every vehicle meets the same seesaw
_SEESAW_BIAS = 0.45  # metres by which its weight lies before the pivot, so that it swings back
_SLAM = 0.5  # radians a second
_FALLS_FOR = 3.0  # seconds


def thing_at_rest(number: int, part: MovingPart) -> Thing:
    return Thing(number, part.kind, part.x, part.y, part.angle, part.half_length)


class Plank:
    """A body whose origin is the middle of its top. `thing` is None once it has fallen out of sight."""

    def __init__(self, number: int, part: MovingPart, body: pymunk.Body, car: Car) -> None:
        self._part, self._body, self._car = part, body, car
        body.position, body.angle = (part.x, part.y), part.angle
        # Neighbours overlap, so that a row of them has no notches.
        half = part.half_length
        self._shape = pymunk.Segment(body, (-half, -_RADIUS), (half, -_RADIUS), _RADIUS)
        self._shape.friction = 1.0
        self._shape.filter = PLANKS
        self.parts: list[Part] = [body, self._shape]
        self.thing: Thing | None = thing_at_rest(number, part)

    def update(self) -> Happening | None:
        raise NotImplementedError


class Seesaw(Plank):
    def __init__(self, number: int, part: MovingPart, anchor: pymunk.Body, car: Car) -> None:
        mass = _SEESAW_MASS * car.mass
        body = pymunk.Body(mass, mass * part.half_length**2 / 3)
        body.center_of_gravity = -_SEESAW_BIAS, 0
        super().__init__(number, part, body, car)
        body.position = part.x, part.y  # again, since turning moved the origin about the centre of mass
        self.parts += (
            pymunk.PivotJoint(anchor, body, (part.x, part.y)),
            pymunk.RotaryLimitJoint(anchor, body, -part.angle, part.angle),
        )
        self._spin = 0.0

    def update(self) -> Happening | None:
        assert self.thing
        angle, part = self._body.angle, self._part
        before, self._spin = self._spin, self._body.angular_velocity
        if abs(angle - self.thing.angle) > 1e-3:
            self.thing = self.thing._replace(angle=angle)
        if abs(before) > _SLAM > 2 * abs(self._spin):
            end = math.copysign(part.half_length, -angle)
            return Happening("slam", part.x + end, part.y + end * math.sin(angle), abs(before * end))
        return None


class CrumblingPlank(Plank):
    def __init__(self, number: int, part: MovingPart, gravity: float, car: Car) -> None:
        super().__init__(number, part, pymunk.Body(body_type=pymunk.Body.KINEMATIC), car)
        self._gravity = gravity
        self._since_touched = 0.0

    def update(self) -> Happening | None:
        part, body = self._part, self._body
        if self.thing is None or not (self._since_touched or self._bears_a_wheel()):
            return None
        self._since_touched += TICK
        falling = self._since_touched - part.holds
        if falling > _FALLS_FOR:
            self.thing, body.velocity = None, (0, 0)
        elif falling > 0:
            body.velocity, body.angular_velocity = (0, -self._gravity * falling), 0.8 * falling
            x, y = body.position
            self.thing = self.thing._replace(x=x, y=y, angle=body.angle, mood=1.0)
        return Happening("crumble", part.x, part.y) if 0 < falling <= TICK else None

    def _bears_a_wheel(self) -> bool:
        part = self._part
        return abs(self._car.x - part.x) < part.half_length + self._car.reach and any(
            each.touching and abs(each.x - part.x) < part.half_length and each.y > part.y
            for each in self._car.suspensions
        )
