"""Gran, a grandmother in a hurry."""

from scroller.art import Brush, curve
from scroller_themes.vehicles.drivers.body import FAIR_SKIN, Arm, driver, eye, face, trunk
from scroller_themes.vehicles.parts.paints import CREAM, SCARLET, YELLOW, Paint
from scroller_themes.vehicles.parts.shapes import dot, line

_LILAC = Paint("#5d3f96", "#8a62c9", "#ab86e6")
_SILVER = Paint("#a9aec6", "#e4e6f2", "#ffffff")


def _chest(brush: Brush) -> None:
    with trunk(brush, _LILAC, FAIR_SKIN):
        line(brush, [(0.15, 0.45), (0.2, 0.3), (0.2, -0.1)], 0.06, CREAM.base)
    for x, y in ((-0.06, 0.5), (0, 0.475), (0.06, 0.455), (0.12, 0.44), (0.175, 0.425)):
        dot(brush, x, y, 0.03, CREAM.light)


def _head(brush: Brush) -> None:
    line(brush, [(-0.36, 0.3), (-0.1, 0.47)], 0.022, YELLOW.shade)
    dot(brush, -0.36, 0.3, 0.028, SCARLET)
    dot(brush, -0.2, 0.36, 0.115, _SILVER.shade)
    dot(brush, -0.205, 0.375, 0.095, _SILVER.base)
    face(brush, FAIR_SKIN)
    curls = ((-0.11, 0.15, 0.08), (-0.1, 0.27, 0.1), (0, 0.35, 0.1), (0.12, 0.37, 0.08), (0.19, 0.34, 0.05))
    for colour, drop in ((_SILVER.shade, 0.02), (_SILVER.base, 0)):
        for x, y, radius in curls:
            dot(brush, x, y - drop, radius, colour)
    line(brush, curve((-0.1, 0.33), (-0.02, 0.43), (0.1, 0.41)), 0.03, _SILVER.light)
    dot(brush, -0.03, 0.11, 0.024, YELLOW.base)
    line(brush, [(-0.03, 0.21), (0.1, 0.22)], 0.025, SCARLET)
    dot(brush, 0.15, 0.22, 0.078, SCARLET)
    dot(brush, 0.15, 0.22, 0.056, "#d5f3f7")
    eye(brush, 0.155, 0.22)
    line(brush, curve((0.11, 0.085), (0.14, 0.05), (0.19, 0.07)), 0.028, "#b92d48")


GRAN = driver(_chest, Arm(_LILAC, _LILAC.light, FAIR_SKIN.base), _head)
