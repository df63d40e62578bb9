"""Noticing that the car is overturned or stuck, and setting it right."""

from __future__ import annotations

import math
from typing import NamedTuple

from scroller.base.maths import clamp, lerp, smoothstep
from scroller.sim.car import Car
from scroller.sim.physics import TICK
from scroller.sim.pose import CarPose, lifted_clear, resting_pose
from scroller.sim.state import Controls, Rescue
from scroller.terrain.ground import Ground

CARRY = 6.0
"""How far a stuck car is taken, the way it was being driven."""

_OVERTURNED_TILT = 1.3
_UPRIGHT_TILT = 0.8
_OVERTURNED_SECONDS = 0.6
_STUCK_SECONDS = 4.0
_STUCK_WITHIN = 1.0
_FIRM_PEDAL = 0.6
_RIGHTING_SECONDS = 1.2
_CARRYING_SPEED = 17.0  # on average; it peaks at half as much again
_BEATEN_SECONDS = 6.0  # of pedal, with no new ground gained on a set piece
_LIFT = 1.1


class Destination(NamedTuple):
    """Where a waiting car will be put down, and at what speed."""

    x: float
    speed: float


class RescueWatch:
    """Calls for a rescue when the car has lain on its back, or has been driven and got nowhere."""

    def __init__(self, car: Car, ground: Ground) -> None:
        self._car, self._ground = car, ground
        self._way, self._furthest, self._beaten = 0.0, 0.0, 0.0
        self._overturned = self._stuck = 0.0
        self._stuck_at = car.x

    def check(self, controls: Controls) -> Rescue | None:
        car = self._car
        tilt = abs(car.tilt)
        if tilt < _UPRIGHT_TILT:
            self._overturned = 0.0
        elif car.grounded and (tilt > _OVERTURNED_TILT or abs(car.spin) + abs(car.vx) < 0.3):
            self._overturned += TICK
        if abs(car.x - self._stuck_at) > _STUCK_WITHIN or abs(controls.gas - controls.brake) < _FIRM_PEDAL:
            self._stuck, self._stuck_at = 0.0, car.x
        else:
            # Rocking to and fro on both pedals is play; only one pedal held counts.
            self._stuck += math.copysign(TICK, controls.gas - controls.brake)
        overturned = self._overturned > _OVERTURNED_SECONDS
        if not (overturned or abs(self._stuck) >= _STUCK_SECONDS or self._is_beaten(controls)):
            return None
        self._overturned = self._stuck = self._way = 0.0
        return Rescue(car.x, overturned)

    def _is_beaten(self, controls: Controls) -> bool:
        """Whether it keeps falling back from a set piece. Backing off for a run-up begins a new try."""
        car, pedal = self._car, controls.gas - controls.brake
        if abs(pedal) < _FIRM_PEDAL:
            return False
        way = math.copysign(1, pedal)
        is_backing_off = way != self._way and car.vx * way > 2
        if is_backing_off or not self._way or self._ground.feature_at(car.x) is None:
            self._way, self._furthest, self._beaten = way, car.x * way, 0.0
        elif way == self._way and car.x * way > self._furthest + _STUCK_WITHIN:
            self._furthest, self._beaten = car.x * way, 0.0
        elif way == self._way:
            self._beaten += TICK
        return self._beaten > _BEATEN_SECONDS


class Righting:
    """Lifts the car, turns it upright and sets it down at `x`."""

    def __init__(self, car: Car, ground: Ground, x: float) -> None:
        self._car, self._ground = car, ground
        self._start = self._last = car.pose()
        self._slide = stopping_place(car) - car.x
        self._tumble = clamp(car.spin, -3, 3) * _RIGHTING_SECONDS / 2
        self._carry = x - car.x - self._slide
        end = resting_pose(car.vehicle, ground, x)
        turns = round((car.angle + self._tumble - end.angle) / math.tau)
        self._end = end._replace(angle=end.angle + turns * math.tau)
        self._is_sunk = car.y < ground.height(car.x)
        further = max(abs(self._carry) - CARRY, 0)
        self._ticks, self._all_ticks = 0, round((_RIGHTING_SECONDS + further / _CARRYING_SPEED) / TICK)

    @property
    def done(self) -> bool:
        return self._ticks >= self._all_ticks

    def advance(self) -> None:
        self._ticks += 1
        pose, last = self._pose(self._ticks / self._all_ticks), self._last
        self._last = pose
        if self.done:
            self._car.place(pose)
        else:
            self._car.place(pose, (pose.x - last.x) / TICK, (pose.y - last.y) / TICK)

    def _pose(self, share: float) -> CarPose:
        start, end, height = self._start, self._end, self._ground.height
        eased, slowing = smoothstep(0, 1, share), share * (2 - share)
        x = start.x + self._slide * slowing + self._carry * eased
        # One that is down a pit comes up before it goes on.
        risen = smoothstep(0, 0.3, share) if self._is_sunk else eased
        above = lerp(start.y - height(start.x), end.y - height(end.x), risen)
        pose = CarPose(
            x,
            height(x) + above + _LIFT * smoothstep(0, 0.45, share) * smoothstep(1, 0.55, share),
            lerp(start.angle + self._tumble * slowing, end.angle, smoothstep(0.05, 0.9, share)),
            tuple(lerp(*travel, eased) for travel in zip(start.travel, end.travel, strict=True)),
        )
        return pose if self._is_sunk and risen < 1 else lifted_clear(pose, self._car.vehicle, self._ground)


def stopping_place(car: Car) -> float:
    """Where a car that is still sliding would come to rest, if it were eased to a stop as it is set right."""
    return car.x + car.vx * _RIGHTING_SECONDS / 2
