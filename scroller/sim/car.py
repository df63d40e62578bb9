"""A vehicle as bodies and joints: a chassis, and for each axle a wheel on a sprung slide."""

from __future__ import annotations

import math

import pymunk

from scroller.sim.physics import correction
from scroller.sim.pose import Pose, hull_clearance, sag
from scroller.sim.state import Wheel
from scroller.theme.ground import Ground
from scroller.theme.vehicle import SPEED_LIMIT, Axle, Vehicle

_UNSPRUNG = 0.2  # all the wheels' mass over the chassis's; much lighter and the joints would stretch
_WHEEL_GYRATION = 0.55  # of its radius
_SPRING_LENGTH = 2.0  # far more than any travel, so that a spring never turns inside out
_HULL_FRICTION = 0.4
_TOUCH = 0.04
_FASTEST = SPEED_LIMIT - 0.5
_OWN_PARTS = pymunk.ShapeFilter(group=1)


class Suspension:
    """One wheel, its slide, its spring, and the motor that both drives and brakes it."""

    def __init__(self, chassis: pymunk.Body, axle: Axle, mass: float, load: float, gravity: float) -> None:
        self.axle = axle
        self.sag = sag(axle, gravity)
        self.wheel = pymunk.Body(mass, mass * (_WHEEL_GYRATION * axle.radius) ** 2)
        tyre = pymunk.Circle(self.wheel, axle.radius)
        tyre.friction, tyre.filter = axle.grip, _OWN_PARTS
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


class Car:
    """The attributes are plain copies of the bodies' motion, taken by `sense` once a tick."""

    def __init__(self, space: pymunk.Space, vehicle: Vehicle, ground: Ground) -> None:
        self.vehicle, self._ground = vehicle, ground
        self.chassis = pymunk.Body(vehicle.mass, vehicle.mass * vehicle.gyration**2)
        self.chassis.center_of_gravity = vehicle.centre_of_mass
        hull = pymunk.Poly(self.chassis, vehicle.hull)
        hull.friction, hull.filter = _HULL_FRICTION, _OWN_PARTS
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

    def limit_speed(self) -> None:
        if abs(self.vx) > _FASTEST:
            excess = self.vx - math.copysign(_FASTEST, self.vx)
            for body in (self.chassis, *(each.wheel for each in self.suspensions)):
                body.velocity -= (excess, 0)
            self.vx -= excess

    def place(self, pose: Pose, vx: float = 0.0, vy: float = 0.0, roll: float = 0.0) -> None:
        """Put it in a pose, moving as one piece, with its treads turning at `roll` m/s."""
        chassis = self.chassis
        chassis.angle = pose.angle  # first: turning moves the origin about the centre of mass
        chassis.position, chassis.velocity, chassis.angular_velocity = (pose.x, pose.y), (vx, vy), 0
        for each, hub in zip(self.suspensions, pose.hubs(self.vehicle), strict=True):
            each.wheel.position, each.wheel.velocity = hub, (vx, vy)
            each.wheel.angular_velocity = -roll / each.axle.radius
        self.sense()

    def pose(self) -> Pose:
        return Pose(self.x, self.y, self.angle, tuple(each.travel for each in self.suspensions))

    def axle_error(self) -> float:
        return max([each.stray for each in self.suspensions])

    def wheels_and_revs(self) -> tuple[tuple[Wheel, ...], float]:
        wheels, revs = [], 0.0
        for each in self.suspensions:
            tread, slip = -each.wheel.angular_velocity * each.axle.radius, 0.0
            if each.touching:
                slope, (vx, vy) = self._ground.slope(each.x), each.wheel.velocity
                slip = tread - (vx + vy * slope) / math.hypot(1, slope)
            if each.axle.drive:
                revs = max(revs, abs(tread) / self.vehicle.top_speed)
            wheels.append(Wheel(each.x, each.y, each.wheel.angle, each.touching, slip))
        return tuple(wheels), revs
