"""The deep earth under any road: beds of rock, and the caves, veins and roots among them."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from scroller.art import Figure, Pen, Point, curve, dice, key, lerp, smoothstep
from scroller.theme import Page, Placed, Profile
from scroller_themes.library.outlines import toward

DEEPEST = 24.0
"""Metres under the road: about as far down as a portrait view sees at speed."""
_STEP = 0.5  # as a set piece's floor has, so that beds end exactly at its walls
_FOLD = 1.7  # metres by which beds rise and fall
_SWELLS = ((2.2, 3.4), (4.5, 8))  # metres a radian, of the two waves in a bed's thickness
_GROUPS = 3
_LEVEL_SPACING = 16.0
_CELL_WIDTH, _CELL_HEIGHT = 11.0, 4.8


def _land_level(page: Page) -> Profile:
    """The land's height with its cliffs made into slopes, so that what thins with depth has no steps."""

    def level(x: float) -> float:
        knot, share = divmod(x / _LEVEL_SPACING, 1)
        return lerp(page.brim(knot * _LEVEL_SPACING), page.brim((knot + 1) * _LEVEL_SPACING), share)

    return level


def _cut_by(roof: Sequence[Point], heights: Sequence[float]) -> list[Point]:
    """A line held under the roof, with a corner wherever the two cross."""
    points, last_cover, last_top = [], 0.0, 0.0
    for (x, top), y in zip(roof, heights, strict=True):
        cover = top - y
        if cover * last_cover < 0:
            share = cover / (cover - last_cover)
            points.append((x - share * _STEP, lerp(top, last_top, share)))
        points.append((x, top if cover < 0 else y))
        last_cover, last_top = cover, top
    return points


def beds(
    page: Page, name: str, roof: Profile, spacing: float, thickness: float, deepest: float = DEEPEST
) -> None:
    """Gently folded beds of rock, about `spacing` apart, which thin out by `deepest` under the road.

    They keep their own level, so hills and gaps cut through them. `roof` is the line that they stay under,
    such as `underground` gives. All the beds of a depth share their folds.
    """
    top = page.trace(roof, _STEP)
    places, roofs = np.array(top).T
    folds = _FOLD * np.array(list(map(page.noise("folds", 17, 2, 0.3), places.tolist())))
    floors = np.array(list(map(_land_level(page), places.tolist()))) - deepest
    lowest, highest = floors.min() - _FOLD, roofs.max() + _FOLD + 2 * thickness
    for level in range(math.floor(lowest / spacing) - 1, math.ceil(highest / spacing) + 1):
        rng = dice(page.seed, name, level)
        middle = (level + rng.uniform(-0.2, 0.2)) * spacing + folds
        swell = 0.7 + sum(0.42 * np.sin(places / rng.uniform(*span) + rng.uniform(0, 7)) for span in _SWELLS)
        strength = np.clip((middle - floors) / deepest * 1.8, 0, 1)
        half = thickness * rng.uniform(0.3, 0.6) * np.maximum(swell, 0) * strength
        upper, lower = middle + half, middle - half
        shows = np.concatenate(([False], lower < np.minimum(upper, roofs), [False]))
        for start, end in np.flatnonzero(shows[1:] != shows[:-1]).reshape(-1, 2).tolist():
            run = slice(max(start - 1, 0), end + 1)
            page.polygon(
                _cut_by(top[run], upper[run].tolist()) + _cut_by(top[run], lower[run].tolist())[::-1]
            )


class Find(NamedTuple):
    """A kind of thing in the deep earth."""

    grow: Callable[[Random], Figure]
    """Makes one, centred on (0, 0)."""
    width: float
    """Up to 10 m."""
    height: float
    """Up to 4.5 m."""
    often: float = 1.0
    """Against the other kinds that fit a place."""


