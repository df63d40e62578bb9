"""Comet, a cat in a spacesuit."""

from scroller.art import Brush, curve
from scroller_themes.vehicles.drivers.body import Arm, driver, trunk
from scroller_themes.vehicles.parts.paints import CREAM, DARK, SCARLET, STEEL, YELLOW, Paint
from scroller_themes.vehicles.parts.shapes import box, dot, line, panel, patch
from scroller_themes.vehicles.parts.wheels import arc

_SUIT = Paint("#aab2cc", "#e4e8f4", "#ffffff")
_FUR = Paint("#c46a24", "#f5a040", "#ffcb7c")
_PINK = "#f58a96"


def _chest(brush: Brush) -> None:
    with panel(brush, [(-0.29, 0.1), (-0.1, 0.1), (-0.1, 0.46), (-0.29, 0.46)], STEEL.shade, 0.06):
        box(brush, -0.3, 0.33, 0.2, 0.05, SCARLET)
    with trunk(brush, _SUIT, STEEL):
        box(brush, -0.2, 0.02, 0.45, 0.05, SCARLET)
        box(brush, 0.1, 0.12, 0.14, 0.1, "#2f66d8")
        dot(brush, 0.16, 0.17, 0.022, YELLOW.base)


def _head(brush: Brush) -> None:
    with brush.at(0.04, 0.215):
        dot(brush, 0, 0, 0.262, "#26346cd8")
        _cat(brush)
        dot(brush, 0, 0, 0.262, "#a8e4ff20")
        line(brush, [*arc(0.255, -1.2, 1.57), *arc(0.255, 1.57, 4.34)[1:]], 0.022, "#c8eeff")
        line(brush, arc(0.205, 2.3, 3.0), 0.028, "#ffffffc0")
    line(brush, [(-0.11, 0), (0.17, -0.01)], 0.075, STEEL.base)
    line(brush, [(-0.11, 0.012), (0.17, 0.002)], 0.03, SCARLET)


def _cat(brush: Brush) -> None:
    for x, fur in ((0.09, _FUR.shade), (-0.04, _FUR.base)):
        with panel(brush, [(x - 0.08, 0.04), (x - 0.02, 0.225), (x + 0.075, 0.07)], fur, 0.02):
            patch(brush, [(x - 0.04, 0.09), (x - 0.015, 0.17), (x + 0.03, 0.09)], _PINK)
    with panel(
        brush, [(-0.16, -0.2), (0.15, -0.2), (0.22, -0.05), (0.16, 0.12), (-0.15, 0.12)], _FUR.base, 0.1
    ):
        brush.ellipse(0.13, -0.125, 0.12, 0.08)
        brush.fill(CREAM.light)
        for stripe in range(3):
            brush.blade((-0.17, 0.04 - stripe * 0.07), (-0.05, 0.02 - stripe * 0.06), 0.045)
        brush.fill(_FUR.shade)
    dot(brush, 0.09, 0, 0.046, "#c8f56a")
    brush.ellipse(0.103, 0, 0.02, 0.038)
    brush.fill(DARK)
    dot(brush, 0.195, -0.055, 0.024, _PINK)
    line(brush, curve((0.09, -0.105), (0.14, -0.14), (0.18, -0.095)), 0.016, "#7a3c2c")


COMET = driver(_chest, Arm(_SUIT, _SUIT.base, SCARLET, stripe=SCARLET), _head)
