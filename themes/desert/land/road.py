"""The road: its crust, and what stands beside it and in front of it."""

from __future__ import annotations

from collections.abc import Iterator

from scroller.theme import Page, Placed
from scroller_themes.desert.land.piece_solids import slabs_and_loops
from scroller_themes.desert.landmarks.sites import clear_of_landmarks
from scroller_themes.desert.plants.cacti import PricklyPear
from scroller_themes.desert.plants.species import SHRUBS, TREES, stand
from scroller_themes.desert.plants.trees_and_shrubs import Agave
from scroller_themes.library.ground_cover import stone, tuft

_CRATER_REACH = 15.0  # beyond any plant that can show on a page, or crowd one out


def roadside(page: Page) -> Iterator[Placed]:
    craters = page.features("crater", reach=_CRATER_REACH)

    def is_open(x: float) -> float:
        return abs(x) > 3.2 and page.is_plain(x, 3) and not any(it.left < x < it.right for it in craters)

    free = clear_of_landmarks(page, 24)
    yield from stand(page, TREES, page.ground, room=lambda x: free(x) * is_open(x))
    yield from stand(page, SHRUBS, page.ground, room=is_open)


def crust(page: Page) -> None:
    page.below(page.ground)
    slabs_and_loops(page, 0)
    patches = page.noise("grass", 5)
    for x, rng in page.scatter(
        "grass", 1.1, 0.7, lambda x: 0.15 + 0.6 * patches(x) + 0.4 * page.region("oasis", x)
    ):
        if page.is_plain(x):
            tuft(page, rng, x, page.ground(x), rng.uniform(0.25, 0.6), lean=-0.2)


def verge(page: Page) -> None:
    """Clumps that sweep past in front of the road."""
    for x, rng in page.scatter("clumps", 11, 5, 0.85):
        page.ellipse(x, -0.5, rng.uniform(2.5, 4), 0.85)
        for _ in range(3):
            stone(page, rng, x + rng.uniform(-2.2, 2.2), 0.1, rng.uniform(0.4, 0.95), 0.35)
            tuft(page, rng, x + rng.uniform(-3, 3), 0, rng.uniform(0.8, 1.4), 9, -0.15)
        for _ in range(2):
            with page.at(x + rng.uniform(-2, 2), 0.1, rng.uniform(1.3, 2.2)):
                (PricklyPear(rng) if rng.random() < 0.4 else Agave(rng, flowering=0)).body(page)
