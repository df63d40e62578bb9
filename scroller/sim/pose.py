"""Where a car's parts are, and where they come to rest on the ground."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from scroller.art.pen import Point
from scroller.base.maths import clamp
from scroller.terrain.ground import Ground
from scroller.theme.vehicle import Axle, Vehicle


class CarPose(NamedTuple):
    x: float
    y: float
    angle: float
    travel: tuple[float, ...]
    """How far each hub has risen from its place at rest."""

    def hubs(self, vehicle: Vehicle) -> Iterator[Point]:
        for axle, travel in zip(vehicle.axles, self.travel, strict=True):
            yield self.place((axle.x, axle.y + travel))

    def place(self, point: Point) -> Point:
        """Where a point of the chassis's frame is in the world."""
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return self.x + point[0] * cos - point[1] * sin, self.y + point[0] * sin + point[1] * cos


def sag(axle: Axle, gravity: float) -> float:
    """How far the car's weight squeezes a spring: m g / k, where k = m (2 pi f)²."""
    return gravity / (math.tau * axle.hertz) ** 2


def bounds(vehicle: Vehicle) -> tuple[float, float, float, float]:
    """The left, bottom, right and top of the hull and the tyres' treads, in the chassis's frame."""
    treads = [
        (axle.x + side * axle.radius, axle.y - axle.radius) for axle in vehicle.axles for side in (-1, 1)
    ]
    xs, ys = zip(*vehicle.hull, *treads, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def hull_clearance(vehicle: Vehicle, ground: Ground, x: float, y: float, angle: float) -> float:
    """The height above the ground of the hull's lowest corner."""
    cos, sin = math.cos(angle), math.sin(angle)
    height = ground.height
    return min([y + a * sin + b * cos - height(x + a * cos - b * sin) for a, b in vehicle.hull])


def resting_pose(vehicle: Vehicle, ground: Ground, x: float) -> CarPose:
    """The car standing at `x` with its brakes on, every tyre on the ground and its springs in balance."""
    axles = vehicle.axles
    rear = min(range(len(axles)), key=lambda index: axles[index].x)
    front = max(range(len(axles)), key=lambda index: axles[index].x)
    wheelbase = axles[front].x - axles[rear].x
    incline = math.atan2(ground.height(x + axles[front].x) - ground.height(x + axles[rear].x), wheelbase)
    pose = CarPose(
        x, ground.height(x) + vehicle.ride_height, incline, _travel_on_incline(vehicle, ground, incline)
    )

    def gaps() -> list[float]:
        hubs = zip(axles, pose.hubs(vehicle), strict=True)
        return [ground.clearance(*hub) - axle.radius for axle, hub in hubs]

    for _ in range(5):
        gap = gaps()
        turn = (gap[rear] - gap[front]) / wheelbase
        drop = (gap[rear] + turn * axles[rear].x) / math.cos(incline)
        pose = pose._replace(y=pose.y - drop, angle=pose.angle + turn)
    # The outer axles now touch. Any between them meet the ground on their springs.
    travel = [
        clamp(travel - gap, -axle.droop, axle.bump)
        for axle, travel, gap in zip(axles, pose.travel, gaps(), strict=True)
    ]
    return lifted_clear(pose._replace(travel=tuple(travel)), vehicle, ground)


def lifted_clear(pose: CarPose, vehicle: Vehicle, ground: Ground) -> CarPose:
    """The same pose, raised if need be until no part is in the ground."""
    hubs = zip(vehicle.axles, pose.hubs(vehicle), strict=True)
    lowest = min(
        hull_clearance(vehicle, ground, pose.x, pose.y, pose.angle),
        *(ground.clearance(*hub) - axle.radius for axle, hub in hubs),
    )
    return pose._replace(y=pose.y - min(lowest, 0))


def _travel_on_incline(vehicle: Vehicle, ground: Ground, incline: float) -> tuple[float, ...]:
    """On a hill the weight bears on the springs less, and from further downhill."""
    x, y = vehicle.centre_of_mass
    above_road = y + vehicle.ride_height
    level, tilted = vehicle.load_shares(x), vehicle.load_shares(x - above_road * math.tan(incline))
    return tuple(
        clamp(
            sag(axle, ground.terrain.gravity) * (now / usual * math.cos(incline) - 1), -axle.droop, axle.bump
        )
        for axle, usual, now in zip(vehicle.axles, level, tilted, strict=True)
    )
