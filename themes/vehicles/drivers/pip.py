"""Pip, a penguin in a bobble hat."""

from scroller.art import Brush, curve
from scroller_themes.vehicles.drivers.body import Arm, driver, eye, trunk
from scroller_themes.vehicles.parts.paints import CREAM, INDICATOR, SCARLET, YELLOW, Paint
from scroller_themes.vehicles.parts.shapes import dot, line, panel, patch

_FEATHERS = Paint("#232a4a", "#39446e", "#56649a")
_WOOL = Paint("#158a8c", "#25bdb4", "#7ce8d6")


def _chest(brush: Brush) -> None:
    with trunk(brush, _FEATHERS, _FEATHERS):
        brush.ellipse(0.19, 0.17, 0.16, 0.34)
        brush.fill(CREAM.light)
    for side in (-1, 1):
        patch(brush, [(0.15, 0.45), (0.15 + side * 0.09, 0.51), (0.15 + side * 0.09, 0.39)], SCARLET, 0.02)
    dot(brush, 0.15, 0.45, 0.026, "#a81e33")


def _head(brush: Brush) -> None:
    patch(brush, [(0.18, 0.15), (0.34, 0.125), (0.19, 0.07)], "#e07a1c", 0.02)
    with panel(brush, [(-0.19, -0.03), (0.22, -0.03), (0.24, 0.38), (-0.2, 0.38)], _FEATHERS.base, 0.17):
        patch(brush, [(-0.3, -0.05), (0, -0.05), (-0.12, 0.1), (-0.14, 0.4), (-0.3, 0.4)], _FEATHERS.shade)
        brush.ellipse(0.13, 0.17, 0.115, 0.12)
        brush.ellipse(0.16, 0.03, 0.14, 0.12)
        brush.fill(CREAM.light)
        brush.blade((-0.04, 0.17), (0.06, -0.02), 0.08, -0.2)
        brush.fill(YELLOW.base)
    patch(brush, [(0.19, 0.21), (0.3, 0.195), (0.41, 0.125), (0.18, 0.125)], INDICATOR, 0.03)
    dot(brush, 0.09, 0.11, 0.032, "#ffb4b0")
    eye(brush, 0.125, 0.2)
    dot(brush, 0.147, 0.21, 0.009, "#ffffff")
    with panel(brush, curve((-0.2, 0.24), (-0.22, 0.5), (0.14, 0.53), (0.21, 0.32)), _WOOL.base, 0):
        line(brush, [(-0.22, 0.35), (0.2, 0.42)], 0.035, CREAM.base)
    line(brush, [(-0.19, 0.26), (0.19, 0.325)], 0.075, _WOOL.light)
    dot(brush, -0.18, 0.435, 0.068, CREAM.shade)
    dot(brush, -0.174, 0.446, 0.054, CREAM.light)


PIP = driver(_chest, Arm(_FEATHERS, _FEATHERS.light, _FEATHERS.light), _head)
