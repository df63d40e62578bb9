"""What the car's parts are touching and have struck, as pymunk's solver found it."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

import pymunk

_MEMORY_TICKS = 3
"""A tyre skips off the road for a tick or two over any lump, which is no flight."""


class Material(IntEnum):
    """The collision type of each shape."""

    LAND = 0
    ROOF = 1
    STONE = 2
    HULL = 3
    TYRE = 4


class Blow(NamedTuple):
    """The first touch of something that the car should not meet at speed."""

    material: int
    speed: float
    """At which the two closed, in m/s."""
    upward: float
    """The upward part of the struck surface's normal: 1 for a floor, 0 for a wall and -1 for a roof."""


class Contact:
    """The surface that one body rests on."""

    def __init__(self, body: pymunk.Body) -> None:
        self._body = body
        self.touching = True
        self.normal_x, self.normal_y = 0.0, 1.0
        """Out of the surface that it touched last. It is longer than 1 if there were several."""
        self._ticks_since = 0

    def sense(self) -> None:
        """Call once a tick, after the solver's last step."""
        self._ticks_since += 1
        self._body.each_arbiter(self._note)
        self.touching = self._ticks_since < _MEMORY_TICKS

    def assume(self, touching: bool, normal_x: float = 0.0, normal_y: float = 1.0) -> None:
        """For where the solver knows of no contact: the body has just been placed, or it is on water."""
        self.touching, self._ticks_since = touching, 0 if touching else _MEMORY_TICKS
        self.normal_x, self.normal_y = normal_x, normal_y

    def _note(self, arbiter: pymunk.Arbiter) -> None:
        into_x, into_y = arbiter.normal  # pymunk points it away from the body that was asked
        if self._ticks_since:
            self._ticks_since, self.normal_x, self.normal_y = 0, -into_x, -into_y
        else:
            self.normal_x -= into_x
            self.normal_y -= into_y


def watch_blows(space: pymunk.Space) -> list[Blow]:
    """A list to which the solver adds each blow, even one that is over before the tick is."""
    blows: list[Blow] = []

    def note(arbiter: pymunk.Arbiter, *_: object) -> None:
        own, other = arbiter.shapes
        if own.body is None or own.sensor or other.mass:  # a loose thing gives way
            return
        normal, points = arbiter.normal, arbiter.contact_point_set.points
        velocity = own.body.velocity
        if own.collision_type == Material.HULL and points:
            velocity = own.body.velocity_at_world_point(points[0].point_a)
        speed = velocity.dot(normal)
        if other.collision_type == Material.STONE:  # coming down on one is a landing, which springs take
            speed = min(speed, velocity.x * normal.x)
        blows.append(Blow(other.collision_type, speed, -normal.y))

    for material in (Material.LAND, Material.ROOF):
        space.on_collision(Material.HULL, material, begin=note)
    for material in (Material.STONE, Material.ROOF):
        space.on_collision(Material.TYRE, material, begin=note)
    return blows
