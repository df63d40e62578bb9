"""Medals and trophies, as pictures with a radius of about 1."""

from __future__ import annotations

import math
from functools import cache, partial
from typing import NamedTuple

from scroller.art.brush import Brush
from scroller.art.pen import Point, curve
from scroller.theme.livery import Picture


class Metal(NamedTuple):
    shade: str
    base: str
    light: str


METALS = {
    "gold": Metal("#d98f1f", "#ffd45e", "#fff3c2"),
    "silver": Metal("#8796ad", "#d3dde9", "#ffffff"),
    "bronze": Metal("#9a5530", "#e09a62", "#ffd2a8"),
}
"""In the order of the places that they go with."""
_UNWON = Metal("#8d86a0", "#aaa4ba", "#c9c4d6")
_RAYS = 12


@cache
def medal_picture(name: str | None) -> Picture:
    """One that has not been won is grey."""
    return partial(_medal, METALS.get(name or "", _UNWON))


@cache
def trophy_picture(place: int) -> Picture:
    """It is grey for any place but the first three."""
    return partial(_trophy, dict(enumerate(METALS.values(), 1)).get(place, _UNWON))


def rays(brush: Brush) -> None:
    """A white glow with beams, to tint and put behind a prize."""
    for number in range(_RAYS):
        angles = [math.tau * (number + side) / _RAYS for side in (-0.2, 0.2)]
        brush.polygon([(0, 0), *((math.cos(angle), math.sin(angle)) for angle in angles)])
    brush.fill_radial((0, 0), 1, "#ffffffc0", "#ffffff50", "#ffffff00")
    brush.circle(0, 0, 0.8)
    brush.fill_radial((0, 0), 0.8, "#ffffff90", "#ffffff00")


def _medal(metal: Metal, brush: Brush) -> None:
    ribbons = ("#6f6884", "#847d99") if metal is _UNWON else ("#c9432b", "#f0653f")
    for side, colour in zip((1, -1), ribbons, strict=True):
        brush.polygon([(side * 0.62, 1), (side * 0.16, 1), (-side * 0.24, 0.2), (side * 0.22, 0.2)])
        brush.fill(colour)
    middle = -0.3
    brush.circle(0, middle, 0.7)
    brush.fill_linear((-0.5, 0.3), (0.5, -0.9), metal.light, metal.base, metal.shade)
    brush.circle(0, middle, 0.54)
    brush.fill_linear((-0.5, 0.3), (0.5, -0.9), metal.shade, metal.base, metal.base)
    _star(brush, 0.02, middle - 0.04, 0.4, metal.shade)
    _star(brush, 0, middle, 0.4, metal.light)


def _trophy(metal: Metal, brush: Brush) -> None:
    for side in (-1, 1):
        handle = [(0.5, 0.7), (1.05, 0.85), (0.95, 0.15), (0.36, 0.06)]
        brush.limb(curve(*((side * x, y) for x, y in handle)), 0.11)
    brush.fill(metal.shade)
    bowl = curve((0.58, 0.9), (0.6, 0.3), (0.5, -0.08), (0.12, -0.2))
    half = [*bowl, *curve((0.12, -0.2), (0.02, -0.5), (0.3, -0.62))]
    brush.polygon([*half, *((-x, y) for x, y in reversed(half))])
    brush.fill_linear((-0.6, 0), (0.6, 0), metal.base, metal.light, metal.base, metal.base, metal.shade)
    brush.limb([(-0.58, 0.9), (0.58, 0.9)], 0.13)
    brush.fill(metal.light)
    _star(brush, 0, 0.4, 0.27, metal.shade)
    brush.rectangle(-0.42, -0.9, 0.84, 0.3)
    brush.rectangle(-0.52, -1, 1.04, 0.11)
    brush.fill("#6b5690")
    brush.rectangle(-0.22, -0.81, 0.44, 0.12)
    brush.fill(metal.base)


def _star(brush: Brush, x: float, y: float, radius: float, colour: str) -> None:
    corners: list[Point] = []
    for number in range(10):
        reach, angle = radius * (0.45 if number % 2 else 1), math.tau * number / 10
        corners.append((x + reach * math.sin(angle), y + reach * math.cos(angle)))
    brush.polygon(corners)
    brush.fill(colour)
