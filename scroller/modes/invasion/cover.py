"""Its card on the title screen: a saucer over the road at night."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scroller.modes.common.covers import car, glowing_disc, hill, sky

if TYPE_CHECKING:
    from scroller.art.brush import Brush


def paint_cover(brush: Brush) -> None:
    sky(brush, "#1c1848", "#48348c", "#b05cb0")
    glowing_disc(brush, (-0.85, 0.62), 0.12, "#e8e0ff")
    hill(brush, "#4c2c80", 0.0, 0.4, -0.5, 0.3, 0.0)
    brush.polygon([(0.38, 0.55), (0.62, 0.55), (1.05, -0.25), (-0.05, -0.25)])
    brush.fill_linear((0, 0.55), (0, -0.25), "#a0ffc8c0", "#a0ffc820")
    hill(brush, "#160f30", -0.3, -0.1, -0.15, -0.3)
    car(brush, -0.55, -0.17, "#160f30", 0.95, 0.03)
    with brush.at(0.5, 0.56, 1, 0.08):
        brush.ellipse(0, 0.08, 0.17, 0.15)
        brush.fill("#a0ffc8")
        brush.ellipse(0, 0, 0.44, 0.11)
        brush.fill("#d8d4f4")
        for x in (-0.24, 0, 0.24):
            brush.circle(x, -0.01, 0.035)
        brush.fill("#48348c")
