"""The road: a crust of snow, with ice hanging from it over bare rock, and what stands beside it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import pairwise
from random import Random

from scroller.art import Figure, Pen, chance, key, smoothstep
from scroller.theme import Page, Placed, Profile, draw_stand
from scroller_themes.alpine.land.crust import Crust
from scroller_themes.alpine.landmarks.houses import cabin
from scroller_themes.alpine.landmarks.sites import SIGHTS
from scroller_themes.alpine.materials import AlpineMaterial
from scroller_themes.alpine.piece_art.figures import clearings, set_pieces
from scroller_themes.alpine.plants import roadside as plants
from scroller_themes.library.placement import by_region, clear_of, uncrowded
from scroller_themes.library.underground import cobbles, deep_finds, lens, strata

TREETOPS_PARALLAX = 1.2

_CABIN_REACH = 7.0
_VISTA = 20.0
"""The trees stand back this far to either side of a landmark in the foothills."""
_LOOKALIKE_ROOM = 25.0
"""Boulders and blades of ice keep this far from a hazard, so as not to pass for part of it."""
_POST_SPACING = 1.5
_WIND_DIP = 0.09
_ELBOW_ROOM = 1.6
"""Snow is one layer over all the needles, so a tree behind another would show through it."""

_ROADSIDE: tuple[tuple[Callable[[Random], Figure], float, Mapping[str, float]], ...] = (
    # Each with its spacing, and how common it is in each region. Its name keys its spots: a rename moves it.
    (plants.spruce, 5.3, {"woods": 0.52, "pasture": 0.1}),
    (plants.fir, 3.4, {"woods": 0.8, "pasture": 0.2, "pass": 0.1}),
    (plants.sapling, 3.0, {"woods": 0.5, "pasture": 0.2, "pass": 0.2}),
    (plants.larch, 5.0, {"woods": 0.15, "pasture": 0.45, "pass": 0.15}),
    (plants.birch, 2.9, {"pasture": 0.7}),
    (plants.dwarf_pine, 5.5, {"pass": 0.75, "glacier": 0.1}),
    (plants.boulder, 3.8, {"woods": 0.15, "pass": 0.9, "glacier": 0.25}),
    (plants.serac, 3.6, {"glacier": 0.95}),
)


def roadside(page: Page) -> Iterator[Placed]:
    yield from set_pieces(page)
    has_room = _room_beside_pieces(page)
    homes = [home for home in page.landmarks("cabin", _CABIN_REACH + 3) if has_room(home.x, _CABIN_REACH)]
    for x, rng in homes:
        yield Placed(cabin(rng), x, max(page.ground(x - 1.5), page.ground(x + 1.5)))
        for tree, beside in ((plants.spruce, x - 4.3), (plants.fir, x + 4.4)):
            yield Placed(tree(rng), beside, page.ground(beside))
    spots = (
        (species, spot)
        for species, spacing, shares in _ROADSIDE
        for spot in page.scatter(species.__name__, spacing, 2.4 + _ELBOW_ROOM, _clustered(page, shares))
    )
    for species, (x, rng) in uncrowded(spots, _ELBOW_ROOM):
        reach = _LOOKALIKE_ROOM if species in (plants.boulder, plants.serac) else 0
        if has_room(x, reach) and all(abs(x - home.x) > _CABIN_REACH for home in homes):
            yield Placed(species(rng), x, page.ground(x))
    for x, rng in page.scatter(
        "markers", 9, 0.3, lambda x: by_region(page, x, {"pass": 0.9, "glacier": 0.6})
    ):
        if has_room(x, 0):
            yield Placed(plants.marker(rng), x, page.ground(x))


def _room_beside_pieces(page: Page) -> Callable[[float, float], bool]:
    """Tells whether a place is more than a given distance from every set piece's clearing."""
    stretches = clearings(page, 2 * _LOOKALIKE_ROOM)
    return lambda x, reach: not any(left - reach < x < right + reach for left, right in stretches)


