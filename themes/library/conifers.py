"""Firs and pines, from a speck on a far ridge to a tree beside the road."""

from __future__ import annotations

import math
from random import Random
from typing import NamedTuple

from scroller.art import Pen, Point, lerp

_ROOT = 0.12
"""The share of its height that a tree reaches below its foot, so that it is rooted on any slope."""


def spire(pen: Pen, x: float, y: float, height: float, spread: float = 0.22) -> None:
    """The farthest conifer: one sharp triangle. `spread` is its half-width over its height."""
    half, foot = height * spread, y - height * _ROOT
    pen.polygon([(x - half, foot), (x + half, foot), (x, y + height)])


def distant_fir(pen: Pen, x: float, y: float, height: float, rng: Random, spread: float) -> None:
    """A conifer of the middle distance: one saw-edged outline, with more teeth the taller it is."""
    tiers = min(3 + int(height * 2), 10)
    lean = rng.uniform(-0.03, 0.03) * height
    sides = []
    for side in (-1, 1):
        edge = [(x + side * height * 0.025, y - height * _ROOT), (x + side * height * 0.025, y + height / 16)]
        for tier in range(tiers):
            share = (tier + rng.uniform(-0.15, 0.15)) / tiers
            half = side * height * spread * (1 - share * 0.92) * rng.uniform(0.85, 1.1)
            stem = x + lean * share
            hem = max(y + height * (0.06 + 0.86 * share), edge[-1][1])
            edge += [(stem + half, hem), (stem + half * 0.42, hem + height * 0.78 / tiers)]
        sides.append(edge[:-1])
    pen.polygon([*sides[0], (x + lean, y + height), *reversed(sides[1])])


class Bough(NamedTuple):
    """One side of one tier."""

    top: Point
    """Where it leaves the trunk."""
    tip: Point
    hem: tuple[Point, ...]
    """Its ragged lower edge, from the tip back to the trunk."""
    gap: float
    """How far it is under the next tier."""


class Fir(NamedTuple):
    """A conifer seen close, around a foot at (0, 0). Grow it once, then draw any of its parts."""

    height: float
    lean: float
    boughs: tuple[Bough, ...]

    @classmethod
    def grow(
        cls, rng: Random, height: float, spread: float, tiers: int, droop: float = 0.3, bare: float = 0.13
    ) -> Fir:
        """Grows a fir. `droop` is how far a bough hangs for its length; `bare` is the share with none."""
        lean, boughs = rng.uniform(-0.035, 0.035), []
        hems = [height * lerp(0.97, bare, (1 - tier / tiers) ** 1.12) for tier in range(tiers)]
        for tier, (hem, above) in enumerate(zip(hems, [*hems[1:], height], strict=True)):
            gap = above - hem
            top = min(above + (above - hem) * 1.1, lerp(above, height, 0.6))
            for side in (-1, 1):
                length = height * spread * (1 - tier / (tiers + 0.5)) * rng.uniform(0.86, 1.1)
                base = hem + gap * rng.uniform(0, 0.2)
                teeth = 2 * max(1, round(length / gap * 1.6))
                edge = []
                for tooth in range(teeth + 1):
                    out = 1 - (tooth + (tooth % 2) * 0.5) / teeth
                    notch = gap * rng.uniform(0.12, 0.28) * (tooth % 2)
                    edge.append(
                        (lean * hem + side * length * out, base - droop * length * out**2 / 2 + notch)
                    )
                bough = Bough((lean * top, top), edge[0], tuple(edge[1:]), gap)
                boughs.append(bough._replace(hem=_lifted_hem(bough, 0)))
        return cls(height, lean, tuple(boughs))

    def draw(self, pen: Pen) -> None:
        self.trunk(pen)
        for bough in self.boughs:
            pen.polygon([bough.top, _sag(bough), bough.tip, *bough.hem])
        # Joins the two sides, which would otherwise leave a hairline down the middle.
        low = self.boughs[0].hem[-1]
        pen.limb([low, (self.lean * self.height * 0.9, self.height * 0.9)], self.height * 0.05, 0.01, False)

    def trunk(self, pen: Pen) -> None:
        top = self.height * 0.6
        pen.limb([(0, -self.height * _ROOT), (self.lean * top, top)], self.height * 0.05, 0.02, False)

    def shoulders(self, pen: Pen, side: int, depth: float = 0.5) -> None:
        """The top of each bough on the left (-1) or right (1), where snow lies or light falls."""
        for bough in self.boughs[side > 0 :: 2]:
            knee, lift = _sag(bough), bough.gap * (1 - depth) * 0.7
            if bough.top[1] == self.height:
                pen.polygon([bough.top, knee, bough.tip, *_lifted_hem(bough, lift)])
                continue
            # It stops short of the tier above, whose dark hem then shows against it.
            ceiling = bough.hem[-1][1] + bough.gap * 0.8
            under = _lifted_hem(bough, lift, ceiling)
            start, end = (bough.top, knee) if knee[1] < ceiling else (knee, bough.tip)
            nook = lerp(start[0], end[0], (start[1] - ceiling) / (start[1] - end[1])), ceiling
            pen.polygon([nook, end, bough.tip, *under, (under[-1][0], ceiling)])


