"""Chains of mountains: a skyline of summits and cols, and the faces that hang from it."""

from __future__ import annotations

import math
from bisect import bisect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from random import Random
from typing import NamedTuple

from scroller.art import Point, chance, clamp, dice, key, lerp
from scroller.theme import Page
from scroller_themes.library.outlines import shard
from scroller_themes.library.placement import by_region


def _wall(rng: Random, start: Point, end: Point, slant: float, depth: float) -> list[Point]:
    """A cliff that hangs from a straight edge by `depth` times its length, and frays into slanting teeth."""
    length = math.dist(start, end)
    teeth, hem = 2 + round(length * 1.8), []
    for step in range(1, 2 * teeth):
        share = (step + rng.uniform(-0.4, 0.4)) / (2 * teeth)
        drop = length * depth * math.sin(math.pi * share) ** 0.6
        drop *= rng.uniform(0.55, 1.1) if step % 2 else rng.uniform(0.2, 0.45)
        hem.append((lerp(start[0], end[0], share) + drop * slant, lerp(start[1], end[1], share) - drop))
    return [start, *hem, end]


class Peak(NamedTuple):
    west: list[Point]
    """The skyline from the summit down to the col on its left."""
    east: list[Point]
    spur: list[Point]
    """The ridge that zigzags from the summit towards the viewer, and parts light from shade."""
    cell: int


@dataclass(frozen=True, kw_only=True, eq=False)
class MountainRange:
    """The settings of one range of mountains. Its methods that take a page are content providers."""

    name: str
    spacing: float
    summits: tuple[float, float]
    """The lowest and the highest."""
    slope: float
    foot: float
    """The height at which its faces end."""
    crags: float = 1.0
    """How broken its skyline and faces are, from 0 to 1."""
    lift: Mapping[str, float]
    """How much higher it stands in each region."""

    def body(self, page: Page) -> None:
        page.below(PeakChain(self, page).height, step=0.07)

    def west_faces(self, page: Page) -> None:
        for peak in PeakChain(self, page).peaks():
            rng = dice(page.seed, self.name, "faces", peak.cell)
            page.polygon(self._west_face(peak, rng))
            for start in [*peak.east[2:-1:2], *peak.spur[3:-1:2]]:
                if rng.random() < self.crags:
                    page.polygon(self._rib(rng, start, rng.uniform(0.6, 1)))

    def gullies(self, page: Page) -> None:
        """The shaded sides of the ribs that cross the west faces."""
        for peak in PeakChain(self, page).peaks():
            rng = dice(page.seed, self.name, "gullies", peak.cell)
            for start in peak.spur[2:-1:2]:
                page.polygon(self._rib(rng, start, -1))
            for start in peak.west[1:-1:2]:
                page.polygon(self._rib(rng, start, rng.uniform(-0.45, 0.1)))

    def cliffs(self, page: Page) -> None:
        """Bare rock: walls that hang from the ridges, and tilted bands that couloirs cut through."""
        for peak in PeakChain(self, page).peaks():
            rng = dice(page.seed, self.name, "cliffs", peak.cell)
            middle, top = peak.west[0]
            for upper, lower in [*zip(peak.spur[1::2], peak.spur[2::2], strict=False)][:3]:
                page.polygon(_wall(rng, upper, lower, 0.75, 1.1))
            for upper, lower in zip(peak.east[2::2], peak.east[3::2], strict=False):
                page.polygon(_wall(rng, upper, lower, 0.1, 0.9))
            dip = rng.uniform(0.2, 0.45)
            fall = rng.uniform(1.7, 2.4)
            while top - fall > self.foot + 2.4:
                x = max(middle - fall / self.slope * 1.7, peak.west[-1][0])
                end = min(middle + fall / self.slope * rng.uniform(-0.5, 0.4), peak.east[-1][0])
                while x < end:
                    width = rng.uniform(0.5, 1.5)
                    y = top - fall + dip * (x - middle) + rng.uniform(-0.2, 0.2)
                    slant = clamp((x - middle) / fall - 0.25, -0.7, 0.7)
                    page.polygon(_wall(rng, (x + width, y + dip * width), (x, y), slant, 0.62))
                    x += width * rng.choice((0.7, 0.85, 1.6))
                fall += rng.uniform(1.7, 2.4)

    def _west_face(self, peak: Peak, rng: Random) -> list[Point]:
        summit_x, top = peak.west[0]
        col_x, col_y = peak.west[-1]
        # The gully runs on under one neighbour or the other, which then seems to stand behind.
        slant = rng.choice((-0.7, 0.55, 0.8)) / self.slope
        gully = []
        for x, y in peak.spur[:-1]:
            if y < col_y:
                gully.append((min(col_x + (col_y - y) * slant * rng.uniform(0.75, 1.1), x), y))
        return [(col_x, col_y), (col_x, top + 1), (summit_x, top + 1), *peak.spur, *reversed(gully)]

    def _rib(self, rng: Random, start: Point, side: float) -> list[Point]:
        drop = self.spacing * self.slope * rng.uniform(0.17, 0.36)
        slant = side * rng.uniform(0.55, 0.9) / self.slope
        return shard(rng, start, drop, slant, drop * rng.uniform(0.16, 0.3) / math.sqrt(self.slope))


