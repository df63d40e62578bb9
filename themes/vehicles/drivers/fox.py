"""Fox, a driver for hire."""

from scroller.art import Brush, curve
from scroller_themes.vehicles.drivers.body import Arm, driver, eye, trunk
from scroller_themes.vehicles.parts.paints import CREAM, DARK, YELLOW, Paint
from scroller_themes.vehicles.parts.shapes import box, dot, line, panel, patch

_RUST = Paint("#b8461c", "#f07a28", "#ffa04d")
_MOSS = Paint("#1f5c46", "#2f8a5c", "#4bb074")


def _chest(brush: Brush) -> None:
    with trunk(brush, _MOSS, _RUST):
        box(brush, -0.2, 0.1, 0.45, 0.05, YELLOW.base)
        patch(brush, [(0.05, 0.52), (0.25, 0.5), (0.22, 0.25)], CREAM.base)
    line(brush, [(-0.09, 0.49), (0.08, 0.46)], 0.07, _MOSS.shade)


def _head(brush: Brush) -> None:
    for x, fur in ((0.09, _RUST.shade), (-0.07, _RUST.base)):
        with panel(brush, [(x - 0.1, 0.24), (x - 0.06, 0.52), (x + 0.11, 0.3)], fur, 0.025):
            box(brush, x - 0.15, 0.44, 0.3, 0.1, "#40242c")
            patch(brush, [(x - 0.05, 0.3), (x - 0.04, 0.42), (x + 0.04, 0.32)], CREAM.base)
    crown = [(-0.15, 0.33), (0.13, 0.35), (0.21, 0.21), (0.39, 0.17)]
    with panel(brush, [*crown, (0.3, 0.05), (0.05, -0.02), (-0.24, 0.06)], _RUST.base, 0.07):
        patch(
            brush,
            [(-0.3, 0.05), (0, 0.17), (0.16, 0.12), (0.42, 0.15), (0.3, -0.1), (-0.2, -0.1)],
            CREAM.base,
        )
        line(brush, crown[:2], 0.06, _RUST.light)
    line(brush, curve((0.11, 0.1), (0.17, 0.05), (0.29, 0.085)), 0.02, "#40242c")
    dot(brush, 0.355, 0.16, 0.036, DARK)
    eye(brush, 0.11, 0.225)
    line(brush, [(0.06, 0.285), (0.15, 0.265)], 0.022, _RUST.shade)


FOX = driver(_chest, Arm(_MOSS, _RUST.base, "#40242c"), _head)
