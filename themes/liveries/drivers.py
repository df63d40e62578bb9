"""The drivers. All are one size, so any fits any vehicle: `dataclasses.replace(RANGER, seat=...)`.

From the hip, a driver needs 0.97 m of headroom and 0.75 m ahead. The legs are left to the bodywork to hide.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from scroller.art import Brush, curve
from scroller.theme import Driver, Picture
from scroller_themes.liveries.paints import (
    CREAM,
    DARK,
    IRON,
    YELLOW,
    Paint,
)
from scroller_themes.liveries.shapes import box, dot, line, panel, patch

_BROWN_SKIN = Paint("#74402e", "#a2603c", "#bb5a44")
_FAIR_SKIN = Paint("#d9936f", "#f6c29a", "#f0917a")
_BERRY = Paint("#7c1f55", "#b92d68", "#e2487e")
_COBALT = Paint("#1f3f96", "#2f66d8", "#4f8bf5")
_FLANNEL = Paint("#8c2630", "#c43a34", "#e8523f")
_FELT = Paint("#b8925a", "#e0c088", "#f4dfb0")


@contextmanager
def _trunk(brush: Brush, cloth: Paint, skin: Paint) -> Iterator[None]:
    """The neck and chest. What is painted next is the pattern on the cloth."""
    line(brush, [(0.02, 0.42), (0.04, 0.56)], 0.13, skin.shade)
    with panel(
        brush, [(-0.17, -0.08), (0.22, -0.08), (0.21, 0.36), (0.1, 0.5), (-0.17, 0.5)], cloth.base, 0.1
    ):
        patch(brush, [(-0.2, -0.1), (0.04, -0.1), (-0.08, 0.2), (-0.1, 0.5), (-0.2, 0.5)], cloth.shade)
        yield


def _steering_arm(brush: Brush, sleeve: Paint, forearm: str, hand: str) -> None:
    """The wheel is part of the torso, so that the hand keeps hold of it through every jolt."""
    shoulder, elbow, grip = (0.01, 0.38), (0.24, 0.29), (0.46, 0.42)
    rim = [(0.43, 0.25), (0.55, 0.54)]
    line(brush, [(0.5, 0.39), (0.73, 0.1)], 0.05, IRON.base)
    line(brush, rim, 0.075, IRON.shade)
    line(brush, rim, 0.04, "#c98a52")
    with brush.at(0, -0.025):
        line(brush, [shoulder, elbow], 0.15, sleeve.shade)
    line(brush, [elbow, grip], 0.105, forearm)
    line(brush, [shoulder, elbow], 0.135, sleeve.light)
    dot(brush, grip[0] + 0.02, grip[1] + 0.01, 0.068, hand)


def _face(brush: Brush, skin: Paint) -> None:
    brush.blob([(-0.15, 0.04), (0.2, -0.03), (0.24, 0.36), (-0.17, 0.4)], 0.9)
    brush.ellipse(0.225, 0.16, 0.045, 0.036)
    brush.fill(skin.base)
    dot(brush, 0.08, 0.125, 0.04, skin.light)


def _eye(brush: Brush, x: float, y: float) -> None:
    brush.ellipse(x, y, 0.04, 0.044)
    brush.fill("#ffffff")
    dot(brush, x + 0.014, y, 0.026, DARK)


def _nomad_torso(brush: Brush) -> None:
    with _trunk(brush, _BERRY, _BROWN_SKIN):
        line(brush, [(-0.2, 0.16), (0.25, 0.16)], 0.06, CREAM.base)
    _steering_arm(brush, _BERRY, _BROWN_SKIN.base, CREAM.base)
    line(brush, [(-0.07, 0.5), (0.12, 0.47)], 0.08, YELLOW.base)


def _nomad_head(brush: Brush) -> None:
    brush.limb(curve((-0.12, 0.12), (-0.26, 0.04), (-0.3, 0.2), (-0.44, 0.13)), 0.14, 0.03)
    brush.fill("#5a2a2c")
    _face(brush, _BROWN_SKIN)
    patch(brush, [(0.1, 0.1), (0.21, 0.095), (0.17, 0.045), (0.13, 0.055)], "#ffffff", 0.02)
    shell = [(-0.21, 0.06), (0.02, 0.02), (0.04, 0.28), (0.27, 0.28), (0.2, 0.46), (-0.21, 0.47)]
    with panel(brush, shell, CREAM.base, 0.17):
        patch(brush, [(-0.25, 0), (0.1, 0), (-0.1, 0.12), (-0.25, 0.3)], CREAM.shade)
        line(brush, curve((-0.2, 0.24), (-0.13, 0.45), (0.2, 0.39)), 0.055, _BERRY.base)
    line(brush, [(-0.19, 0.2), (0.08, 0.235)], 0.05, IRON.base)
    patch(brush, [(0.05, 0.17), (0.26, 0.18), (0.26, 0.31), (0.05, 0.31)], IRON.shade, 0.06)
    patch(brush, [(0.085, 0.195), (0.255, 0.2), (0.255, 0.288), (0.085, 0.288)], "#8fe9f0", 0.045)
    line(brush, [(0.18, 0.225), (0.205, 0.265)], 0.025, "#ffffff")


def _ace_torso(brush: Brush) -> None:
    with _trunk(brush, _COBALT, _FAIR_SKIN):
        line(brush, [(0.06, 0.52), (0.17, 0.3), (0.14, -0.1)], 0.06, YELLOW.base)
    _steering_arm(brush, _COBALT, _COBALT.light, CREAM.light)
    line(brush, [(0, 0.39), (0.23, 0.3)], 0.035, CREAM.light)


def _ace_head(brush: Brush) -> None:
    shell = [(-0.17, 0.02), (0.28, -0.03), (0.27, 0.2), (0.2, 0.45), (-0.2, 0.45), (-0.22, 0.14)]
    with panel(brush, shell, YELLOW.base, 0.16):
        patch(brush, [(-0.3, -0.05), (0.3, -0.05), (0.3, 0.03), (-0.1, 0.09), (-0.3, 0.22)], "#e6972c")
        line(brush, curve((-0.21, 0.2), (-0.12, 0.42), (0.2, 0.37)), 0.06, CREAM.light)
        patch(brush, [(-0.02, 0.15), (0.36, 0.09), (0.36, 0.32), (-0.02, 0.31)], IRON.shade, 0.07)
        patch(brush, [(0.04, 0.165), (0.36, 0.12), (0.36, 0.295), (0.04, 0.29)], _FAIR_SKIN.base, 0.05)
        _eye(brush, 0.16, 0.222)
        line(brush, [(0.11, 0.28), (0.21, 0.255)], 0.024, "#5a2a2c")
    patch(brush, [(0.02, 0.3), (0.33, 0.3), (0.2, 0.36)], _COBALT.base, 0.02)
    dot(brush, -0.06, 0.22, 0.03, _COBALT.base)


def _ranger_torso(brush: Brush) -> None:
    with _trunk(brush, _FLANNEL, _FAIR_SKIN):
        for step in range(4):
            box(brush, -0.2, step * 0.13, 0.45, 0.05, "#40142850")
            box(brush, step * 0.13 - 0.15, -0.1, 0.05, 0.65, "#40142850")
    _steering_arm(brush, _FLANNEL, _FAIR_SKIN.base, _FAIR_SKIN.base)


def _ranger_head(brush: Brush) -> None:
    _face(brush, _FAIR_SKIN)
    beard = [(-0.18, 0.32), (-0.16, 0.08), (0.02, -0.04), (0.22, -0.09), (0.25, 0.12), (0.02, 0.1), (0, 0.32)]
    patch(brush, beard, "#b5582a", 0.07)
    dot(brush, -0.04, 0.18, 0.043, _FAIR_SKIN.shade)
    line(brush, curve((0.1, 0.09), (0.17, 0.135), (0.24, 0.115)), 0.045, "#dc8040")
    _eye(brush, 0.14, 0.215)
    with panel(brush, [(-0.18, 0.28), (0.21, 0.3), (0.15, 0.47), (0, 0.44), (-0.14, 0.46)], _FELT.base):
        line(brush, [(-0.2, 0.33), (0.22, 0.35)], 0.055, _FLANNEL.shade)
    line(brush, curve((-0.28, 0.3), (0, 0.27), (0.33, 0.32)), 0.055, _FELT.light)


def _driver(torso: Picture, head: Picture) -> Driver:
    return Driver(torso=torso, head=head, seat=(0, 0), neck=(0.02, 0.5))


NOMAD = _driver(_nomad_torso, _nomad_head)
ACE = _driver(_ace_torso, _ace_head)
RANGER = _driver(_ranger_torso, _ranger_head)
