"""Hopper, a frog in a yellow raincoat."""

from scroller.art import Brush, curve
from scroller_themes.vehicles.drivers.body import Arm, driver, trunk
from scroller_themes.vehicles.parts.paints import DARK, YELLOW, Paint
from scroller_themes.vehicles.parts.shapes import dot, line, panel, patch

_SKIN = Paint("#2c8a44", "#54bf4e", "#9ce46a")
_OILSKIN = Paint("#d08c1c", "#f8bf2c", "#ffdf6a")
_THROAT = "#eef6b8"


def _chest(brush: Brush) -> None:
    patch(brush, [(-0.3, 0.5), (-0.02, 0.55), (-0.1, 0.28), (-0.27, 0.33)], _OILSKIN.shade, 0.08)
    with trunk(brush, _OILSKIN, _SKIN):
        for y in (0.03, 0.15):
            dot(brush, 0.16, y, 0.022, DARK)
    line(brush, [(-0.13, 0.5), (0.13, 0.46)], 0.07, _OILSKIN.light)


def _head(brush: Brush) -> None:
    dot(brush, 0.16, 0.345, 0.09, _SKIN.shade)
    dot(brush, 0.19, 0.35, 0.055, "#e4dcb0")
    dot(brush, 0.215, 0.35, 0.028, DARK)
    outline = [(-0.2, -0.02), (0.22, -0.03), (0.38, 0.13), (0.3, 0.28), (-0.02, 0.34), (-0.21, 0.27)]
    mouth = curve((-0.01, 0.16), (0.1, 0.06), (0.37, 0.135))
    with panel(brush, outline, _SKIN.base, 0.12):
        patch(brush, [*mouth, (0.4, -0.1), (-0.1, -0.1)], _THROAT)
        line(brush, [(0.1, 0.31), (0.3, 0.27)], 0.05, _SKIN.light)
        for x, y, radius in ((-0.14, 0.19, 0.035), (-0.12, 0.09, 0.026), (-0.18, 0.12, 0.016)):
            dot(brush, x, y, radius, _SKIN.shade)
        line(brush, mouth, 0.024, "#1f5c3a")
    dot(brush, -0.02, 0.17, 0.036, "#f79a80")
    dot(brush, 0.3, 0.21, 0.012, "#1f5c3a")
    dot(brush, 0.03, 0.345, 0.112, _SKIN.base)
    dot(brush, 0.045, 0.35, 0.078, YELLOW.light)
    brush.ellipse(0.068, 0.35, 0.046, 0.04)
    brush.fill(DARK)
    dot(brush, 0.082, 0.366, 0.015, "#ffffff")


HOPPER = driver(_chest, Arm(_OILSKIN, _OILSKIN.base, _SKIN.base), _head)
