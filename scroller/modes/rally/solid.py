"""Obstacles as the physics sees them. Their shapes are made only once the car comes close."""

from __future__ import annotations

import math
from collections.abc import Iterator

import pymunk

from scroller.sim.car import TYRES_ONLY, Car
from scroller.sim.physics import Part
from scroller.sim.state import Happening, Thing
from scroller.terrain.ground import Ground

KNOCK = 2.0
"""The least speed, in m/s, that counts as hitting something."""


class Solid:
    """An obstacle that can be seen. `update` is called every tick until it is out of sight."""

    def __init__(self, things: tuple[Thing, ...], space: pymunk.Space, ground: Ground, car: Car) -> None:
        self.things = things
        self._space, self._ground, self._car = space, ground, car
        self._parts: list[Part] = []
        margin = car.reach + 1.5
        self._from = min(thing.x - thing.size for thing in things) - margin
        self._to = max(thing.x + thing.size for thing in things) + margin
        self.close = False
        """Whether the car could be touching it."""

    def update(self) -> list[Happening]:
        self.close = self._from < self._car.x < self._to
        if self.close and not self._parts:
            self._parts = list(self._build())
            self._space.add(*self._parts)
        return self._act() if self._parts else []

    def remove(self) -> None:
        self._space.remove(*self._parts)
        self._parts = []

    def _build(self) -> Iterator[Part]:
        raise NotImplementedError

    def _act(self) -> list[Happening]:
        return []


class Ramp(Solid):
    def _build(self) -> Iterator[Part]:
        (ramp,) = self.things
        half, body = ramp.size, _fixed_at(ramp)
        # Its slope goes on under the ground, so that no tyre meets a corner at the toe.
        wedge = pymunk.Poly(body, [(-half - 1, -ramp.mood), (half, -1), (half, 2 * half * ramp.mood)])
        wedge.friction = 1.0
        yield from (body, wedge)


class Boulder(Solid):
    _struck = False

    def _build(self) -> Iterator[Part]:
        (boulder,) = self.things
        body = _fixed_at(boulder)
        stone = pymunk.Circle(body, boulder.size)
        stone.friction, stone.filter = 0.7, TYRES_ONLY
        yield from (body, stone)

    def _act(self) -> list[Happening]:
        (boulder,), car = self.things, self._car
        if not self.close:
            self._struck = False
        elif not self._struck:
            for each in car.suspensions:
                across, up = each.x - boulder.x, each.y - boulder.y
                apart = math.hypot(across, up)
                speed = -(car.vx * across + car.vy * up) / apart
                if apart < boulder.size + each.axle.radius + 0.15 and speed > KNOCK:
                    self._struck = True
                    return [Happening("knock", each.x, each.y - each.axle.radius, speed)]
        return []


def _fixed_at(thing: Thing) -> pymunk.Body:
    body = pymunk.Body(body_type=pymunk.Body.STATIC)
    body.position, body.angle = (thing.x, thing.y), thing.angle
    return body
