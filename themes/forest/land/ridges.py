"""Wooded ridges, one behind another."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from scroller.art import lerp, smoothstep
from scroller.theme import ContentProvider, Page, Placed, Profile, draw_stand
from scroller_themes.forest.landmarks.sites import LANDMARKS
from scroller_themes.forest.materials import ForestMaterial
from scroller_themes.forest.plants.shapes import billow
from scroller_themes.forest.plants.species import HEIGHTS, conifers, pick, region_at, tree_cover
from scroller_themes.forest.plants.trees import SPREAD
from scroller_themes.library.conifers import distant_fir, spire

_KNOLL = 11.0
"""The land begins to rise this far from a landmark."""


def _round_tree(page: Page, rng: Random, x: float, y: float, height: float) -> None:
    """A far broadleaf: a heap of billows."""
    heap = ((rng.uniform(-0.1, 0.1), 0.7, 0.26), (-0.1, 0.36, 0.36), (0.1, 0.15, 0.42))
    for across, up, bulk in heap if height > 0.6 else ((0, 0.62, 0.32), (0, 0.22, 0.44)):
        size = height * bulk * rng.uniform(0.9, 1.15)
        corners = 12 + 2 * int(height * 8)
        page.polygon(billow(rng, x + across * height, y + up * height, size, size, corners, 0.11))


@dataclass(frozen=True, kw_only=True)
class WoodedRidge:
    foot: float
    """The mean height of its ground."""
    relief: float
    wavelength: float
    treetops: float
    """The height of the small trees that clothe it."""
    scale: float = 0.0
    """The size of its full-grown trees against those by the road; 0 for none."""
    landmarks: tuple[str, ...] = ()

    def ground(self, page: Page) -> Profile:
        hills = page.noise("hills", self.wavelength, 2, 0.35)
        sites = self._sites(page)

        def height(x: float) -> float:
            y = self.foot + self.relief * hills(x)
            for site, name in sites:
                landmark = LANDMARKS[name]
                y = lerp(y, landmark.level, smoothstep(_KNOLL, landmark.glade * 0.6, abs(x - site)))
            return y

        return height

    def sights(self, page: Page) -> Iterator[Placed]:
        for name in self.landmarks:
            for x, rng in page.landmarks(name, _KNOLL):
                yield Placed(LANDMARKS[name].build(rng), x, LANDMARKS[name].level)

    def figures(self, page: Page) -> Iterator[Placed]:
        """The ridge's landmarks and full-grown trees."""
        yield from self.sights(page)
        if not self.scale:
            return
        ground = self.ground(page)
        cover = tree_cover(page)
        wooded = self._wooded(page, margin=2)
        groves = page.noise("groves", 14 * self.scale)
        for x, rng in page.scatter(
            "trees",
            4.4 * self.scale,
            SPREAD * self.scale,
            lambda x: wooded(x) * cover(x) * (0.47 + 1.2 * groves(x)),
        ):
            species = pick(rng, region_at(page, x, rng).trees)
            tree = species(rng, rng.uniform(*HEIGHTS[species]), 0.25 / self.scale)
            yield Placed(tree, x, ground(x), self.scale)

    def outline(self, *tones: ForestMaterial) -> ContentProvider:
        """The ridge with its trees, and these tones of its figures."""

        def provider(page: Page) -> None:
            ground = self.ground(page)
            page.below(ground)
            self._canopy(page, "crest", ground, self.treetops, self._wooded(page))
            draw_stand(page, self.figures, *tones)

        return provider

    def slopes(self, page: Page) -> None:
        """A lower spur of the ridge, with its trees."""
        ground = self.ground(page)
        spurs = page.noise("spurs", self.wavelength * 0.7, 2)

        def spur(x: float) -> float:
            return ground(x) - self.treetops * (1.35 + 0.45 * spurs(x))

        page.below(spur)
        self._canopy(page, "spur", spur, self.treetops * 1.1, lambda x: 1)

    def _canopy(self, page: Page, name: str, ground: Profile, tallest: float, wooded: Profile) -> None:
        cover = tree_cover(page)
        stands = page.noise(name, tallest * 3)
        pines = page.noise(f"{name} pines", tallest * 3)
        for x, rng in page.scatter(
            name, tallest * 0.27, tallest / 2, lambda x: wooded(x) * (0.45 + 0.7 * cover(x) + 0.7 * stands(x))
        ):
            height = tallest * rng.uniform(0.5, 1) * (1 + 0.35 * stands(x))
            if rng.random() > conifers(page, x) + 0.4 * pines(x):
                _round_tree(page, rng, x, ground(x) - height * 0.15, height * 0.8)
            elif tallest < 0.6:
                spire(page, x, ground(x), height)
            else:
                distant_fir(page, x, ground(x) - height * 0.1, height * 1.15, rng, spread=0.19)

    def _sites(self, page: Page) -> list[tuple[float, str]]:
        return [(x, name) for name in self.landmarks for x, _ in page.landmarks(name, 2 * _KNOLL)]

    def _wooded(self, page: Page, margin: float = 0) -> Profile:
        """0 in the glade around a landmark, and 1 elsewhere."""
        sites = self._sites(page)
        if not sites:
            return lambda x: 1
        return lambda x: all(abs(x - site) > LANDMARKS[name].glade + margin for site, name in sites)


FAR_RIDGE = WoodedRidge(foot=2.2, relief=1.15, wavelength=7, treetops=0.5)
LOOKOUT_RIDGE = WoodedRidge(foot=0.6, relief=1.2, wavelength=8, treetops=0.9, landmarks=("fire tower",))
FAR_WOOD = WoodedRidge(foot=-1.35, relief=1.2, wavelength=10, treetops=1.55, landmarks=("waterfall",))
NEAR_WOOD = WoodedRidge(
    foot=-3.3,
    relief=1.3,
    wavelength=11,
    treetops=1.4,
    scale=0.45,
    landmarks=("giant tree", "camp", "stone circle", "stag"),
)
