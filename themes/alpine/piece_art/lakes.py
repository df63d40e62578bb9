"""Meltwater: clear at the top and dark in the deep, with slanting light."""

from __future__ import annotations

from random import Random

from scroller.art import Figure, smoothstep
from scroller.theme import Feature, Profile, Water
from scroller_themes.alpine.materials import AlpineMaterial
from scroller_themes.alpine.piece_art.shapes import band, places, through, uneven_places, zigzag
from scroller_themes.library.outlines import lump


def lake(figure: Figure, rng: Random, feature: Feature, water: Water) -> None:
    left, right, level, floor = water.left, water.right, water.level, feature.floor_at
    figure.add(AlpineMaterial.WATER, band(left, right, lambda _: level, lambda x: floor(x) - 0.1))
    sway = zigzag(rng, left, right, 4, 0.35)
    for material, depth in ((AlpineMaterial.BLUE_ICE, 0.9), (AlpineMaterial.DEEP_ICE, 2.3)):
        upper = through([(x, level - depth - sway(x)) for x in places(left, right, 1)])
        figure.add(material, band(left, right, upper, floor))
    figure.add(AlpineMaterial.GLEAM, band(left, right, lambda _: level, lambda x: max(level - 0.3, floor(x))))

    _bed(figure, rng, floor, left, right)
    for x in uneven_places(rng, left + 2, right - 3, 2.6):
        length = (level - max(floor(x), floor(x + 2))) * rng.uniform(0.5, 0.9)
        ray = [(x, level), (x + rng.uniform(0.3, 0.9), level), (x + 0.3 + length * 0.45, level - length)]
        figure.add(AlpineMaterial.GLEAM, ray)
    for x in uneven_places(rng, left + 1.5, right - 1.5, 1.1):
        half, y = rng.uniform(0.3, 1.1), level - rng.choice((0.02, 0.02, 0.22, 0.45))
        if y - floor(x) > 0.2:
            figure.add(AlpineMaterial.SNOW, [(x - half, y), (x, y + 0.035), (x + half, y), (x, y - 0.045)])
    _far_shore(figure, rng, water)


def _bed(figure: Figure, rng: Random, floor: Profile, left: float, right: float) -> None:
    """A thin basin of ice, over pebbles."""
    swell = zigzag(rng, left, right, 1.2, 0.25)
    figure.add(AlpineMaterial.ICE, band(left, right, floor, lambda x: floor(x) - 0.1 - swell(x)))
    for x in uneven_places(rng, left + 1, right - 1, 0.7):
        radius = rng.uniform(0.1, 0.3)
        figure.add(AlpineMaterial.FACET, lump(rng, x, floor(x) - rng.uniform(0.5, 1), radius * 1.4, radius))


def _far_shore(figure: Figure, rng: Random, water: Water) -> None:
    left, right = water.left, water.right
    banks = zigzag(rng, left, right, 3.5, 0.7)

    def skyline(x: float) -> float:
        return water.level + (0.15 + banks(x)) * smoothstep(0, 3, min(x - left, right - x))

    figure.add(AlpineMaterial.FAR_SNOW, band(left, right, skyline, lambda _: water.level - 0.1))
