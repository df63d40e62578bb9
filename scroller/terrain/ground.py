"""The road's profile: one curve feeds both the art and the colliders."""

from __future__ import annotations

import math

from scroller.art.noise import key
from scroller.terrain.relief import Relief
from scroller.theme.terrain import Terrain

_SPAN = 2.0
_SPANS_KEPT = 1024


class Ground:
    """The road for one terrain and seed, at any x.

    The relief is sampled every two metres and joined by a cubic B-spline. That rounds each crest to
    something a tyre can roll over, is never higher or steeper than the samples, and is cheap to read.
    """

    def __init__(self, terrain: Terrain, seed: int) -> None:
        self.terrain = terrain
        self._relief = Relief(terrain, key(seed, "ground"))
        self._samples: dict[float, float] = {}
        self._cubics: dict[float, tuple[float, float, float, float]] = {}

    def height(self, x: float) -> float:
        x = float(x)  # one of NumPy's would spread its precision to the curves that are kept
        span = x // _SPAN
        a, b, c, d = self._cubics.get(span) or self._fit(span)
        t = x / _SPAN - span
        return a + t * (b + t * (c + t * d))

    def slope(self, x: float) -> float:
        """Rise over run."""
        x = float(x)
        span = x // _SPAN
        _, b, c, d = self._cubics.get(span) or self._fit(span)
        t = x / _SPAN - span
        return (b + t * (2 * c + 3 * t * d)) / _SPAN

    def clearance(self, x: float, y: float) -> float:
        """How far a point near the road is above it, measured square to the road."""
        return (y - self.height(x)) / math.hypot(1, self.slope(x))

    def difficulty(self, x: float) -> float:
        """0 in the opening and in rests, up to 1 on the hardest waves."""
        return self._relief.difficulty(x)

    def _fit(self, span: float) -> tuple[float, float, float, float]:
        if len(self._cubics) >= _SPANS_KEPT:
            self._cubics.clear()
            self._samples.clear()
        sample = self._sample
        p, q, r, s = sample(span - 1), sample(span), sample(span + 1), sample(span + 2)
        cubic = (p + 4 * q + r) / 6, (r - p) / 2, (p + r) / 2 - q, (s - p) / 6 + (q - r) / 2
        self._cubics[span] = cubic
        return cubic

    def _sample(self, knot: float) -> float:
        height = self._samples.get(knot)
        if height is None:
            height = self._samples[knot] = self._relief.height(knot * _SPAN)
        return height
