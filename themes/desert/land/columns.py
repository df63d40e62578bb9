"""Weathered columns of sandstone: the legs of a loop's arch, pillars under a shelf, a mesa's buttresses."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from scroller.art import Pen, Point, clamp, dice, lerp, smoothstep
from scroller.theme import Feature, LoopTrack, Page, Slab
from scroller_themes.desert.land.sheer_faces import sheer_faces

_REACH = 12.0
_PILLAR_SPACING = 12.0
_CAP_THICKNESS = 2.3


class _Level(NamedTuple):
    y: float
    left: float
    right: float
    sunlit: float
    """The share of its width that faces east."""


class Column:
    """A stack of beds, each worn back by its own amount. `span` gives its unworn sides at a height.

    `sunniness` multiplies the width of its east face.
    """

    def __init__(
        self,
        rng: Random,
        bottom: float,
        top: float,
        span: Callable[[float], tuple[float, float]],
        sunniness: float = 1.0,
    ) -> None:
        self._beds: list[list[_Level]] = []
        self._sunniness = sunniness
        y, sunlit = top, rng.uniform(0.25, 0.4)
        while y > bottom:
            thickness = rng.uniform(0.55, 1.7)
            if y - thickness < bottom + 0.3:
                thickness = y - bottom + 0.01
            west, east = rng.uniform(0, 0.26), rng.uniform(0, 0.26)
            sunlit = lerp(sunlit, rng.uniform(0.15, 0.55), 0.5)
            bed = []
            for share, rounding in ((0, 0.1), (0.2, 0), (0.55, 0), (0.94, 0.06)):
                left, right = span(y - share * thickness)
                wear = min((right - left) / 2, 1)
                left, right = left + (west + rounding) * wear, right - (east + rounding) * wear
                bed.append(_Level(y - share * thickness, left, right, sunlit))
            self._beds.append(bed)
            y -= thickness
        self._levels = [level for bed in self._beds for level in bed]

    def body(self, pen: Pen) -> None:
        self._band(pen, lambda level: level.left, lambda level: level.right)

    def sunny_face(self, pen: Pen) -> None:
        self._band(
            pen, lambda it: lerp(it.right, it.left, it.sunlit * self._sunniness), lambda it: it.right + 0.1
        )

    def shadows(self, pen: Pen) -> None:
        """Its west side, and the hollow under each bed."""
        self._band(pen, lambda it: it.left - 0.1, lambda it: lerp(it.left, it.right, 0.45 - 0.6 * it.sunlit))
        for top, *_ in self._beds[1:]:
            tip = lerp(top.left, top.right, 0.2 + 1.5 * top.sunlit)
            pen.polygon([(top.left, top.y + 0.04), (min(tip, top.right), top.y), (top.left, top.y - 0.2)])

    def _band(self, pen: Pen, left: Callable[[_Level], float], right: Callable[[_Level], float]) -> None:
        down = [(left(level), level.y) for level in self._levels]
        pen.polygon(down + [(right(level), level.y) for level in reversed(self._levels)])


def _half_width(side: list[Point], y: float) -> float:
    """How far from its middle a loop's track is at a height. `side` rises, as (distance, height)."""
    for (near, low), (far, high) in pairwise(side):
        if low <= y < high:
            return max(lerp(near, far, (y - low) / (high - low)), 0)
    return 0.0


class _ArchSide(NamedTuple):
    thickness: float
    flare: float
    """How much further it spreads at the ground."""
    squareness: float


