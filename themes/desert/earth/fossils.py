"""Fossils and bones, each drawn around (0, 0)."""

from __future__ import annotations

import math
from itertools import pairwise
from random import Random

from scroller.art import Pen, curve


def ammonite(pen: Pen, rng: Random) -> None:
    for chamber in range(rng.randint(24, 30)):
        angle, radius = -chamber * 0.43, 0.36 * 0.93**chamber
        pen.ellipse(radius * math.cos(angle), radius * math.sin(angle), radius * 0.36, radius * 0.16, angle)


def fish(pen: Pen, rng: Random) -> None:
    spine = curve((0.4, 0), (0, rng.uniform(-0.12, 0.12)), (-0.55, 0), steps=8)
    pen.limb(spine, 0.04, 0.025)
    pen.blob([(0.4, 0.2), (0.4, -0.2), (0.66, -0.08), (0.55, 0), (0.74, 0.03)], 0.4)
    for side in (-1, 1):
        pen.blade(spine[-1], (-0.78, side * 0.19), 0.1)
        for rib, (x, y) in enumerate(spine[1:-1]):
            pen.blade((x, y), (x - 0.09, y + side * (0.26 - rib * 0.025)), 0.045, -side * 0.15)


def thighbone(pen: Pen, rng: Random) -> None:
    half = rng.uniform(0.28, 0.45)
    pen.limb([(-half, 0), (half, 0)], 0.09)
    for end in (-half, half):
        pen.circle(end, 0.06, 0.08)
        pen.circle(end, -0.06, 0.08)


def longhorn(pen: Pen, rng: Random) -> None:
    span = rng.uniform(0.5, 0.65)
    pen.blob([(-0.2, 0.2), (0.2, 0.2), (0.17, 0.04), (-0.17, 0.04)], 0.5)
    pen.rectangle(-0.05, -0.06, 0.1, 0.14)
    pen.blob([(-0.17, -0.04), (0.17, -0.04), (0.06, -0.38), (-0.06, -0.38)], 0.4)
    for side in (-1, 1):
        pen.limb([(side * 0.16, 0.08), (side * 0.14, -0.06)], 0.035)
        pen.blade((side * 0.12, 0.14), (side * span, 0.4), 0.1, -side * 0.22)


def giant_ammonite(pen: Pen, rng: Random) -> None:
    with pen.at(0, 0, rng.uniform(1.5, 2.1), rng.uniform(0, math.tau)):
        ammonite(pen, rng)


def sea_reptile(pen: Pen, rng: Random) -> None:
    spine = curve((-2.3, rng.uniform(-0.2, 0.3)), (-1.2, -0.3), (0, 0.8), (0.9, 0), (1.5, 0.25), steps=18)
    for step, (x, y) in enumerate(spine):
        size = 0.04 + 0.05 * math.sin(step / 7)
        pen.ellipse(x, y, size, size * 1.2)
        if 6 < step < 15:
            pen.blade((x, y - 0.1), (x - 0.15, y - 0.75 * math.sin((step - 5) * 0.28)), 0.09, 0.16)
    pen.blob([(1.6, 0.45), (2.0, 0.45), (2.5, 0.25), (1.62, 0.2)], 0.5)
    pen.blade((1.65, 0.14), (2.35, 0.02), 0.11)


def sauropod(pen: Pen, rng: Random) -> None:
    """A whole long-necked dinosaur, 9 m by 3."""
    tail, head = rng.uniform(-0.6, 0.9), rng.uniform(0.5, 1.1)
    spine = curve(
        (-4.4, tail),
        (-3, -1.2),
        (-1.2, 1.9),
        (1.6, 0.3),
        (2.6, -0.6),
        (2.5, head + 0.3),
        (3.6, head),
        steps=34,
    )
    for step, ((x, y), (next_x, next_y)) in enumerate(pairwise(spine)):
        size = 0.03 + 0.1 * math.sin(math.pi * step / 40)
        half, angle = math.hypot(next_x - x, next_y - y) * 0.43, math.atan2(next_y - y, next_x - x)
        pen.ellipse(x, y, half, size, angle)
        if 6 < step < 22:
            pen.blade((x, y), (x - size, y + size * 2.6), size)
        if 12 < step < 20:
            pen.blade((x, y - 0.15), (x - 0.12, y - 1.15 * math.sin((step - 10.5) * 0.28)), 0.11, -0.16)
    for step, kick in ((10, -0.5), (11, 0.25), (20, 0.1), (21, 0.6)):
        x, y = spine[step]
        knee, foot = (x + kick * 0.5 + 0.15, y - 0.85), (x + kick, y - 1.5)
        pen.limb([(x, y - 0.25), knee], 0.17, 0.11)
        pen.limb([(knee[0], knee[1] - 0.14), foot], 0.11, 0.07)
        pen.blade((foot[0] - 0.05, foot[1] - 0.09), (foot[0] + 0.3, foot[1] - 0.12), 0.1)
    with pen.at(3.6, head, angle=-0.25):
        pen.limb(curve((0, 0), (0.1, 0.4), (0.4, 0.2), (0.72, 0), steps=5), 0.1)
        pen.blob([(-0.05, 0.06), (0.35, 0.04), (0.38, 0.2), (0.8, 0), (0.7, -0.07), (0, -0.08)], 0.4)
        pen.blade((0.05, -0.13), (0.68, -0.25), 0.11)


def trilobite(pen: Pen, rng: Random) -> None:
    with pen.at(0, 0, rng.uniform(0.8, 1.1), rng.uniform(0, math.tau)):
        pen.blob([(0.3, -0.42), (0.62, -0.26), (0.7, 0), (0.62, 0.26), (0.3, 0.42), (0.36, 0)], 0.6)
        for segment in range(8):
            x, half = 0.25 - segment * 0.115, 0.38 - 0.0045 * segment**2
            pen.ellipse(x, 0, 0.045, half * 0.28)
            for side in (-1, 1):
                pen.blade((x, side * half * 0.36), (x - 0.14, side * half), 0.08, -side * 0.15)


def fern(pen: Pen, rng: Random) -> None:
    stem = curve((-1.2, -0.4), (0, rng.uniform(0.2, 0.7)), (1.25, 0), steps=13)
    pen.limb(stem[::2], 0.05, 0.02, rounded=False)
    for step, (x, y) in enumerate(stem[2:]):
        length = 0.5 * math.sin(0.9 + step * 0.18)
        for side in (-1, 1):
            pen.blade((x, y), (x + length * 0.55, y + side * length), 0.1, side * 0.12)


def shoal(pen: Pen, rng: Random) -> None:
    for x, y in ((-1.1, 0.3), (0.2, -0.35), (1.15, 0.35)):
        with pen.at(x, y, rng.uniform(0.7, 1), rng.uniform(-0.2, 0.2)):
            fish(pen, rng)
