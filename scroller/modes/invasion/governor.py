"""Holds any vehicle to invasion's speeds, by way of its pedals."""

from __future__ import annotations

from scroller.base.maths import clamp, lerp, smoothstep
from scroller.modes.invasion.gaps import is_near_gap
from scroller.modes.invasion.tables import DESCENT_LIMIT, FORWARD_LIMIT, REVERSE_LIMIT
from scroller.sim.car import Car
from scroller.sim.state import Controls
from scroller.terrain.ground import Ground

_EASE = 1.0  # m/s over which a pedal fades
_LOOK_AHEAD = 16.0
_STEEP = 0.15, 0.45  # the falls, over that run, between which the limit comes down
_FIRM = 4.0  # m/s too fast at which the brake is full on


class Governor:
    def __init__(self, car: Car, ground: Ground) -> None:
        self._car, self._ground = car, ground
        self._most_gas = self._most_brake = 1.0

    def __call__(self, controls: Controls) -> Controls:
        gas, brake, fire, bomb = controls
        car = self._car
        if not car.grounded:
            # A pedal held since take-off must not come back in full: that would count as a press and flip it.
            self._most_gas = self._most_gas if gas else 1.0
            self._most_brake = self._most_brake if brake else 1.0
            return Controls(min(gas, self._most_gas), min(brake, self._most_brake), fire, bomb)
        descent = (self._ground.height(car.x) - self._ground.height(car.x + _LOOK_AHEAD)) / _LOOK_AHEAD
        if is_near_gap(self._ground, car.x):
            descent = 0.0  # the fall beyond a ramp is no reason to slow for it
        spare = lerp(FORWARD_LIMIT, DESCENT_LIMIT, smoothstep(*_STEEP, descent)) + _EASE / 2 - car.speed
        self._most_gas = clamp(spare / _EASE)
        self._most_brake = clamp((REVERSE_LIMIT + _EASE / 2 + car.speed) / _EASE)
        if gas and brake >= gas:
            return controls
        brake = max(min(brake, self._most_brake), clamp(-spare / _FIRM))
        return Controls(min(gas, self._most_gas), brake, fire, bomb)
