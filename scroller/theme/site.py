"""What a set piece is built with: it lays floor from left to right, and adds things to what it has laid."""

from __future__ import annotations

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from scroller.base.maths import clamp, lerp, smoothstep
from scroller.theme.features import (
    FLOOR_STEP,
    Feature,
    LoopTrack,
    MovingPart,
    Pace,
    Pit,
    Prize,
    Slab,
    Stone,
    Surfacing,
    Water,
)

LONGEST_PIECE = 210.0
HEIGHT_LIMIT = 40.0
"""Metres by which a floor may rise above its start or sink below it."""
END_STEP = 2.0
"""A piece's length is a multiple of this, which is the land's own step."""

_APPROACH_WEIGHT = 0.3  # the share of its weight that a boosted car loses on the brow of an approach
_SLAB_STEP = 2.0
_DECK_THICKNESS = 0.8
_FALLEN = 2.5  # metres below a pit's lower lip
_LOOP_POINTS = 57
_LOOP_FLARE = 0.6  # by which a loop's radius is larger at its foot, where the car is fastest
_STEEPEST_PARKING = 0.45
_PARKING_ROOM = 4.0


class _Jump(NamedTuple):
    step: int
    slope: float
    speed: float


class Site:
    """Lengths are metres from the piece's start, where the floor is level at a height of 0."""

    def __init__(self, hardness: float, rng: Random, top_speed: float, gravity: float) -> None:
        self.hardness = hardness
        """From 0, for the first of its kind, to 1, far along a rally."""
        self.rng = rng
        self.top_speed = top_speed
        """That of the theme's own vehicle, with no upgrades."""
        self.gravity = gravity
        self.slope = 0.0
        """The rise over run with which the floor ends so far."""
        self._floor = [0.0]
        self._jumps: list[_Jump] = []
        self._slabs: list[Slab] = []
        self._stones: list[Stone] = []
        self._waters: list[Water] = []
        self._loops: list[LoopTrack] = []
        self._surfacings: list[Surfacing] = []
        self._moving_parts: list[MovingPart] = []
        self._pits: list[Pit] = []
        self._paces: list[Pace] = []
        self._prizes: list[tuple[float, float | None, bool]] = []

    @property
    def x(self) -> float:
        """Where the floor ends so far."""
        return (len(self._floor) - 1) * FLOOR_STEP

    @property
    def y(self) -> float:
        return self._floor[-1]

    def floor(self, x: float) -> float:
        """The height of the floor that has been laid at `x`."""
        return self._floor[int(clamp(round(x / FLOOR_STEP), 0, len(self._floor) - 1))]

    def between(self, gentle: float, hard: float) -> float:
        """The value for this piece's hardness."""
        return lerp(gentle, hard, self.hardness)

    # Laying floor

    def shape(self, length: float, height: Callable[[float], float]) -> None:
        """Lay floor whose height above the present end is a function of the metres from there."""
        if not 0 <= length <= LONGEST_PIECE - self.x:
            raise ValueError(
                f"a piece may be up to {LONGEST_PIECE:g} m long, and lengths may not be negative"
            )
        start = self.y
        steps = range(1, max(round(length / FLOOR_STEP), 1) + 1)
        heights = [start + float(height(step * FLOOR_STEP)) for step in steps]
        if not all(-HEIGHT_LIMIT <= each <= HEIGHT_LIMIT for each in heights):
            raise ValueError(f"a piece's floor must stay within {HEIGHT_LIMIT:g} m of its start")
        self._floor += heights
        self.slope = (self._floor[-1] - self._floor[-2]) / FLOOR_STEP

    def bend(self, length: float, slope: float) -> None:
        """Lay floor that curves evenly from the present slope to a new one."""
        start, length = self.slope, max(round(length / FLOOR_STEP), 1) * FLOOR_STEP
        self.shape(length, lambda x: x * (start + (slope - start) * x / (2 * length)))
        self.slope = slope

    def straight(self, length: float) -> None:
        """Lay floor at the present slope."""
        self.bend(length, self.slope)

    def ease(self, length: float, rise: float) -> None:
        """Lay an S-curve that is level at both ends."""
        self.shape(length, lambda x: rise * smoothstep(0, length, x))
        self.slope = 0.0

    def approach(self, length: float) -> None:
        """Lay a gentle descent in which to gather speed or to brake. No car leaves the floor on it."""
        # An S-curve of length l and rise r curves by 6 r / l² at its ends.
        curvature = _APPROACH_WEIGHT * self.gravity / (1.3 * self.top_speed) ** 2
        fall = min(curvature * length**2 / 6, 0.06 * length)
        self.ease(length, -fall * self.rng.uniform(0.4, 1))

    def step(self, rise: float, slope: float = 0.0) -> None:
        """Lay a sheer wall, down for a negative `rise`. What follows begins at `slope`."""
        self.shape(FLOOR_STEP, lambda _: rise)
        self.slope = slope

    def pit(self, width: float, depth: float = 11.0, rise: float = 0.0) -> None:
        """Lay a pit that a car cannot leave. Its far lip is level, and `rise` above the near one."""
        left, lip = self.x, self.y
        width = max(round(width / FLOOR_STEP), 2) * FLOOR_STEP
        wall = min(width / 3, 2.5)
        phase = self.rng.uniform(0, math.tau)

        def height(x: float) -> float:
            down = math.pow(clamp(min(x, width - x) / wall), 0.4)
            return lerp(0, rise, x / width) - down * (depth + 0.4 * math.sin(1.3 * x + phase))

        self.shape(width, height)
        self.slope = 0.0
        self._pits.append(Pit(left, self.x, min(lip, self.y) - min(_FALLEN, depth / 2)))

    def take_off(self, speed: float) -> None:
        """Say that cars leave the floor here, at about this speed, so that the road's line flies too."""
        self._jumps.append(_Jump(len(self._floor) - 1, self.slope, speed))

    def jump_length(self, speed: float, rise: float = 0.0) -> float:
        """How far a car that leaves the floor here at `speed` flies before it falls to `rise` above here."""
        along = speed / math.hypot(1, self.slope)
        up = along * self.slope
        return along * (up + math.sqrt(max(up * up - 2 * self.gravity * rise, 0))) / self.gravity

    def loop(self, radius: float) -> None:
        """Lay level floor, and stand a loop on it whose top has this radius."""
        self.slope = 0.0
        x, y = self.x + radius, self.y
        points, turn = [(x, y)], math.tau / (_LOOP_POINTS - 1)
        for index in range(_LOOP_POINTS - 1):
            heading = (index + 0.5) * turn
            length = radius * (1 + _LOOP_FLARE * math.cos(heading / 2) ** 2) * turn
            x, y = x + length * math.cos(heading), y + length * math.sin(heading)
            points.append((x, y))
        self._loops.append(LoopTrack(tuple(points)))
        self.straight(x + radius - self.x)

    def seesaw(self, length: float, tilt: float) -> None:
        """Lay level floor, and stand a seesaw on it with its near end down. `tilt` is in radians."""
        self.slope = 0.0
        half = length / 2
        pivot = self.y + half * math.sin(tilt) - 0.05  # its ends sink a little, so that neither is a step
        self._moving_parts.append(MovingPart("seesaw", self.x + half, pivot, half, tilt))
        self.straight(length)

    # Adding to what has been laid

    def roof(
        self, left: float, right: float, clearance: float, thickness: float = 4.0, dark: bool = True
    ) -> None:
        """Hang a roof that keeps `clearance` above the floor. Its top is `thickness` above its highest."""
        places = _spread(left, right, _SLAB_STEP)
        underside = tuple((x, self.floor(x) + clearance) for x in places)
        top, highest = [], max(y for _, y in underside)
        for x, y in underside:
            swell = math.sin(math.pi * clamp((x - left) / (right - left))) ** 0.5
            top.append((x, lerp(y + thickness * 0.6, highest + thickness, swell)))
        self._slabs.append(Slab("roof", tuple(top), underside, dark))

    def deck(self, left: float, right: float, height: Callable[[float], float]) -> None:
        """Hang a second road, whose height is a function of x."""
        top = tuple((x, float(height(x))) for x in _spread(left, right, _SLAB_STEP))
        self._slabs.append(Slab("deck", top, tuple((x, y - _DECK_THICKNESS) for x, y in top)))

    def stone(self, x: float, height: float, radius: float = 0.7) -> None:
        """Bury a stone so that `height` of it shows."""
        self._stones.append(Stone(x, self.floor(x) + height - radius, radius))

    def water(self, left: float, right: float, level: float, thickness: float = 1.0) -> None:
        """Flood the floor up to `level`. A fast car skims it, and a slow one wades or drowns."""
        self._waters.append(Water(left, right, level, thickness))

    def surface(self, left: float, right: float, grip: float = 1.0, bounce: float = 0.0) -> None:
        """Make the floor slippery, sticky or springy."""
        self._surfacings.append(Surfacing(left, right, grip, bounce))

    def crumbling(self, left: float, right: float, y: float, speed: float) -> None:
        """Span a hollow with planks that fall away under any car slower than about `speed`."""
        count = max(round((right - left) / 3.5), 1)
        half = (right - left) / count / 2
        for index in range(count):
            middle = left + (2 * index + 1) * half
            self._moving_parts.append(MovingPart("crumbling", middle, y, half, holds=3.4 / speed))

    def pace(
        self,
        left: float,
        right: float,
        slowest: float = 0.0,
        fastest: float = math.inf,
        *,
        clearance: float = 0.0,
        stone_height: float = 0.0,
        daring: bool = False,
    ) -> None:
        """Put up a sign for the speeds that get a car from `left` to `right`."""
        if not 0 <= slowest < fastest:
            raise ValueError(f"a pace's slowest must be below its fastest, not {slowest:g} and {fastest:g}")
        self._paces.append(Pace(left, right, slowest, fastest, clearance, stone_height, daring))

    def coins(
        self, left: float, right: float, height: Callable[[float], float] | None = None, rich: bool = False
    ) -> None:
        """Lay a trail of coins for a rally: on the road's line, or at a height that is a function of x."""
        for x in _spread(left, right, 3.0):
            self._prizes.append((x, float(height(x)) if height else None, rich))

    # For the engine

    def finish(self) -> None:
        """End the floor level, on a multiple of `END_STEP`."""
        if self.slope:
            self.bend(min(abs(self.slope) * 20, 12), 0)
        self.straight(END_STEP - self.x % END_STEP)

    def placed(self, kind: str, name: str, left: float, level: float) -> Feature:
        """The finished piece, with its start moved to (left, level)."""

        def moved(points: tuple[tuple[float, float], ...]) -> tuple[tuple[float, float], ...]:
            return tuple((x + left, y + level) for x, y in points)

        line, hazard = self._line(), self._hazard()
        prizes = [
            (x, line[int(clamp(round(x / FLOOR_STEP), 0, len(line) - 1))] if y is None else y, rich)
            for x, y, rich in self._prizes
        ]
        for loop in self._loops:
            prizes += [(x, y, False) for x, y in _inside_of(loop)]
        return Feature(
            kind=kind,
            name=name,
            left=left,
            hardness=self.hardness,
            floor=tuple([y + level for y in self._floor]),
            line=tuple([y + level for y in line]),
            hazard=(hazard[0] + left, hazard[1] + left),
            slabs=tuple(it._replace(top=moved(it.top), underside=moved(it.underside)) for it in self._slabs),
            stones=tuple(it._replace(x=it.x + left, y=it.y + level) for it in self._stones),
            waters=tuple(
                Water(it.left + left, it.right + left, it.level + level, it.thickness) for it in self._waters
            ),
            loops=tuple(LoopTrack(moved(it.points)) for it in self._loops),
            surfacings=tuple(
                it._replace(left=it.left + left, right=it.right + left) for it in self._surfacings
            ),
            moving_parts=tuple(it._replace(x=it.x + left, y=it.y + level) for it in self._moving_parts),
            pits=tuple(Pit(it.left + left, it.right + left, it.level + level) for it in self._pits),
            paces=tuple(
                it._replace(left=it.left + left, right=it.right + left) for it in sorted(self._paces)
            ),
            prizes=tuple(Prize(x + left, y + level, rich) for x, y, rich in prizes),
        )

    def _line(self) -> list[float]:
        """The floor, raised to each jump's arc and across pits and water."""
        line = self._floor.copy()

        def bridge(left: float, right: float, start: float, end: float) -> None:
            for step in range(max(round(left / FLOOR_STEP), 0), min(round(right / FLOOR_STEP), len(line))):
                line[step] = max(line[step], lerp(start, end, (step * FLOOR_STEP - left) / (right - left)))

        for pit in self._pits:
            bridge(pit.left, pit.right, self.floor(pit.left), self.floor(pit.right))
        for water in self._waters:
            bridge(water.left, water.right, water.level - 0.3, water.level - 0.3)
        for first, slope, speed in self._jumps:
            curvature = self.gravity * (1 + slope * slope) / (2 * speed * speed)
            for step in range(first + 1, len(line) - 1):
                run = (step - first) * FLOOR_STEP
                arc = self._floor[first] + run * (slope - curvature * run)
                if arc < line[step] - 0.1:
                    break
                line[step] = max(line[step], arc)
        return line

    def _hazard(self) -> tuple[float, float]:
        """The ends of all that is not plain, gentle floor."""
        places = [
            step * FLOOR_STEP
            for step in range(1, len(self._floor))
            if abs(self._floor[step] - self._floor[step - 1]) > _STEEPEST_PARKING * FLOOR_STEP
        ]
        spans: list[Slab | Water | Surfacing | Pit] = [
            *self._slabs,
            *self._waters,
            *self._surfacings,
            *self._pits,
        ]
        places += [x for span in spans for x in (span.left, span.right)]
        places += [stone.x for stone in self._stones]
        places += [x for loop in self._loops for x, _ in loop.points]
        places += [part.x + side * part.half_length for part in self._moving_parts for side in (-1, 1)]
        if not places:
            return self.x / 2, self.x / 2
        return min(places) - _PARKING_ROOM, max(places) + _PARKING_ROOM


def _spread(left: float, right: float, spacing: float) -> list[float]:
    """Places from one end to the other, evenly and about `spacing` apart."""
    if not 0 < right - left <= LONGEST_PIECE:
        raise ValueError(f"`right` must be past `left` and within the piece, not {right:g} and {left:g}")
    count = max(round((right - left) / spacing), 1)
    return [lerp(left, right, index / count) for index in range(count + 1)]


def _inside_of(loop: LoopTrack) -> list[tuple[float, float]]:
    """Places for coins round a loop. Each is lowered by the metre that coins float above their places."""
    places = []
    for (x, y), (next_x, next_y) in list(zip(loop.points, loop.points[1:], strict=False))[8:-7:5]:
        length = math.hypot(next_x - x, next_y - y)
        places.append((x - (next_y - y) / length, y + (next_x - x) / length - 1))
    return places
