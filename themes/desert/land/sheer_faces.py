"""The walls of canyons and mesas, and the beds of rock that they lay bare."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from scroller.art import Point, dice, lerp
from scroller.theme import Feature, Page

_SHEER = 3.0  # rise over run: steeper than any wall that a car can climb
_SOIL_DEPTH = 3.0
_BED_SPACING = 0.8
_LONGEST_BED = 8.0


class SheerFace(NamedTuple):
    top: Point
    foot: Point

    @property
    def inward(self) -> float:
        """1 if the rock is to its right, or -1."""
        return math.copysign(1, self.top[0] - self.foot[0])


def sheer_faces(feature: Feature) -> Iterator[SheerFace]:
    """The steps of a piece's floor that are walls."""
    step = (feature.right - feature.left) / (len(feature.floor) - 1)
    for index, (start, end) in enumerate(pairwise(feature.floor)):
        if abs(end - start) > _SHEER * step:
            one, other = (feature.left + index * step, start), (feature.left + (index + 1) * step, end)
            yield SheerFace(one, other) if start > end else SheerFace(other, one)


def bare_beds(page: Page, share: float) -> None:
    """Level beds that run in from each wall and pinch out, drawn to this share of their length."""
    for feature in page.features(reach=_LONGEST_BED):
        for face in sheer_faces(feature):
            (top_x, top), (foot_x, foot) = face
            if not page.left - _LONGEST_BED - 2 < top_x < page.right + _LONGEST_BED + 2:
                continue
            highest = min(top, feature.brim_at(top_x) - _SOIL_DEPTH)
            for level in range(math.ceil(foot / _BED_SPACING), math.floor(highest / _BED_SPACING) + 1):
                # Keyed by height alone, so that the same beds show on both sides of a canyon.
                rng = dice(page.seed, "bed", level)
                y, thickness = level * _BED_SPACING, rng.uniform(0.25, 0.68) * (0.4 + 0.6 * share)
                x = lerp(foot_x, top_x, (y - foot) / (top - foot))
                length = face.inward * share * lerp(2, _LONGEST_BED, rng.random() ** 1.5)
                if feature.floor_at(x + length) > y:
                    under = lerp(foot_x, top_x, (y - thickness - foot) / (top - foot))
                    outline = [(x, y), (x + length, y - 0.06), (x + length * 0.4, y - thickness * 0.8)]
                    page.polygon([*outline, (under, y - thickness)])
