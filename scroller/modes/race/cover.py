"""Its card on the title screen: two cars at the chequered flag."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scroller.modes.common.covers import car, glowing_disc, hill, sky

if TYPE_CHECKING:
    from scroller.art.brush import Brush


def paint_cover(brush: Brush) -> None:
    sky(brush, "#d8403c", "#f8843c", "#ffd878")
    glowing_disc(brush, (0.1, 0.2), 0.34, "#fff4cc")
    hill(brush, "#d8603c", 0.2, 0.4, -0.5, 0.2, 0.2)
    car(brush, -0.72, -0.2, "#98342c", 0.95, 0.06)
    hill(brush, "#481830", -0.3, -0.15, -0.1, -0.2)
    car(brush, 0.1, -0.16, "#481830", 1.1, 0.03)
    brush.limb([(0.95, -0.2), (0.95, 0.78)], 0.045)
    brush.fill("#481830")
    for column in range(4):
        for row in range(3):
            brush.rectangle(
                0.81 - column * 0.13, 0.37 + row * 0.13 + (0, 0.02, 0.01, -0.02)[column], 0.135, 0.135
            )
            brush.fill("#481830" if (column + row) % 2 else "#ffffff")