def _clustered(page: Page, shares: Mapping[str, float]) -> Profile:
    groves = page.noise("groves", 11)
    room = clear_of(page, SIGHTS, _VISTA)
    return lambda x: room(x) * by_region(page, x, shares) * (0.06 + 0.94 * smoothstep(-0.05, 0.3, groves(x)))


def _fences(page: Page, material: AlpineMaterial) -> None:
    runs = page.noise("fences", 14)
    seed = key(page.seed, "posts")
    first = math.floor(page.left / _POST_SPACING) - 2
    last = math.ceil(page.right / _POST_SPACING) + 2
    has_room = _room_beside_pieces(page)
    posts = []
    for index in range(first, last):
        x = index * _POST_SPACING
        lean = chance(seed, index) * 0.24 - 0.12
        if page.region("pasture", x) * (runs(x) + 1) > 0.95 and has_room(x, 0):
            posts.append((index, x + lean / 2, page.ground(x) + lean / 2))
            top = x + lean, page.ground(x) + 1 + lean
            if material is AlpineMaterial.TIMBER:
                page.limb([(x, page.ground(x) - 0.2), top], 0.12, rounded=False)
            else:
                page.ellipse(*top, 0.1, 0.06)
    lift, width = (0, 0.08) if material is AlpineMaterial.TIMBER else (0.055, 0.04)
    for (index, x, y), (following, next_x, next_y) in pairwise(posts):
        for rail in (0.38 + lift, 0.74 + lift) if following == index + 1 else ():
            page.limb([(x, y + rail), (next_x, next_y + rail)], width, rounded=False)


def _snow_depth(page: Page) -> Profile:
    wander = page.noise("snow base", 6, 3)
    return lambda x: 1.35 - 0.42 * wander(x)


def rock(page: Page) -> None:
    page.below(Crust(page).at_depth(lambda _: 0.5))
    draw_stand(page, roadside, AlpineMaterial.ROCK)


def _crystals(pen: Pen, rng: Random) -> None:
    """Leaning prisms on a vein, each in two faces with a dark edge between."""
    size = rng.uniform(1.2, 1.5)
    pen.polygon([(-1.1, -0.6), (0, -0.56), (1.2, -0.6), (0.1, -0.74)])
    for x, stature, turn in ((-0.48, 0.55, 0.4), (0, 1, -0.12), (0.42, 0.66, -0.5), (0.78, 0.32, -0.7)):
        with pen.at(x, -0.58, size * stature * rng.uniform(0.85, 1.1), turn):
            pen.polygon([(0.02, 0), (0.02, 1), (-0.17, 0.8), (-0.13, 0)])
            pen.polygon([(0.06, 0), (0.06, 0.96), (0.16, 0.8), (0.13, 0)])


def _ledge(pen: Pen, rng: Random) -> None:
    """A step in the rock, whose shelves catch the light."""
    x, y = rng.uniform(0.9, 1.4), 0.45
    for shelf in range(rng.randint(2, 3)):
        wide = rng.uniform(0.7, 1.1) / (1 + shelf / 4)
        drop = rng.uniform(0.8, 1.3) / (1 + shelf / 3)
        heel = x - wide * 0.1 - drop * 0.12, y - drop * 0.4
        pen.polygon([(x - wide, y - 0.12), (x, y), heel, (x - wide * 0.7 - drop * 0.45, y - drop)])
        x, y = x - wide - 0.12, y - rng.uniform(0.1, 0.22)


def facets(page: Page) -> None:
    deep_finds(page, 3.3, _ledge, _crystals, strata, _ledge, partial(cobbles, roundness=0))
    crust = Crust(page)
    base = crust.at_depth(_snow_depth(page))
    for x, rng in page.scatter("facets", 1.3, 3, lambda x: 0.9 * crust.is_whole(x, 2.5)):
        drop = rng.uniform(0.9, 2.15) + page.region("glacier", x) * 0.5
        half = rng.uniform(0.3, 0.8)
        slant = rng.uniform(0.25, 0.6)
        knee = drop * rng.uniform(0.35, 0.6)
        corners = [(-half, -0.2), (half, -0.2), (half * 1.1, knee), (0, drop), (-half * 0.3, knee * 0.9)]
        places = [(x + across - down * slant, down) for across, down in corners]
        page.polygon([(across, base(across) - down) for across, down in places])
    draw_stand(page, roadside, AlpineMaterial.FACET)


