"""Stand-ins for players of known skill. Each has on-or-off pedals, and acts a quarter of a second late."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable

from scroller.sim.drivers import DRIVERS, Driver
from scroller.sim.pacing import SpeedPlanner
from scroller.sim.pedals import air_damping, engine_effort
from scroller.sim.state import Controls
from scroller.sim.world import TICK, World
from scroller.theme.features import SIGN_LEAD

LAG_TICKS = 15
LAG = LAG_TICKS * TICK
SEEN_AHEAD = 25.0
"""Metres of road that every window shows ahead of a car at 17 m/s or more, which is when it matters."""

_PEDALS = {1: Controls(gas=1.0), 0: Controls(), -1: Controls(brake=1.0)}
_OVER_A_BOULDER = 13.0


def late(decide: Callable[[], int]) -> Driver:
    """A driver who does what `decide` says (1 gas, 0 nothing, -1 brake), once the lag has passed."""
    pending = deque([0] * LAG_TICKS)

    def controls() -> Controls:
        pending.append(decide())
        return _PEDALS[pending.popleft()]

    return controls


def lift_in_the_air(world: World) -> Driver:
    return late(lambda: 0 if world.air_time else 1)


def level_out(world: World) -> Driver:
    def decide() -> int:
        pitch = math.remainder(world.car.angle, math.tau) + 0.45 * world.car.spin
        return 1 if not world.air_time else 0 if abs(pitch) < 0.3 else -round(math.copysign(1, pitch))

    return late(decide)


def holding(share: float) -> Callable[[World], Driver]:
    """Holds this share of the top speed, and lifts in the air."""

    def driver(world: World) -> Driver:
        wanted = share * world.car.vehicle.top_speed
        return late(
            lambda: 0 if world.air_time else (world.car.speed < wanted) - (world.car.speed > wanted + 3)
        )

    return driver


class CarefulDriver:
    """Obeys the signs that are on screen, takes no high road and tries no flip.

    As a practised player does, it allows for what the pedals it has already decided on are going to do.
    """

    def __init__(self, world: World) -> None:
        self._world, self._car, self._vehicle = world, world.car, world.car.vehicle
        self._speeds = SpeedPlanner(world.ground, world.car, SIGN_LEAD + SEEN_AHEAD, daring=False)
        self._pending = deque([0] * LAG_TICKS)

    def __call__(self) -> Controls:
        world = self._world
        flight_left = world.flight.seconds - world.air_time if world.air_time else 0.0
        self._pending.append(self._in_the_air(flight_left) if flight_left > LAG else self._on_the_ground())
        return _PEDALS[self._pending.popleft()]

    def _on_the_ground(self) -> int:
        car, vehicle = self._car, self._vehicle
        if not self._world.air_time and car.tilt + 0.3 * car.spin > 0.5 and abs(car.incline) < 0.7:
            return 0  # a wheelie
        gains = {
            1: engine_effort(vehicle, max(car.speed, 1), vehicle.top_speed),
            0: -vehicle.coasting,
            -1: -vehicle.braking,
        }
        hill = self._world.ground.terrain.gravity * math.sin(car.incline)
        speed = car.speed + sum(gains[pedal] for pedal in self._pending) * TICK - hill * LAG
        x = car.x + car.vx * LAG
        limit = min(self._speeds.limit(x), self._limit_for_boulders(x))
        if speed > limit + 0.3:
            return -1
        return 1 if speed < min(limit - 0.3, vehicle.top_speed) else 0

    def _limit_for_boulders(self, x: float) -> float:
        rooms = [
            max(thing.x - x - 4, 0)
            for thing in self._world.rules.things()
            if thing.kind == "boulder" and 0 < thing.x - self._car.x < SEEN_AHEAD + 10
        ]
        return math.sqrt(_OVER_A_BOULDER**2 + self._vehicle.braking * min(rooms)) if rooms else math.inf

    def _in_the_air(self, flight_left: float) -> int:
        """Press whichever pedal brings the angle at which it would land nearer to that of the road."""
        car, damping = self._car, air_damping(self._vehicle)
        angle, spin, pressed = car.angle, car.spin, 0.0
        for pedal in self._pending:
            pressed = pedal * min(max(pressed * pedal, 0) + TICK / 0.12, 1)
            spin += (self._vehicle.air_control * pressed - damping * spin) * TICK
            angle += spin * TICK
        angle += spin * (1 - math.exp(-damping * (flight_left - LAG))) / damping
        miss = math.remainder(self._world.flight.incline + 0.08 - angle, math.tau)
        return 0 if abs(miss) < 0.12 else round(math.copysign(1, miss))


BLIND = {
    "lift in the air": lift_in_the_air,
    "level out": level_out,
    **{f"hold {share:.0%}": holding(share) for share in (0.45, 0.55, 0.6, 0.65, 0.7, 0.75, 0.85)},
}
"""Rules that do not look ahead."""
PLAYERS: dict[str, Callable[[World], Driver]] = {**DRIVERS, **BLIND, "careful": CarefulDriver}
