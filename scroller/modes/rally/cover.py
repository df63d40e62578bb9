"""Its card on the title screen: a jump through a row of coins."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scroller.modes.common.covers import car, glowing_disc, hill, sky

if TYPE_CHECKING:
    from scroller.art.brush import Brush


def paint_cover(brush: Brush) -> None:
    sky(brush, "#1f8c96", "#6cc8b0", "#f0f0b8")
    glowing_disc(brush, (-0.3, 0.3), 0.3, "#f4ffe0")
    hill(brush, "#4aa896", -0.1, 0.3, -0.4, 0.4, -0.1)
    hill(brush, "#123c4a", -0.3, -0.4, -0.5, -0.3, -0.1)
    brush.polygon([(-2, -0.5), (-0.6, -0.5), (-0.75, -0.02), (-1.2, -0.24), (-2, -0.32)])
    brush.fill("#123c4a")
    car(brush, -0.1, 0.16, "#123c4a", 1.05, 0.33)
    for x, y in ((0.55, 0.62), (0.85, 0.6), (1.13, 0.48)):
        for radius, colour in ((0.115, "#e09a28"), (0.085, "#ffd45e")):
            brush.circle(x, y, radius)
            brush.fill(colour)
