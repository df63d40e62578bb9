"""Hoodoos: stacks of soft rock, each worn to a neck under a hard cap."""

from __future__ import annotations

from itertools import pairwise
from random import Random
from typing import NamedTuple

from scroller.art import Figure, Pen, lerp
from scroller_themes.desert.materials import DesertMaterial


class RockBed(NamedTuple):
    """Where two layers of rock meet."""

    x: float
    y: float
    radius: float


class Hoodoo:
    """A stack of soft rock at (0, 0), on a foot that spreads under the sand."""

    def __init__(self, rng: Random, height: float, stoutness: float = 1) -> None:
        girth = stoutness * height**0.7 * rng.uniform(0.22, 0.32)
        lean = rng.uniform(-0.04, 0.04)
        count = 4 + int(height * 1.3)
        self._beds = [RockBed(0, -0.6, girth * 2.6)]
        for bed in range(1, count + 1):
            share = (bed + rng.uniform(-0.3, 0.3) * (bed < count)) / count
            radius = girth * (0.32 + 1.25 * (1 - share) ** 1.3) * (rng.uniform(0.72, 0.9) if bed % 2 else 1.1)
            self._beds.append(
                RockBed(lean * share * height + rng.uniform(-0.1, 0.1) * girth, share * height, radius)
            )
        neck = self._beds[-1] = self._beds[-1]._replace(radius=girth * 0.26)
        # Half have lost their cap, and taper to a point.
        wide, high = (rng.uniform(0.7, 1.05), rng.uniform(0.25, 0.4)) if rng.random() < 0.5 else (0.24, 0.5)
        self._cap = neck._replace(radius=girth * wide)
        self._cap_height = girth * high / stoutness
        self._tilt = rng.uniform(-0.22, 0.22)
        self._turns = [rng.uniform(0, 0.35) for _ in self._beds]

    def _slab(self, pen: Pen, low: RockBed, high: RockBed, start: float, end: float, gap: float) -> None:
        """The part of one layer between two places across it, from -1 to 1."""
        belly = RockBed(
            lerp(low.x, high.x, 0.5), lerp(low.y, high.y, 0.55), lerp(low.radius, high.radius, 0.5) * 1.1
        )
        gap = min(gap, (high.y - low.y) * 0.35)
        levels = (low._replace(y=low.y - 0.04), belly, high._replace(y=high.y - gap))
        west = [(bed.x + bed.radius * start, bed.y) for bed in levels]
        east = [(bed.x + bed.radius * end, bed.y) for bed in reversed(levels)]
        pen.blob(west + east, 0.35 if gap > 0 else 0.15)

    def _cap_part(self, pen: Pen, start: float, end: float) -> None:
        (x, y, radius), rise = self._cap, self._cap_height
        corners = (
            (start * 0.7, 0),
            (start, 0.5),
            (start * 0.8, 1),
            (end * 0.6, 1),
            (end, 0.7),
            (end * 0.85, 0),
        )
        with pen.at(x, y - 0.05, angle=self._tilt):
            pen.polygon([(radius * across, rise * up) for across, up in corners])

    def figure(self) -> Figure:
        return Figure({DesertMaterial.ROCK: self.body, DesertMaterial.EAST_FACE: self.east_face})

    def body(self, pen: Pen) -> None:
        for low, high in pairwise(self._beds):
            self._slab(pen, low, high, -1, 1, -0.04)
        self._cap_part(pen, -1, 1)

    def east_face(self, pen: Pen) -> None:
        for (low, high), turn in zip(pairwise(self._beds), self._turns, strict=False):
            self._slab(pen, low, high, turn, 1, 0.07)
        self._cap_part(pen, -0.1, 1)