class PeakChain:
    """The peaks of a range for one seed, each worked out when it is first needed."""

    def __init__(self, kind: MountainRange, page: Page) -> None:
        self._kind, self._page = kind, page
        # Caches of its own methods would make a cycle, and keep the page until the collector ran.
        self._summit = cache(partial(_grow_summit, kind, page))
        self._saddle = cache(partial(_grow_saddle, kind, page, self._summit))

    def height(self, x: float) -> float:
        cell = math.floor(x / self._kind.spacing)
        line = self._saddle(cell - (x < self._summit(cell)[0]))
        index = min(max(bisect(line, (x, 0.0)), 1), len(line) - 1)
        (left, low), (right, high) = line[index - 1 : index + 1]
        return lerp(low, high, (x - left) / (right - left))

    def peaks(self) -> Iterator[Peak]:
        spacing, page = self._kind.spacing, self._page
        for cell in range(math.floor(page.left / spacing) - 2, math.floor(page.right / spacing) + 3):
            before = self._saddle(cell - 1)
            after = self._saddle(cell)
            col = len(before) // 2
            yield Peak(before[col:][::-1], after[: col + 1], self._spur(cell), cell)

    def _spur(self, cell: int) -> list[Point]:
        kind = self._kind
        rng = dice(self._page.seed, self._kind.name, "spur", cell)
        x, y = self._summit(cell)
        stride = kind.spacing * kind.slope * 0.06
        points = [(x, y)]
        side = 1
        bias = rng.uniform(-0.2, 0.15)
        while y > kind.foot:
            drop = stride * rng.uniform(0.6, 1.5)
            x = x + (side * rng.uniform(0.3, 0.85) + bias) * drop / kind.slope**0.8
            y = y - drop
            points.append((x, y))
            side, stride = -side, stride * 1.15
        return points


def _grow_summit(kind: MountainRange, page: Page, cell: int) -> Point:
    rng = dice(page.seed, kind.name, "summit", cell)
    x = (cell + rng.uniform(0.2, 0.8)) * kind.spacing
    # No two giants stand side by side, so that the skyline never levels out.
    before, here, after = (chance(key(page.seed, kind.name), cell + step) for step in (-1, 0, 1))
    stature = rng.uniform(0.62, 1) if here > max(before, after) else rng.uniform(0, 0.55)
    return x, lerp(*kind.summits, stature) + by_region(page, x, kind.lift)


def _grow_saddle(kind: MountainRange, page: Page, summit: Callable[[int], Point], cell: int) -> list[Point]:
    """The skyline from one summit to the next, with the col as its middle point."""
    rng = dice(page.seed, kind.name, "saddle", cell)
    left, right = summit(cell), summit(cell + 1)
    gap = right[0] - left[0]
    slope = kind.slope * rng.uniform(0.75, 1.0)
    share = clamp(0.5 + (left[1] - right[1]) / (2 * slope * gap), 0.25, 0.75)
    low = min(left[1], right[1]) - slope * gap * min(share, 1 - share)
    col = left[0] + gap * share, low
    return [*_flank(rng, left, col, kind.crags), col, *reversed(_flank(rng, right, col, kind.crags))]


def _flank(rng: Random, summit: Point, col: Point, crags: float) -> list[Point]:
    """Steep pitches and shoulders by turns, from a summit to just short of a col."""
    points, steps = [summit], 7
    for step in range(1, steps):
        out = (step + rng.uniform(-0.25, 0.25) + 0.15 * (-1) ** (step + 1)) / steps
        down = out**0.88 - (-1) ** step * rng.uniform(0.01, 0.06) * crags
        points.append((lerp(summit[0], col[0], out), lerp(summit[1], col[1], down)))
    return points
