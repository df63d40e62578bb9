"""Noticing that the car is overturned or stuck, and setting it right."""

from __future__ import annotations

import math
from collections.abc import Callable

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
_RIGHTING_TICKS = round(1.2 / TICK)
_LIFT = 1.1


class RescueWatch:
    """Calls for a rescue when the car has lain on its back, or has been driven and got nowhere."""

    def __init__(self, car: Car) -> None:
        self._car = car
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
        if not overturned and abs(self._stuck) < _STUCK_SECONDS:
            return None
        self._overturned = self._stuck = 0.0
        return Rescue(car.x, overturned)


class Righting:
    """Lifts the car, turns it upright and sets it down, `carry` metres from where it would have stopped."""

    def __init__(
        self, car: Car, ground: Ground, carry: float, clear_place: Callable[[float], float] | None
    ) -> None:
        self._car, self._ground = car, ground
        self._start = self._last = car.pose()
        seconds = _RIGHTING_TICKS * TICK
        # A car that is still sliding or tumbling eases to a stop along the way it was going.
        self._slide, self._tumble = car.vx * seconds / 2, clamp(car.spin, -3, 3) * seconds / 2
        if clear_place:
            carry = clear_place(car.x + self._slide + carry) - car.x - self._slide
        self._carry = carry
        end = resting_pose(car.vehicle, ground, car.x + self._slide + self._carry)
        turns = round((car.angle + self._tumble - end.angle) / math.tau)
        self._end = end._replace(angle=end.angle + turns * math.tau)
        self._ticks = 0

    @property
    def done(self) -> bool:
        return self._ticks >= _RIGHTING_TICKS

    def advance(self) -> None:
        self._ticks += 1
        pose, last = self._pose(self._ticks / _RIGHTING_TICKS), self._last
        self._last = pose
        if self.done:
            self._car.place(pose)
        else:
            self._car.place(pose, (pose.x - last.x) / TICK, (pose.y - last.y) / TICK)

    def _pose(self, share: float) -> CarPose:
        start, end, height = self._start, self._end, self._ground.height
        eased, slowing = smoothstep(0, 1, share), share * (2 - share)
        x = start.x + self._slide * slowing + self._carry * eased
        above = lerp(start.y - height(start.x), end.y - height(end.x), eased)
        pose = CarPose(
            x,
            height(x) + above + _LIFT * smoothstep(0, 0.45, share) * smoothstep(1, 0.55, share),
            lerp(start.angle + self._tumble * slowing, end.angle, smoothstep(0.05, 0.9, share)),
            tuple(lerp(*travel, eased) for travel in zip(start.travel, end.travel, strict=True)),
        )
        return lifted_clear(pose, self._car.vehicle, self._ground)
