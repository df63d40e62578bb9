"""The walls of canyons and mesas."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from scroller.art import Point
from scroller.theme import Feature

_SHEER = 3.0  # rise over run: steeper than any wall that a car can climb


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
