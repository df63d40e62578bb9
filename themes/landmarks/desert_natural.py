"""Landmarks that nobody built."""

from __future__ import annotations

import math
from random import Random

from scroller.art import Pen, Point, curve, lerp
from scroller_themes.flora.common import stone
from scroller_themes.land.desert_hoodoos import Hoodoo
from scroller_themes.landmarks.desert_landmark import Landmark


class Arch(Landmark):
    _STEPS = 34

    def __init__(self, rng: Random) -> None:
        span, rise = rng.uniform(2.7, 3.2), rng.uniform(6.2, 6.9)
        self._inner = self._weathered(
            rng, (-span, -0.6), (-span, rise), (span * 1.25, rise * 1.1), (span, -0.6)
        )
        self._outer = self._weathered(
            rng,
            (-span - 3, -0.6),
            (-span - 0.9, 1),
            (-span - 2.6, rise * 1.62),
            (span + 3.4, rise * 1.42),
            (span + 0.2, 0.8),
            (span + 2.2, -0.6),
        )
        self._turns = [rng.uniform(0.3, 0.5) for _ in self._inner]
        self._sentinels = [(x, Hoodoo(rng, height)) for x, height in ((-span - 3, 2.4), (span + 2.9, 1.6))]

    def _weathered(self, rng: Random, *controls: Point) -> list[Point]:
        return [
            (x + rng.uniform(-0.08, 0.08), y + rng.uniform(-0.05, 0.05))
            for x, y in curve(*controls, steps=self._STEPS)
        ]

    def _across(self, step: int, share: float) -> Point:
        (x, y), (x2, y2) = self._inner[step], self._outer[step]
        return lerp(x, x2, share), lerp(y, y2, share)

    def rock(self, pen: Pen) -> None:
        pen.polygon(self._outer + self._inner[::-1])
        for x, hoodoo in self._sentinels:
            with pen.at(x, 0):
                hoodoo.body(pen)

    def lit_rock(self, pen: Pen) -> None:
        # The light falls on the inside of the west leg and the outside of the east one.
        west, east = range(18), range(10, self._STEPS + 1)
        pen.polygon(
            self._inner[:18]
            + [self._across(step, self._turns[step] * min(1, (18 - step) / 7)) for step in reversed(west)]
        )
        pen.polygon(
            self._outer[10:]
            + [
                self._across(step, 1 - self._turns[step] * min(1.4, (step - 9) / 6))
                for step in reversed(east)
            ]
        )
        for step in (2, 3, 5, 6, 8, 27, 29, 30, 32):
            (x, y), side = self._across(step, 0.3 if step < 18 else 0.6), -1
            pen.blade((x, y), (x + side * self._turns[step] * 2, y - 0.03), 0.11)
        for x, hoodoo in self._sentinels:
            with pen.at(x, 0):
                hoodoo.east_face(pen)


class Skeleton(Landmark):
    """Some vast beast, asleep in the sand."""

    def __init__(self, rng: Random) -> None:
        self._spine = curve(
            (-7.5, -0.1), (-4, -0.2), (-2.2, rng.uniform(6.4, 7.2)), (2.2, 3.6), (3.6, 1.5), steps=30
        )
        self._rib_lengths = [rng.choice((1, 1, 1, 0.62)) for _ in self._spine]
        self._rubble = rng.random()

    def _ribs(self, pen: Pen, offset: float) -> None:
        for step in range(10, 25, 2):
            x, y = self._spine[step]
            rib = curve(
                (x, y),
                (x - 1.1 + offset * 4, y * 0.7),
                (x - 0.9 + offset * 4, y * 0.25),
                (x + offset, -0.15),
                steps=10,
            )
            pen.limb(rib[: round(11 * self._rib_lengths[step - (offset > 0)])], 0.24, 0.08)

    def rock(self, pen: Pen) -> None:
        self._ribs(pen, 0.42)
        pen.ellipse(4.6, 1.35, 1, 0.5, -0.4)
        stone(pen, Random(self._rubble), 4.6, 0, 1.2)

    def plaster(self, pen: Pen) -> None:
        self._ribs(pen, 0)
        for step, ((x, y), (x2, y2)) in enumerate(zip(self._spine, self._spine[1:], strict=False)):
            size = 0.1 + 0.13 * math.sin(math.pi * step / 38)
            with pen.at(x, y, angle=math.atan2(y2 - y, x2 - x)):
                half = math.hypot(x2 - x, y2 - y) * 0.45
                pen.blob([(-half, -size), (half, -size), (half, size), (-half, size)], 0.6)
                pen.blade((0, 0), (-size, size * 3.2), size * 1.1)
        with pen.at(3.5, 1.5, angle=-0.33):
            # Brow, struts and jaw leave the eye and nostril open between them.
            pen.limb(curve((0, 0), (0, 1.1), (1.6, 0.8), (3.2, 0.45), (3.1, -0.1), steps=10), 0.34, 0.26)
            pen.blob([(-0.2, 0.2), (3.2, 0.12), (3.2, -0.22), (1, -0.3), (-0.1, -0.5)], 0.4)
            for x, width in ((0.3, 0.45), (1.3, 0.3), (2.25, 0.55)):
                pen.limb([(x, 0), (x + 0.05, 0.5)], width)
            pen.limb([(0.1, -0.35), (0.7, -0.9), (2.8, -0.85)], 0.42, 0.2)
            for tooth in range(7):
                pen.blade((1.2 + tooth * 0.29, -0.15), (1.15 + tooth * 0.29, -0.62), 0.17)
