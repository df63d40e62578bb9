"""What grows where in the desert."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple, Protocol

from scroller.art import Figure, Pen, smoothstep
from scroller.theme import Page, Placed, Profile, Spot
from scroller_themes.desert.materials import DesertMaterial
from scroller_themes.desert.plants.cacti import BarrelCactus, OrganPipe, PricklyPear, Saguaro
from scroller_themes.desert.plants.trees_and_shrubs import Agave, JoshuaTree, Ocotillo, Palm
from scroller_themes.library.placement import by_region, uncrowded


class DesertPlant(Protocol):
    def body(self, pen: Pen) -> None: ...

    def sunny_side(self, pen: Pen) -> None: ...


class DesertSpecies(NamedTuple):
    grow: Callable[[Random], DesertPlant]
    """Its name keys its spots: a rename moves them."""
    heights: tuple[float, float]
    """In metres, beside the road."""
    spacing: float
    thrives: dict[str, float]
    """The share of its spots that it fills in each region."""


TREES = (
    DesertSpecies(Saguaro, (2.4, 5.4), 7, {"flats": 0.85, "canyon": 0.08}),
    DesertSpecies(JoshuaTree, (2.8, 4.4), 9, {"canyon": 0.7, "flats": 0.06}),
    DesertSpecies(Palm, (4.2, 7), 6, {"oasis": 0.9}),
    DesertSpecies(Ocotillo, (1.9, 2.9), 15, {"flats": 0.4, "dunes": 0.45, "canyon": 0.3}),
    DesertSpecies(OrganPipe, (1.6, 2.5), 17, {"flats": 0.5, "canyon": 0.3}),
)
SHRUBS = (
    DesertSpecies(PricklyPear, (0.8, 1.3), 11, {"flats": 0.7, "canyon": 0.4, "oasis": 0.2}),
    DesertSpecies(BarrelCactus, (0.45, 0.75), 11, {"flats": 0.6, "canyon": 0.6, "dunes": 0.1}),
    DesertSpecies(Agave, (0.6, 1), 9, {"flats": 0.4, "canyon": 0.4, "oasis": 0.9, "dunes": 0.2}),
)
_ELBOW_ROOM = 1.5
_REACH = 4 + _ELBOW_ROOM
"""The widest crown, and the neighbour that might have crowded it out."""


def stand(
    page: Page,
    kinds: tuple[DesertSpecies, ...],
    ground: Profile,
    scale: float = 1,
    downhill: float = 0,
    room: Profile = lambda x: 1,
) -> Iterator[Placed]:
    """Scatters plants of these species, in clusters with clearings between.

    Plants are rooted up to `downhill` under `ground`, and thin out where `room` falls from 1.
    """
    clusters = page.noise("clusters", 13 * scale**0.5)

    def spots(species: DesertSpecies) -> Iterator[Spot]:
        def density(x: float) -> float:
            clustered = 0.1 + 0.9 * smoothstep(-0.25, 0.3, clusters(x))
            return by_region(page, x, species.thrives) * room(x) * clustered

        return page.scatter(species.grow.__name__, species.spacing * scale, _REACH * scale, density)

    seedlings = ((species, spot) for species in kinds for spot in spots(species))
    for species, (x, rng) in uncrowded(seedlings, _ELBOW_ROOM * scale):
        y = ground(x) - downhill * rng.random() ** 2
        size = rng.uniform(*species.heights) * scale
        plant = species.grow(rng)
        yield Placed(
            Figure({DesertMaterial.DARK: plant.body, DesertMaterial.EAST_FACE: plant.sunny_side}), x, y, size
        )
