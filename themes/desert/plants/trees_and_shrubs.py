"""Trees and shrubs of dry country, drawn as the cacti are: about one unit high from (0, 0)."""

from __future__ import annotations

import math
from itertools import pairwise
from random import Random

from scroller.art import Pen, Point, curve, lerp
from scroller_themes.library.outlines import shifted, toward


def _toward(start: Point, angle: float, length: float) -> Point:
    """The point at some distance from another. `angle` is clockwise from straight up."""
    return toward(start, math.pi / 2 - angle, length)


def _fan(rng: Random, count: int, spread: float) -> list[float]:
    return [((index + rng.uniform(0.2, 0.8)) / count * 2 - 1) * spread for index in range(count)]


class Agave:
    def __init__(self, rng: Random, flowering: float = 0.25) -> None:
        self._leaves = [(angle, rng.uniform(0.75, 1) - abs(angle) * 0.12) for angle in _fan(rng, 11, 1.4)]
        self._stalk = rng.uniform(2.2, 3) if rng.random() < flowering else 0.0

    def body(self, pen: Pen) -> None:
        for angle, length in self._leaves:
            pen.blade((0, -0.08), _toward((0, 0), angle, length), 0.17, -angle * 0.08)
        if self._stalk:
            pen.limb([(0, 0), (0.06, self._stalk)], 0.07, 0.03)
            for tier in range(6):
                y = self._stalk * (1 - tier * 0.07)
                out = (-1) ** tier * (0.03 + tier * 0.05)
                pen.limb([(0.05, y - 0.12), (0.05 + out, y)], 0.025, rounded=False)
                pen.ellipse(0.05 + out, y + 0.02, 0.11, 0.055)

    def sunny_side(self, pen: Pen) -> None:
        for angle, length in self._leaves[3:]:
            pen.blade(_toward((0.02, 0), angle, 0.15), _toward((0, 0), angle, length), 0.055, -angle * 0.07)


class Ocotillo:
    def __init__(self, rng: Random) -> None:
        self._canes = []
        for angle in _fan(rng, rng.randint(8, 11), 0.5):
            length = rng.uniform(0.65, 1)
            bends = (
                _toward((0, 0), angle * 1.3, length * 0.3),
                _toward((0, 0), angle * 0.5 + rng.uniform(-0.1, 0.1), length * 0.7),
            )
            self._canes.append(curve((0, -0.05), *bends, _toward((0, 0), angle, length), steps=5))

    def body(self, pen: Pen) -> None:
        for cane in self._canes:
            pen.limb(cane, 0.024, 0.011, rounded=False)
        self.sunny_side(pen)

    def sunny_side(self, pen: Pen) -> None:
        for cane in self._canes:
            pen.ellipse(*cane[-1], 0.014, 0.04, -cane[-1][0] * 1.5)


class JoshuaTree:
    def __init__(self, rng: Random) -> None:
        self._boughs: list[tuple[list[Point], float]] = []
        self._spikes: list[tuple[Point, Point]] = []
        self._branch(rng, (0, -0.06), rng.uniform(-0.12, 0.12), 0.42, 0.08, 2)

    def _branch(
        self, rng: Random, root: Point, angle: float, length: float, girth: float, forks: int
    ) -> None:
        elbow = _toward(root, angle, length * 0.6)
        end = _toward(elbow, angle * 0.3, length * 0.5)
        self._boughs.append((curve(root, elbow, end, steps=3), girth))
        if forks == 2 or (forks and rng.random() < 0.8):
            for side in (-1, 1):
                turn = angle * 0.35 + side * rng.uniform(0.6, 1.2)
                self._branch(rng, end, turn, length * rng.uniform(0.5, 0.85), girth * 0.76, forks - 1)
        else:
            self._spikes += [(end, _toward(end, angle * 0.3 + turn, 0.125)) for turn in _fan(rng, 13, 2.3)]

    def body(self, pen: Pen) -> None:
        for bough, girth in self._boughs:
            pen.limb(bough, girth, girth * 0.8)
        for root, tip in self._spikes:
            pen.blade(root, tip, 0.03)

    def sunny_side(self, pen: Pen) -> None:
        for bough, girth in self._boughs:
            pen.limb(shifted(bough, girth * 0.34), girth * 0.26, rounded=False)
        for root, tip in self._spikes:
            if tip[0] > root[0]:
                pen.blade(root, tip, 0.016)


class Palm:
    def __init__(self, rng: Random) -> None:
        lean = rng.uniform(-0.2, 0.2)
        crown = lean, 0.8
        self._trunk = curve((0, -0.05), (lean * 0.9, 0.3), crown, steps=6)
        self._fronds = []
        for angle in _fan(rng, rng.randint(12, 14), 2.1):
            length = rng.uniform(0.27, 0.35) - abs(angle) * 0.015
            x, y = _toward(crown, angle, length)
            droop = 0.1 * abs(math.sin(angle))
            self._fronds.append(
                curve(crown, _toward(crown, angle * 0.72, length * 0.7), (x, y - droop), steps=12)
            )

    def body(self, pen: Pen) -> None:
        pen.limb(self._trunk, 0.052, 0.03)
        for frond in self._fronds:
            pen.polygon(frond + self._leaflets(frond)[::-1])

    @staticmethod
    def _leaflets(frond: list[Point]) -> list[Point]:
        """A saw-toothed lower edge, which costs far less than a shape for each leaflet."""
        teeth = []
        side = math.copysign(1, frond[-1][0] - frond[0][0])
        for step, ((x, y), (x2, y2)) in enumerate(pairwise(frond[1:])):
            width = side * 2.3 * math.sin(lerp(0.5, 3, step / 11))
            across, down = (y2 - y) * width, (x - x2) * width
            teeth += [(x + across * 0.55, y + down * 0.55), (x2 + across, y2 + down)]
        return teeth

    def sunny_side(self, pen: Pen) -> None:
        pen.limb(shifted(self._trunk[:-1], 0.014), 0.018, 0.008, rounded=False)
        for frond in self._fronds[3:]:
            pen.limb(frond[3::3], 0.03, 0.008, rounded=False)
