"""Landmarks that people left in the desert."""

from __future__ import annotations

import math
from collections.abc import Iterable
from random import Random

from scroller.art import Pen, Point, curve, lerp
from scroller_themes.desert.landmarks.base import DesertLandmark
from scroller_themes.desert.landmarks.towers import EAST, Tower
from scroller_themes.desert.plants.trees_and_shrubs import Palm


def _rod(pen: Pen, width: float, *points: Point) -> None:
    pen.limb(points, width, rounded=False)


def _lattice(pen: Pen, x: float, height: float, foot: float, top: float, bays: int) -> None:
    """A cross-braced tower, whose legs are `foot` and `top` either side of `x`."""
    levels = [(lerp(foot, top, bay / bays), lerp(-0.2, height, bay / bays)) for bay in range(bays + 1)]
    for side in (-1, 1):
        _rod(pen, 0.08, (x + side * foot, -0.2), (x + side * top, height))
        _rod(pen, 0.035, *((x + side * (-1) ** bay * half, y) for bay, (half, y) in enumerate(levels)))
    for half, y in levels[1:]:
        _rod(pen, 0.05, (x - half, y), (x + half, y))


class WindPump(DesertLandmark):
    """A wind pump with its water tank and homestead."""

    _WINDOWS = (-4.75, -3.35)

    def __init__(self, rng: Random) -> None:
        self._hub = rng.uniform(4.4, 5)
        self._turn = rng.random()
        self._posts = [(3.6 + post * 0.6, rng.uniform(-0.07, 0.07)) for post in range(6)]

    def rock(self, pen: Pen) -> None:
        pen.rectangle(1.4, 1.2, 1.5, 1.25)
        pen.rectangle(-5.2, -0.3, 2.6, 1.5)
        pen.rectangle(-4.9, 1, 0.28, 1.15)

    def lit_rock(self, pen: Pen) -> None:
        pen.rectangle(2.4, 1.2, 0.5, 1.25)
        pen.rectangle(2.2, 1.2, 0.1, 1.25)

    def plaster(self, pen: Pen) -> None:
        pen.polygon([(-2.6, -0.1), (-1.5, -0.1), (-1.5, 1.15), (-2.05, 1.85), (-2.6, 1.15)])
        pen.polygon(
            [
                (0.9, self._hub + 0.08),
                (1.95, self._hub + 0.42),
                (1.75, self._hub),
                (1.95, self._hub - 0.42),
                (0.9, self._hub - 0.08),
            ]
        )

    def iron(self, pen: Pen) -> None:
        _lattice(pen, 0, self._hub - 0.2, 0.75, 0.08, 6)
        _lattice(pen, 2.15, 1.2, 0.75, 0.6, 2)
        _rod(pen, 0.06, (0, self._hub), (1.5, self._hub))
        pen.circle(0, self._hub, 0.14)
        for sail in range(16):
            with pen.at(0, self._hub, angle=(sail + self._turn) * math.tau / 16):
                pen.polygon([(0, 0), (0.45, 0), (1.15, 0), (1.12, 0.28), (0.45, 0.1), (0.42, 0.03)])
                _rod(pen, 0.03, (0.8, 0), (0.74, 0.31))
        pen.polygon([(1.28, 2.45), (3.02, 2.45), (2.15, 2.95)])
        for hoop in (1.45, 1.85, 2.2):
            pen.rectangle(1.4, hoop, 1.5, 0.035)
        pen.polygon(
            [(-5.45, 1.1), (-2.6, 1.1), (-2.05, 1.8), (-1.4, 1), (-1.35, 1.1), (-2.02, 1.95), (-4.8, 1.9)]
        )
        pen.rectangle(-2.25, -0.1, 0.4, 0.95)
        self.lamps(pen)
        for x, lean in self._posts:
            _rod(pen, 0.06, (x, -0.2), (x + lean, 0.55))
        for rail in (0.2, 0.42):
            _rod(pen, 0.035, *((x, rail + lean / 2) for x, lean in self._posts))

    def lamps(self, pen: Pen) -> None:
        for x in self._WINDOWS:
            for pane in range(4):
                pen.rectangle(x + pane % 2 * 0.24, 0.38 + pane // 2 * 0.26, 0.2, 0.22)


_LETTERS: tuple[tuple[tuple[Point, ...], ...], ...] = (
    (((0, 0), (0, 2), (1, 0.8), (2, 2), (2, 0)),),
    (((0.5, 0), (0, 0.5), (0, 1.5), (0.5, 2), (1.5, 2), (2, 1.5), (2, 0.5), (1.5, 0), (0.5, 0)),),
    (((0, 2), (2, 2)), ((1, 2), (1, 0))),
    (((1.8, 2), (0.2, 2), (0.2, 0), (1.8, 0)), ((0.2, 1), (1.4, 1))),
    (((0.3, 2), (0.3, 0), (1.8, 0)),),
)
"""M, O, T, E and L as strokes, two units square."""


class Motel(DesertLandmark):
    def __init__(self, rng: Random) -> None:
        self._rooms = [(-5.2 + room * 1.1, rng.random() < 0.75) for room in range(5)]
        self._palms = [(x, height, Palm(rng)) for x, height in ((-6.1, 3.8), (-6.8, 2.8), (6.3, 3))]

    def rock(self, pen: Pen) -> None:
        pen.rectangle(0.3, -0.3, 2.2, 2)
        pen.rectangle(-3.6, 1.3, 0.6, 0.45)
        pen.blob([(2.4, 3), (5.6, 3.05), (5.9, 4.1), (2.55, 3.95)], 0.2)

    def _sign(self, pen: Pen) -> None:
        for place, letter in enumerate(_LETTERS):
            with pen.at(2.78 + place * 0.56, 3.3, 0.2):
                for stroke in letter:
                    pen.limb(stroke, 0.4)
        for ray in range(8):
            angle = ray * math.tau / 8
            length = 0.3 if ray % 2 else 0.55
            pen.blade((5.1, 4.75), (5.1 + length * math.sin(angle), 4.75 + length * math.cos(angle)), 0.12)

    def plaster(self, pen: Pen) -> None:
        pen.rectangle(-5.4, -0.1, 5.7, 1.3)
        self._sign(pen)

    def iron(self, pen: Pen) -> None:
        pen.polygon([(-5.8, 1.12), (0.3, 1.12), (0.3, 1.45), (-5.4, 1.45)])
        pen.polygon([(0, 1.5), (3.1, 1.85), (3.3, 2.08), (0, 1.68)])
        for x, _ in self._rooms:
            pen.rectangle(x, -0.1, 0.32, 0.95)
            pen.rectangle(x + 0.44, 0.4, 0.46, 0.44)
        pen.rectangle(0.55, 0.3, 1.7, 0.95)
        _rod(pen, 0.1, (3.9, -0.2), (3.7, 3.03))
        _rod(pen, 0.1, (4.2, -0.2), (4.8, 3.04))
        _rod(pen, 0.05, (5.0, 4.05), (5.1, 4.3))
        for x, height, palm in self._palms:
            with pen.at(x, 0, height):
                palm.body(pen)

    def lamps(self, pen: Pen) -> None:
        self._sign(pen)
        for x, taken in self._rooms:
            if taken:
                pen.rectangle(x + 0.47, 0.43, 0.4, 0.38)
        for pane in range(3):
            pen.rectangle(0.6 + pane * 0.55, 0.35, 0.5, 0.85)
        for x, y in curve((3.2, 1.9), (4.6, 0.9), (6.3, 1.9), steps=10):
            pen.circle(x, y, 0.045)


class _AmongCliffs(DesertLandmark):
    def __init__(self, rng: Random, cliffs: Iterable[tuple[float, float, float]]) -> None:
        """Each cliff is its left, its right and its top."""
        self._cliffs = [Tower(rng, left, right, -0.3, top) for left, right, top in cliffs]

    def rock(self, pen: Pen) -> None:
        for cliff in self._cliffs:
            cliff.body(pen)

    def lit_rock(self, pen: Pen) -> None:
        for cliff in self._cliffs:
            cliff.face(pen, EAST)


class Pueblo(_AmongCliffs):
    """Adobe houses stacked under a cliff."""

    _CLIFFS = (
        (-6.2, -5, 1.7),
        (-5.5, -3.6, 3.6),
        (-4.1, -1.7, 5.4),
        (-2.2, 0.4, 5.1),
        (0, 1.7, 4.1),
        (1.8, 2.4, 3.7),
    )

    def __init__(self, rng: Random) -> None:
        super().__init__(rng, self._CLIFFS)
        self._houses = [
            (
                -3.6 + storey * 0.75 + house * 1.5 + rng.uniform(-0.1, 0.1),
                storey * 0.95 - 0.1,
                rng.uniform(0.8, 0.92),
                rng.random() < 0.75,
            )
            for storey, count in enumerate((6, 4, 2))
            for house in range(count)
        ]

    def rock(self, pen: Pen) -> None:
        super().rock(pen)
        for x, y, height, _ in self._houses:
            pen.rectangle(x - 0.4, y - 0.2, 1.5, height + 0.17)

    def plaster(self, pen: Pen) -> None:
        for x, y, height, _ in self._houses:
            pen.blob([(x, y), (x + 1.2, y), (x + 1.16, y + height), (x + 0.03, y + height)], 0.14)

    def iron(self, pen: Pen) -> None:
        for index, (x, y, height, _) in enumerate(self._houses):
            pen.rectangle(x + 0.2, y + 0.3, 0.22, 0.24)
            pen.rectangle(x + 0.7, y, 0.26, 0.52)
            for beam in range(5):
                pen.circle(x + 0.18 + beam * 0.21, y + height - 0.14, 0.03)
            if index % 3 == 1:
                with pen.at(x + 1.25, y, angle=0.16):
                    for rail in (0, 0.2):
                        _rod(pen, 0.035, (rail, 0), (rail, 1.35))
                    for rung in range(1, 7):
                        pen.rectangle(0, rung * 0.18, 0.2, 0.03)

    def lamps(self, pen: Pen) -> None:
        for index, (x, y, _, awake) in enumerate(self._houses):
            if awake:
                pen.rectangle(x + 0.2, y + 0.3, 0.22, 0.24)
            if index % 3 == 0:
                pen.rectangle(x + 0.7, y, 0.26, 0.52)


class RailwayTrestle(_AmongCliffs):
    """A steam train, halted on a timber bridge between two cliffs."""

    _DECK = 3.2
    _COACHES = (-4.7, -2.75, -0.8)

    def __init__(self, rng: Random) -> None:
        east = ((4.6, 7, self._DECK), (6.2, 8.4, 4.9), (8, 9.2, 2.2))
        super().__init__(rng, [*east, *((-right, -left, top) for left, right, top in east)])
        trail = curve((3.35, 1.05), (3.1, 2), (1.2, 1.9), (-1, 2.3), steps=15)
        self._steam = [
            (x, y + rng.uniform(-0.08, 0.08), 0.1 + 0.27 * math.sin(puff / 5) * rng.uniform(0.7, 1.1))
            for puff, (x, y) in enumerate(trail)
        ]

    def plaster(self, pen: Pen) -> None:
        with pen.at(0, self._DECK):
            for puff in self._steam:
                pen.circle(*puff)

    def iron(self, pen: Pen) -> None:
        for bent in range(-2, 3):
            _lattice(pen, bent * 1.85, self._DECK, 0.7, 0.42, 4)
        for beam in (0.5, 0.75):
            pen.rectangle(-4.7, self._DECK * beam - 0.1, 9.4, 0.05)
        with pen.at(0, self._DECK):
            pen.rectangle(-6.3, -0.12, 12.6, 0.14)
            _rod(pen, 0.06, (-4.7, 0.24), (3.5, 0.24))
            for x in self._COACHES:
                pen.rectangle(x, 0.18, 1.75, 0.28)
                pen.blob([(x - 0.06, 0.68), (x + 1.81, 0.68), (x + 1.6, 0.86), (x + 0.15, 0.86)], 0.3)
                for pillar in range(6):
                    pen.rectangle(x + pillar * 0.33, 0.4, 0.1, 0.3)
                for wheel in (0.2, 0.45, 1.3, 1.55):
                    pen.circle(x + wheel, 0.12, 0.1)
            self._locomotive(pen)

    @staticmethod
    def _locomotive(pen: Pen) -> None:
        pen.rectangle(1.1, 0.18, 0.7, 0.42)
        pen.rectangle(1.92, 0.2, 0.5, 0.68)
        pen.rectangle(1.82, 0.86, 0.7, 0.07)
        pen.limb([(2.4, 0.5), (3.45, 0.5)], 0.4)
        pen.circle(2.8, 0.73, 0.11)
        pen.polygon([(3.29, 0.6), (3.41, 0.6), (3.41, 0.82), (3.53, 1.05), (3.17, 1.05), (3.29, 0.82)])
        pen.polygon([(3.5, 0.04), (3.98, 0.04), (3.55, 0.38)])
        for x, radius in ((1.25, 0.1), (1.62, 0.1), (2.25, 0.2), (2.72, 0.2), (3.25, 0.11)):
            pen.circle(x, radius + 0.02, radius)

    def lamps(self, pen: Pen) -> None:
        with pen.at(0, self._DECK):
            for x in self._COACHES:
                for window in range(5):
                    pen.rectangle(x + 0.1 + window * 0.33, 0.46, 0.23, 0.22)
            pen.rectangle(2.05, 0.58, 0.25, 0.2)
            pen.circle(3.66, 0.66, 0.1)
