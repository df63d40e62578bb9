"""A vehicle as bodies and joints: a chassis, and for each axle a wheel on a sprung slide."""

from __future__ import annotations

import math

import pymunk

from scroller.art.pen import Point
from scroller.sim.physics import correction
from scroller.sim.pose import CarPose, bounds, hull_clearance, sag
from scroller.sim.state import Wheel
from scroller.terrain.ground import Ground
from scroller.theme.vehicle import SPEED_LIMIT, Axle, Vehicle

_UNSPRUNG = 0.2  # all the wheels' mass over the chassis's; much lighter and the joints would stretch
_WHEEL_GYRATION = 0.55  # of its radius
_SPRING_LENGTH = 2.0  # far more than any travel, so that a spring never turns inside out
_HULL_FRICTION = 0.4
_TOUCH = 0.04
_FASTEST = SPEED_LIMIT - 0.5
_STEEPEST_FOOTING = 0.5  # the upward part of its normal
_HULL = 1  # its collision category

TYRES_ONLY = pymunk.ShapeFilter(mask=pymunk.ShapeFilter.ALL_MASKS() ^ _HULL)
"""Shapes with this filter pass under the hull, and so cannot jam there."""
OWN_PARTS = pymunk.ShapeFilter(group=1)
"""Shapes with this filter do not touch the car."""


class Suspension:
    """One wheel, its slide, its spring, and the motor that both drives and brakes it."""

    def __init__(self, chassis: pymunk.Body, axle: Axle, mass: float, load: float, gravity: float) -> None:
        self.axle = axle
        self.sag = sag(axle, gravity)
        self.wheel = pymunk.Body(mass, mass * (_WHEEL_GYRATION * axle.radius) ** 2)
        self.tyre = tyre = pymunk.Circle(self.wheel, axle.radius)
        tyre.friction, tyre.filter = axle.grip, OWN_PARTS
        slide = pymunk.GrooveJoint(
            chassis, self.wheel, (axle.x, axle.y + axle.bump), (axle.x, axle.y - axle.droop), (0, 0)
        )
        slide.error_bias = correction(0.15)
        omega = math.tau * axle.hertz
        spring = pymunk.DampedSpring(
            chassis,
            self.wheel,
            (axle.x, axle.y + _SPRING_LENGTH),
            (0, 0),
            rest_length=_SPRING_LENGTH + self.sag,
            stiffness=load * omega**2,
            damping=2 * load * omega * axle.damping,
        )
        self.motor = pymunk.SimpleMotor(chassis, self.wheel, 0)
        self.parts = self.wheel, tyre, slide, spring, self.motor
        self.x = self.y = 0.0
        self.travel = 0.0
        """How far the hub has risen from its place at rest."""
        self.stray = 0.0
        """How far it is off the line that it slides on."""
        self.touching = True
        self.obstacle_slope: float | None = None
        """Of the obstacle that it stands on, if it does."""


