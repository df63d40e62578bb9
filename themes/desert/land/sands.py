"""The sands between the buttes and the road, where each region shows its character."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from scroller.art import lerp, smoothstep
from scroller.theme import Page, Placed, Profile, draw_stand
from scroller_themes.desert.land.dunes import Dunes
from scroller_themes.desert.landmarks.hoodoos import Hoodoo
from scroller_themes.desert.landmarks.sites import clear_of_landmarks, landmarks
from scroller_themes.desert.materials import DesertMaterial
from scroller_themes.desert.plants.species import SHRUBS, TREES, stand
from scroller_themes.desert.plants.trees_and_shrubs import Palm
from scroller_themes.library.ground_cover import stone, tuft
from scroller_themes.library.placement import by_region

REGIONS = ("flats", "dunes", "canyon", "oasis")
_DUNE_STATURE = {"flats": 0.3, "dunes": 1.0, "canyon": 0.25, "oasis": 0.1}
_FAR_PLANTS = TREES + SHRUBS[::2]
_SPARSE = 0.36
"""Far fewer plants than beside the road, or the car would be lost among them."""


@dataclass(frozen=True, kw_only=True)
class Sands:
    """A row of dunes and what lives on it."""

    floor: float
    length: float
    height: float
    """Of the tallest dunes, in the dune sea."""
    least: float = 0.0
    """The share of that height that it has in any region."""
    scale: float
    """Of its plants, against those beside the road."""
    terraces: int = 1
    """Further crests below the skyline, for a row with nothing in front of it."""

    def _room(self, page: Page) -> Profile:
        return lambda x: 1

    def _dunes(self, page: Page, terrace: int = 0) -> Dunes:
        free = self._room(page)

        def stature(x: float) -> float:
            share = by_region(page, x, _DUNE_STATURE)
            return self.height * lerp(self.least, 1, share) * max(free(x), 0.02)

        return Dunes(page, f"terrace {terrace}", self.floor - 2.2 * terrace, self.length, stature)

    def sand(self, page: Page) -> None:
        self._dunes(page).sand()

    def slip_faces(self, page: Page) -> None:
        for terrace in range(self.terraces):
            dunes = self._dunes(page, terrace)
            dunes.slip_faces()
            if self.scale > 0.15:
                dunes.ripples(1.3)

    def _draw_plants(self, page: Page, ground: Profile, downhill: float, share: Profile) -> None:
        for plant, *place in stand(page, _FAR_PLANTS, ground, self.scale, downhill, share):
            plant.draw(page, DesertMaterial.DARK, *place)

    def plants(self, page: Page) -> None:
        ground = self._dunes(page).height
        downhill = 0.3 + 1.6 * (self.terraces - 1)
        self._draw_plants(page, ground, downhill, lambda x: _SPARSE)
        for x, rng in page.scatter("scrub", 0.9, 0.4, lambda x: 0.75 - 0.7 * page.region("dunes", x)):
            y = ground(x) - downhill * rng.random() - 0.03
            if rng.random() < 0.7:
                tuft(page, rng, x, y, self.scale * rng.uniform(0.4, 0.8))
            else:
                stone(page, rng, x, y, self.scale * rng.uniform(0.15, 0.35))


@dataclass(frozen=True, kw_only=True)
class LandmarkSands(Sands):
    """The row of dunes that also holds the hoodoos, the pools and the landmarks."""

    def _room(self, page: Page) -> Profile:
        return clear_of_landmarks(page)

    def figures(self, page: Page) -> Iterator[Placed]:
        yield from landmarks(page, self.floor)
        free = clear_of_landmarks(page)
        crowd = page.noise("canyon", 4.5)

        def stature(x: float) -> float:
            return page.region("canyon", x) * free(x) * smoothstep(-0.6, 0.5, crowd(x))

        for x, rng in page.scatter("hoodoos", 1.5, 5, lambda x: 2 * stature(x) - 0.2):
            height = 0.8 + 5.2 * stature(x) * rng.uniform(0.45, 1) ** 2
            yield Placed(Hoodoo(rng, height, rng.choice((0.85, 1, 1, 1.6))).figure(), x, self.floor)

    def _pools(self, page: Page) -> Iterator[tuple[float, float, Random]]:
        free = clear_of_landmarks(page)
        for x, rng in page.scatter("pools", 9, 10, lambda x: 3 * page.region("oasis", x) * free(x) - 2):
            yield x, rng.uniform(4.5, 8), rng

    def rock(self, page: Page) -> None:
        draw_stand(page, self.figures, DesertMaterial.ROCK)

    def water(self, page: Page) -> None:
        for x, half, rng in self._pools(page):
            for bay in range(5):
                length = half * math.sin(0.7 + bay * 0.45) * rng.uniform(0.7, 1)
                page.ellipse(x + rng.uniform(-1.2, 1.2), self.floor - 0.38 - bay * 0.2, length, 0.19)

    def plaster(self, page: Page) -> None:
        for x, half, rng in self._pools(page):
            for _ in range(9):
                glint = x + rng.uniform(-0.5, 0.5) * half, self.floor - rng.uniform(0.35, 1.15)
                page.ellipse(*glint, rng.uniform(0.2, 0.9), 0.018)
        draw_stand(page, self.figures, DesertMaterial.PLASTER)

    def plants_and_iron(self, page: Page) -> None:
        free = clear_of_landmarks(page)
        ground = self._dunes(page).height
        self._draw_plants(page, ground, 0.15, lambda x: free(x) * lerp(_SPARSE, 1, page.region("oasis", x)))
        for x, half, rng in self._pools(page):
            for _ in range(7):
                reflection = x + rng.uniform(-0.6, 0.6) * half, self.floor - rng.uniform(0.26, 0.5)
                page.ellipse(*reflection, rng.uniform(0.3, 1), 0.016)
            for _ in range(3):
                with page.at(x + rng.uniform(-0.7, 0.7) * half, self.floor - 0.1, rng.uniform(1.8, 3.2)):
                    Palm(rng).body(page)
            for _ in range(16):
                tuft(page, rng, x + rng.uniform(-1, 1) * half, self.floor - 0.18, rng.uniform(0.2, 0.5))
        for x, rng in page.scatter("weeds", 0.5, 0.4, lambda x: 0.6 * (1 - free(x))):
            tuft(page, rng, x, self.floor - rng.uniform(0, 0.25), rng.uniform(0.12, 0.3))
        draw_stand(page, self.figures, DesertMaterial.DARK)
