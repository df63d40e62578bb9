"""Grass and stones, for any landscape."""

import math
from random import Random

from scroller.art import Pen
from scroller_themes.library.outlines import lump


def tuft(pen: Pen, rng: Random, x: float, y: float, height: float, blades: int = 7, lean: float = 0) -> None:
    """A fan of grass rooted at (x, y), no wider to either side than it is high. `lean` is in radians."""
    for blade in range(blades):
        side = (blade + rng.random()) / blades * 2 - 1
        angle = side * 0.8 + lean
        length = height * rng.uniform(0.6, 1) * (1 - 0.3 * abs(side))
        root = x + side * height * 0.12, y - height * 0.12
        tip = root[0] + length * math.sin(angle), y + length * math.cos(angle)
        pen.blade(root, tip, height * 0.07, bend=angle * 0.2)


def stone(pen: Pen, rng: Random, x: float, y: float, radius: float, roundness: float = 0.5) -> None:
    """A lopsided stone centred on (x, y), wider than it is high. Centre it on the ground to half bury it."""
    pen.blob(lump(rng, x, y, radius * 0.95, radius * rng.uniform(0.52, 0.76), rng.randint(6, 8)), roundness)
