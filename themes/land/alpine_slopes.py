"""The land between the road and the sky: high ranges, and snowfields under woods or ice."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from scroller.art import lerp, smoothstep
from scroller.theme import ContentProvider, Page
from scroller_themes.flora.conifers import distant_fir, spire
from scroller_themes.land.alpine_models import Stuff, built
from scroller_themes.land.alpine_ranges import Chain, Range, by_region
from scroller_themes.landmarks.alpine import REACH, SIGHTS

_WOODED = {"woods": 1.0, "pasture": 0.45, "pass": 0.2}


@dataclass(frozen=True, kw_only=True, eq=False)
class Slopes:
    """A range low enough for trees. Its methods that take a page are content providers."""

    hills: Range
    tree: float
    """The height of its tallest trees."""
    rows: int
    """How many rows of them reach down from its skyline."""

    def woods(self, page: Page) -> None:
        for x, y, height, rng in self._trees(page):
            if self.tree < 0.6:
                spire(page, x, y, height, 0.3)
            else:
                distant_fir(page, x, y, height, rng, 0.25)

    def seracs(self, page: Page) -> None:
        """Where the glacier breaks: walls of blue ice, stepped along the top and fluted below."""
        skyline = Chain(self.hills, page).height
        for row in range(3):
            for x, rng in page.scatter(f"walls {row}", 3.4, 3, lambda x: page.region("glacier", x)):
                half, top, hem = rng.uniform(1.2, 2.8), [], []
                down, blocks = row * self.tree * 0.7 + rng.uniform(0.05, 0.3), round(half * 5)
                for block in range(blocks):
                    left, right = (x + half * (2 * edge / blocks - 1) for edge in (block, block + 1))
                    tall = self.tree * math.sin(math.pi * (block + 0.5) / blocks) * rng.uniform(0.5, 0.9)
                    y, tooth = skyline(left) - down, lerp(left, right, 0.3)
                    top += [(left, y), (lerp(left, right, 0.8), y + tall * (0.2 if row else 0.75))]
                    hem += [(left, y - tall * 0.35), (tooth, y - tall)]
                page.polygon([*top, (x + half, y - 0.05), *reversed(hem[1:])])

    def _trees(self, page: Page) -> Iterator[tuple[float, float, float, Random]]:
        skyline, stands = Chain(self.hills, page).height, page.noise("stands", self.tree * 2 + 2, 2)
        for row in range(self.rows):
            down = row * self.tree * 0.36

            def density(x: float, down: float = down) -> float:
                # Stands lean across the slope and narrow as they go down it.
                cover = by_region(page, x, _WOODED) - down / (self.rows * self.tree) * 0.9
                return smoothstep(0.35, 0.7, cover * 0.8 + stands(x + down * 1.6) * 0.75) * min(
                    max(cover, 0) * 8, 1
                )

            for x, rng in page.scatter(f"trees {row}", self.tree * 0.27, self.tree * 0.3, density):
                height = self.tree * rng.uniform(0.55, 1) * (0.6 + 0.4 * density(x))
                yield x, skyline(x) - down - self.tree * rng.uniform(0.05, 0.25), height, rng


def sights(stuff: Stuff) -> ContentProvider:
    """One material of every landmark in the foothills."""

    def provider(page: Page) -> None:
        for name, builder in SIGHTS.items():
            for x, rng in page.landmarks(name, REACH):
                built(builder, rng).draw(page, stuff, x, 0)

    return provider


FAR = Range(name="far", spacing=4.6, summits=(2.6, 5.0), slope=0.85, foot=1, lift={})
PEAKS = Range(
    name="peaks",
    spacing=9.5,
    summits=(3.2, 8.2),
    slope=1.0,
    foot=-0.8,
    lift={"pass": 0.7, "glacier": 0.5, "pasture": -1.2},
)
RIDGES = Slopes(
    hills=Range(
        name="ridges",
        spacing=8,
        summits=(0.3, 2.5),
        slope=0.5,
        foot=-2,
        crags=0.8,
        lift={"pass": 0.9, "pasture": -0.5},
    ),
    tree=0.42,
    rows=8,
)
FOOTHILLS = Slopes(
    hills=Range(
        name="foothills",
        spacing=11,
        summits=(-1.3, 0.5),
        slope=0.3,
        foot=-3.8,
        crags=0.5,
        lift={"glacier": 0.5},
    ),
    tree=0.95,
    rows=4,
)
VALLEY = Slopes(
    hills=Range(name="valley", spacing=13, summits=(-4.2, -2.2), slope=0.3, foot=-8.5, crags=0.4, lift={}),
    tree=1.7,
    rows=4,
)
