"""The walls of canyons and mesas, and the beds of rock that they lay bare."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from scroller.art import Point, curve, dice, lerp
from scroller.theme import Feature, Page

_SHEER = 3.0  # rise over run: steeper than any wall that a car can climb
_SOIL_DEPTH = 2.8
_BED_SPACING = 1.15
_LONGEST_BED = 20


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


def _room(feature: Feature, x: float, y: float, inward: float) -> int:
    """The whole metres for which a bed can run in from a wall before it meets the soil or another wall."""
    for metres in range(2, _LONGEST_BED):
        place = x + inward * metres
        if not feature.left < place < feature.right or y > feature.floor_at(place) - _SOIL_DEPTH + 0.6:
            return metres - 1
    return _LONGEST_BED


def bare_beds(page: Page, share: float) -> None:
    """Level beds that run in from each wall and pinch out, drawn to this share of their size."""
    reach = _LONGEST_BED + 2
    for feature in page.features(reach=reach):
        for face in sheer_faces(feature):
            (top_x, top), (foot_x, foot) = face
            if not page.left - reach < top_x < page.right + reach:
                continue
            highest = min(top, feature.brim_at(top_x) - _SOIL_DEPTH)
            for level in range(math.ceil(foot / _BED_SPACING), math.floor(highest / _BED_SPACING) + 1):
                # Keyed by height alone, so that the same beds show on both sides of a canyon.
                rng = dice(page.seed, "bed", level)
                y, size = level * _BED_SPACING, rng.random()
                thickness = lerp(0.22, 1, size) * share
                x, under = (lerp(foot_x, top_x, (at - foot) / (top - foot)) for at in (y, y - thickness))
                length = min(
                    lerp(5, _LONGEST_BED, size * rng.uniform(0.5, 1)), _room(feature, x, y, face.inward)
                )
                run = face.inward * length * math.sqrt(share)
                tip = x + run, y - thickness * 0.3
                upper = curve((x, y), (x + run * 0.6, y + 0.12 * share), tip, steps=5)
                lower = curve(tip, (x + run * 0.6, y - thickness * 1.1), (under, y - thickness), steps=5)
                page.polygon(upper + lower[1:])
