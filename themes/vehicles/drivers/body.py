"""The body that every driver shares. All are one size, so any fits any vehicle: see `with_driver`.

From the hip, a driver needs 0.97 m of headroom and 0.75 m ahead. The legs are left to the bodywork.
"""

import cmath
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from scroller.art import Brush, Point
from scroller.theme import Driver, Picture
from scroller_themes.vehicles.parts.paints import DARK, IRON, STEEL, Paint
from scroller_themes.vehicles.parts.shapes import dot, line, panel, patch, tube

FAIR_SKIN = Paint("#d9936f", "#f6c29a", "#f0917a")

_NECK = (0.02, 0.5)
_CROUCH = -0.28  # radians that a rider leans


class Arm(NamedTuple):
    sleeve: Paint
    forearm: str
    hand: str
    stripe: str | None = None


def driver(chest: Picture, arm: Arm, head: Picture) -> Driver:
    """Builds a driver, seated and astride. The torso holds the wheel, so the hand never leaves it."""

    def seated(brush: Brush) -> None:
        chest(brush)
        rim = [(0.43, 0.25), (0.55, 0.54)]
        line(brush, [(0.5, 0.39), (0.73, 0.1)], 0.05, IRON.base)
        line(brush, rim, 0.075, IRON.shade)
        line(brush, rim, 0.04, "#c98a52")
        _reach(brush, arm, (0.01, 0.38), (0.24, 0.29), (0.46, 0.42))

    def astride(brush: Brush) -> None:
        with brush.at(0, 0, angle=_CROUCH):
            chest(brush)
        tube(brush, [(0.5, 0.33), (0.62, 0.32), (0.73, 0.2), (0.69, -0.2)], 0.065, IRON)
        line(brush, [(0.6, 0.34), (0.73, 0.38)], 0.03, STEEL.light)
        _reach(brush, arm, (0.11, 0.36), (0.3, 0.25), (0.55, 0.32))

    neck = complex(*_NECK) * cmath.rect(1, _CROUCH)
    rider = Driver(torso=astride, head=head, seat=(0, 0), neck=(neck.real, neck.imag))
    return Driver(torso=seated, head=head, seat=(0, 0), neck=_NECK, astride=rider)


def _reach(brush: Brush, arm: Arm, shoulder: Point, elbow: Point, grip: Point) -> None:
    with brush.at(0, -0.025):
        line(brush, [shoulder, elbow], 0.15, arm.sleeve.shade)
    line(brush, [elbow, grip], 0.105, arm.forearm)
    line(brush, [shoulder, elbow], 0.135, arm.sleeve.light)
    dot(brush, grip[0] + 0.02, grip[1] + 0.01, 0.068, arm.hand)
    if arm.stripe:
        with brush.at(-0.01, 0.01):
            line(brush, [shoulder, elbow], 0.035, arm.stripe)


@contextmanager
def trunk(brush: Brush, cloth: Paint, skin: Paint) -> Iterator[None]:
    """The neck and chest. What is painted next is the pattern on the cloth."""
    line(brush, [(0.02, 0.42), (0.04, 0.56)], 0.13, skin.shade)
    with panel(
        brush, [(-0.17, -0.08), (0.22, -0.08), (0.21, 0.36), (0.1, 0.5), (-0.17, 0.5)], cloth.base, 0.1
    ):
        patch(brush, [(-0.2, -0.1), (0.04, -0.1), (-0.08, 0.2), (-0.1, 0.5), (-0.2, 0.5)], cloth.shade)
        yield


def face(brush: Brush, skin: Paint) -> None:
    brush.blob([(-0.15, 0.04), (0.2, -0.03), (0.24, 0.36), (-0.17, 0.4)], 0.9)
    brush.ellipse(0.225, 0.16, 0.045, 0.036)
    brush.fill(skin.base)
    dot(brush, 0.08, 0.125, 0.04, skin.light)


def eye(brush: Brush, x: float, y: float) -> None:
    brush.ellipse(x, y, 0.04, 0.044)
    brush.fill("#ffffff")
    dot(brush, x + 0.014, y, 0.026, DARK)
