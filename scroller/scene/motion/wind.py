"""The one wind of a scene: a pure function of time and place."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable

from scroller.art.noise import chance, key

GUSTINESS = 0.45
"""The share by which a gust at most adds to the steady wind, and a lull takes from it."""
GUST_SPEED = 6.0
"""Metres a second at which gusts travel along a depth."""
_WAVES = ((47.0, 0.5), (29.0, 0.3), (13.0, 0.2))
"""The length in metres and the weight of each of the waves that make up the gusts."""
_KNOT_SECONDS = 3.0
"""The steady wind is taken this often and joined by straight lines, so that its integral is exact."""
_KNOTS_SUMMED = 2400
"""The integral starts again from 0 after this many (two hours), so that no moment costs more to ask for."""


class Wind:
    """Speeds are in metres a second, and negative to the left. `x` is in a depth's own metres."""

    def __init__(self, steady: Callable[[float], float], breeze: float, seed: int) -> None:
        """`steady` gives the weather's wind at any time. Gusts travel the way that `breeze` blows."""
        self._weather = steady
        self._gust_velocity = math.copysign(GUST_SPEED, breeze)
        self._waves = [
            (math.tau / length, math.tau * chance(key(seed, "gusts"), index), weight)
            for index, (length, weight) in enumerate(_WAVES)
        ]
        self._speeds: dict[int, float] = {}
        self._first_summed = 0
        self._sums = [0.0]

    def forget(self) -> None:
        """Call this when the weather's past has changed, as it does when the user pins it."""
        self._speeds, self._sums = {}, [0.0]

    def steady(self, seconds: float) -> float:
        """The weather's wind, without gusts."""
        knot, share = divmod(seconds / _KNOT_SECONDS, 1)
        before = self._speed(int(knot))
        return before + (self._speed(int(knot) + 1) - before) * share

    def gust(self, seconds: float, x: float = 0.0) -> float:
        """From -1 in the deepest lull to 1 in the strongest gust."""
        return self.gusts(seconds, (x,))[0]

    def gusts(self, seconds: float, places: Iterable[float]) -> list[float]:
        """The gust at each of many places."""
        (k1, p1, w1), (k2, p2, w2), (k3, p3, w3) = self._waves
        moved, sin = self._gust_velocity * seconds, math.sin
        p1, p2, p3 = p1 - k1 * moved, p2 - k2 * moved, p3 - k3 * moved
        return [w1 * sin(k1 * x + p1) + w2 * sin(k2 * x + p2) + w3 * sin(k3 * x + p3) for x in places]

    def at(self, seconds: float, x: float = 0.0) -> float:
        """The wind with its gusts."""
        return self.steady(seconds) * (1 + GUSTINESS * self.gust(seconds, x))

    def blown(self, seconds: float, x: float = 0.0) -> float:
        """Metres of air that have passed `x`: the integral of `at`, exactly so while the weather holds."""
        knot, share = divmod(seconds / _KNOT_SECONDS, 1)
        steady = self.steady(seconds)
        since_knot = (self._speed(int(knot)) + steady) / 2 * share * _KNOT_SECONDS
        x -= self._gust_velocity * seconds
        gusts = sum(weight * math.cos(number * x + phase) / number for number, phase, weight in self._waves)
        return self._sum(int(knot)) + since_knot + steady * GUSTINESS * gusts / self._gust_velocity

    def _speed(self, knot: int) -> float:
        if knot not in self._speeds:
            if len(self._speeds) > _KNOTS_SUMMED:
                self._speeds.clear()
            self._speeds[knot] = self._weather(knot * _KNOT_SECONDS)
        return self._speeds[knot]

    def _sum(self, knot: int) -> float:
        """The integral of the steady wind up to a knot."""
        first = knot - knot % _KNOTS_SUMMED
        if first != self._first_summed:
            self._first_summed, self._sums = first, [0.0]
        sums = self._sums
        for last in range(first + len(sums) - 1, knot):
            sums.append(sums[-1] + (self._speed(last) + self._speed(last + 1)) / 2 * _KNOT_SECONDS)
        return sums[knot - first]
