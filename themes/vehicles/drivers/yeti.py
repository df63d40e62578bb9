"""Yeti, a driver for hire."""

from scroller.art import Brush, curve
from scroller_themes.vehicles.drivers.body import Arm, driver, eye, trunk
from scroller_themes.vehicles.parts.paints import CREAM, SCARLET, Paint
from scroller_themes.vehicles.parts.shapes import dot, line, panel, patch

_SNOW = Paint("#a9c2e0", "#e6f1fc", "#ffffff")
_ICE = Paint("#3c74ad", "#62a8dc", "#8fcdf0")


def _chest(brush: Brush) -> None:
    for tuft in range(4):
        brush.blade((-0.1, 0.45 - tuft * 0.12), (-0.26, 0.33 - tuft * 0.12), 0.16)
    brush.fill(_SNOW.shade)
    with trunk(brush, _SNOW, _SNOW):
        dot(brush, 0.24, 0.12, 0.14, _ICE.light)
    brush.limb(curve((-0.1, 0.48), (-0.25, 0.4), (-0.3, 0.52), (-0.44, 0.44)), 0.1, 0.08)
    brush.fill(SCARLET)
    line(brush, [(-0.38, 0.51), (-0.39, 0.43)], 0.03, CREAM.base)
    line(brush, [(-0.12, 0.48), (0.16, 0.44)], 0.1, SCARLET)


def _head(brush: Brush) -> None:
    for tip in ((-0.27, 0.02), (-0.32, 0.16), (-0.3, 0.32), (-0.2, 0.45), (-0.05, 0.49)):
        brush.blade((-0.02, 0.22), tip, 0.28)
    brush.fill(_SNOW.base)
    with panel(brush, [(-0.2, 0), (0.25, -0.02), (0.25, 0.43), (-0.2, 0.44)], _SNOW.light, 0.17):
        patch(brush, [(-0.3, -0.05), (0.3, -0.05), (-0.08, 0.08), (-0.3, 0.25)], _SNOW.shade)
    patch(brush, [(0.04, 0.32), (0.25, 0.32), (0.3, 0.14), (0.26, 0.01), (0, 0.03)], _ICE.base, 0.08)
    with panel(brush, [(0.07, 0.15), (0.285, 0.125), (0.23, 0.045), (0.12, 0.05)], "#2a2450", 0.03):
        for x in (0.13, 0.22):
            patch(brush, [(x - 0.03, 0.15), (x + 0.03, 0.15), (x, 0.07)], "#ffffff")
    eye(brush, 0.16, 0.235)
    dot(brush, 0.265, 0.19, 0.032, _ICE.shade)
    line(brush, [(0.08, 0.32), (0.26, 0.315)], 0.06, _SNOW.light)
    brush.limb(curve((-0.05, 0.3), (-0.15, 0.34), (-0.1, 0.46)), 0.1, 0.02)
    brush.fill("#e0b060")


YETI = driver(_chest, Arm(_SNOW, _SNOW.light, _ICE.base), _head)
