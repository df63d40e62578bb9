"""What a content provider is handed: a pen, and a window on an endless world."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import cached_property
from random import Random
from typing import NamedTuple, TypeAlias

import cairo

from scroller.art.noise import Noise, chance, dice, key
from scroller.art.pen import Pen, Point
from scroller.theme.features import Feature
from scroller.theme.route import Route

Profile: TypeAlias = Callable[[float], float]
"""A value, such as a height, for every x."""

# Lets a layer be shifted a little with `at`, as for a rim of light, and still reach the page's edges.
SLACK = 1.0
_BRIM_REACH = 100.0


class Spot(NamedTuple):
    """A place for one thing, with a random stream of its own."""

    x: float
    rng: Random


def _positive(name: str, value: float) -> float:
    if not value > 0:
        raise ValueError(f"{name} must be more than 0, not {value!r}")
    return float(value)


class Page(Pen):
    """Coordinates are metres along the depth, y up. Off the road, y = 0 is the horizon.

    Names key the randomness. All layers of a depth get the same noise and the same spots from the same
    name, which is how a lit face finds its mountain.
    """

    def __init__(
        self,
        context: cairo.Context[cairo.Surface],
        left: float,
        right: float,
        *,
        seed: int,
        parallax: float,
        ground: Profile,
        route: Route,
        features: Callable[[float, float], list[Feature]],
    ) -> None:
        super().__init__(context)
        self.left, self.right, self.seed = left, right, seed
        self.ground = ground
        """The height of the solid land under the road. It goes down into a gap, and under water."""
        self._features = features
        self._parallax, self._route = parallax, route
        self._skylines: list[list[Point]] = []

    def noise(self, name: str, wavelength: float, octaves: int = 1, roughness: float = 0.5) -> Noise:
        return Noise(key(self.seed, name), wavelength, octaves, roughness)

    def trace(self, height: Profile, step: float = 0.25) -> list[Point]:
        """Points on a curve across the page, at the same places whichever page asks."""
        if not callable(height):
            raise ValueError(f"a curve must be a function of x, such as `lambda x: 2`, not {height!r}")
        step = _positive("step", step)
        first, last = math.floor((self.left - SLACK) / step), math.ceil((self.right + SLACK) / step)
        return [(index * step, height(index * step)) for index in range(first, last + 1)]

    def below(self, height: Profile, step: float = 0.25) -> None:
        """Everything under a curve, all the way down."""
        to_pixels = self.context.user_to_device
        self._skylines.append([to_pixels(x, y) for x, y in self.trace(height, step)])

    def between(self, upper: Profile, lower: Profile, step: float = 0.25) -> None:
        """The band between two curves, wherever `upper` is the higher."""
        top = self.trace(upper, step)
        self.polygon(top + [(x, min(y, lower(x))) for x, y in reversed(top)])

    def scatter(
        self, name: str, spacing: float, reach: float, density: float | Profile = 1
    ) -> Iterator[Spot]:
        """Uneven spots about `spacing` apart, for things that spread up to `reach` to either side.

        `density`, from 0 to 1, is the share of spots that are kept: vary it for clusters and clearings.
        """
        spacing, reach = _positive("spacing", spacing), float(reach)
        seed = key(self.seed, name)
        first = math.floor((self.left - reach - SLACK) / spacing)
        for cell in range(first, math.floor((self.right + reach + SLACK) / spacing) + 1):
            x = (cell + chance(seed, 2 * cell)) * spacing
            if chance(seed, 2 * cell + 1) < (density(x) if callable(density) else density):
                yield Spot(x, dice(seed, cell))

    def region(self, name: str, x: float) -> float:
        """How much, from 0 to 1, the road is in the named region when this depth's `x` is in mid-view."""
        return self._route.region(name, float(x) / self._parallax if self._parallax else 0)

    def landmarks(self, name: str, reach: float) -> Iterator[Spot]:
        """Spots for the named landmark, which spreads up to `reach` to either side."""
        if not self._parallax:
            raise ValueError("a depth with a parallax of 0 never passes a landmark")
        start, end = (
            (self.left - float(reach) - SLACK) / self._parallax,
            (self.right + float(reach) + SLACK) / self._parallax,
        )
        for turn, x in self._route.landmarks(name, start, end):
            yield Spot(x * self._parallax, dice(self.seed, name, turn))

    def features(self, *kinds: str, reach: float = 0.0) -> list[Feature]:
        """The set pieces of these kinds, or of all, within `reach` of the page. Only the road has any."""
        margin = float(reach) + SLACK
        near = self._features(self.left - margin, self.right + margin)
        return [each for each in near if not kinds or each.kind in kinds]

    def brim(self, x: float) -> float:
        """The ground's height, had no pit or pool been dug. Strata that follow it are cut by a gap."""
        for feature in self._nearby:
            if feature.left <= x < feature.right:
                return feature.brim_at(float(x))
        return self.ground(x)

    @cached_property
    def _nearby(self) -> list[Feature]:
        return self.features(reach=_BRIM_REACH)

    def is_plain(self, x: float, reach: float = 0.0) -> bool:
        """Whether the land is free of set pieces' pits, walls, water and roofs for `reach` around `x`."""
        near = self._features(x - reach, x + reach)
        return not any(each.hazard[0] - reach < x < each.hazard[1] + reach for each in near)

    def close(self, margin: float) -> tuple[float, float] | None:
        """For the engine: finish the path, and give the pixel rows between which it has any detail.

        What `below` drew is carried on to `margin` pixels under that.
        """
        context = self.context
        context.identity_matrix()
        rows = [y for skyline in self._skylines for _, y in skyline]
        if context.has_current_point():
            rows += context.path_extents()[1::2]
        if not rows:
            return None
        floor = max(rows) + margin
        self._mirrored = True  # pixel rows run downwards
        for skyline in self._skylines:
            self.polygon([*skyline, (skyline[-1][0], floor), (skyline[0][0], floor)])
        return min(rows), max(rows)
