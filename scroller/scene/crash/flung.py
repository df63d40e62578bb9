"""One thing thrown from a crash, which flies, bounces, rolls and floats."""

from __future__ import annotations

import math
from dataclasses import dataclass

from scroller.terrain.road import Road

_SHEER = 0.6
"""A rise of the floor, within one step, that counts as a wall."""
_WATER_DRAG = 4.0
_BUOYANCY = 1.7  # times its weight
_RESTING_SPEED = 1.0
_TUMBLING_RADIUS = 0.8
_TOPPLING = 4.0  # radians a second


@dataclass(kw_only=True)
class Flung:
    x: float
    y: float
    vx: float
    vy: float
    angle: float
    spin: float
    radius: float
    bounce: float
    """The share of its speed into the ground that it keeps."""
    friction: float
    """How quickly it slows while on the ground, a second."""
    floats: bool = False
    rolls: bool = False
    lies_at: float = 0.0
    """If it does not roll, the angle to the ground at which it comes to rest, either way up."""
    has_landed: bool = False

    def step(self, road: Road, gravity: float, seconds: float) -> None:
        self.vy -= gravity * seconds
        x, y = self.x + self.vx * seconds, self.y + self.vy * seconds
        floor, ceiling, water = _room_at(road, x, self.y)
        if floor > self.y + _SHEER or ceiling < self.y - _SHEER:
            x, self.vx = self.x, -self.vx * self.bounce
            floor, ceiling, water = _room_at(road, x, self.y)
        if y > ceiling - self.radius:
            y, self.vy = ceiling - self.radius, min(self.vy, 0)
        if y < water:
            kept = math.exp(-_WATER_DRAG * seconds)
            self.vx, self.vy, self.spin = self.vx * kept, self.vy * kept, self.spin * kept
            self.vy += self.floats * _BUOYANCY * gravity * seconds
        self.x, self.y = x, y
        self.angle += self.spin * seconds
        if y < floor + self.radius:
            self.y = floor + self.radius
            self._meet_floor((_room_at(road, x + 0.1, self.y)[0] - floor) / 0.1, seconds)

    def _meet_floor(self, slope: float, seconds: float) -> None:
        incline = math.atan(slope)
        cos, sin = math.cos(incline), math.sin(incline)
        along, into = self.vx * cos + self.vy * sin, self.vx * sin - self.vy * cos
        if into > 0:
            away = into * self.bounce if into > _RESTING_SPEED else 0.0
            along *= math.exp(-self.friction * (seconds + 0.005 * away))
            self.vx, self.vy = along * cos - away * sin, along * sin + away * cos
            self.spin = -along / (self.radius if self.rolls else _TUMBLING_RADIUS)
            if not self.rolls:
                self.spin -= _TOPPLING * math.sin(2 * (self.angle - incline - self.lies_at))
        self.has_landed = True


def _room_at(road: Road, x: float, y: float) -> tuple[float, float, float]:
    """The heights of the solid floor under a point, of any roof over it, and of any water there."""
    floor, ceiling, level = road.floor(x), math.inf, -math.inf
    if feature := road.feature_at(x):
        level = max(
            (water.level for water in feature.waters if water.left <= x <= water.right), default=level
        )
        if (landing := road.landing(x, y)) != level:
            floor = landing
        over = (slab for slab in feature.slabs if slab.left <= x <= slab.right and y < slab.top_at(x))
        ceiling = min((slab.underside_at(x) for slab in over), default=ceiling)
    return floor, ceiling, level
