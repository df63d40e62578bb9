"""Its card on the title screen: a quiet road at sunset."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scroller.modes.common.covers import car, glowing_disc, hill, sky

if TYPE_CHECKING:
    from scroller.art.brush import Brush


def paint_cover(brush: Brush) -> None:
    sky(brush, "#6a4c9c", "#e8788c", "#ffc48a")
    glowing_disc(brush, (0.55, 0.22), 0.36, "#fff0c4")
    hill(brush, "#c8688c", 0.2, 0.6, -0.5, 0.1, 0.3)
    hill(brush, "#3c2150", -0.3, -0.05, -0.05, -0.35)
    car(brush, -0.3, -0.13, "#3c2150", 1.1, 0.02)
