"""Pictures that several modes use."""

from __future__ import annotations

import math

from scroller.art.brush import Brush
from scroller.art.colour import ColourLike, mix
from scroller.scene.things.style import (
    CREAM,
    GOLD,
    INK,
    RED,
    STEEL,
    box,
    glow,
    outline,
    ring,
    solid,
    star,
)
from scroller.theme.livery import Picture


def crate(wood: ColourLike, brush: Brush) -> None:
    box(brush, -0.95, -0.95, 0.95, 0.95, 0.1)
    outline(brush, 0.09)
    brush.fill(mix(wood, CREAM, 0.35))
    brush.rectangle(-0.66, -0.66, 1.32, 1.32)
    with brush.inside():
        brush.rectangle(-1, -1, 2, 2)
        brush.fill(mix(wood, INK, 0.25))
        for y in (-0.25, 0.19):
            brush.rectangle(-1, y, 2, 0.06)
        brush.fill(mix(wood, INK, 0.6))
        brush.limb([(-1, -1), (1, 1)], 0.34)
        outline(brush, 0.05, mix(wood, INK, 0.6))
        brush.fill(mix(wood, CREAM, 0.35))
    for quarter in range(4):
        with brush.at(0, 0, angle=quarter * math.pi / 2):
            brush.polygon(
                [(0.94, 0.94), (0.36, 0.94), (0.36, 0.66), (0.66, 0.66), (0.66, 0.36), (0.94, 0.36)]
            )
    brush.fill(RED)


def flag(phase: float, brush: Brush) -> None:
    """In metres, planted at (0, 0)."""

    def corner(column: int, row: int) -> tuple[float, float]:
        return 0.06 + 0.36 * column, 4.3 - 0.36 * row + 0.035 * column * math.sin(
            column * 1.2 - math.tau * phase
        )

    brush.polygon([*(corner(c, 0) for c in range(6)), *(corner(c, 3) for c in range(5, -1, -1))])
    outline(brush, 0.05)
    brush.fill(CREAM)
    for c in range(5):
        for r in range(c % 2, 3, 2):
            brush.polygon([corner(c, r), corner(c + 1, r), corner(c + 1, r + 1), corner(c, r + 1)])
    brush.fill(INK)


def flagpole(brush: Brush) -> None:
    brush.limb([(0, -0.1), (0, 4.5)], 0.13, 0.1)
    solid(brush, STEEL, 0.04, 4.5, 0)
    with brush.at(0, 4.72):
        star(brush, 0.4, 0.19)
        solid(brush, GOLD, 0.05, 0.4, -0.4)


def safe(brush: Brush) -> None:
    star(brush, 0.92, 0.46)
    solid(brush, CREAM, 0.09)


def token(emblem: Picture, colour: str, brush: Brush) -> None:
    """An emblem as it lies in the world."""
    glow(brush, 0, 0, 1.7, colour, 0.9)
    brush.circle(0, 0, 1)
    outline(brush, 0.1)
    brush.fill_radial((0, 0), 1, mix(colour, INK, 0.55), mix(colour, INK, 0.8))
    ring(brush, 0.93, 0.15, mix(colour, CREAM, 0.5))
    with brush.at(0, 0, 0.7):
        emblem(brush)
