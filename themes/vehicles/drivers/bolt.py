"""Bolt, a robot."""

from scroller.art import Brush, curve
from scroller_themes.library.outlines import oblong
from scroller_themes.vehicles.drivers.body import Arm, driver, trunk
from scroller_themes.vehicles.parts.paints import DARK, IRON, SCARLET, STEEL, YELLOW, Paint
from scroller_themes.vehicles.parts.shapes import box, dot, line, panel, patch

_ENAMEL = Paint("#c8541e", "#f58a2c", "#ffb85c")
_GLOW = "#6ff4ff"


def _chest(brush: Brush) -> None:
    with trunk(brush, _ENAMEL, IRON):
        for rib in range(2):
            box(brush, -0.2, rib * 0.07 - 0.02, 0.45, 0.035, IRON.base)
        dot(brush, 0.19, 0.2, 0.065, IRON.shade)
        dot(brush, 0.19, 0.2, 0.042, _GLOW)
    line(brush, [(-0.06, 0.495), (0.1, 0.485)], 0.05, STEEL.base)


def _head(brush: Brush) -> None:
    line(brush, curve((-0.06, 0.2), (-0.1, 0.38), (-0.23, 0.44)), 0.028, STEEL.shade)
    dot(brush, -0.24, 0.44, 0.045, SCARLET)
    dot(brush, -0.228, 0.454, 0.015, "#ffffff")
    box(brush, -0.04, 0.36, 0.18, 0.07, _ENAMEL.base)
    with panel(brush, oblong(-0.19, 0.02, 0.45, 0.37), STEEL.light, 0.09):
        patch(brush, [(-0.2, 0), (0.3, 0), (0.3, 0.06), (-0.09, 0.08), (-0.2, 0.3)], STEEL.base)
        patch(brush, oblong(0.03, 0.16, 0.3, 0.17), DARK, 0.06)
        box(brush, 0.09, 0.055, 0.2, 0.065, IRON.base)
        for tooth in range(3):
            line(brush, [(0.125 + tooth * 0.05, 0.075), (0.125 + tooth * 0.05, 0.1)], 0.024, YELLOW.light)
    dot(brush, 0.165, 0.245, 0.07, "#6ff4ff40")
    dot(brush, 0.165, 0.245, 0.048, _GLOW)
    dot(brush, 0.178, 0.258, 0.018, "#ffffff")
    for radius, colour in ((0.085, _ENAMEL.shade), (0.066, _ENAMEL.base), (0.028, IRON.base)):
        dot(brush, -0.075, 0.21, radius, colour)


BOLT = driver(_chest, Arm(STEEL, IRON.light, _ENAMEL.base), _head)
