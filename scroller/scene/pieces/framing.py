"""What the camera should have in view, for each place on the way through a set piece."""

from __future__ import annotations

import math
from typing import NamedTuple

from scroller.base.maths import clamp, lerp, smoothstep
from scroller.scene.pieces.per_feature import PerFeature
from scroller.terrain.road import Road
from scroller.theme.features import Feature

_STEP = 2.0
_LEAD, _TAIL = 56.0, 24.0
"""Metres before and after a hazard at which the camera begins to mind it, and has forgotten it."""
_STEPS_BEHIND, _STEPS_AHEAD = 4, 15
"""The stretch of road whose heights must be in view."""
_USUAL_SIGHT, _LONGEST_SIGHT = 28.0, 45.0
_CAR_ROOM = 3.0  # metres above a road
_PIT_SHOWN = 2.5  # metres below its brim
_LOOP_ROOM = 2.0


class Framing(NamedTuple):
    weight: float
    """How much the rest counts: 0 on plain road, up to 1 at a hazard."""
    low: float
    high: float
    """The heights that should be in view."""
    sight: float
    """The metres of road ahead that should be."""


class LoopHold(NamedTuple):
    """The camera comes to rest on a loop, and lets the car go round."""

    weight: float
    """1 at the loop's middle, and falling away to either side."""
    middle: float


def heights_to_show(road: Road, x: float) -> tuple[float, float]:
    """The lowest and the highest of what a driver needs to see at `x`."""
    feature = road.feature_at(x)
    if feature is None:
        height = road.height(x)
        return height, height + _CAR_ROOM
    low, high = feature.brim_at(x), feature.line_at(x) + _CAR_ROOM
    low = max(feature.floor_at(x), low - _PIT_SHOWN)
    for slab in feature.slabs:
        if slab.left <= x <= slab.right:
            high = max(high, slab.top_at(x) + _CAR_ROOM if slab.kind == "deck" else slab.underside_at(x) + 1)
    for loop in feature.loops:
        if abs(x - loop.apex[0]) < (loop.apex[1] - low) / 2:
            high = max(high, loop.apex[1] + _LOOP_ROOM)
    for part in feature.moving_parts:
        if abs(x - part.x) <= part.half_length:
            high = max(high, part.y + part.half_length * abs(math.sin(part.angle)) + _CAR_ROOM)
    return low, high


def _sight(feature: Feature, x: float) -> float:
    """As far as the hazard goes, and further for the far lip of a pit or the start of a high road."""
    sight = clamp(feature.hazard[1] - x, 0, _USUAL_SIGHT)
    landings = [pit.right for pit in feature.pits]
    landings += [slab.left for slab in feature.slabs if slab.kind == "deck"]
    for landing in landings:
        sight = max(sight, min(landing + 6 - x, _LONGEST_SIGHT))
    return sight


class PieceFramer:
    def __init__(self, road: Road) -> None:
        self._road = road
        self._table = PerFeature(self._tabulate)

    def near(self, x: float) -> list[Feature]:
        """The pieces that the camera minds at `x`."""
        return [
            feature
            for feature in self._road.features(x - _TAIL, x + _LEAD)
            if feature.hazard[0] - _LEAD < x < feature.hazard[1] + _TAIL
            and feature.hazard[0] < feature.hazard[1]
        ]

    def framing(self, features: list[Feature], x: float) -> Framing:
        """That of the piece which counts most at `x`."""
        return max(self._look_up(feature, x) for feature in features)

    def _look_up(self, feature: Feature, x: float) -> Framing:
        table = self._table(feature)
        place = clamp((x - feature.hazard[0] + _LEAD) / _STEP, 0, len(table) - 1)
        index = min(int(place), len(table) - 2)
        pairs = zip(table[index], table[index + 1], strict=True)
        return Framing(*[lerp(before, after, place - index) for before, after in pairs])

    def _tabulate(self, feature: Feature) -> list[Framing]:
        start, end = feature.hazard
        first, last = start - _LEAD, end + _TAIL
        places = [first + step * _STEP for step in range(math.ceil((last - first) / _STEP) + 1)]
        lows, highs = zip(*[heights_to_show(self._road, x) for x in places], strict=True)
        table = []
        for index, x in enumerate(places):
            in_view = slice(max(index - _STEPS_BEHIND, 0), index + _STEPS_AHEAD + 1)
            weight = smoothstep(first, first + _LEAD / 2, x) * smoothstep(last, end, x)
            table.append(Framing(weight, min(lows[in_view]), max(highs[in_view]), _sight(feature, x)))
        return table


def loop_hold(features: list[Feature], x: float) -> LoopHold:
    hold = LoopHold(0.0, x)
    for feature in features:
        for loop in feature.loops:
            middle, top = loop.apex
            reach = 0.8 * (top - loop.points[0][1]) + 4
            hold = max(hold, LoopHold(math.exp(-(((x - middle) / reach) ** 2)), middle))
    return hold
