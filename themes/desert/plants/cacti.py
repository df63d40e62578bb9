"""Cacti. Each grows about one unit high from (0, 0), and draws its body and its sunny side apart."""

from __future__ import annotations

import math
from random import Random

from scroller.art import Pen, Point, curve
from scroller_themes.library.outlines import shifted


class Saguaro:
    def __init__(self, rng: Random) -> None:
        girth = rng.uniform(0.095, 0.12)
        lean = rng.uniform(-0.03, 0.03)
        self._stems = [(curve((0, -0.1), (0, 0.5), (lean, 0.95), steps=3), girth)]
        side = rng.choice((-1, 1))
        fork = rng.uniform(0.26, 0.38)
        for arm in range(rng.choice((1, 2, 2, 2, 3, 3, 4))):
            # Higher arms keep closer to the trunk, inside the ones below.
            inner = arm > 1
            out = side * (rng.uniform(0.125, 0.14) if inner else rng.uniform(0.19, 0.25))
            top = min(fork + rng.uniform(0.2, 0.38), 0.88)
            elbow = curve((0, fork), (out * 0.7, fork - 0.02), (out, fork), (out, fork + 0.13), steps=6)
            self._stems.append(([*elbow, (out + lean / 2, top)], girth * (0.6 if inner else 0.74)))
            side, fork = -side, fork + rng.uniform(0.07, 0.13)

    def body(self, pen: Pen) -> None:
        for spine, girth in self._stems:
            pen.limb(spine, girth * 0.92, girth)

    def sunny_side(self, pen: Pen) -> None:
        for index, (spine, girth) in enumerate(self._stems):
            upright = spine[3:] if index else spine
            pen.limb(shifted(upright, girth * 0.32), girth * (0.06 if index else 0.26), girth * 0.3)
            pen.limb(upright, girth * 0.04, girth * 0.12, rounded=False)
        trunk, girth = self._stems[0]
        pen.limb(shifted(trunk, -girth * 0.26), girth * 0.02, girth * 0.06, rounded=False)


class OrganPipe:
    def __init__(self, rng: Random) -> None:
        count = rng.randint(5, 8)
        self._stems = []
        for stem in range(count):
            out = (stem / (count - 1) - 0.5) * count * 0.115
            top = rng.uniform(0.65, 1) - abs(out) * 0.7
            self._stems.append(curve((out * 0.15, -0.08), (out, 0.05), (out * 1.05, top), steps=5))

    def body(self, pen: Pen) -> None:
        for spine in self._stems:
            pen.limb(spine, 0.07, 0.08)

    def sunny_side(self, pen: Pen) -> None:
        for spine in self._stems:
            pen.limb(shifted(spine[2:], 0.022), 0.004, 0.03)


class PricklyPear:
    def __init__(self, rng: Random) -> None:
        self._pads: list[tuple[float, float, float, float]] = []
        self._fruit: list[Point] = []
        for angle in (-0.75, 0.05, 0.8):
            self._sprout(rng, (angle * 0.1, -0.06), angle + rng.uniform(-0.2, 0.2), 0.21, rng.randint(1, 2))

    def _sprout(self, rng: Random, root: Point, angle: float, size: float, generations: int) -> None:
        x = root[0] + size * math.sin(angle)
        y = root[1] + size * math.cos(angle)
        self._pads.append((x, y, size, angle))
        for turn in rng.sample((-0.65, 0.6), rng.randint(1, 2)):
            bud = x + size * 0.8 * math.sin(angle + turn * 0.7), y + size * 0.8 * math.cos(angle + turn * 0.7)
            if generations:
                self._sprout(rng, bud, angle * 0.6 + turn, size * rng.uniform(0.7, 0.88), generations - 1)
            else:
                self._fruit.append((x + (bud[0] - x) * 1.3, y + (bud[1] - y) * 1.3))

    def body(self, pen: Pen) -> None:
        for x, y, size, angle in self._pads:
            pen.ellipse(x, y, size * 0.66, size, -angle)
        for x, y in self._fruit:
            pen.circle(x, y, 0.032)

    def sunny_side(self, pen: Pen) -> None:
        for x, y, size, angle in self._pads:
            pen.ellipse(x + size * 0.24, y + size * 0.12, size * 0.36, size * 0.74, -angle)


class BarrelCactus:
    def __init__(self, rng: Random) -> None:
        self._barrels = [(0.0, rng.uniform(0.36, 0.46), 0.5)]
        for side in rng.sample((-1, 1), rng.randint(0, 2)):
            size = rng.uniform(0.22, 0.32)
            self._barrels.append((side * (0.4 + size * 0.7), size * 0.95, size))

    def body(self, pen: Pen) -> None:
        for x, wide, high in self._barrels:
            pen.ellipse(x, high * 0.6, wide, high)
            for petal in (-0.3, 0, 0.3):
                pen.circle(x + petal * wide, high * (1.66 - abs(petal) * 0.2), wide * 0.17)

    def sunny_side(self, pen: Pen) -> None:
        for x, wide, high in self._barrels:
            for rib, width in ((-0.45, 0.06), (0.05, 0.13), (0.55, 0.2), (1, 0.24)):
                pen.blade((x + rib * wide * 0.5, -high * 0.2), (x, high * 1.55), wide * width, -rib * 0.36)