def timber(page: Page) -> None:
    _fences(page, AlpineMaterial.TIMBER)
    draw_stand(page, roadside, AlpineMaterial.TIMBER)


def ice(page: Page) -> None:
    crust, depth = Crust(page), _snow_depth(page)
    base = crust.at_depth(depth)
    fringe = page.noise("fringe", 2.6, 2)
    page.between(
        crust.at_depth(lambda x: depth(x) - 0.1),
        crust.at_depth(lambda x: depth(x) + 0.1 + 0.45 * page.region("glacier", x)),
    )
    for x, rng in page.scatter("icicles", 0.22, 0.3, lambda x: 0.55 + fringe(x)):
        if crust.top(x) - base(x) < 0.6:  # too little snow is left here to hang from
            continue
        glacier = page.region("glacier", x)
        length = (0.22 + rng.random() ** 2 * (0.6 + fringe(x) * 0.7)) * (1 + glacier * 0.5) + glacier * 0.5
        half = 0.05 + length * 0.08
        page.polygon([(x - half, base(x - half)), (x + half, base(x + half)), (x, base(x) - length)])
    draw_stand(page, roadside, AlpineMaterial.ICE)


def shaded_snow(page: Page) -> None:
    crust = Crust(page)
    page.between(crust.at_depth(lambda _: 0.04), crust.at_depth(_snow_depth(page)))
    draw_stand(page, roadside, AlpineMaterial.SHADED_SNOW)


def hollows(page: Page) -> None:
    crust, depth = Crust(page), _snow_depth(page)
    swell = page.noise("overhang", 3, 2)
    page.between(
        crust.at_depth(lambda x: depth(x) - 0.25 - 0.3 * swell(x)), crust.at_depth(lambda x: depth(x) + 0.02)
    )
    for x, rng in page.scatter("hollows", 3.2, 3, lambda x: 0.85 * crust.is_whole(x, 4)):
        lens(page, x, rng.uniform(2, 5.5), rng.uniform(0.6, 0.8), rng.uniform(0.1, 0.26), _WIND_DIP)


def snow(page: Page) -> None:
    crust = Crust(page)
    swell = page.noise("crust", 4.5, 2)
    page.between(crust.top, crust.at_depth(lambda x: 0.34 + 0.2 * swell(x)))
    for x, rng in page.scatter("drifts", 2.6, 3.5, lambda x: 0.85 * crust.is_whole(x, 4)):
        lens(page, x, rng.uniform(2.5, 6.5), rng.uniform(0.28, 0.55), rng.uniform(0.12, 0.3), _WIND_DIP)
    _fences(page, AlpineMaterial.SNOW)
    draw_stand(page, roadside, AlpineMaterial.SNOW)


def _is_near_a_drop(page: Page, road_x: float) -> bool:
    """Whether a crevasse or a cliff is near enough for something in front of the road to hide it."""
    heights = [page.ground(road_x + offset) for offset in range(-18, 19, 3)]
    return any(abs(right - left) > 3 for left, right in pairwise(heights))


def treetops(page: Page) -> Iterator[Placed]:
    """In front of the road: the tops of the trees and rocks on the slope below it."""
    groves = page.noise("groves", 9)
    spots = page.scatter("tips", 1.55, 3.2, lambda x: smoothstep(-0.3, 0.4, groves(x)))
    for _, (x, rng) in uncrowded(enumerate(spots), 1.2):
        if _is_near_a_drop(page, x / TREETOPS_PARALLAX):
            continue
        if rng.random() < by_region(page, x, {"pass": 0.3, "glacier": 0.0}, elsewhere=0.9):
            yield Placed(plants.fir(rng), x, -0.9, 0.7)
        else:
            yield Placed(plants.boulder(rng), x, -0.15, 1.1)
