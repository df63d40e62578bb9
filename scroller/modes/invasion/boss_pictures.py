"""Pictures of the mothership, whose hull is 2 units wide, and of its core, its beam and its shells."""

from __future__ import annotations

import math

from scroller.art.brush import Brush
from scroller.art.colour import mix, with_opacity
from scroller.scene.things.style import (
    CREAM,
    CYAN,
    GOLD,
    INK,
    LIME,
    PINK,
    RED,
    STEEL,
    VIOLET,
    box,
    glow,
    outline,
    ring,
    solid,
    star,
)

GAUGE_HALF_LENGTH, GAUGE_HALF_HEIGHT, GAUGE_Y = 0.42, 0.026, 0.085
"""The slot in the hull that shows its health."""

_LINE = 0.013
_PLATE, _SHADE = "#7a70b4", "#3a3068"
_LAMPS = 11


def hull(brush: Brush) -> None:
    """A broad disc with horned tips, a domed bridge and a hatch in its belly."""
    for flip in (False, True):
        with brush.at(0, 0, flip=flip):
            brush.polygon([(0.74, 0.04), (0.99, 0.27), (0.96, -0.02), (0.9, -0.27), (0.76, -0.08)])
            brush.polygon([(0.3, 0.16), (0.43, 0.39), (0.45, 0.14)])
    solid(brush, mix(VIOLET, _SHADE, 0.35), _LINE, 0.3, -0.3)
    for x in (-0.52, 0.52):
        box(brush, x - 0.09, -0.23, x + 0.09, -0.08, 0.6)
    brush.blob([(-0.36, -0.1), (0.36, -0.1), (0.2, -0.28), (-0.2, -0.28)], 0.3)
    solid(brush, _SHADE, _LINE, -0.1, -0.3)
    brush.ellipse(0, 0.19, 0.27, 0.22)
    outline(brush, _LINE)
    brush.fill_linear((0, 0.41), (0, 0.18), "#d8ffff", "#3c98c0")
    brush.blob([(-0.82, 0), (0.82, 0), (0.46, 0.2), (-0.46, 0.2)], 0.25)
    solid(brush, _PLATE, _LINE, 0.2, -0.05)
    for x in (-0.72, -0.6, 0.6, 0.72):
        brush.limb([(x, 0.02), (x * 0.82, 0.42 - 0.44 * abs(x))], 0.008)
    brush.fill(_SHADE)
    brush.blob([(-0.9, -0.03), (0.9, -0.03), (0.5, -0.17), (-0.5, -0.17)], 0.3)
    solid(brush, _SHADE, _LINE, 0, -0.2)
    brush.blob([(-1, -0.02), (-0.86, 0.025), (0.86, 0.025), (1, -0.02), (0.86, -0.065), (-0.86, -0.065)], 0.2)
    solid(brush, mix(STEEL, _PLATE, 0.4), _LINE, 0.03, -0.07)
    half, thick = GAUGE_HALF_LENGTH + 0.016, GAUGE_HALF_HEIGHT + 0.014
    box(brush, -half, GAUGE_Y - thick, half, GAUGE_Y + thick, 0.1)
    outline(brush, 0.005, STEEL)
    brush.fill(INK)


def lights(phase: float, brush: Brush) -> None:
    """All of the hull that shines, which the night does not dim."""
    brush.ellipse(0, 0.27, 0.12, 0.075)
    outline(brush, 0.01)
    brush.fill(LIME)
    brush.ellipse(0, 0.265, 0.022, 0.055)
    brush.polygon([(-0.14, 0.35), (0, 0.305), (0.14, 0.35), (0, 0.365)])
    brush.fill(INK)
    for index in range(_LAMPS):
        turn = math.pi * (index + phase) / _LAMPS
        brush.ellipse(-0.88 * math.cos(turn), -0.02, 0.03 * math.sin(turn) ** 0.5, 0.019)
    brush.fill(GOLD)
    for x in (-0.52, 0.52):
        glow(brush, x, -0.23, 0.1, PINK, 0.8)
        brush.ellipse(x, -0.225, 0.055, 0.018)
        brush.fill(CREAM)


def core(brush: Brush) -> None:
    """In the colour of the player's shots, since it is what they are for."""
    glow(brush, 0, 0, 2, CYAN, 0.9)
    brush.circle(0, 0, 0.9)
    outline(brush, 0.08)
    brush.fill_radial((0, -0.2), 1, "#ffffff", CYAN, "#2888d8")
    ring(brush, 0.52, 0.1, "#ffffff")


def beam(brush: Brush) -> None:
    """A square of it, to be stretched."""
    brush.rectangle(-2, -1, 4, 2)
    edge = with_opacity(RED, 0), with_opacity(RED, 0.35), with_opacity(RED, 0.95), PINK
    brush.fill_linear((-2, 0), (2, 0), *edge, "#ffffff", *reversed(edge))


def scorch(brush: Brush) -> None:
    """Where the beam meets the road."""
    glow(brush, 0, 0, 1, RED, 0.9)
    star(brush, 0.8, 0.25, 7)
    brush.fill(CREAM)


def shell(brush: Brush) -> None:
    glow(brush, 0, 0, 2.1, PINK, 0.9)
    star(brush, 1.25, 0.75, 8)
    outline(brush, 0.16)
    brush.fill_radial((0, 0), 1.2, "#ffffff", PINK, VIOLET)
