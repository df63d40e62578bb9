"""Ace, who drives the rally car."""

from scroller.art import Brush, curve
from scroller_themes.vehicles.drivers.body import FAIR_SKIN, Arm, driver, eye, trunk
from scroller_themes.vehicles.parts.paints import CREAM, IRON, YELLOW, Paint
from scroller_themes.vehicles.parts.shapes import dot, line, panel, patch

_COBALT = Paint("#1f3f96", "#2f66d8", "#4f8bf5")


def _chest(brush: Brush) -> None:
    with trunk(brush, _COBALT, FAIR_SKIN):
        line(brush, [(0.06, 0.52), (0.17, 0.3), (0.14, -0.1)], 0.06, YELLOW.base)


def _head(brush: Brush) -> None:
    shell = [(-0.17, 0.02), (0.28, -0.03), (0.27, 0.2), (0.2, 0.45), (-0.2, 0.45), (-0.22, 0.14)]
    with panel(brush, shell, YELLOW.base, 0.16):
        patch(brush, [(-0.3, -0.05), (0.3, -0.05), (0.3, 0.03), (-0.1, 0.09), (-0.3, 0.22)], "#e6972c")
        line(brush, curve((-0.21, 0.2), (-0.12, 0.42), (0.2, 0.37)), 0.06, CREAM.light)
        patch(brush, [(-0.02, 0.15), (0.36, 0.09), (0.36, 0.32), (-0.02, 0.31)], IRON.shade, 0.07)
        patch(brush, [(0.04, 0.165), (0.36, 0.12), (0.36, 0.295), (0.04, 0.29)], FAIR_SKIN.base, 0.05)
        eye(brush, 0.16, 0.222)
        line(brush, [(0.11, 0.28), (0.21, 0.255)], 0.024, "#5a2a2c")
    patch(brush, [(0.02, 0.3), (0.33, 0.3), (0.2, 0.36)], _COBALT.base, 0.02)
    dot(brush, -0.06, 0.22, 0.03, _COBALT.base)


ACE = driver(_chest, Arm(_COBALT, _COBALT.light, CREAM.light, stripe=CREAM.light), _head)