def _arch(rng: Random, loop: LoopTrack) -> Iterator[Column]:
    """A stout leg, a slender leg and a cap. Their inner sides are hidden behind the loop's track."""
    (middle, top), foot = loop.apex, loop.points[0][1]
    track = [(x - middle, y) for x, y in loop.points[: len(loop.points) // 2 + 1]]
    widest, waist = max(track)
    slender = _ArchSide(rng.uniform(1.9, 2.3), rng.uniform(1.4, 2.2), 2.4)
    stout = _ArchSide(rng.uniform(3, 3.8), rng.uniform(2.5, 3.5), 3.4)
    west, east = (slender, stout) if rng.random() < 0.6 else (stout, slender)

    def outside(y: float, side: _ArchSide) -> float:
        if y > waist:
            share = clamp((y - waist) / (top + _CAP_THICKNESS + 0.35 - waist))
            return (widest + side.thickness) * math.pow(1 - share**side.squareness, 1 / side.squareness)
        down = (waist - y) / (waist - foot)
        return widest + side.thickness - 0.8 * math.sin(math.pi * clamp(down)) ** 2 + side.flare * down**4

    def inside(y: float) -> float:
        return _half_width(track, y) + 0.15

    yield Column(rng, foot - 1, top + 0.4, lambda y: (middle - outside(y, west), middle - inside(y)), 0.1)
    yield Column(rng, foot - 1, top + 0.4, lambda y: (middle + inside(y), middle + outside(y, east)), 0.8)
    yield Column(
        rng,
        top + 0.1,
        top + _CAP_THICKNESS,
        lambda y: (middle - outside(y, west), middle + outside(y, east)),
        0.45,
    )


def _pillar(rng: Random, feature: Feature, slab: Slab, x: float) -> Column:
    """It spreads into a bracket under the slab, and into scree at its foot."""
    foot, half = feature.floor_at(x), rng.uniform(0.8, 1.9)
    left, right = max(x - _PILLAR_SPACING * 0.7, slab.left), min(x + _PILLAR_SPACING * 0.7, slab.right)
    top = min(slab.underside_at(place) for place in (left, x, right)) + 0.6
    lean, bracket_height = rng.uniform(-0.9, 0.9), rng.uniform(3.2, 4.6)

    def span(y: float) -> tuple[float, float]:
        spread = (1 - clamp((top - 0.6 - y) / bracket_height)) ** 2.6
        reach = half + 2 * smoothstep(foot + 2.8, foot - 1, y) ** 2
        middle = x + lean * smoothstep(top - 1, foot, y)
        return lerp(middle - reach, left, spread), lerp(middle + reach, right, spread)

    return Column(rng, min(feature.floor_at(x - 4), feature.floor_at(x + 4)) - 1, top, span)


def _buttress(rng: Random, x: float, top: float, bottom: float, half: float) -> Column:
    def span(y: float) -> tuple[float, float]:
        reach = half * (0.75 + 0.25 * smoothstep(0, 0.8, top - y)) + 0.07 * (top - y)
        return x - reach, x + reach

    return Column(rng, bottom, top, span)


def columns(page: Page) -> Iterator[Column]:
    def is_near(x: float, reach: float = _REACH) -> bool:
        return page.left - reach < x < page.right + reach

    for feature in page.features(reach=_REACH):
        for loop in feature.loops:
            if is_near(loop.apex[0], loop.apex[1] - loop.points[0][1] + _REACH):
                yield from _arch(dice(page.seed, "arch", round(loop.apex[0])), loop)
        for slab in feature.slabs:
            number = 0 if slab.dark else max(round((slab.right - slab.left) / _PILLAR_SPACING), 1)
            for index in range(number):
                rng = dice(page.seed, "pillar", round(slab.left), index)
                x = lerp(slab.left, slab.right, (index + rng.uniform(0.38, 0.62)) / number)
                if is_near(x):
                    yield _pillar(rng, feature, slab, x)
            for x in (slab.left + 0.3, slab.right - 0.3) if slab.dark else ():
                if is_near(x):
                    rng = dice(page.seed, "cave mouth", round(x))
                    yield _buttress(rng, x, slab.underside_at(x) + 0.4, feature.floor_at(x) - 1, 0.7)
        for face in sheer_faces(feature):
            (x, top), (_, bottom) = face.top, face.foot
            if is_near(x) and not any(pit.left <= x <= pit.right for pit in feature.pits):
                rng = dice(page.seed, "buttress", round(x))
                for out, drop in ((0.6, 0.08), (2.6, rng.uniform(0.4, 0.55))):
                    height = top - 0.4 - drop * (top - bottom)
                    yield _buttress(rng, x - face.inward * out, height, bottom - 5, rng.uniform(1.1, 1.5))
