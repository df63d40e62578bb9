"""A good, lively player: hard on the gas, lined up for each landing, and a backflip when there is time."""

from __future__ import annotations

import math

from scroller.base.maths import clamp
from scroller.sim.flight import Flight
from scroller.sim.pacing import SpeedPlanner
from scroller.sim.pedals import air_damping
from scroller.sim.state import Controls
from scroller.sim.world import TICK, World

_FULL_GAS = Controls(gas=1.0)
_WHEELIE = 0.35  # radians of tilt at which it starts to lift off
_LOOK_AHEAD = 0.25  # seconds of spin that count towards that
_NOSE_UP = 0.06  # landing on the rear wheel first is the safer miss
_AIM = 7.0  # wanted spin for each radian still to turn
_FIRMNESS = 1.2  # pedal for each rad/s of spin that is missing
_SIGHT = 130.0
_PEDAL_FOR_SPEED = 0.7  # for each m/s under or over what the signs call for
_ROOM_AFTER_A_FLIP = 10.0
_WORTH_LIFTING = 0.6  # seconds of flight
_FLIP_SPARE = 0.24  # seconds of a flight left for slowing the spin


class Autopilot:
    """A mode's own may override `speed_limit` and `wants_flip`."""

    def __init__(self, world: World) -> None:
        self._world, self._car, self._vehicle = world, world.car, world.car.vehicle
        self._landing_angle = world.car.angle
        self._planned_for = world.flight
        self.flip_spare = _FLIP_SPARE
        self._speeds = SpeedPlanner(world.ground, world.car, _SIGHT, daring=True)

    def __call__(self) -> Controls:
        air_time = self._world.air_time
        if not air_time:
            wheelie = self._car.tilt + _LOOK_AHEAD * self._car.spin - _WHEELIE
            spare = self.speed_limit() - self._car.speed
            push = min(1 - 4 * wheelie, _PEDAL_FOR_SPEED * spare)
            # Braking with the tail in the air would tip it over its nose.
            return _FULL_GAS if push >= 1 else _pedal(max(push, -1 - 3 * min(self._car.tilt + 0.1, 0)))
        if self._world.flight is not self._planned_for:
            self._plan_landing()
            if self._world.flight.seconds > _WORTH_LIFTING:
                return Controls()  # a pedal pressed afresh has its full effect, which a held one may not
        return self._steer(self._world.flight.seconds - air_time)

    def speed_limit(self) -> float:
        """The most that it wants to do just here. It is asked in each tick on the ground."""
        return self._speeds.limit(self._car.x)

    def _plan_landing(self) -> None:
        car = self._car
        self._planned_for = flight = self._world.flight
        flight = flight._replace(seconds=flight.seconds - self._world.air_time + TICK)
        turn = math.remainder(flight.incline + _NOSE_UP - car.angle, math.tau)
        if (
            self.wants_flip(flight)
            and self._turn_on_full_gas(flight.seconds - self.flip_spare) > turn + math.tau
        ):
            turn += math.tau
        self._landing_angle = car.angle + turn

    def wants_flip(self, flight: Flight) -> bool:
        """Not under a roof or between decks, nor where it must brake as soon as it lands."""
        ahead = self._world.ground.features(self._car.x, flight.end + _ROOM_AFTER_A_FLIP)
        return not any(each.slabs or each.loops or each.moving_parts or each.stones for each in ahead)

    def _turn_on_full_gas(self, seconds: float) -> float:
        """The spin closes exponentially on `air_spin`; this is its integral."""
        damping, fastest = air_damping(self._vehicle), self._vehicle.air_spin
        if seconds <= 0 or not damping:
            return 0.0
        return fastest * seconds + (self._car.spin - fastest) * (1 - math.exp(-damping * seconds)) / damping

    def _steer(self, seconds_left: float) -> Controls:
        car = self._car
        turn = self._landing_angle - car.angle
        # Spread the turn over the flight, to finish a little early.
        wanted = turn * min(_AIM, 1.6 / max(seconds_left, TICK))
        return _pedal(wanted / self._vehicle.air_spin + _FIRMNESS * (wanted - car.spin))


def _pedal(push: float) -> Controls:
    """Gas for a push above 0, brake for one below."""
    return Controls(clamp(push), clamp(-push))
