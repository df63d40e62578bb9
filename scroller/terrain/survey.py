"""A road given as measured heights, as a replay stores it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from scroller.base.maths import clamp


@dataclass(frozen=True)
class Survey:
    """Heights `step` apart from `start` on, with a smooth curve through them. Beyond its ends it is level."""

    start: float
    step: float
    heights: Sequence[float]

    def __hash__(self) -> int:
        # It is part of every page's key, and hashing all the heights each time would be slow.
        return hash((self.start, len(self.heights), self.heights[-1]))

    @property
    def end(self) -> float:
        return self.start + self.step * (len(self.heights) - 1)

    def height(self, x: float) -> float:
        heights, last = self.heights, len(self.heights) - 1
        place = clamp((float(x) - self.start) / self.step, 0, last)
        index = int(place)
        t = place - index
        a, b, c, d = (heights[min(max(index + offset, 0), last)] for offset in (-1, 0, 1, 2))
        # The Catmull-Rom cubic from b to c.
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
