"""What grows in each region of the forest."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from scroller.art import Figure
from scroller.theme import Page, Profile
from scroller_themes.forest.plants.trees import Species, birch, oak, redwood, spruce, willow
from scroller_themes.forest.plants.undergrowth import bush, daisies, fern, foxglove, mushrooms, stump
from scroller_themes.library.placement import by_region

Plant: TypeAlias = Callable[[Random, float], Figure]
Kind = TypeVar("Kind")


class ForestRegion(NamedTuple):
    cover: float
    """The share of spots that hold a tree."""
    conifers: float
    """The share of far trees that are pointed."""
    trees: Mapping[Species, float]
    floor: Mapping[Plant, float]


REGIONS = {
    "old wood": ForestRegion(
        0.55, 0.45, {oak: 5, spruce: 2, birch: 1}, {fern: 6, bush: 2, foxglove: 2, mushrooms: 1, stump: 0.5}
    ),
    "tall pines": ForestRegion(1.0, 1.0, {redwood: 3, spruce: 1}, {fern: 9, mushrooms: 1.5, stump: 0.5}),
    "birch glade": ForestRegion(
        1.0, 0.3, {birch: 12, spruce: 1}, {foxglove: 4, fern: 2, daisies: 2, bush: 1}
    ),
    "meadow": ForestRegion(0.16, 0.15, {willow: 3, oak: 1}, {daisies: 9, foxglove: 2, bush: 0.7}),
}
_COVER = {name: region.cover for name, region in REGIONS.items()}
_CONIFERS = {name: region.conifers for name, region in REGIONS.items()}

HEIGHTS: dict[Species, tuple[float, float]] = {
    oak: (5.8, 8.6),
    birch: (6.5, 10),
    spruce: (4.5, 9.5),
    redwood: (10, 16),
    willow: (5.5, 7.2),
}
SIZES: dict[Plant, tuple[float, float]] = {
    fern: (0.6, 1.3),
    bush: (0.6, 1.2),
    foxglove: (1.0, 1.6),
    daisies: (0.3, 0.6),
    mushrooms: (0.25, 0.42),
    stump: (0.5, 0.8),
}


def pick(rng: Random, weights: Mapping[Kind, float]) -> Kind:
    return rng.choices(list(weights), list(weights.values()))[0]


def region_at(page: Page, x: float, rng: Random) -> ForestRegion:
    """The region that one plant belongs to: near a border, either."""
    return REGIONS[pick(rng, {name: page.region(name, x) for name in REGIONS})]


def conifers(page: Page, x: float) -> float:
    return by_region(page, x, _CONIFERS)


def tree_cover(page: Page) -> Profile:
    return lambda x: by_region(page, x, _COVER)
