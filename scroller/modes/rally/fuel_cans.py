"""Where the cans are: further apart as the road gets harder."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Iterator

from scroller.art.noise import chance, key
from scroller.base.maths import lerp
from scroller.terrain.ground import Ground
from scroller.terrain.stakes import HARDEST_AT
from scroller.theme.site import LONGEST_PIECE

_FIRST = 248.0
_NEAREST, _STANDARD_RANGE, _FURTHEST = 280.0, 830.0, 1150.0
"""Metres between cans: at the start, where a standard tank stops being enough, and on the hardest road."""
_STANDARD_RANGE_AT = 3400.0
_SCATTER = 90.0  # metres by which a can may lie beyond its usual place, so that each track has its own
_LONGEST_SHIFT = _SCATTER + LONGEST_PIECE


def _gap_after(x: float) -> float:
    if x < _STANDARD_RANGE_AT:
        return lerp(_NEAREST, _STANDARD_RANGE, x / _STANDARD_RANGE_AT)
    return lerp(_STANDARD_RANGE, _FURTHEST, (x - _STANDARD_RANGE_AT) / (HARDEST_AT - _STANDARD_RANGE_AT))


def _opening_places() -> list[float]:
    places = [_FIRST]
    while places[-1] < HARDEST_AT:
        places.append(places[-1] + _gap_after(places[-1]))
    return places


_OPENING = _opening_places()


def _place(number: int) -> float:
    """Can 0 is the first ahead of the start, and can -1 the first behind it."""
    if number < 0:
        return -_place(-number - 1)
    beyond = max(number - len(_OPENING) + 1, 0)
    return _OPENING[number - beyond] + beyond * _FURTHEST


def _number_near(x: float) -> int:
    distance = abs(x)
    number = bisect_left(_OPENING, distance) + max(math.floor((distance - _OPENING[-1]) / _FURTHEST), 0)
    return number if x >= 0 else -number - 1


def cans_from(ground: Ground, x: float) -> Iterator[float]:
    """The place of each can from `x` on, for ever. One that would lie in a set piece lies just past it."""
    seed = key(ground.seed, "cans")
    number = _number_near(x - _LONGEST_SHIFT) - 1
    while True:
        usual = _place(number)
        if usual > x - _LONGEST_SHIFT:
            scatter = _SCATTER * chance(seed, number) if number else 0.0
            if (place := ground.parking_place(usual + scatter)) >= x:
                yield place
        number += 1
