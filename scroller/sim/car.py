"""A vehicle as bodies and joints: a chassis, and for each axle a wheel on a sprung slide."""

from __future__ import annotations

import math

import pymunk

from scroller.sim.contacts import Contact, Material, watch_blows
from scroller.sim.physics import correction
from scroller.sim.pose import CarPose, bounds, sag
from scroller.sim.state import Wheel
from scroller.terrain.ground import Ground
from scroller.theme.vehicle import SPEED_LIMIT, Axle, Vehicle

_UNSPRUNG = 0.2  # all the wheels' mass over the chassis's; much lighter and the joints would stretch
_WHEEL_GYRATION = 0.55  # of its radius
_SPRING_LENGTH = 2.0  # far more than any travel, so that a spring never turns inside out
_HULL_FRICTION = 0.4
_TOUCH = 0.04
_FASTEST = SPEED_LIMIT - 0.5
_OVERHEAD = -0.3  # the upward part of the normal of a surface that the car cannot be lying on
_HULL, _PLANKS = 1, 2  # collision categories

TYRES_ONLY = pymunk.ShapeFilter(mask=pymunk.ShapeFilter.ALL_MASKS() ^ _HULL)
"""Shapes with this filter pass under the hull, and so cannot jam there."""
OWN_PARTS = pymunk.ShapeFilter(group=1)
"""Shapes with this filter do not touch the car."""
PLANKS = pymunk.ShapeFilter(categories=_PLANKS)
"""Shapes with this filter pass through the floor."""
FLOOR = pymunk.ShapeFilter(mask=pymunk.ShapeFilter.ALL_MASKS() ^ _PLANKS)


class Suspension:
    """One wheel, its slide, its spring, and the motor that both drives and brakes it."""

    def __init__(self, chassis: pymunk.Body, axle: Axle, mass: float, load: float, gravity: float) -> None:
        self.axle = axle
        self.sag = sag(axle, gravity)
        self.wheel = pymunk.Body(mass, mass * (_WHEEL_GYRATION * axle.radius) ** 2)
        self.tyre = tyre = pymunk.Circle(self.wheel, axle.radius)
        tyre.friction, tyre.filter, tyre.collision_type = axle.grip, OWN_PARTS, Material.TYRE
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
        self.contact = Contact(self.wheel)


class Car:
    """The attributes are plain copies of the bodies' motion, taken by `sense` once a tick."""

    def __init__(self, space: pymunk.Space, vehicle: Vehicle, ground: Ground) -> None:
        self.vehicle, self._ground, self._space = vehicle, ground, space
        self.chassis = pymunk.Body(vehicle.mass, vehicle.mass * vehicle.gyration**2)
        self.chassis.center_of_gravity = vehicle.centre_of_mass
        self._hull = hull = pymunk.Poly(self.chassis, vehicle.hull)
        hull.friction, hull.filter = _HULL_FRICTION, OWN_PARTS._replace(categories=_HULL)
        hull.collision_type = Material.HULL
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
        """Its angle to the surface that it touched last, from -pi to pi; positive with the nose up."""
        self.incline = 0.0
        """That surface's own angle."""
        self.on_wheels = self.grounded = True
        self.solid = True
        self.blows = watch_blows(space)
        """Those that nobody has dealt with yet."""
        self._hull_contact = Contact(self.chassis)
        self._box = bounds(vehicle)

    def sense(self) -> None:
        """Call once a tick, after the solver."""
        self._copy_motion()
        for each in self.suspensions:
            each.contact.sense()
        self._take_footing()

    def _copy_motion(self) -> None:
        chassis = self.chassis
        self.x, self.y = x, y = chassis.position
        self.vx, self.vy = vx, vy = chassis.velocity
        self.angle = angle = chassis.angle
        self.spin = chassis.angular_velocity
        cos, sin = math.cos(angle), math.sin(angle)
        self.speed = vx * cos + vy * sin
        for each in self.suspensions:
            each.x, each.y = hub_x, hub_y = each.wheel.position
            each.travel = (hub_y - y) * cos - (hub_x - x) * sin - each.axle.y
            each.stray = abs((hub_x - x) * cos + (hub_y - y) * sin - each.axle.x)

    def _take_footing(self) -> None:
        """Work out how it stands from what its tyres touch, or failing that its hull."""
        normal_x = normal_y = 0.0
        self.on_wheels = False
        for each in self.suspensions:
            contact = each.contact
            each.touching = contact.touching
            if contact.touching:
                self.on_wheels = True
                normal_x += contact.normal_x
                normal_y += contact.normal_y
        self.grounded = self.on_wheels
        if not self.on_wheels:
            hull = self._hull_contact
            hull.sense()
            self.grounded = hull.touching and hull.normal_y > _OVERHEAD
            normal_x, normal_y = hull.normal_x, hull.normal_y
        else:
            self._hull_contact.assume(touching=False)
        if self.grounded:
            self.incline = math.atan2(-normal_x, normal_y)
        self.tilt = math.remainder(self.angle - self.incline, math.tau)

    def footing(self) -> float:
        """The height under the car of the surface that it stands on."""
        lowest = min(self.suspensions, key=lambda each: (not each.touching, each.y))
        if not lowest.touching or abs(self.incline) > 1:
            return self._ground.landing(self.x, self.y)
        tread = lowest.y - lowest.axle.radius / math.cos(self.incline)
        return tread + (self.x - lowest.x) * math.tan(self.incline)

    def nearest_solid(self, x: float, y: float, radius: float) -> pymunk.PointQueryInfo | None:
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
        self.solid = solid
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
        self._copy_motion()
        for each in self.suspensions:  # the solver has yet to find what they touch
            gap = each.y - self._ground.landing(each.x, each.y)
            slope = self._ground.slope(each.x)
            secant = math.hypot(1, slope)
            each.contact.assume(gap / secant < each.axle.radius + _TOUCH, -slope / secant, 1 / secant)
        self.incline = math.atan(self._ground.slope(self.x))
        self._take_footing()

    def pose(self) -> CarPose:
        return CarPose(self.x, self.y, self.angle, tuple(each.travel for each in self.suspensions))

    def axle_error(self) -> float:
        return max([each.stray for each in self.suspensions])

    def wheels_and_revs(self) -> tuple[tuple[Wheel, ...], float]:
        wheels, revs = [], 0.0
        for each in self.suspensions:
            tread, slip = -each.wheel.angular_velocity * each.axle.radius, 0.0
            if each.touching:
                (vx, vy), out_x, out_y = each.wheel.velocity, each.contact.normal_x, each.contact.normal_y
                slip = tread - (vx * out_y - vy * out_x) / (math.hypot(out_x, out_y) or 1)
            if each.axle.drive:
                revs = max(revs, abs(tread) / self.vehicle.top_speed)
            wheels.append(Wheel(each.x, each.y, each.wheel.angle, each.touching, slip))
        return tuple(wheels), revs
