"""Where in an endless world the checker looks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from scroller.pages.cover import Window
from scroller.theme.layers import Depth
from scroller.theme.route import LANDMARK_SPACING, REGION_LENGTH, Route
from scroller.theme.theme import Theme

SCALE = 14.3
"""Pixels a metre: coarse for speed, and uneven so that no page begins on a round number."""
SPAN = 48.0
"""Metres in a sample."""
_FAR = 999_999_000.0


class Sample(NamedTuple):
    seed: int
    at: float
    """The place on the road at which it is in mid-view."""

    def window(self, depth: Depth) -> Window:
        return Window(round((self.at * depth.parallax - SPAN / 2) * SCALE), round(SPAN * SCALE), SCALE)

    def __str__(self) -> str:
        return f"--seed {self.seed} --at {self.at:.0f}"


def samples(theme: Theme, seed: int) -> list[Sample]:
    """The start, every landmark, every region, and far off to either side on other tracks."""
    others = [Sample(seed ^ 1, -7000.0), Sample(seed ^ 2, _FAR)]
    return [*(Sample(seed, at) for at in _sights(theme, seed)), *others]


def _sights(theme: Theme, seed: int) -> Iterator[float]:
    route = Route(theme.regions, theme.landmarks, seed)
    end = len(theme.landmarks) * LANDMARK_SPACING
    places = [0.0, *(x for name in theme.landmarks for _, x in route.landmarks(name, 0, end))]
    yield from places
    for index, name in enumerate(theme.regions):
        if all(route.region(name, x) < 1 for x in places):
            yield (index + 0.25) * REGION_LENGTH
    if len(places) < 3:
        yield from (330.0, 1270.0, 2900.0)
