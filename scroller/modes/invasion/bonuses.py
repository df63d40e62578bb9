"""Pictures of the bonuses, each with a radius of about 1. The HUD uses them too."""

from __future__ import annotations

from scroller.art.brush import Brush
from scroller.scene.things.style import (
    AMBER,
    CREAM,
    CYAN,
    INK,
    box,
    outline,
    solid,
    star,
)


def rapid_fire(brush: Brush) -> None:
    for x, y in ((-0.54, -0.14), (0, 0.16), (0.54, -0.14)):
        brush.blob(
            [(x - 0.2, y - 0.6), (x + 0.2, y - 0.6), (x + 0.2, y + 0.3), (x, y + 0.8), (x - 0.2, y + 0.3)],
            0.4,
        )
    solid(brush, CYAN, 0.08)


def wide_blast(brush: Brush) -> None:
    star(brush, 0.98, 0.56, 8)
    solid(brush, AMBER, 0.08)
    star(brush, 0.56, 0.32, 8)
    brush.fill(CREAM)


def spare_car(brush: Brush) -> None:
    box(brush, -0.92, -0.32, 0.92, 0.16, 0.4)
    brush.blob([(-0.74, 0), (0.56, 0), (0.2, 0.64), (-0.56, 0.64)], 0.3)
    solid(brush, "#3ce0b0", 0.08)
    brush.polygon([(-0.48, 0.18), (0.26, 0.18), (0.08, 0.48), (-0.4, 0.48)])
    brush.fill(INK)
    for x in (-0.5, 0.5):
        brush.circle(x, -0.38, 0.2)
    outline(brush, 0.13)
    brush.fill(CREAM)
