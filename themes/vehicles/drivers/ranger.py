"""Ranger, who drives the jeep."""

from scroller.art import Brush, curve
from scroller_themes.vehicles.drivers.body import FAIR_SKIN, Arm, driver, eye, face, trunk
from scroller_themes.vehicles.parts.paints import Paint
from scroller_themes.vehicles.parts.shapes import box, dot, line, panel, patch

_FLANNEL = Paint("#8c2630", "#c43a34", "#e8523f")
_FELT = Paint("#b8925a", "#e0c088", "#f4dfb0")


def _chest(brush: Brush) -> None:
    with trunk(brush, _FLANNEL, FAIR_SKIN):
        for step in range(4):
            box(brush, -0.2, step * 0.13, 0.45, 0.05, "#40142850")
            box(brush, step * 0.13 - 0.15, -0.1, 0.05, 0.65, "#40142850")


def _head(brush: Brush) -> None:
    face(brush, FAIR_SKIN)
    beard = [(-0.18, 0.32), (-0.16, 0.08), (0.02, -0.04), (0.22, -0.09), (0.25, 0.12), (0.02, 0.1), (0, 0.32)]
    patch(brush, beard, "#b5582a", 0.07)
    dot(brush, -0.04, 0.18, 0.043, FAIR_SKIN.shade)
    line(brush, curve((0.1, 0.09), (0.17, 0.135), (0.24, 0.115)), 0.045, "#dc8040")
    eye(brush, 0.14, 0.215)
    with panel(brush, [(-0.18, 0.28), (0.21, 0.3), (0.15, 0.47), (0, 0.44), (-0.14, 0.46)], _FELT.base):
        line(brush, [(-0.2, 0.33), (0.22, 0.35)], 0.055, _FLANNEL.shade)
    line(brush, curve((-0.28, 0.3), (0, 0.27), (0.33, 0.32)), 0.055, _FELT.light)


RANGER = driver(_chest, Arm(_FLANNEL, FAIR_SKIN.base, FAIR_SKIN.base), _head)
