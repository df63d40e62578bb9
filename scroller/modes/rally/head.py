"""Whether the driver's head has met the ground."""

from __future__ import annotations

import math
from itertools import combinations

from scroller.sim.car import Car
from scroller.terrain.ground import Ground

_RADIUS = 0.24
_ROOF_GIVES = 0.08
_SAFE_TILT = 1.0


class Head:
    """It sits on the livery's neck. Under a roof, it is hit when the roof above it is."""

    def __init__(self, car: Car, ground: Ground) -> None:
        self._car, self._ground = car, ground
        hull, driver = car.vehicle.hull, car.vehicle.livery.driver
        if driver:
            x, y = driver.seat[0] + driver.neck[0], driver.seat[1] + driver.neck[1] + _RADIUS
        else:
            x, y = max(hull, key=lambda corner: corner[1])
            y -= _RADIUS
        over = (
            ay + (by - ay) * (x - ax) / (bx - ax)
            for (ax, ay), (bx, by) in combinations(sorted(hull), 2)
            if ax <= x <= bx and ax < bx
        )
        self._place = x, max(y, max(over, default=y) + _ROOF_GIVES - _RADIUS)

    def is_hit(self) -> bool:
        car = self._car
        if abs(car.tilt) < _SAFE_TILT:
            return False
        (along, up), cos, sin = self._place, math.cos(car.angle), math.sin(car.angle)
        x, y = car.x + along * cos - up * sin, car.y + along * sin + up * cos
        if self._ground.clearance(x, y) < _RADIUS:
            return True
        hit = car.obstacle_at(x, y, _RADIUS) if car.among_obstacles else None
        # A crate that bounces off the roof does no harm.
        return hit is not None and hit.shape.mass == 0
