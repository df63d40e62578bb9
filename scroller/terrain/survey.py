"""A road given as measured heights and set pieces, as a replay stores it."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass

from scroller.base.maths import clamp
from scroller.theme.features import Feature


@dataclass(frozen=True)
class Survey:
    """Heights `step` apart from `start` on, with a smooth curve through them. Beyond its ends it is level.

    It answers the same questions as a `Ground`.
    """

    start: float
    step: float
    heights: Sequence[float]
    pieces: tuple[Feature, ...] = ()
    """In order. Within one, its own floor and line count, and not `heights`."""

    def __hash__(self) -> int:
        # It is part of every page's key, and hashing all the heights each time would be slow.
        return hash((self.start, len(self.heights), self.heights[-1]))

    @property
    def end(self) -> float:
        return self.start + self.step * (len(self.heights) - 1)

    @property
    def plan(self) -> Survey:
        return self

    def height(self, x: float) -> float:
        feature = self.feature_at(x)
        return feature.line_at(float(x)) if feature else self._between_heights(x)

    def floor(self, x: float) -> float:
        feature = self.feature_at(x)
        return feature.floor_at(float(x)) if feature else self._between_heights(x)

    def landing(self, x: float, y: float) -> float:
        feature = self.feature_at(x)
        return feature.landing_at(x, y) if feature else self._between_heights(x)

    def features(self, left: float, right: float) -> list[Feature]:
        first = bisect(self.pieces, left, key=lambda each: each.right)
        return list(self.pieces[first : bisect(self.pieces, right, key=lambda each: each.left)])

    def feature_at(self, x: float) -> Feature | None:
        return next(iter(self.features(x, x)), None) if self.pieces else None

    def _between_heights(self, x: float) -> float:
        heights, last = self.heights, len(self.heights) - 1
        place = clamp((float(x) - self.start) / self.step, 0, last)
        index = int(place)
        t = place - index
        a, b, c, d = (heights[min(max(index + offset, 0), last)] for offset in (-1, 0, 1, 2))
        # The Catmull-Rom cubic from b to c.
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
