"""How a window's size turns into scales."""

from __future__ import annotations

from typing import NamedTuple

VIEW_HEIGHT = 18.0
"""Metres from the bottom of the view to the top, with the car at rest."""
NARROWEST_VIEW = 24.0
"""Metres across at rest; a narrower window pulls back to keep this."""
FASTEST_VIEW = 60.0
"""Metres across at the highest speed, in any window: 1.5 s of road ahead, and a little behind."""
WIDEST_ZOOM = 0.54
SMALLEST_WINDOW, LARGEST_WINDOW = (320, 240), (7680, 4320)
"""Either way up."""
USUAL_WINDOW = (1280, 720)
HORIZON = 2 / 3
"""The horizon's place, from the top of the view."""


class Viewport(NamedTuple):
    width: int
    height: int

    @property
    def unit(self) -> float:
        """Pixels a metre at rest. Pages and sprites are drawn at this scale."""
        return min(self.height / VIEW_HEIGHT, self.width / NARROWEST_VIEW)

    @property
    def smallest_scale(self) -> float:
        """Pixels a metre of road with the camera all the way back."""
        return min(self.unit * WIDEST_ZOOM, self.width / FASTEST_VIEW)

    @property
    def horizon(self) -> float:
        return self.height * HORIZON
