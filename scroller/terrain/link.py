"""The plain land between two level places, such as the ends of set pieces."""

from __future__ import annotations

import math
from typing import NamedTuple

from scroller.base.maths import lerp, smoothstep
from scroller.theme.site import END_STEP

LEVEL_MARGIN = 2 * END_STEP
"""Metres of level land beside a set piece, so that the ground's spline meets it exactly."""
_OPENING_SLOPE = 0.5
"""How quickly the hills may grow with the distance from a set piece."""


class Link(NamedTuple):
    left: float
    right: float
    left_level: float
    right_level: float
    calm_after: float = 35.0
    """Metres over which the hills begin to grow."""
    calm_before: float = 120.0
    """And to die away. A car needs longer before a piece, to be on the ground and brake."""

    def level(self, x: float) -> float:
        """The height that it would have with no hills."""
        return lerp(self.left_level, self.right_level, smoothstep(self.left, self.right, x))

    def height(self, x: float, relief: float) -> float:
        """The relief, squeezed near each end towards the level there."""
        level = self.level(x)
        if not self.left < x < self.right:
            return level
        since, until = x - self.left, self.right - x
        behind = since * since / (since + self.calm_after)
        ahead = until * until / (until + self.calm_before)
        room = _OPENING_SLOPE * behind * ahead / (behind + ahead)
        return level + room * math.tanh((relief - level) / room)