class Car:
    """The attributes are plain copies of the bodies' motion, taken by `sense` once a tick."""

    def __init__(self, space: pymunk.Space, vehicle: Vehicle, ground: Ground) -> None:
        self.vehicle, self._ground, self._space = vehicle, ground, space
        self.chassis = pymunk.Body(vehicle.mass, vehicle.mass * vehicle.gyration**2)
        self.chassis.center_of_gravity = vehicle.centre_of_mass
        self._hull = hull = pymunk.Poly(self.chassis, vehicle.hull)
        hull.friction, hull.filter = _HULL_FRICTION, OWN_PARTS._replace(categories=_HULL)
        space.add(self.chassis, hull)

        wheel_mass = vehicle.mass * _UNSPRUNG / len(vehicle.axles)
        self.suspensions = [
            Suspension(self.chassis, axle, wheel_mass, vehicle.mass * share, ground.terrain.gravity)
            for axle, share in zip(vehicle.axles, vehicle.load_shares(vehicle.centre_of_mass[0]), strict=True)
        ]
        for suspension in self.suspensions:
            space.add(*suspension.parts)

        self.mass = vehicle.mass * (1 + _UNSPRUNG)
        self.moment = self.chassis.moment + wheel_mass * sum(
            math.dist((axle.x, axle.y), vehicle.centre_of_mass) ** 2 for axle in vehicle.axles
        )
        self.reach = max(
            *(math.hypot(*corner) for corner in vehicle.hull),
            *(math.hypot(axle.x, abs(axle.y) + axle.droop) + axle.radius for axle in vehicle.axles),
        )
        """No part is further than this from the origin of the chassis."""
        self.x = self.y = self.angle = self.vx = self.vy = self.spin = 0.0
        self.speed = 0.0
        """Along the way it points; negative in reverse."""
        self.tilt = 0.0
        """Its angle to the road under it, from -pi to pi; positive with the nose up."""
        self.on_wheels = self.grounded = True
        self.among_obstacles = False
        """While a mode sets this, the car also feels for what else is in the space."""
        self.footing: Point | None = None
        """The height and slope of the obstacle that it stands on, if it does."""
        self._box = bounds(vehicle)

    def sense(self) -> None:
        chassis, ground = self.chassis, self._ground
        self.x, self.y = x, y = chassis.position
        self.vx, self.vy = vx, vy = chassis.velocity
        self.angle = angle = chassis.angle
        self.spin = chassis.angular_velocity
        cos, sin = math.cos(angle), math.sin(angle)
        self.speed = vx * cos + vy * sin
        self.tilt = math.remainder(angle - math.atan(ground.slope(x)), math.tau)
        on_wheels = False
        for each in self.suspensions:
            axle = each.axle
            each.x, each.y = hub_x, hub_y = each.wheel.position
            each.travel = (hub_y - y) * cos - (hub_x - x) * sin - axle.y
            each.stray = abs((hub_x - x) * cos + (hub_y - y) * sin - axle.x)
            each.touching = ground.clearance(hub_x, hub_y) < axle.radius + _TOUCH
            on_wheels |= each.touching
        self.on_wheels = on_wheels
        self.grounded = on_wheels or (
            abs(self.tilt) > 0.4
            and ground.clearance(x, y) < self.reach
            and hull_clearance(self.vehicle, ground, x, y, angle) < _TOUCH
        )
        if self.among_obstacles or self.footing:
            self._sense_obstacles()

    def _sense_obstacles(self) -> None:
        self.footing = None
        for each in self.suspensions:
            each.obstacle_slope = None
            hit = None if each.touching else self.obstacle_at(each.x, each.y, each.axle.radius + _TOUCH)
            if hit and hit.gradient.y > _STEEPEST_FOOTING:
                each.touching = self.on_wheels = self.grounded = True
                each.obstacle_slope = slope = -hit.gradient.x / hit.gradient.y
                self.footing = hit.point.y + slope * (self.x - hit.point.x), slope
                # A tyre that rolls over something round or loose says nothing of how the road lies.
                if not isinstance(hit.shape, pymunk.Circle) and not hit.shape.mass:
                    self.tilt = math.remainder(self.angle - math.atan(slope), math.tau)
        if not self.grounded:
            self.grounded = any(
                not hit.shape.mass or abs(self.vy) < 0.5 for hit in self._space.shape_query(self._hull)
            )

    def obstacle_at(self, x: float, y: float, radius: float) -> pymunk.PointQueryInfo | None:
        """The nearest shape within `radius` of a point, other than the car's own."""
        return self._space.point_query_nearest((x, y), radius, OWN_PARTS)

    def is_within(self, x: float, y: float, distance: float) -> bool:
        """Whether a point is this close to the box around the hull and the wheels."""
        cos, sin, x, y = math.cos(self.angle), math.sin(self.angle), x - self.x, y - self.y
        left, bottom, right, top = self._box
        return (
            left - distance < x * cos + y * sin < right + distance
            and bottom - distance < y * cos - x * sin < top + distance
        )

    def set_solid(self, solid: bool) -> None:
        """A car that is being carried passes through things."""
        for shape in (self._hull, *(each.tyre for each in self.suspensions)):
            shape.sensor = not solid

    def shove(self, vx: float, vy: float) -> None:
        """Add to the velocity of every part."""
        for body in (self.chassis, *(each.wheel for each in self.suspensions)):
            body.velocity += (vx, vy)
        self.vx += vx
        self.vy += vy

    def limit_speed(self) -> None:
        if abs(self.vx) > _FASTEST:
            self.shove(math.copysign(_FASTEST, self.vx) - self.vx, 0.0)

    def place(self, pose: CarPose, vx: float = 0.0, vy: float = 0.0, roll: float = 0.0) -> None:
        """Put it in a pose, moving as one piece, with its treads turning at `roll` m/s."""
        chassis = self.chassis
        chassis.angle = pose.angle  # first: turning moves the origin about the centre of mass
        chassis.position, chassis.velocity, chassis.angular_velocity = (pose.x, pose.y), (vx, vy), 0
        for each, hub in zip(self.suspensions, pose.hubs(self.vehicle), strict=True):
            each.wheel.position, each.wheel.velocity = hub, (vx, vy)
            each.wheel.angular_velocity = -roll / each.axle.radius
        self.sense()

    def pose(self) -> CarPose:
        return CarPose(self.x, self.y, self.angle, tuple(each.travel for each in self.suspensions))

    def axle_error(self) -> float:
        return max([each.stray for each in self.suspensions])

    def wheels_and_revs(self) -> tuple[tuple[Wheel, ...], float]:
        wheels, revs = [], 0.0
        for each in self.suspensions:
            tread, slip = -each.wheel.angular_velocity * each.axle.radius, 0.0
            if each.touching:
                slope, (vx, vy) = each.obstacle_slope or self._ground.slope(each.x), each.wheel.velocity
                slip = tread - (vx + vy * slope) / math.hypot(1, slope)
            if each.axle.drive:
                revs = max(revs, abs(tread) / self.vehicle.top_speed)
            wheels.append(Wheel(each.x, each.y, each.wheel.angle, each.touching, slip))
        return tuple(wheels), revs
