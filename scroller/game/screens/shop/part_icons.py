"""Icons of the garage's own. As the kit's, each is white and about 0.6 m across."""

from __future__ import annotations

import math

from scroller.art.brush import Brush
from scroller.art.colour import WHITE
from scroller.art.pen import curve
from scroller.theme.livery import Picture


def engine(brush: Brush) -> None:
    brush.blob([(-0.2, 0.12), (0.14, 0.12), (0.22, 0), (0.22, -0.2), (-0.08, -0.2), (-0.2, -0.08)], 0.25)
    brush.limb([(-0.13, 0.21), (0.07, 0.21)], 0.06)
    brush.limb([(-0.03, 0.2), (-0.03, 0)], 0.07)
    brush.limb([(-0.28, 0.07), (-0.28, -0.11)], 0.06)
    brush.limb([(-0.28, -0.02), (0, -0.02), (0.28, -0.08)], 0.07)
    brush.limb([(0.29, 0.01), (0.29, -0.17)], 0.07)
    brush.fill(WHITE)


def spring(brush: Brush) -> None:
    for y in (-0.26, 0.26):
        brush.limb([(-0.18, y), (0.18, y)], 0.07)
    for y in (-0.13, 0, 0.13):
        brush.limb([(-0.15, y - 0.035), (0.15, y + 0.035)], 0.065)
    brush.limb([(0, -0.26), (0, 0.26)], 0.05)
    brush.fill(WHITE)


def tyre(brush: Brush) -> None:
    brush.circle(0, 0, 0.25)
    for lug in range(10):
        with brush.at(0, 0, angle=math.tau * lug / 10):
            brush.rectangle(0, -0.05, 0.295, 0.1)
    brush.fill(WHITE)
    brush.circle(0, 0, 0.15)
    brush.erase()
    brush.circle(0, 0, 0.085)
    brush.fill(WHITE)


def can(brush: Brush) -> None:
    brush.blob([(-0.21, -0.28), (0.21, -0.28), (0.21, 0.27), (-0.06, 0.27), (-0.21, 0.1)], 0.2)
    brush.limb([(-0.21, 0.19), (-0.15, 0.26)], 0.06)
    brush.fill(WHITE)
    brush.limb([(0, 0.18), (0.13, 0.18)], 0.055)
    for side in (-1, 1):
        brush.limb([(-0.09 * side, -0.17), (0.09 * side, 0.03)], 0.05)
    brush.erase()


def drop(brush: Brush) -> None:
    brush.circle(0, -0.08, 0.19)
    brush.polygon([*curve((-0.17, 0), (-0.08, 0.16), (0, 0.3)), *curve((0, 0.3), (0.08, 0.16), (0.17, 0))])
    brush.fill(WHITE)


PART_ICONS: dict[str, Picture] = {"engine": engine, "springs": spring, "tyres": tyre, "tank": can}
