"""Picking things up: those that the car touches, and those that fly to it."""

from __future__ import annotations

import math

from scroller.modes.rally.track import Track
from scroller.sim.car import Car
from scroller.sim.physics import TICK
from scroller.sim.state import Thing

_SPARE = 0.35  # a near miss counts
_MAGNET_REACH = 11.0
_FIRST_PULL, _PULL_GAIN = 6.0, 90.0  # m/s and m/s², relative to the car


class Gatherer:
    def __init__(self, track: Track, car: Car) -> None:
        self._track, self._car = track, car
        self.flying: tuple[Thing, ...] = ()
        self._speeds: dict[int, float] = {}

    def gather(self, magnet: bool) -> list[Thing]:
        """What the car has got this tick."""
        car, got = self._car, self.pull_in() if self.flying else []
        reach = _MAGNET_REACH if magnet else car.reach + 1
        for thing in self._track.pickups:
            ahead = thing.x - car.x
            if not -reach < ahead < reach:
                continue
            if car.is_within(thing.x, thing.y, thing.size + _SPARE):
                self._track.take(thing)
                got.append(thing)
            # A can leaps up to a car that flies over it, so that no jump can cost the run.
            elif (thing.kind == "fuel" and abs(ahead) < 1) or (
                magnet and thing.kind == "coin" and math.hypot(ahead, thing.y - car.y) < reach
            ):
                self._track.take(thing)
                self.flying += (thing,)
                self._speeds[thing.id] = _FIRST_PULL
        return got

    def pull_in(self) -> list[Thing]:
        car, got, flying = self._car, [], []
        for thing in self.flying:
            speed = self._speeds.pop(thing.id) + _PULL_GAIN * TICK
            across, up = car.x - thing.x, car.y - thing.y
            apart = math.hypot(across, up)
            if apart < thing.size + 0.5 + speed * TICK:
                got.append(thing)
                continue
            self._speeds[thing.id] = speed
            # One that is ahead waits for the car; one that is behind keeps pace with it.
            vx = speed * across / apart + (car.vx if across * car.vx > 0 else 0.0)
            vy = speed * up / apart + (car.vy if up * car.vy > 0 else 0.0)
            flying.append(Thing(thing.id, thing.kind, thing.x + vx * TICK, thing.y + vy * TICK, *thing[4:]))
        self.flying = tuple(flying)
        return got