def finds(page: Page, kinds: Sequence[Find], cover: float, deepest: float = DEEPEST) -> Iterator[Placed]:
    """A stand of finds from `cover` metres under the road, ever fewer down to `deepest`.

    They lie level, and clear of each other and of pits and walls.
    """
    seed, land = key(page.seed, "finds"), _land_level(page)
    first, last = (math.floor(x / _CELL_WIDTH) for x in (page.left - 1, page.right + 1))
    for column in range(2 * first - 1, 2 * last + 2):
        # Odd rows are set half a cell along.
        left = column * _CELL_WIDTH / 2
        places = [left + step * _STEP for step in range(round(_CELL_WIDTH / _STEP) + 1)]
        roofs = [min(page.brim(x) - cover, page.ground(x) - 1) for x in places]
        level = land(left + _CELL_WIDTH / 2)
        for row in range(math.floor((level - deepest) / _CELL_HEIGHT), math.ceil(max(roofs) / _CELL_HEIGHT)):
            if (row + column) % 2:
                continue
            rng, bottom = dice(seed, column, row), row * _CELL_HEIGHT
            if rng.random() > smoothstep(deepest * 1.3, deepest * 0.1, level - bottom):
                continue
            # Neighbouring cells choose from different groups, so that no two alike lie side by side.
            group = kinds[column % _GROUPS :: _GROUPS] or kinds
            # Further choices fill many of the cells that the soil cuts short.
            for kind in rng.choices(group, [kind.often for kind in group], k=3):
                start = rng.uniform(0.4, _CELL_WIDTH - kind.width - 0.4)
                span = slice(math.floor(start / _STEP), math.ceil((start + kind.width) / _STEP) + 1)
                spare = min(*roofs[span], bottom + _CELL_HEIGHT - 0.3) - bottom - kind.height
                if spare >= 0:
                    y = bottom + kind.height / 2 + spare * rng.random()
                    yield Placed(kind.grow(rng), left + start + kind.width / 2, y)
                    break


class Cavern:
    """A cave around (0, 0), with a level floor. It pinches out at both ends, so it never looks like a road.

    `dripstone` is how many stalactites hang from each metre of its roof.
    """

    def __init__(self, rng: Random, width: float, height: float, dripstone: float = 1.5) -> None:
        self.floor = -height * 0.36
        self._half, self._height = width / 2, height
        self._lean, self._phase = rng.uniform(-0.25, 0.25), rng.uniform(0, math.tau)
        steps = round(width * 3)
        places = [lerp(-self._half, self._half, step / steps) for step in range(steps + 1)]
        self.outline: list[Point] = []
        for x in places:
            roof, room = self.roof(x), self.roof(x) - self.bed(x)
            if room > 0.7 and rng.random() < dripstone / 3:
                tip = roof - room * rng.uniform(0.3, 0.7) ** 2
                self.outline += [(x - 0.15, self.roof(x - 0.15)), (x - 0.06, lerp(roof, tip, 0.35))]
                self.outline += [(x, tip), (x + 0.06, lerp(roof, tip, 0.3)), (x + 0.15, self.roof(x + 0.15))]
            else:
                self.outline.append((x, roof))
        self.outline += [(x, self.bed(x)) for x in places[-2:0:-1]]

    def _opening(self, x: float) -> float:
        return max(1 - (x / self._half) ** 2, 0)

    def roof(self, x: float) -> float:
        bulge = 0.76 + 0.14 * math.sin(x * 1.5 + self._phase) + 0.4 * self._lean * x / self._half
        return self.floor + self._height * (0.12 + 0.74 * bulge * smoothstep(0, 0.8, self._opening(x)))

    def bed(self, x: float) -> float:
        """The height of its floor, which rises at the ends to meet the roof."""
        return self.floor + self._height * 0.12 * smoothstep(0.55, 0, self._opening(x))


def forks(
    pen: Pen, rng: Random, start: Point, angle: float, length: float, width: float, splits: int = 2
) -> None:
    """A tapering line that forks `splits` times over: a root, a vein or a crack.

    It sets off at `angle`, in radians anticlockwise from the right, and stays within `length` of its start.
    """
    bends = [toward(start, angle + rng.uniform(-0.45, 0.45), length * share) for share in (0.3, 0.65)]
    line = curve(start, *bends, toward(start, angle, length), steps=6)
    across_x, across_y = toward((0, 0), angle + math.pi / 2, width / 12)
    one, other = (
        [
            (x + side * across_x * (6 - step), y + side * across_y * (6 - step))
            for step, (x, y) in enumerate(line)
        ]
        for side in (1, -1)
    )
    pen.polygon(one + other[-2::-1])
    side = rng.choice((-1, 1))
    for step in (1, 2, 4)[: splits + 1] if splits else ():
        turn, left = side * rng.uniform(0.4, 0.75), 1 - step / 6
        forks(pen, rng, line[step], angle + turn, length * left * 0.65, width * left * 0.7, splits - 1)
        side = -side
