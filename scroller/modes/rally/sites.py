"""Where each kind of obstacle fits on a stretch of road, and what it is made of there."""

from __future__ import annotations

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from scroller.base.maths import lerp
from scroller.modes.rally.bridge import SLACK, bridge_things
from scroller.modes.rally.line import RAMP_RUN, STEP, Mark, trace
from scroller.sim.state import Thing
from scroller.terrain.ground import Ground
from scroller.theme.vehicle import Vehicle

_APPROACH = 18.0  # metres on the ground before any obstacle, in which to brake or to line up
_BEFORE_A_PIECE = 70.0  # so that no obstacle throws a car at a set piece, or spoils its run-up
_EARLIEST = 30.0  # into the stretch; before that lie the pickups, and landings from the last stretch
_HARDEST_LANDING = 14.0
_RAMP_LIFT = 4.6, 8.0  # m/s upwards at top speed, on the easiest ground and the hardest
_STEEPEST_RAMP = 0.42
_SHALLOWEST_HOLLOW = SLACK + 0.85
_DEEPEST_HOLLOW = 2.2


class Obstacle(NamedTuple):
    kind: str
    start: float
    end: float
    things: tuple[Thing, ...]


class SiteFinder:
    """Tries the places on one stretch, in a shuffled order, against the line of the theme's own vehicle."""

    def __init__(
        self, ground: Ground, vehicle: Vehicle, line: list[Mark], hardness: float, rng: Random
    ) -> None:
        self._ground, self._vehicle, self._line, self._rng = ground, vehicle, line, rng
        self._hardness = hardness

    def find(self, kind: str) -> Obstacle | None:
        length, steepest, build = _KINDS[kind]
        before, along = round(_APPROACH / STEP), round(length / STEP)
        places = list(range(round(_EARLIEST / STEP), len(self._line) - along - before // 2, 2))
        self._rng.shuffle(places)
        for place in places:
            marks = self._line[place : place + along + 1]
            if any(mark.flying for mark in self._line[place - before : place + along + 1]):
                continue
            if self._ground.features(marks[0].x - _APPROACH, marks[-1].x + _BEFORE_A_PIECE):
                continue
            if any(abs(self._ground.slope(mark.x)) > steepest for mark in marks[::2]):
                continue
            if things := build(self, kind, marks):
                return Obstacle(kind, marks[0].x, marks[-1].x, things)
        return None

    def _boulder(self, kind: str, marks: list[Mark]) -> tuple[Thing, ...]:
        radius = self._rng.uniform(1.3, 1.8)
        showing = lerp(0.3, 0.58, self._hardness) * self._rng.uniform(0.85, 1)
        return (self._standing(kind, marks[1].x, 0, showing - radius, radius),)

    def _pile(self, kind: str, marks: list[Mark]) -> tuple[Thing, ...]:
        """Logs lie in a row, and crates stand in a stack."""
        if abs(self._ground.slope(marks[0].x) - self._ground.slope(marks[-1].x)) > 0.1:
            return ()
        x, big = marks[1].x, self._rng.random() < self._hardness
        if kind == "log":
            radii = [self._rng.uniform(0.2, lerp(0.22, 0.3, self._hardness)) for _ in range(2 + big)]
            return tuple(self._standing(kind, x + 1.1 * n - 1, 0, r, r) for n, r in enumerate(radii))
        half = 0.42
        stack = ((-1.05, 1), (1.05, 1), (0, 3), (0, 5)) if big else ((-1.05, 1), (1.05, 1), (0, 3))
        return tuple(self._standing(kind, x, along * half, up * half, half) for along, up in stack)

    def _ramp(self, kind: str, marks: list[Mark]) -> tuple[Thing, ...]:
        toe, height = marks[0], self._ground.height
        rise = min(lerp(*_RAMP_LIFT, self._hardness) / self._vehicle.top_speed, _STEEPEST_RAMP)
        angle = math.atan2(height(toe.x + RAMP_RUN) - height(toe.x), RAMP_RUN)
        half = RAMP_RUN / 2 / (math.cos(angle) - rise * math.sin(angle))
        # Sunk a little, so that its toe is no step.
        x, y = toe.x + half * math.cos(angle), height(toe.x) + half * math.sin(angle) - 0.03
        if abs(height(x) - y) > 0.15 or not -0.15 < angle < 0.2:
            return ()
        ramp = Thing(0, kind, x, y, angle, half, rise)
        flight = trace(self._ground, self._vehicle, toe.x, self._line[-1].x, toe.speed, ramp)
        landing = next((mark for mark in flight if mark.impact), None)
        if landing is None or landing.impact > _HARDEST_LANDING or flight[-1].flying:
            return ()
        seconds = (landing.x - toe.x - RAMP_RUN) / toe.speed
        return (ramp,) if seconds > lerp(0.9, 1.2, self._hardness) else ()

    def _bridge(self, kind: str, marks: list[Mark]) -> tuple[Thing, ...]:
        height, start = self._ground.height, marks[0].x
        for end in (mark.x for mark in marks[:-5:-1]):
            # Each as the depth of a parabola through it, so that the three can be compared.
            depths = [
                (lerp(height(start), height(end), share) - height(lerp(start, end, share)))
                / (4 * share * (1 - share))
                for share in (0.5, 0.15, 0.85)
            ]
            level = abs(height(end) - height(start)) < 0.2 * (end - start)
            if (
                level
                and min(depths[0], 1.5 * min(depths)) > _SHALLOWEST_HOLLOW
                and max(depths) < _DEEPEST_HOLLOW
            ):
                return bridge_things(self._ground, start, end)
        return ()

    def _patch(self, kind: str, marks: list[Mark]) -> tuple[Thing, ...]:
        x = marks[len(marks) // 2].x
        half = (x - marks[0].x) * lerp(0.55, 1, self._hardness)
        return (Thing(0, kind, x, self._ground.height(x), 0.0, half),)

    def _standing(self, kind: str, x: float, along: float, up: float, size: float) -> Thing:
        """A thing whose middle is `along` the ground from `x`, and `up` square to it."""
        angle = math.atan(self._ground.slope(x))
        cos, sin = math.cos(angle), math.sin(angle)
        return Thing(
            0, kind, x + along * cos - up * sin, self._ground.height(x) + along * sin + up * cos, angle, size
        )


class _Kind(NamedTuple):
    length: float
    steepest: float
    build: Callable[[SiteFinder, str, list[Mark]], tuple[Thing, ...]]


_KINDS = {
    "boulder": _Kind(4, 0.3, SiteFinder._boulder),
    "log": _Kind(4, 0.25, SiteFinder._pile),
    "crate": _Kind(4, 0.25, SiteFinder._pile),
    "ramp": _Kind(RAMP_RUN, 0.4, SiteFinder._ramp),
    "bridge": _Kind(28, 0.6, SiteFinder._bridge),
    "ice": _Kind(24, 0.24, SiteFinder._patch),
    "mud": _Kind(20, 0.35, SiteFinder._patch),
    "sand": _Kind(20, 0.35, SiteFinder._patch),
}
