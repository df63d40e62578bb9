"""Landmarks that nobody built."""

from __future__ import annotations

import math
from itertools import pairwise
from random import Random

from scroller.art import Pen, Point, curve, lerp
from scroller_themes.desert.landmarks.base import DesertLandmark
from scroller_themes.desert.landmarks.hoodoos import Hoodoo
from scroller_themes.library.ground_cover import stone


class Arch(DesertLandmark):
    def __init__(self, rng: Random) -> None:
        span = rng.uniform(2.9, 3.3)
        rise = rng.uniform(4.3, 4.8)
        # Each pair is a place on the opening, and the place on the outside that is across from it.
        sections = (
            ((-1.0, -0.15), (-2.3, -0.15)),
            ((-0.95, 0.12), (-2.0, 0.14)),
            ((-1.02, 0.24), (-1.86, 0.2)),
            ((-0.98, 0.42), (-1.8, 0.52)),
            ((-0.92, 0.56), (-1.66, 0.58)),
            ((-0.8, 0.74), (-1.62, 1.02)),
            ((-0.62, 0.88), (-1.4, 1.24)),
            ((-0.35, 0.98), (-0.75, 1.3)),
            ((-0.1, 1.02), (-0.5, 1.22)),
            ((0.25, 1.0), (0.3, 1.2)),
            ((0.55, 0.9), (0.85, 1.12)),
            ((0.78, 0.72), (1.16, 0.9)),
            ((0.92, 0.5), (1.24, 0.56)),
            ((1.0, 0.36), (1.22, 0.38)),
            ((0.9, 0.26), (1.4, 0.28)),
            ((0.84, 0.08), (1.5, 0.1)),
            ((0.66, -0.15), (1.85, -0.15)),
        )
        self._inner, self._outer = (
            self._weathered(rng, [(x * span, y * rise) for x, y in edge])
            for edge in zip(*sections, strict=True)
        )
        self._turns = [rng.uniform(0.34, 0.46) for _ in self._inner]
        self._sentinels = [(x, Hoodoo(rng, height)) for x, height in ((-span * 2.45, 2.6), (span * 2, 1.9))]

    @staticmethod
    def _weathered(rng: Random, corners: list[Point]) -> list[Point]:
        rough = [corners[0]]
        for (x, y), (x2, y2) in pairwise(corners):
            rough += [
                ((x + x2) / 2 + rng.uniform(-0.07, 0.07), (y + y2) / 2 + rng.uniform(-0.06, 0.06)),
                (x2, y2),
            ]
        return rough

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
        west = [self._across(step, self._turns[step] * min(1, (17 - step) / 9)) for step in range(17)]
        east = [
            self._across(step, 1 - self._turns[step] * min(1.5, (step - 10) / 7)) for step in range(11, 33)
        ]
        pen.polygon(self._inner[:17] + west[::-1])
        pen.polygon(self._outer[11:] + east[::-1])
        for step in (2, 3, 5, 6, 8, 9, 11):
            x, y = self._across(step, 0.2)
            pen.blade((x, y), (x - self._turns[step] * 5, y + 0.03), 0.13)
        for x, hoodoo in self._sentinels:
            with pen.at(x, 0):
                hoodoo.east_face(pen)


class Skeleton(DesertLandmark):
    """The bones of a huge animal, half buried in the sand."""

    def __init__(self, rng: Random) -> None:
        self._spine = curve(
            (-7.5, -0.1), (-4, -0.2), (-2.2, rng.uniform(6.4, 7.2)), (2.2, 3.6), (3.6, 1.5), steps=30
        )
        self._rib_lengths = [rng.choice((1, 1, 1, 0.62)) for _ in self._spine]
        self._stone_seed = rng.random()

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
        # The bones' shaded side, without which they are lost against a pale sky.
        with pen.at(-0.09, -0.05):
            self.plaster(pen)
        pen.ellipse(4.6, 1.35, 1, 0.5, -0.4)
        stone(pen, Random(self._stone_seed), 4.6, 0, 1.2)

    def plaster(self, pen: Pen) -> None:
        self._ribs(pen, 0)
        for step, ((x, y), (x2, y2)) in enumerate(pairwise(self._spine)):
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
