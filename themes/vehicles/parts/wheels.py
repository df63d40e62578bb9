"""Tyres and rims, with a radius of 1.

Flat out, a wheel turns some 50 degrees between frames at 60 Hz, and a pattern that repeats more than three
times would seem to run backwards. So the bold marks are few, and the tread is close to the tyre in tone.
"""

import math
from collections.abc import Iterator

from scroller.art import Brush, Point, curve
from scroller_themes.vehicles.parts.paints import CREAM, IRON, STEEL, YELLOW, Paint
from scroller_themes.vehicles.parts.shapes import dot, line, patch

RUBBER = Paint("#33323f", "#484857", "#6e6e81")
_TREAD = "#5b5b6c"


def around(brush: Brush, count: int) -> Iterator[int]:
    """Repeat the body of a loop at even turns about the hub."""
    for index in range(count):
        with brush.at(0, 0, angle=math.tau * index / count):
            yield index


def arc(radius: float, start: float, end: float) -> list[Point]:
    angles = (start + (end - start) * step / 12 for step in range(13))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def tyre(brush: Brush, lugs: int, depth: float, rim: float, lettering: str) -> None:
    """Tread blocks `depth` deep, a paler sidewall with one flash of lettering, and the well of the rim."""
    half, root = 2.1 / lugs, 1 - depth
    dot(brush, 0, 0, root, RUBBER.shade)
    for index in around(brush, lugs):
        foot = root - (0.13 if index % 2 else 0.07)
        patch(brush, [(foot, -half), (1, -half * 0.85), (1, half * 0.85), (foot, half)], _TREAD, 0.03)
    wall = root - 0.09
    dot(brush, 0, 0, wall, RUBBER.base)
    dot(brush, 0, 0, wall - 0.04, RUBBER.light)
    dot(brush, 0, 0, rim + 0.05, RUBBER.shade)
    line(brush, arc((wall + rim) / 2, 0.3, 1.25), 0.08, lettering)


def sand_wheel(brush: Brush, dish: Paint) -> None:
    """Paddle tread, and three swept spokes over a coloured dish."""
    tyre(brush, 14, 0.11, 0.52, CREAM.base)
    dot(brush, 0, 0, 0.53, CREAM.base)
    dot(brush, 0, 0, 0.44, dish.shade)
    dot(brush, 0, 0, 0.38, dish.base)
    for _ in around(brush, 3):
        brush.limb(curve((0, 0), (0.3, -0.08), (0.41, 0.2)), 0.24, 0.1)
        brush.fill(CREAM.base)
    dot(brush, 0, 0, 0.1, IRON.base)


def turbofan_wheel(brush: Brush, flash: Paint) -> None:
    """Gravel tread, and a white cooling disc with two flashes of colour."""
    tyre(brush, 22, 0.06, 0.6, YELLOW.base)
    dot(brush, 0, 0, 0.61, CREAM.light)
    dot(brush, 0, 0, 0.53, "#e6e2e0")
    for _ in around(brush, 12):
        line(brush, [(0.35, 0), (0.47, 0.06)], 0.055, STEEL.base)
    for _ in around(brush, 2):
        patch(brush, [*arc(0.54, 1.7, 2.7), *arc(0.28, 2.7, 1.7)], flash.base)
    dot(brush, 0, 0, 0.19, IRON.base)
    dot(brush, 0, 0, 0.09, STEEL.light)


def steel_wheel(brush: Brush, paint: Paint) -> None:
    """Mud tread, and a pressed rim with three pairs of holes."""
    tyre(brush, 16, 0.1, 0.5, CREAM.base)
    dot(brush, 0, 0, 0.51, paint.base)
    dot(brush, 0, 0, 0.44, paint.shade)
    dot(brush, 0, 0, 0.39, paint.base)
    for _ in around(brush, 3):
        for side in (-0.1, 0.1):
            dot(brush, 0.29, side, 0.078, IRON.base)
    dot(brush, 0, 0, 0.15, STEEL.shade)
    dot(brush, 0, 0, 0.08, STEEL.light)


def wire_wheel(brush: Brush, lugs: int, tread: float, drum: float, rim: Paint) -> None:
    """A narrow tyre on open spokes, with a brake drum, and one reflector to show it turning."""
    tyre(brush, lugs, tread, 0.64, CREAM.base)
    dot(brush, 0, 0, 0.66, rim.base)
    dot(brush, 0, 0, 0.59, rim.shade)
    brush.circle(0, 0, 0.55)
    brush.erase()
    dot(brush, 0, 0, drum, IRON.base)
    for _ in around(brush, 9):
        for side in (-0.13, 0.13):
            line(brush, [(0, side), (0.57, -side / 2)], 0.028, STEEL.light)
    line(brush, arc(0.42, 3.3, 3.9), 0.11, rim.base)
    dot(brush, 0, 0, 0.16, STEEL.light)
    dot(brush, 0, 0, 0.08, IRON.base)


def monster_wheel(brush: Brush, ring: Paint) -> None:
    """A tractor's tyre, bolted to a small deep rim."""
    tyre(brush, 16, 0.1, 0.42, CREAM.base)
    for _ in around(brush, 16):
        line(brush, [(0.7, 0.06), (0.82, 0)], 0.07, _TREAD)
    dot(brush, 0, 0, 0.44, ring.base)
    dot(brush, 0, 0, 0.35, ring.shade)
    dot(brush, 0, 0, 0.31, IRON.shade)
    for _ in around(brush, 12):
        dot(brush, 0.395, 0, 0.018, ring.shade)
    for _ in around(brush, 3):
        patch(brush, [(0, -0.07), (0.33, -0.11), (0.33, 0.11), (0, 0.07)], ring.base)
    dot(brush, 0, 0, 0.14, STEEL.base)
    dot(brush, 0, 0, 0.08, STEEL.light)
