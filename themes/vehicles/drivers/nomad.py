"""Nomad, who drives the dune buggy."""

from scroller.art import Brush, curve
from scroller_themes.vehicles.drivers.body import Arm, driver, face, trunk
from scroller_themes.vehicles.parts.paints import CREAM, IRON, YELLOW, Paint
from scroller_themes.vehicles.parts.shapes import line, panel, patch

_BROWN_SKIN = Paint("#74402e", "#a2603c", "#bb5a44")
_BERRY = Paint("#7c1f55", "#b92d68", "#e2487e")


def _chest(brush: Brush) -> None:
    with trunk(brush, _BERRY, _BROWN_SKIN):
        line(brush, [(-0.2, 0.16), (0.25, 0.16)], 0.06, CREAM.base)
    line(brush, [(-0.07, 0.5), (0.12, 0.47)], 0.08, YELLOW.base)


def _head(brush: Brush) -> None:
    brush.limb(curve((-0.12, 0.12), (-0.26, 0.04), (-0.3, 0.2), (-0.44, 0.13)), 0.14, 0.03)
    brush.fill("#5a2a2c")
    face(brush, _BROWN_SKIN)
    patch(brush, [(0.1, 0.1), (0.21, 0.095), (0.17, 0.045), (0.13, 0.055)], "#ffffff", 0.02)
    shell = [(-0.21, 0.06), (0.02, 0.02), (0.04, 0.28), (0.27, 0.28), (0.2, 0.46), (-0.21, 0.47)]
    with panel(brush, shell, CREAM.base, 0.17):
        patch(brush, [(-0.25, 0), (0.1, 0), (-0.1, 0.12), (-0.25, 0.3)], CREAM.shade)
        line(brush, curve((-0.2, 0.24), (-0.13, 0.45), (0.2, 0.39)), 0.055, _BERRY.base)
    line(brush, [(-0.19, 0.2), (0.08, 0.235)], 0.05, IRON.base)
    patch(brush, [(0.05, 0.17), (0.26, 0.18), (0.26, 0.31), (0.05, 0.31)], IRON.shade, 0.06)
    patch(brush, [(0.085, 0.195), (0.255, 0.2), (0.255, 0.288), (0.085, 0.288)], "#8fe9f0", 0.045)
    line(brush, [(0.18, 0.225), (0.205, 0.265)], 0.025, "#ffffff")


NOMAD = driver(_chest, Arm(_BERRY, _BROWN_SKIN.base, CREAM.base), _head)
