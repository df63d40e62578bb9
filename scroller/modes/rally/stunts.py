"""Spotting stunts, and chaining them into combos."""

from __future__ import annotations

import math

from scroller.sim.car import Car
from scroller.sim.physics import TICK

POINTS = {"air": 50, "backflip": 400, "frontflip": 600, "wheelie": 60, "clean_landing": 75}
POINTS |= {"near_miss": 250, "loop": 100, "high_road": 800}
"""For each second of air or wheelie, each turn of a flip, and each of the others."""
HIGHEST_MULTIPLE = 5
CHAIN_SECONDS = 6.0
"""On the ground between two stunts of a chain."""

_LEAST_AIR, _LEAST_WHEELIE, _LEAST_CLEAN_AIR = 1.0, 1.0, 0.8
_CLEAN_TILT, _ROUGH_TILT, _UPRIGHT_TILT, _WHEELIE_TILT = 0.15, 0.5, 0.7, 0.15
_WHEELIE_SPEED = 3.0
_WHEELIE_HOP = 0.25  # seconds in the air that do not end one


class Stunts:
    def __init__(self, car: Car) -> None:
        self._car = car
        self._rear, *self._others = sorted(car.suspensions, key=lambda each: each.axle.x)
        self.combo = 0
        self._rough = False
        self._chain_left = self._aloft = self._wheelie = 0.0
        self._level_angle = car.angle
        self._unlanded: list[tuple[str, float]] = []

    @property
    def chain(self) -> float:
        """The share of its time that the combo has left."""
        return self._chain_left / CHAIN_SECONDS if self.combo else 0.0

    def add(self, kind: str) -> None:
        """Count a feat, once the car is safely on its wheels."""
        self._unlanded.append((kind, 1))

    def drop(self) -> None:
        """A crash or a rescue ends the chain, and loses what was not yet landed."""
        self.combo, self._unlanded = 0, []
        self._aloft = self._wheelie = 0.0
        self._level_angle = self._car.angle - self._car.tilt

    def watch(self) -> list[tuple[str, int]]:
        """The stunts completed this tick, with their points."""
        car = self._car
        if not car.grounded:
            self._aloft += TICK
            return []
        if self._aloft:
            self._touch_down()
        self._level_angle = car.angle - car.tilt
        if (
            car.tilt > _WHEELIE_TILT
            and car.speed > _WHEELIE_SPEED
            and self._rear.touching
            and not self._others[-1].touching
        ):
            self._wheelie += TICK
        elif self._wheelie:
            self._end_wheelie()
        if car.on_wheels and abs(car.tilt) < _UPRIGHT_TILT:
            rough, self._rough = self._rough, False
            if self._unlanded:
                return self._score(rough)
        if self.combo and not self._wheelie:
            self._chain_left -= TICK
            if self._chain_left <= 0:
                self.combo = 0
        return []

    def _touch_down(self) -> None:
        car, seconds, self._aloft = self._car, self._aloft, 0.0
        if seconds <= _WHEELIE_HOP:
            return
        self._end_wheelie()
        if abs(car.tilt) > _ROUGH_TILT:
            self.combo, self._rough = 0, True
        if seconds >= _LEAST_AIR:
            self._unlanded.append(("air", seconds))
        if seconds >= _LEAST_CLEAN_AIR and abs(car.tilt) < _CLEAN_TILT:
            self._unlanded.append(("clean_landing", 1))
        if turns := round((car.angle - car.tilt - self._level_angle) / math.tau):
            self._unlanded.append(("backflip" if turns > 0 else "frontflip", abs(turns)))

    def _end_wheelie(self) -> None:
        if self._wheelie >= _LEAST_WHEELIE:
            self._unlanded.append(("wheelie", self._wheelie))
        self._wheelie = 0.0

    def _score(self, rough: bool) -> list[tuple[str, int]]:
        scored = []
        for kind, amount in self._unlanded:
            self.combo += not rough
            multiple = 0.5 if rough else min(self.combo, HIGHEST_MULTIPLE)
            scored.append((kind, 5 * round(POINTS[kind] * amount * multiple / 5)))
        self._unlanded, self._chain_left = [], CHAIN_SECONDS
        return scored