def _sag(bough: Bough) -> Point:
    """Where a bough's upper edge dips, on its way from the trunk to the tip."""
    (x, y), (tip_x, tip_y) = bough.top, bough.tip
    return lerp(x, tip_x, 0.56), lerp(y, tip_y, 0.66)


def _lifted_hem(bough: Bough, lift: float, ceiling: float = math.inf) -> tuple[Point, ...]:
    """The hem, raised as far as it can go without crossing the bough's upper edge."""
    knee_x, knee_y = _sag(bough)
    tip_x, tip_y = bough.tip
    slope = (knee_y - tip_y) / (knee_x - tip_x)
    skin = bough.gap * 0.02
    return tuple((x, min(y + lift, tip_y + (x - tip_x) * slope - skin, ceiling - skin)) for x, y in bough.hem)


class Pine(NamedTuple):
    """A crooked trunk with pads of needles, around a foot at (0, 0)."""

    limbs: tuple[tuple[tuple[Point, ...], float], ...]
    """The points and the width of the trunk and of each branch."""
    pads: tuple[tuple[Point, ...], ...]

    @classmethod
    def grow(cls, rng: Random, height: float, spread: float, bare: float, pads: int) -> Pine:
        lean = rng.uniform(-0.5, 0.5) * spread
        trunk = [(0.0, -height * _ROOT), (0.0, 0.0)]
        shares = [lerp(bare, 0.88, index / (pads - 1)) for index in range(pads)]
        trunk += [
            ((lean * share + rng.uniform(-0.07, 0.07) * spread) * height, share * height) for share in shares
        ]
        limbs = [(tuple(trunk), height * 0.06)]
        crowns = []
        side = rng.choice((-1, 1))
        for index, (x, y) in enumerate(trunk[2:]):
            room = height * spread * (1 - 0.5 * index / pads)
            side = -side
            end = x + side * room * rng.uniform(0.45, 0.8) * (index < pads - 1), y + room * 0.06
            limbs.append((((x, y - room * 0.2), end), height * 0.025))
            crowns.append(_pad(rng, end, room * rng.uniform(0.55, 0.75)))
        return cls(tuple(limbs), tuple(crowns))

    def draw(self, pen: Pen) -> None:
        for points, width in self.limbs:
            pen.limb(points, width, width * 0.4, False)
        for pad in self.pads:
            pen.polygon(pad)

    def tops(self, pen: Pen) -> None:
        """The top of each pad, where snow lies or light falls."""
        for left, shoulder, crown, other, right, *_ in self.pads:
            hem = [(other[0], lerp(right[1], other[1], 0.7)), (shoulder[0], lerp(left[1], shoulder[1], 0.35))]
            pen.polygon([left, shoulder, crown, other, right, *hem])


def _pad(rng: Random, centre: Point, half: float) -> tuple[Point, ...]:
    """The outline of a pad of needles: five points over the top, left to right, then a ragged underside."""
    top = [(-1, 0), (-0.55, 0.36), (rng.uniform(-0.2, 0.2), 0.58), (0.55, 0.33), (1, -0.02)]
    under = [(0.75 - tooth / 4, -0.05 - 0.2 * (1 - tooth % 2)) for tooth in range(7)]
    return tuple((centre[0] + x * half, centre[1] + y * half * rng.uniform(0.8, 1.2)) for x, y in top + under)
