"""A set piece as it lies on the road: plain data, which the art, the physics and replays all read."""

from __future__ import annotations

import math
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from scroller.art.pen import Point
from scroller.base.maths import clamp, lerp

FLOOR_STEP = 0.5
"""Metres between the heights of a floor. A sheer wall is one such step."""
SIGN_LEAD = 70.0
"""Metres before its pace at which a sign stands."""


class Slab(NamedTuple):
    """Solid land that floats clear of the floor. Both edges run from left to right."""

    kind: Literal["roof", "deck"]
    """A roof is not to be hit. A deck is to be driven on."""
    top: tuple[Point, ...]
    underside: tuple[Point, ...]
    dark: bool = False
    """Whether it is dark and dry underneath, as in a cave."""

    @property
    def left(self) -> float:
        return min(self.top[0][0], self.underside[0][0])

    @property
    def right(self) -> float:
        return max(self.top[-1][0], self.underside[-1][0])

    @property
    def outline(self) -> tuple[Point, ...]:
        """Its corners, clockwise."""
        return *self.top, *reversed(self.underside)

    def top_at(self, x: float) -> float:
        return _height_on(self.top, x)

    def underside_at(self, x: float) -> float:
        return _height_on(self.underside, x)


class Stone(NamedTuple):
    """A round stone, mostly buried. It breaks a wheel that strikes it too fast."""

    x: float
    y: float
    radius: float


class Water(NamedTuple):
    """It fills the floor up to `level`."""

    left: float
    right: float
    level: float
    thickness: float = 1.0
    """Multiplies its drag. Mud is 2 or more."""


class LoopTrack(NamedTuple):
    """The surface that the tyres follow round a loop, from where it leaves the floor to where it returns."""

    points: tuple[Point, ...]

    @property
    def apex(self) -> Point:
        return self.points[len(self.points) // 2]


class Surfacing(NamedTuple):
    """A stretch of floor that behaves unlike the rest."""

    left: float
    right: float
    grip: float = 1.0
    """Multiplies the terrain's."""
    bounce: float = 0.0
    """The upward speed that it gives to a car that touches it, in m/s."""


class MovingPart(NamedTuple):
    """A plank, with the middle of its top at (x, y), as it lies before a car comes."""

    kind: Literal["seesaw", "crumbling"]
    x: float
    y: float
    half_length: float
    angle: float = 0.0
    holds: float = 0.0
    """Seconds for which a crumbling one bears a car."""


class Pit(NamedTuple):
    """A car that sinks below `level` between the two ends has fallen in."""

    left: float
    right: float
    level: float


class Pace(NamedTuple):
    """The speeds, in m/s, at which a car should pass from `left` to `right`. Signs show it; bots obey it."""

    left: float
    right: float
    slowest: float = 0.0
    fastest: float = math.inf
    clearance: float = 0.0
    """If `fastest` is to spare a car from a roof, that roof's height. A taller car must go slower."""
    stone_height: float = 0.0
    """If it is to spare a car from stones, their height. Bigger wheels may go faster."""
    daring: bool = False
    """Whether it is the way onto a high road, which may be passed up."""


class Prize(NamedTuple):
    """A place for a coin, at the height of the tyres' treads."""

    x: float
    y: float
    rich: bool = False


@dataclass(frozen=True, kw_only=True)
class Feature:
    """One set piece, from the start of its approach to the end of its run-out. Both ends are level."""

    kind: str
    name: str
    """What its theme calls it."""
    left: float
    hardness: float
    floor: tuple[float, ...]
    """The solid ground's height, every `FLOOR_STEP` from `left`."""
    line: tuple[float, ...]
    """Likewise for the way that a car takes, which flies over a gap."""
    hazard: tuple[float, float]
    """The ends of the part in which a car cannot be parked."""
    slabs: tuple[Slab, ...] = ()
    stones: tuple[Stone, ...] = ()
    waters: tuple[Water, ...] = ()
    loops: tuple[LoopTrack, ...] = ()
    surfacings: tuple[Surfacing, ...] = ()
    moving_parts: tuple[MovingPart, ...] = ()
    pits: tuple[Pit, ...] = ()
    paces: tuple[Pace, ...] = ()
    prizes: tuple[Prize, ...] = ()

    @property
    def right(self) -> float:
        return self.left + (len(self.floor) - 1) * FLOOR_STEP

    def floor_at(self, x: float) -> float:
        return self._between_steps(self.floor, x)

    def line_at(self, x: float) -> float:
        return self._between_steps(self.line, x)

    def brim_at(self, x: float) -> float:
        """The floor's height, had its pits and pools not been dug."""
        hollows: tuple[Pit | Water, ...] = (*self.pits, *self.waters)
        for hollow in hollows:
            if hollow.left < x < hollow.right:
                share = (x - hollow.left) / (hollow.right - hollow.left)
                return max(
                    lerp(self.floor_at(hollow.left), self.floor_at(hollow.right), share), self.floor_at(x)
                )
        return self.floor_at(x)

    def landing_at(self, x: float, y: float) -> float:
        """The height of what a car would come down on, if it fell from (x, y)."""
        heights = [self.floor_at(x)]
        heights += [water.level for water in self.waters if water.left <= x <= water.right]
        tops = [slab.top_at(x) for slab in self.slabs if slab.left <= x <= slab.right]
        tops += [
            part.y for part in self.moving_parts if not part.angle and abs(x - part.x) <= part.half_length
        ]
        return max(heights + [top for top in tops if top <= y])

    def _between_steps(self, heights: Sequence[float], x: float) -> float:
        place = clamp((x - self.left) / FLOOR_STEP, 0, len(heights) - 1)
        index = min(int(place), len(heights) - 2)
        return lerp(heights[index], heights[index + 1], place - index)


def _height_on(points: Sequence[Point], x: float) -> float:
    """The height of a line of points at `x`. Beyond its ends it is level."""
    index = int(clamp(bisect(points, (x, 0)), 1, len(points) - 1))
    (left, start), (right, end) = points[index - 1], points[index]
    return lerp(start, end, clamp((x - left) / (right - left)))
