"""The forest road: its trees and undergrowth, its moss, and the soil and roots beneath."""

from __future__ import annotations

import math
from collections.abc import Iterator
from random import Random

from scroller.art import Pen, Point, smoothstep
from scroller.theme import Page, Placed, draw_stand
from scroller_themes.forest.land.bare_ground import BareGround
from scroller_themes.forest.landmarks.sites import LANDMARKS
from scroller_themes.forest.materials import ForestMaterial
from scroller_themes.forest.piece_art.stand import set_pieces
from scroller_themes.forest.plants.shapes import arc, frond
from scroller_themes.forest.plants.species import HEIGHTS, SIZES, pick, region_at, tree_cover
from scroller_themes.forest.plants.trees import SPREAD
from scroller_themes.forest.plants.undergrowth import fern
from scroller_themes.library.ground_cover import tuft
from scroller_themes.library.placement import clear_of
from scroller_themes.library.underground import band, buried_stones, cobbles, deep_finds, strata, underground

_VISTA = 32.0
"""The trees stand back this far to either side of a landmark."""
_LEAF = 0.3
_PLANT_ROOM = 2.2
"""Plants keep this far from a hazard, so that its edge shows."""


def _trees(page: Page) -> Iterator[tuple[float, Random]]:
    cover = tree_cover(page)
    groves = page.noise("groves", 17)
    room = clear_of(page, LANDMARKS, _VISTA)

    def density(x: float) -> float:
        return room(x) * cover(x) * (0.08 + 0.92 * smoothstep(-0.1, 0.3, groves(x)))

    spots, bare = page.scatter("trees", 4.2, SPREAD, density), BareGround(page)
    return (spot for spot in spots if page.is_plain(spot.x, 2) and bare.distance(spot.x) > _PLANT_ROOM)


def roadside(page: Page) -> Iterator[Placed]:
    for x, rng in _trees(page):
        species = pick(rng, region_at(page, x, rng).trees)
        yield Placed(species(rng, rng.uniform(*HEIGHTS[species]), _LEAF), x, page.ground(x))
    thickets, bare = page.noise("thickets", 5), BareGround(page)
    for x, rng in page.scatter("undergrowth", 1.25, 2, lambda x: 0.5 + 0.9 * thickets(x)):
        if bare.distance(x) < _PLANT_ROOM or abs(page.ground(x + 1) - page.ground(x - 1)) > 2:
            continue
        plant = pick(rng, region_at(page, x, rng).floor)
        low = min(page.ground(x - 0.3), page.ground(x + 0.3))
        yield Placed(plant(rng, rng.uniform(*SIZES[plant])), x, low)
    yield from set_pieces(page)


def earth(page: Page) -> None:
    page.below(page.ground)
    draw_stand(page, roadside, ForestMaterial.WOOD)


def _fossil_fern(pen: Pen, rng: Random) -> None:
    pen.polygon(frond(rng, arc((-1.1, -0.1), 0.5, rng.uniform(2, 2.6), -0.9, 12), 0.4, 0.4, rib=0.1))


def loam(page: Page) -> None:
    draw_stand(page, roadside, ForestMaterial.SOIL)
    deep_finds(page, 2.2, cobbles, strata, _fossil_fern, cobbles, strata)
    for x, rng in _trees(page):
        _root(page, rng, (x, 0.8), rng.uniform(-0.2, 0.2), rng.uniform(2.2, 3.6), 0.26)
    page.between(page.ground, underground(page, "topsoil", 1.0, 0.22, 3))
    band(page, "clay", 1.2, 0.2, 0.18)
    band(page, "deep clay", 1.66, 0.08, 0.1)


def _root(page: Page, rng: Random, start: Point, heading: float, length: float, width: float) -> None:
    """A root that winds on from `start`, which is a place along the road and a depth under it."""
    course = [start]
    for _ in range(7):
        heading += rng.uniform(-0.4, 0.4)
        x, depth = course[-1]
        course.append((x + math.sin(heading) * length / 7, max(depth + math.cos(heading) * length / 9, 0.3)))
    page.limb([(x, page.ground(x) - depth) for x, depth in course], width, 0.015, rounded=False)
    if width > 0.1:
        for fork in (2, 4):
            _root(page, rng, course[fork], heading * 0.5 + rng.uniform(-1, 1), length * 0.4, width * 0.36)


def bark_and_roots(page: Page) -> None:
    draw_stand(page, roadside, ForestMaterial.BARK)
    for x, rng in _trees(page):
        for heading in (-1.0, -0.2, 0.9):
            _root(
                page, rng, (x + heading * 0.2, 0.25), heading, rng.uniform(1.5, 2.2), rng.uniform(0.14, 0.24)
            )
    bare = BareGround(page)
    for x, rng in page.scatter("rootlets", 2.2, 1.5, lambda x: 0.7 * (bare.distance(x) > 1)):
        _root(page, rng, (x, 0.25), rng.uniform(-0.5, 0.5), rng.uniform(0.5, 1.1), 0.06)


def stones(page: Page) -> None:
    draw_stand(page, roadside, ForestMaterial.STONE)
    buried_stones(page, "stones", 0.9, (0.45, 1.3), (0.05, 0.25))


def _moss(page: Page, name: str, thickness: float) -> None:
    """A cushion along the road that hangs in scallops."""
    swell = page.noise(name, 2.5)
    drips = page.noise(f"{name} drips", 0.5)
    bare = BareGround(page)

    def hem(x: float) -> float:
        if not bare.distance(x):
            return math.inf
        scallop = abs(math.sin(x * 7 + 2 * drips(x)))
        return page.ground(x) - thickness * (0.75 + 0.3 * swell(x) + 0.2 * drips(x) + 0.3 * scallop)

    page.between(lambda x: page.ground(x) + 0.02, hem, step=0.11)


def _grass(page: Page, name: str, spacing: float, height: float) -> None:
    patches, bare = page.noise(name, 3), BareGround(page)
    for x, rng in page.scatter(
        name, spacing, 1, lambda x: 0.55 + 0.7 * patches(x) + page.region("meadow", x)
    ):
        tall = height * rng.uniform(0.5, 1.1) * (1 + 0.6 * page.region("meadow", x))
        if bare.distance(x) > 0.2:
            tuft(page, rng, x, page.ground(x), tall, blades=6)


def leaves(page: Page) -> None:
    draw_stand(page, roadside, ForestMaterial.LEAF)
    _moss(page, "moss", 0.48)
    _grass(page, "grass", 0.65, 0.55)


def sunlit_leaves(page: Page) -> None:
    draw_stand(page, roadside, ForestMaterial.SUNLIT)
    _moss(page, "rim", 0.17)
    _grass(page, "young grass", 0.9, 0.32)


def near_ferns(page: Page) -> Iterator[Placed]:
    """Fronds that sweep past in front of the road."""
    clumps = page.noise("clumps", 6)
    for x, rng in page.scatter("ferns", 4.2, 3.6, lambda x: 0.42 + 0.5 * clumps(x)):
        yield Placed(fern(rng, rng.uniform(1.3, 2.5), barbs=20), x, -0.25)
