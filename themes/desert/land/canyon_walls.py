"""The far wall of a pit: sandstone, split by winding clefts that widen into the dark."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, takewhile

from scroller.art import Point, clamp, dice, lerp, smoothstep
from scroller.theme import Feature, Page, Pit

_CLEFT_SPACING = 6.5
_STEP = 0.35
_OVERLAP = 0.3  # behind the land, so that no backdrop shows along the join
_REACH = 8.0


@dataclass(frozen=True)
class _Cleft:
    x: float
    top: float
    phase: float
    winding: float
    flare: float
    """Its half width at 5 m down."""

    def middle(self, depth: float) -> float:
        return self.x + 0.36 * math.sin(self.winding * depth + self.phase) * smoothstep(0, 1.5, depth)

    def half_width(self, depth: float) -> float:
        return self.flare * (0.35 * depth / 5 + 0.65 * math.pow(depth / 5, 2.4))


class CanyonWall:
    """It stays well under the pit's lips, so that it is never taken for the road."""

    def __init__(self, page: Page, feature: Feature, pit: Pit) -> None:
        self._page, self._left, self._right = page, pit.left - _OVERLAP, pit.right + _OVERLAP
        self._lip = min(feature.floor_at(pit.left), feature.floor_at(pit.right))
        self._bottom = min(feature.floor) - 1
        rng = dice(page.seed, "canyon wall", round(pit.left))
        width = pit.right - pit.left
        self._sag = min(0.1 * width, 1.5)
        number = max(round(width / _CLEFT_SPACING), 1)
        places = [pit.left + (index + rng.uniform(0.15, 0.85)) * width / number for index in range(number)]
        self._clefts = [
            _Cleft(
                x=x,
                top=self._crest(x) - rng.uniform(0.4, 1),
                phase=rng.uniform(0, math.tau),
                winding=rng.uniform(0.8, 1.6),
                flare=width / number * rng.uniform(0.16, 0.38),
            )
            for x in places
        ]

    def body(self) -> None:
        steps = math.ceil((self._right - self._left) / _STEP)
        places = [lerp(self._left, self._right, step / steps) for step in range(steps + 1)]
        rim = [(x, self._rim(x)) for x in sorted(places + [cleft.x for cleft in self._clefts])]
        self._page.polygon([*rim, (self._right, self._bottom), (self._left, self._bottom)])

    def sunny_faces(self) -> None:
        for cleft in self._clefts:
            self._beside(cleft, side=-1, width=1.0)

    def shadows(self) -> None:
        for cleft in self._clefts:
            self._beside(cleft, side=1, width=1.3)
        rng = dice(self._page.seed, "canyon beds", round(self._left))
        y = self._lip - 0.9
        while y > self._lip - 7:
            x = self._left - rng.uniform(0, 2)
            while x < self._right - 1:
                end = min(x + rng.uniform(2.5, 7), self._right)
                self._page.blade((max(x, self._left), y), (end, y - 0.12), rng.uniform(0.07, 0.2), -0.03)
                x = end + rng.uniform(-0.3, 0.8)
            y -= rng.uniform(0.4, 0.85)

    def darkness(self) -> None:
        for cleft in self._clefts:
            west = [self._point(cleft, depth, -cleft.half_width(depth)) for depth in self._depths(cleft)]
            east = [self._point(cleft, depth, cleft.half_width(depth)) for depth in self._depths(cleft)]
            self._page.polygon(west + east[:0:-1])

    def _rim(self, x: float) -> float:
        """Its top, which rounds off into each cleft."""
        cleft = min(self._clefts, key=lambda each: abs(each.x - x))
        shoulder = 1 - (1 - clamp(abs(x - cleft.x) / 1.3)) ** 2.5
        return lerp(cleft.top, self._crest(x), shoulder)

    def _crest(self, x: float) -> float:
        """Its top without the clefts, which sags away from the lips."""
        from_edge = min(x - self._left, self._right - x)
        return self._lip - 0.7 - self._sag * smoothstep(0, 4.5, from_edge) + 0.2 * math.sin(0.7 * x)

    def _depths(self, cleft: _Cleft) -> list[float]:
        return list(takewhile(lambda depth: cleft.top - depth > self._bottom, count(0.0, _STEP)))

    def _point(self, cleft: _Cleft, depth: float, across: float) -> Point:
        return clamp(cleft.middle(depth) + across, self._left, self._right), cleft.top - depth

    def _beside(self, cleft: _Cleft, side: int, width: float) -> None:
        """A winding band along one side of a cleft, from above the rim."""
        depths = [-1.5, -0.7, *self._depths(cleft)]
        inner = [self._point(cleft, depth, 0) for depth in depths]
        outer = []
        for depth in depths:
            swell = width * (0.75 + 0.35 * math.sin(0.9 * depth + 2 * cleft.phase))
            outer.append(self._point(cleft, depth, side * (cleft.half_width(max(depth, 0)) + swell)))
        self._page.polygon(inner + outer[::-1])


def canyon_walls(page: Page) -> Iterator[CanyonWall]:
    for feature in page.features(reach=_REACH):
        for pit in feature.pits:
            if pit.left - _REACH < page.right and page.left < pit.right + _REACH:
                yield CanyonWall(page, feature, pit)
