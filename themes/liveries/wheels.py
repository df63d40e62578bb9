"""Tyres and rims, with a radius of 1.

Flat out, a wheel turns some 50 degrees between frames at 60 Hz, and a pattern that repeats more than three
times would seem to run backwards. So the bold marks are few, and the tread is close to the tyre in tone.
"""

import math
from collections.abc import Iterator

from scroller.art import Brush, Point
from scroller_themes.liveries.parts import CREAM, DARK, IRON, STEEL, Paint, dot, line, patch

RUBBER = Paint("#33323f", "#484857", "#6b6b7d")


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
        patch(brush, [(foot, -half), (1, -half * 0.85), (1, half * 0.85), (foot, half)], "#555565", 0.03)
    wall = root - 0.09
    dot(brush, 0, 0, wall, RUBBER.base)
    dot(brush, 0, 0, wall - 0.04, RUBBER.light)
    dot(brush, 0, 0, rim + 0.05, RUBBER.shade)
    line(brush, arc((wall + rim) / 2, 0.3, 1.25), 0.08, lettering)


def sand_wheel(brush: Brush, ring: Paint) -> None:
    """Paddle tread, and three split spokes inside a coloured beadlock."""
    tyre(brush, 14, 0.11, 0.52, CREAM.base)
    dot(brush, 0, 0, 0.53, ring.base)
    dot(brush, 0, 0, 0.42, DARK)
    for _ in around(brush, 3):
        patch(brush, [(0, -0.11), (0.39, -0.2), (0.44, 0), (0.39, 0.2), (0, 0.11)], CREAM.base)
        patch(brush, [(0.2, 0), (0.38, -0.06), (0.38, 0.06)], CREAM.shade, 0.03)
    dot(brush, 0, 0, 0.16, ring.shade)
    dot(brush, 0, 0, 0.08, CREAM.light)


def turbofan_wheel(brush: Brush, flash: Paint) -> None:
    """Gravel tread, and a white cooling disc with two flashes of colour."""
    tyre(brush, 22, 0.06, 0.6, "#ffd257")
    dot(brush, 0, 0, 0.61, CREAM.light)
    dot(brush, 0, 0, 0.53, "#e6e2e0")
    for _ in around(brush, 12):
        line(brush, [(0.35, 0), (0.47, 0.06)], 0.055, STEEL.base)
    for _ in around(brush, 2):
        patch(brush, [*arc(0.54, 1.7, 2.7), *arc(0.28, 2.7, 1.7)], flash.base)
    dot(brush, 0, 0, 0.19, IRON.base)
    dot(brush, 0, 0, 0.09, STEEL.light)


def steel_wheel(brush: Brush, paint: Paint) -> None:
    """Mud tread, and a pressed rim with three slots."""
    tyre(brush, 16, 0.1, 0.5, CREAM.base)
    dot(brush, 0, 0, 0.51, paint.base)
    dot(brush, 0, 0, 0.44, paint.shade)
    dot(brush, 0, 0, 0.39, paint.base)
    for _ in around(brush, 3):
        line(brush, arc(0.31, -0.4, 0.4), 0.12, IRON.shade)
    dot(brush, 0, 0, 0.17, IRON.base)
    dot(brush, 0, 0, 0.09, "#e2543a")
