"""A plank bridge over a hollow. It sags under the car and swings on after it has gone.

A chain of jointed planks would stretch under a heavy car, and is slow to solve. So the deck is a taut string:
the sum of its first few modes, each a damped spring that the tyres push on where they stand.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise

import pymunk

from scroller.art.pen import Point
from scroller.base.maths import lerp
from scroller.modes.rally.solid import Solid
from scroller.sim.physics import TICK, Part
from scroller.sim.state import Happening, Thing
from scroller.terrain.ground import Ground

SLACK = 0.2
"""How far the middle hangs with nothing on it."""

_PLANK, _HALF_THICK = 2.0, 0.1
_RADIUS = 0.3
_POST_ABOVE, _POST_BELOW = 0.9, 0.3
_MODES = (1, 2, 3)
_OMEGA, _DAMPING = math.tau * 1.3, 0.22
_GIVE = 0.5  # metres that the first mode sinks under a car at rest in the middle
_STILL = 0.004


def bridge_things(ground: Ground, start: float, end: float) -> tuple[Thing, ...]:
    """Its two posts, then its planks in order."""
    posts = (
        Thing(0, "post", x, ground.height(x) + _POST_ABOVE, 0.0, _POST_ABOVE + _POST_BELOW)
        for x in (start, end)
    )
    return (*posts, *_planks(0, _joints(ground, start, end)))


def _joints(ground: Ground, start: float, end: float) -> list[Point]:
    """Where the planks' tops meet, at rest."""
    count, left, right = round((end - start) / _PLANK), ground.height(start), ground.height(end)
    shares = (n / count for n in range(count + 1))
    return [(lerp(start, end, s), lerp(left, right, s) - 4 * SLACK * s * (1 - s)) for s in shares]


def _planks(first_id: int, joints: list[Point]) -> Iterator[Thing]:
    for number, ((ax, ay), (bx, by)) in enumerate(pairwise(joints), first_id):
        angle, half = math.atan2(by - ay, bx - ax), math.hypot(bx - ax, by - ay) / 2
        yield Thing(number, "plank", (ax + bx) / 2, (ay + by) / 2 - _HALF_THICK, angle, half)


class Bridge(Solid):
    def _build(self) -> Iterator[Part]:
        self._start, self._end = self.things[0].x, self.things[1].x
        self._rest = _joints(self._ground, self._start, self._end)
        count = len(self._rest) - 1
        self._shapes = [[math.sin(mode * math.pi * n / count) for mode in _MODES] for n in range(count + 1)]
        self._floor = [self._ground.height(x) for x, _ in self._rest]
        self._sinks, self._rates = [0.0] * len(_MODES), [0.0] * len(_MODES)
        body = pymunk.Body(body_type=pymunk.Body.STATIC)
        self._deck = [
            pymunk.Segment(body, (ax, ay - _RADIUS), (bx, by - _RADIUS), _RADIUS)
            for (ax, ay), (bx, by) in pairwise(self._rest)
        ]
        for segment in self._deck:
            segment.friction = 1.0
        yield body
        yield from self._deck

    def _act(self) -> list[Happening]:
        if self._swing():
            first, second, third = self._sinks
            joints = [
                (x, max(y - first * a - second * b - third * c, floor))
                for (x, y), (a, b, c), floor in zip(self._rest, self._shapes, self._floor, strict=True)
            ]
            self.things = (*self.things[:2], *_planks(self.things[2].id, joints))
            x, reach = self._car.x, self._car.reach + 1
            for segment, ((ax, ay), (bx, by)) in zip(self._deck, pairwise(joints), strict=True):
                if ax - reach < x < bx + reach:
                    segment.unsafe_set_endpoints((ax, ay - _RADIUS), (bx, by - _RADIUS))
                    self._space.reindex_shape(segment)
        return []

    def _swing(self) -> bool:
        """Move the modes on by a tick, and say whether any is moving."""
        wheels, span = self._car.suspensions, self._end - self._start
        loads = [
            math.pi * (each.x - self._start) / span
            for each in wheels
            if each.touching and self._start < each.x < self._end
        ]
        moving = False
        for index, mode in enumerate(_MODES):
            omega = _OMEGA * mode
            weight = sum([math.sin(mode * place) for place in loads]) / len(wheels)
            pull = _OMEGA**2 * _GIVE * weight - omega**2 * self._sinks[index]
            self._rates[index] += (pull - 2 * _DAMPING * omega * self._rates[index]) * TICK
            self._sinks[index] += self._rates[index] * TICK
            moving |= abs(self._rates[index]) > _STILL
        return moving
