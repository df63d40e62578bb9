"""Points and corners, for a pen or a figure to draw."""

import math
from random import Random

from scroller.art import Outline, Point


def toward(start: Point, angle: float, length: float) -> Point:
    return start[0] + length * math.cos(angle), start[1] + length * math.sin(angle)


def oval(x: float, y: float, wide: float, high: float, turn: float = math.tau, steps: int = 12) -> Outline:
    """An ellipse, or with a `turn` of pi a dome."""
    angles = (turn * step / steps for step in range(steps + 1))
    return [(x + wide * math.cos(angle), y + high * math.sin(angle)) for angle in angles]


def lump(
    rng: Random, x: float, y: float, half_width: float, half_height: float, sides: int = 7
) -> list[Point]:
    """The corners of an uneven oval, for `polygon` or `blob`."""
    turn, corners = rng.uniform(0, math.tau), []
    for side in range(sides):
        angle = turn + (side + rng.uniform(-0.3, 0.3)) * math.tau / sides
        reach = rng.uniform(0.8, 1.1)
        corners.append((x + half_width * reach * math.cos(angle), y + half_height * reach * math.sin(angle)))
    return corners


def oblong(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def shifted(points: Outline, across: float) -> list[Point]:
    return [(x + across, y) for x, y in points]


def shard(rng: Random, start: Point, drop: float, slant: float, width: float) -> list[Point]:
    """A jagged sliver that falls from a point, `slant` metres sideways for each metre down."""
    (x, y), steps = start, 5
    left, right = [], []
    for step in range(1, steps):
        share = (step + rng.uniform(-0.3, 0.3)) / steps
        spine = x + drop * (slant * share + (-1) ** step * rng.uniform(0.01, 0.05))
        half = width * min(share * 2.4, (1 - share) * 1.5) * rng.uniform(0.35, 0.65)
        left.append((spine - half, y - drop * share))
        right.append((spine + half, y - drop * share))
    return [start, *left, (x + drop * slant, y - drop), *reversed(right)]
