"""What any road is made of: bands of soil, and the stones buried in them."""

from __future__ import annotations

import math
from random import Random

from scroller.art import Point
from scroller.theme import Page, Profile


def underground(page: Page, name: str, depth: float, sway: float = 0.3, wavelength: float = 7.0) -> Profile:
    """A line that wanders `sway` metres either side of `depth` under the road."""
    wander = page.noise(name, wavelength, 3)
    return lambda x: page.ground(x) - depth + sway * wander(x)


def band(page: Page, name: str, depth: float, thickness: float, sway: float = 0.3) -> None:
    """A seam of soil whose top is about `depth` under the road. It swells, and pinches out."""
    top, swell = underground(page, name, depth, sway), page.noise(f"{name} swell", 9, 2)
    page.between(top, lambda x: top(x) - thickness * (0.8 + 1.3 * swell(x)))


def lump(
    rng: Random, x: float, y: float, half_width: float, half_height: float, sides: int = 7
) -> list[Point]:
    """The corners of an uneven oval, for `polygon` or `blob`."""
    turn, corners = rng.uniform(0, math.tau), []
    for side in range(sides):
        angle, reach = turn + (side + rng.uniform(-0.3, 0.3)) * math.tau / sides, rng.uniform(0.8, 1.1)
        corners.append((x + half_width * reach * math.cos(angle), y + half_height * reach * math.sin(angle)))
    return corners


def buried_stones(
    page: Page,
    name: str,
    spacing: float,
    depths: tuple[float, float],
    radii: tuple[float, float],
    roundness: float = 0.7,
) -> None:
    """Drifts of stones, mostly small, lying along the slope between two depths under the road."""
    drifts = page.noise(f"{name} drifts", 6 * spacing)
    for x, rng in page.scatter(name, spacing, 1.6 * radii[1], lambda x: 0.6 + 0.6 * drifts(x)):
        radius = radii[0] + (radii[1] - radii[0]) * rng.random() ** 3
        slope = math.atan(page.ground(x + 0.5) - page.ground(x - 0.5))
        with page.at(x, page.ground(x) - radius - rng.uniform(*depths), angle=slope + rng.uniform(-0.3, 0.3)):
            page.blob(lump(rng, 0, 0, radius * 1.35, radius * 0.85), roundness)
