"""The land between the road and the sky: high ranges, and snowfields under woods or ice."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from scroller.art import Point, smoothstep
from scroller.theme import Page
from scroller_themes.alpine.land.ranges import MountainRange, PeakChain
from scroller_themes.library.conifers import distant_fir, spire
from scroller_themes.library.placement import by_region

_WOODED = {"woods": 1.0, "pasture": 0.52, "pass": 0.27}


@dataclass(frozen=True, kw_only=True, eq=False)
class Slopes:
    """A range low enough for trees. Its methods that take a page are content providers."""

    hills: MountainRange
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

    def body(self, page: Page) -> None:
        self.hills.body(page)
        for west, east in self._seracs(page):
            page.polygon([*west, *reversed(east)])

    def west_faces(self, page: Page) -> None:
        self.hills.west_faces(page)
        for west, east in self._seracs(page):
            page.polygon([*west, east[-1], _nose(west, east)])

    def ice(self, page: Page) -> None:
        """The blue of the glacier: one side of each serac, and crevasses."""
        for west, east in self._seracs(page):
            page.polygon([*east, _nose(west, east), west[0]])
        skyline = PeakChain(self.hills, page).height
        for x, rng in page.scatter("crevasses", 1.3, 3, lambda x: page.region("glacier", x)):
            half = self.tree * rng.uniform(0.5, 1.2)
            y = skyline(x) - rng.uniform(0.7, 2.8)
            lip = x + half * rng.uniform(-0.5, 0.5)
            page.polygon(
                [
                    (x - half, y - half * 0.1),
                    (lip, y + half * 0.06),
                    (x + half, y + half * 0.1),
                    (lip - half * 0.2, y - half * 0.14),
                ]
            )

    def _seracs(self, page: Page) -> Iterator[tuple[list[Point], list[Point]]]:
        """The two edges, from the foot up, of each blade of ice on the skyline."""
        skyline = PeakChain(self.hills, page).height
        falls = page.noise("icefalls", 3)

        def density(x: float) -> float:
            return page.region("glacier", x) * smoothstep(-0.1, 0.3, falls(x))

        for x, rng in page.scatter("seracs", self.tree * 0.45, self.tree, density):
            tall = self.tree * rng.uniform(0.35, 1.05)
            y = skyline(x) - 0.15
            half = tall * 0.2 + 0.08
            lean = tall * rng.uniform(-0.1, 0.2)
            west = [(x - half * 1.3, y - tall * 0.3), (x - half * 0.7 + lean, y + tall * 0.66)]
            yield (
                west,
                [(x + half * 1.2, y), (x + half * 0.8 + lean, y + tall * 0.6), (x + lean * 1.6, y + tall)],
            )

    def _trees(self, page: Page) -> Iterator[tuple[float, float, float, Random]]:
        skyline = PeakChain(self.hills, page).height
        stands = page.noise("stands", self.tree * 2 + 2, 2)
        for row in range(self.rows):
            down = row * self.tree * 0.36

            def density(x: float, down: float = down) -> float:
                # Stands lean across the slope and narrow as they go down it.
                cover = by_region(page, x, _WOODED) - down / (self.rows * self.tree) * 0.9
                return smoothstep(0.35, 0.7, cover * 0.8 + stands(x + down * 1.6) * 0.75) * min(
                    max(cover, 0) * 8, 1
                )

            for x, rng in page.scatter(f"trees {row}", self.tree * 0.29, self.tree * 0.3, density):
                height = self.tree * rng.uniform(0.55, 1) * (0.6 + 0.4 * density(x))
                yield x, skyline(x) - down - self.tree * rng.uniform(0.05, 0.25), height, rng


def _nose(west: list[Point], east: list[Point]) -> Point:
    """Where the faces of a serac meet."""
    return (west[1][0] + east[1][0]) / 2, east[1][1]


FAR = MountainRange(name="far", spacing=4.6, summits=(2.6, 5.0), slope=0.85, foot=1, lift={})
PEAKS = MountainRange(
    name="peaks",
    spacing=9.5,
    summits=(3.2, 8.2),
    slope=1.0,
    foot=-0.8,
    lift={"pass": 0.7, "glacier": 0.5, "pasture": -0.7},
)
RIDGES = Slopes(
    hills=MountainRange(
        name="ridges",
        spacing=8,
        summits=(0.3, 2.5),
        slope=0.5,
        foot=-2,
        crags=0.8,
        lift={"pass": 0.9, "pasture": -0.5},
    ),
    tree=0.46,
    rows=7,
)
FOOTHILLS = Slopes(
    hills=MountainRange(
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
    hills=MountainRange(
        name="valley", spacing=13, summits=(-4.2, -2.2), slope=0.3, foot=-8.5, crags=0.4, lift={}
    ),
    tree=1.7,
    rows=4,
)
