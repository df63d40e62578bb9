"""The drivers of the themes' own vehicles."""

from scroller.art import Brush, curve
from scroller_themes.liveries.figure import FAIR_SKIN, Arm, driver, eye, face, trunk
from scroller_themes.liveries.paints import CREAM, IRON, YELLOW, Paint
from scroller_themes.liveries.shapes import box, dot, line, panel, patch

_BROWN_SKIN = Paint("#74402e", "#a2603c", "#bb5a44")
_BERRY = Paint("#7c1f55", "#b92d68", "#e2487e")
_COBALT = Paint("#1f3f96", "#2f66d8", "#4f8bf5")
_FLANNEL = Paint("#8c2630", "#c43a34", "#e8523f")
_FELT = Paint("#b8925a", "#e0c088", "#f4dfb0")


def _nomad_chest(brush: Brush) -> None:
    with trunk(brush, _BERRY, _BROWN_SKIN):
        line(brush, [(-0.2, 0.16), (0.25, 0.16)], 0.06, CREAM.base)
    line(brush, [(-0.07, 0.5), (0.12, 0.47)], 0.08, YELLOW.base)


def _nomad_head(brush: Brush) -> None:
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


def _ace_chest(brush: Brush) -> None:
    with trunk(brush, _COBALT, FAIR_SKIN):
        line(brush, [(0.06, 0.52), (0.17, 0.3), (0.14, -0.1)], 0.06, YELLOW.base)


def _ace_head(brush: Brush) -> None:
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


def _ranger_chest(brush: Brush) -> None:
    with trunk(brush, _FLANNEL, FAIR_SKIN):
        for step in range(4):
            box(brush, -0.2, step * 0.13, 0.45, 0.05, "#40142850")
            box(brush, step * 0.13 - 0.15, -0.1, 0.05, 0.65, "#40142850")


def _ranger_head(brush: Brush) -> None:
    face(brush, FAIR_SKIN)
    beard = [(-0.18, 0.32), (-0.16, 0.08), (0.02, -0.04), (0.22, -0.09), (0.25, 0.12), (0.02, 0.1), (0, 0.32)]
    patch(brush, beard, "#b5582a", 0.07)
    dot(brush, -0.04, 0.18, 0.043, FAIR_SKIN.shade)
    line(brush, curve((0.1, 0.09), (0.17, 0.135), (0.24, 0.115)), 0.045, "#dc8040")
    eye(brush, 0.14, 0.215)
    with panel(brush, [(-0.18, 0.28), (0.21, 0.3), (0.15, 0.47), (0, 0.44), (-0.14, 0.46)], _FELT.base):
        line(brush, [(-0.2, 0.33), (0.22, 0.35)], 0.055, _FLANNEL.shade)
    line(brush, curve((-0.28, 0.3), (0, 0.27), (0.33, 0.32)), 0.055, _FELT.light)


NOMAD = driver(_nomad_chest, Arm(_BERRY, _BROWN_SKIN.base, CREAM.base), _nomad_head)
ACE = driver(_ace_chest, Arm(_COBALT, _COBALT.light, CREAM.light, stripe=CREAM.light), _ace_head)
RANGER = driver(_ranger_chest, Arm(_FLANNEL, FAIR_SKIN.base, FAIR_SKIN.base), _ranger_head)
