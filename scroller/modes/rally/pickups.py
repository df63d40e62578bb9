"""Pictures of what can be collected, each with a radius of about 1. The HUD uses them too."""

from __future__ import annotations

import math

from scroller.art.brush import Brush
from scroller.art.colour import with_opacity
from scroller.modes.common import coins
from scroller.scene.things.style import (
    BLUE,
    CREAM,
    CYAN,
    GOLD,
    PINK,
    RED,
    glow,
    outline,
    solid,
    star,
)


def can(brush: Brush) -> None:
    brush.limb([(-0.42, 0.6), (-0.6, 0.88)], 0.3, rounded=False)
    solid(brush, GOLD, 0.09)
    brush.limb([(-0.05, 0.6), (0.05, 0.92), (0.55, 0.92), (0.6, 0.5)], 0.14)
    brush.blob([(-0.7, -0.95), (0.7, -0.95), (0.7, 0.66), (-0.3, 0.66), (-0.7, 0.36)], 0.25)
    solid(brush, RED, 0.1)
    brush.circle(0, -0.34, 0.33)
    brush.polygon([(-0.28, -0.17), (0, 0.36), (0.28, -0.17)])
    brush.fill(CREAM)


def magnet(brush: Brush) -> None:
    bend = [
        (0.52 * math.cos(step * math.pi / 8), -0.1 - 0.52 * math.sin(step * math.pi / 8)) for step in range(9)
    ]
    with brush.at(0, 0.04, angle=-0.5):
        brush.limb([(0.52, 0.72), *bend, (-0.52, 0.72)], 0.46, rounded=False)
        solid(brush, PINK, 0.09)
        for x in (-0.75, 0.29):
            brush.rectangle(x, 0.34, 0.46, 0.38)
        brush.fill(CREAM)


def boost(brush: Brush) -> None:
    brush.polygon([(0.36, 0.98), (-0.62, -0.14), (-0.08, -0.14), (-0.34, -0.98), (0.64, 0.2), (0.1, 0.2)])
    solid(brush, GOLD, 0.09)


def shield(brush: Brush) -> None:
    half = [(0, 0.9), (0.72, 0.64), (0.72, -0.1), (0.46, -0.58), (0, -0.94)]
    brush.polygon([*half, *((-x, y) for x, y in half[-2:0:-1])])
    outline(brush, 0.09)
    brush.fill(CYAN)
    brush.polygon(half)
    brush.fill(BLUE)
    star(brush, 0.46, 0.2)
    brush.fill(CREAM)


def glowing_can(brush: Brush) -> None:
    glow(brush, 0, 0, 1.75, CREAM, 0.8)
    with brush.at(0, 0, 1.08, -0.14):
        can(brush)


def rich_coin(phase: float, brush: Brush) -> None:
    """A coin set with a jewel, in a glow whose rays turn with it."""
    glow(brush, 0, 0, 1.7, GOLD, 0.55)
    with brush.at(0, 0, angle=phase * math.pi / 4):
        star(brush, 1.55, 0.6, 8)
    brush.fill_radial((0, 0), 1.55, CREAM, CREAM, with_opacity(CREAM, 0.35))
    coins.picture(phase, brush)
    side = 0.15 * math.sin(math.pi * phase) * (1 if phase <= 0.5 else -1)
    with brush.at(side, 0):
        brush.context.scale(max(abs(math.cos(math.pi * phase)), 0.14), 1)
        brush.circle(0, 0, 0.68)
        brush.fill("#6a1c78")
        brush.polygon([(-0.54, 0.14), (-0.3, 0.44), (0.3, 0.44), (0.54, 0.14), (0, -0.56)])
        brush.fill(PINK)
        brush.polygon([(-0.22, 0.14), (0, 0.44), (0.22, 0.14), (0, -0.56)])
        brush.fill("#ffc0e4")
