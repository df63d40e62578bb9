"""A good, lively player: flat out on the ground, and lined up for each landing in the air."""

from __future__ import annotations

import math

from scroller.art.noise import clamp
from scroller.sim.state import Controls
from scroller.sim.world import TICK, World

_FULL_GAS = Controls(gas=1.0)
_FLIGHT_STEP = 0.08


class Autopilot:
    def __init__(self, world: World) -> None:
        self._world, self._car, self._ground = world, world.car, world.ground
        self._landing_angle = 0.0

    def __call__(self) -> Controls:
        air_time = self._world.air_time
        if not air_time:
            return self._on_the_ground()
        if air_time == TICK:
            self._plan_landing()
        car = self._car
        return _pedal(5 * (self._landing_angle - car.angle) - 1.3 * car.spin)

    def _on_the_ground(self) -> Controls:
        car = self._car
        wheelie = car.tilt + 0.25 * car.spin
        return _FULL_GAS if wheelie < 0.35 else _pedal(1 - 4 * (wheelie - 0.35))

    def _plan_landing(self) -> None:
        car, ground = self._car, self._ground
        gravity = ground.terrain.gravity
        x, y, seconds = car.x, car.y - ground.clearance(car.x, car.y), 0.0
        while True:
            seconds += _FLIGHT_STEP
            x = car.x + car.vx * seconds
            if y + (car.vy - gravity * seconds / 2) * seconds < ground.height(x):
                break
        self._landing_angle = car.angle + math.remainder(math.atan(ground.slope(x)) - car.angle, math.tau)


def _pedal(push: float) -> Controls:
    """Gas for a push above 0, brake for one below."""
    return Controls(clamp(push), clamp(-push))
