"""Rows of dunes: a long windward back, a sharp winding crest, and a slip face behind it."""

from __future__ import annotations

import math
from functools import cache, partial

from scroller.art import Point, chance, curve, dice, key, lerp
from scroller.theme import Page, Profile

_STEP = 0.125
_TROUGH = 0.58
"""Where the lowest point lies between one peak and the next."""


def _place_peak(seed: int, floor: float, length: float, stature: Profile, number: int) -> Point:
    # On a step of the skyline's trace, which would otherwise cut the point off.
    x = round((number + 0.55 * chance(seed, 2 * number)) * length / _STEP) * _STEP
    return x, floor + stature(x) * lerp(0.5, 1, chance(seed, 2 * number + 1))


class Dunes:
    """The part of a row of dunes on one page. `stature` is the height of a peak above `floor` at any x."""

    def __init__(self, page: Page, name: str, floor: float, length: float, stature: Profile) -> None:
        self._page, self._seed = page, key(page.seed, name)
        self._floor, self._length = floor, length
        # A cache of its own method would make a cycle, and keep the page until the collector ran.
        self._peak = cache(partial(_place_peak, self._seed, floor, length, stature))

    def height(self, x: float) -> float:
        number = math.floor(x / self._length)
        number -= x < self._peak(number)[0]
        start, first = self._peak(number)
        end, second = self._peak(number + 1)
        along = (x - start) / (end - start)
        low = lerp(self._floor, min(first, second), 0.2)
        if along < _TROUGH:
            climb = 1 - along / _TROUGH
            return lerp(low, first, climb * climb * (2.35 - 1.35 * climb) * 0.8 + 0.2 * climb)
        return lerp(low, second, ((along - _TROUGH) / (1 - _TROUGH)) ** 1.35)

    def _numbers(self) -> range:
        return range(
            math.floor(self._page.left / self._length) - 1, math.ceil(self._page.right / self._length) + 2
        )

    def sand(self) -> None:
        self._page.below(self.height, _STEP)

    def slip_faces(self) -> None:
        for number in self._numbers():
            rng = dice(self._seed, number)
            x, y = self._peak(number)
            before = self._peak(number - 1)[0]
            run = (x - before) * (1 - _TROUGH)
            skyline = [(x - run * step / 16, self.height(x - run * step / 16)) for step in range(17)]
            trough, rise = skyline[-1], y - self._floor
            drop = rise * rng.uniform(1.2, 1.45) + 0.25
            tip = x + run * rng.uniform(0.5, 0.9), y - drop
            swing = run * rng.uniform(0.5, 0.8)
            crest = curve(
                (x, y),
                (x + swing * 0.12, y - drop * 0.38),
                (x - swing * 0.95, y - drop * 0.48),
                (x, y - drop * 0.8),
                tip,
                steps=22,
            )
            foot = curve(
                trough,
                (x - run * 0.65, trough[1] - drop * 0.12),
                (x - run * 0.4, y - drop * 0.95),
                tip,
                steps=12,
            )
            self._page.polygon(skyline + foot[1:] + crest[-2:0:-1])

    def ripples(self, reach: float) -> None:
        """Wind lines on the sand, down to `reach` under the skyline."""
        for x, rng in self._page.scatter(f"ripples {self._floor}", 2.4, 2.5):
            y = self.height(x) - rng.uniform(0.35, reach)
            length = rng.uniform(0.6, 1.5)
            for line in range(rng.randint(1, 3)):
                start = x + line * 0.25 + rng.uniform(-0.2, 0.2), y - line * 0.13
                fall = (self.height(x + length) - self.height(x)) * 0.5
                self._page.blade(start, (start[0] + length, start[1] + fall), 0.022, 0.04)
                self._page.blade(start, (start[0] - length / 2, start[1] - fall / 2), 0.022, 0.04)
