"""Small shapes and things that every landscape uses."""

import math
from random import Random

from scroller.art import Outline, Pen, Point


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
        angle, reach = turn + (side + rng.uniform(-0.3, 0.3)) * math.tau / sides, rng.uniform(0.8, 1.1)
        corners.append((x + half_width * reach * math.cos(angle), y + half_height * reach * math.sin(angle)))
    return corners


def tuft(pen: Pen, rng: Random, x: float, y: float, height: float, blades: int = 7, lean: float = 0) -> None:
    """A fan of grass rooted at (x, y), no wider to either side than it is high. `lean` is in radians."""
    for blade in range(blades):
        side = (blade + rng.random()) / blades * 2 - 1
        angle, length = side * 0.8 + lean, height * rng.uniform(0.6, 1) * (1 - 0.3 * abs(side))
        root = x + side * height * 0.12, y - height * 0.12
        tip = root[0] + length * math.sin(angle), y + length * math.cos(angle)
        pen.blade(root, tip, height * 0.07, bend=angle * 0.2)


def stone(pen: Pen, rng: Random, x: float, y: float, radius: float, roundness: float = 0.5) -> None:
    """A lopsided stone centred on (x, y), wider than it is high. Centre it on the ground to half bury it."""
    pen.blob(lump(rng, x, y, radius * 0.95, radius * rng.uniform(0.52, 0.76), rng.randint(6, 8)), roundness)
