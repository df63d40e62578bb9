"""What grows where in the desert."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple, Protocol

from scroller.art import Figure, Pen, smoothstep
from scroller.theme import Page, Placed, Profile, Spot
from scroller_themes.flora.desert_cacti import BarrelCactus, OrganPipe, PricklyPear, Saguaro
from scroller_themes.flora.desert_plants import Agave, JoshuaTree, Ocotillo, Palm
from scroller_themes.land.common import by_region, uncrowded
from scroller_themes.land.desert_matter import Matter


class Plant(Protocol):
    def body(self, pen: Pen) -> None: ...

    def sunny_side(self, pen: Pen) -> None: ...


class Species(NamedTuple):
    grow: Callable[[Random], Plant]
    """Its name keys its spots: a rename moves them."""
    heights: tuple[float, float]
    """In metres, beside the road."""
    spacing: float
    thrives: dict[str, float]
    """The share of its spots that it fills in each region."""


TREES = (
    Species(Saguaro, (2.4, 5.4), 7, {"flats": 0.85, "canyon": 0.08}),
    Species(JoshuaTree, (2.8, 4.4), 9, {"canyon": 0.7, "flats": 0.06}),
    Species(Palm, (4.2, 7), 6, {"oasis": 0.9}),
    Species(Ocotillo, (1.9, 2.9), 15, {"flats": 0.4, "dunes": 0.45, "canyon": 0.3}),
    Species(OrganPipe, (1.6, 2.5), 17, {"flats": 0.5, "canyon": 0.3}),
)
SHRUBS = (
    Species(PricklyPear, (0.8, 1.3), 11, {"flats": 0.7, "canyon": 0.4, "oasis": 0.2}),
    Species(BarrelCactus, (0.45, 0.75), 11, {"flats": 0.6, "canyon": 0.6, "dunes": 0.1}),
    Species(Agave, (0.6, 1), 9, {"flats": 0.4, "canyon": 0.4, "oasis": 0.9, "dunes": 0.2}),
)
_ELBOW_ROOM = 1.5
_REACH = 4 + _ELBOW_ROOM
"""The widest crown, and the neighbour that might have crowded it out."""


def stand(
    page: Page,
    kinds: tuple[Species, ...],
    ground: Profile,
    scale: float = 1,
    downhill: float = 0,
    room: Profile = lambda x: 1,
) -> Iterator[Placed]:
    """Each plant in clusters and clearings.

    Plants are rooted up to `downhill` under `ground`, and thin out where `room` falls from 1.
    """
    clusters = page.noise("clusters", 13 * scale**0.5)

    def spots(species: Species) -> Iterator[Spot]:
        def density(x: float) -> float:
            clustered = 0.1 + 0.9 * smoothstep(-0.25, 0.3, clusters(x))
            return by_region(page, x, species.thrives) * room(x) * clustered

        return page.scatter(species.grow.__name__, species.spacing * scale, _REACH * scale, density)

    seedlings = ((species, spot) for species in kinds for spot in spots(species))
    for species, (x, rng) in uncrowded(seedlings, _ELBOW_ROOM * scale):
        y, size = ground(x) - downhill * rng.random() ** 2, rng.uniform(*species.heights) * scale
        plant = species.grow(rng)
        yield Placed(Figure({Matter.DARK: plant.body, Matter.EAST_FACE: plant.sunny_side}), x, y, size)
