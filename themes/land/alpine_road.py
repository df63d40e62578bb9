"""The road: a crust of snow, with ice hanging from it over bare rock, and what stands beside it."""

from __future__ import annotations

import math
from collections.abc import Mapping
from itertools import pairwise

from scroller.art import chance, key, smoothstep
from scroller.theme import Page, Profile
from scroller_themes.flora import alpine as flora
from scroller_themes.land.alpine_models import Builder, Stuff, built
from scroller_themes.land.alpine_ranges import by_region
from scroller_themes.land.common import underground
from scroller_themes.landmarks.alpine_houses import cabin

_CABIN_REACH = 7.0
_POST_SPACING = 1.5

_ROADSIDE: tuple[tuple[Builder, float, Mapping[str, float]], ...] = (
    # Each with its spacing, and how common it is in each region.
    (flora.spruce, 5.3, {"woods": 0.52, "pasture": 0.1}),
    (flora.fir, 3.4, {"woods": 0.8, "pasture": 0.2, "pass": 0.1}),
    (flora.sapling, 3.0, {"woods": 0.5, "pasture": 0.2, "pass": 0.2}),
    (flora.larch, 5.0, {"woods": 0.15, "pasture": 0.45, "pass": 0.15}),
    (flora.birch, 2.9, {"pasture": 0.7}),
    (flora.dwarf_pine, 5.5, {"pass": 0.75, "glacier": 0.1}),
    (flora.boulder, 3.8, {"woods": 0.15, "pass": 0.9, "glacier": 0.25}),
    (flora.serac, 3.6, {"glacier": 0.95}),
)


def _roadside(page: Page, stuff: Stuff) -> None:
    homes = list(page.landmarks("cabin", _CABIN_REACH + 3))
    for x, rng in homes:
        floor = max(page.ground(x - 1.5), page.ground(x + 1.5))
        built(cabin, rng).draw(page, stuff, x, floor)
        for tree, beside in ((flora.spruce, x - 4.3), (flora.fir, x + 4.4)):
            built(tree, rng).draw(page, stuff, beside, page.ground(beside))
    for species, spacing, shares in _ROADSIDE:
        for x, rng in page.scatter(species.__name__, spacing, 2.4, _clustered(page, shares)):
            if all(abs(x - home.x) > _CABIN_REACH for home in homes):
                built(species, rng).draw(page, stuff, x, page.ground(x))
    for x, rng in page.scatter(
        "markers", 9, 0.3, lambda x: by_region(page, x, {"pass": 0.9, "glacier": 0.6})
    ):
        built(flora.marker, rng).draw(page, stuff, x, page.ground(x))


def _clustered(page: Page, shares: Mapping[str, float]) -> Profile:
    groves = page.noise("groves", 11)
    return lambda x: by_region(page, x, shares) * (0.06 + 0.94 * smoothstep(-0.05, 0.3, groves(x)))


def _fences(page: Page, stuff: Stuff) -> None:
    runs, seed = page.noise("fences", 14), key(page.seed, "posts")
    first, last = math.floor(page.left / _POST_SPACING) - 2, math.ceil(page.right / _POST_SPACING) + 2
    posts = []
    for index in range(first, last):
        x, lean = index * _POST_SPACING, chance(seed, index) * 0.24 - 0.12
        if page.region("pasture", x) * (runs(x) + 1) > 0.95:
            posts.append((index, x + lean / 2, page.ground(x) + lean / 2))
            top = x + lean, page.ground(x) + 1 + lean
            if stuff is Stuff.TIMBER:
                page.limb([(x, page.ground(x) - 0.2), top], 0.12, rounded=False)
            else:
                page.ellipse(*top, 0.1, 0.06)
    lift, width = (0, 0.08) if stuff is Stuff.TIMBER else (0.055, 0.04)
    for (index, x, y), (following, next_x, next_y) in pairwise(posts):
        for rail in (0.38 + lift, 0.74 + lift) if following == index + 1 else ():
            page.limb([(x, y + rail), (next_x, next_y + rail)], width, rounded=False)


def _snow_base(page: Page) -> Profile:
    return underground(page, "snow base", 1.35, 0.42, 6)


def rock(page: Page) -> None:
    page.below(lambda x: page.ground(x) - 0.5)
    _roadside(page, Stuff.ROCK)


def facets(page: Page) -> None:
    base = _snow_base(page)
    for x, rng in page.scatter("facets", 1.3, 3, 0.9):
        drop, half, slant = (
            rng.uniform(0.9, 2.15) + page.region("glacier", x) * 0.5,
            rng.uniform(0.3, 0.8),
            rng.uniform(0.25, 0.6),
        )
        knee = drop * rng.uniform(0.35, 0.6)
        corners = [(-half, -0.2), (half, -0.2), (half * 1.1, knee), (0, drop), (-half * 0.3, knee * 0.9)]
        places = [(x + across - down * slant, down) for across, down in corners]
        page.polygon([(across, base(across) - down) for across, down in places])
    _roadside(page, Stuff.FACET)


def timber(page: Page) -> None:
    _fences(page, Stuff.TIMBER)
    _roadside(page, Stuff.TIMBER)


def needles(page: Page) -> None:
    _roadside(page, Stuff.DARK)


def ice(page: Page) -> None:
    base, fringe = _snow_base(page), page.noise("fringe", 2.6, 2)
    page.between(lambda x: base(x) + 0.1, lambda x: base(x) - 0.1 - 0.45 * page.region("glacier", x))
    for x, rng in page.scatter("icicles", 0.22, 0.3, lambda x: 0.55 + fringe(x)):
        glacier = page.region("glacier", x)
        length = (0.22 + rng.random() ** 2 * (0.6 + fringe(x) * 0.7)) * (1 + glacier * 0.5) + glacier * 0.5
        half = 0.05 + length * 0.08
        page.polygon([(x - half, base(x - half)), (x + half, base(x + half)), (x, base(x) - length)])
    _roadside(page, Stuff.ICE)


def shaded_snow(page: Page) -> None:
    page.between(lambda x: page.ground(x) - 0.04, _snow_base(page))
    _roadside(page, Stuff.SHADED_SNOW)


def _drift(page: Page, x: float, length: float, depth: float, thickness: float) -> None:
    """A sliver carved by the wind, which follows the road and dips away from it."""
    top, bottom = [], []
    for step in range(13):
        share = step / 12
        across = x + (share - 0.5) * length
        y = page.ground(across) - depth + (share - 0.5) * length * 0.09
        top.append((across, y))
        bottom.append((across, y - thickness * min(share / 0.33, (1 - share) / 0.67) ** 1.3))
    page.polygon(top + bottom[-2:0:-1])


def hollows(page: Page) -> None:
    base, swell = _snow_base(page), page.noise("overhang", 3, 2)
    page.between(lambda x: base(x) + 0.25 + 0.3 * swell(x), lambda x: base(x) - 0.02)
    for x, rng in page.scatter("hollows", 3.2, 3, 0.85):
        _drift(page, x, rng.uniform(2, 5.5), rng.uniform(0.6, 0.8), rng.uniform(0.1, 0.26))


def snow(page: Page) -> None:
    swell = page.noise("crust", 4.5, 2)
    page.between(page.ground, lambda x: page.ground(x) - 0.34 - 0.2 * swell(x))
    for x, rng in page.scatter("drifts", 2.6, 3.5, 0.85):
        _drift(page, x, rng.uniform(2.5, 6.5), rng.uniform(0.28, 0.55), rng.uniform(0.12, 0.3))
    _fences(page, Stuff.SNOW)
    _roadside(page, Stuff.SNOW)


def lamps(page: Page) -> None:
    _roadside(page, Stuff.LAMP)


def _foreground(page: Page, *stuffs: Stuff) -> None:
    """In front of the road: the tops of the trees and rocks on the slope below it."""
    groves = page.noise("groves", 9)
    for x, rng in page.scatter("tips", 1.55, 2, lambda x: smoothstep(-0.3, 0.4, groves(x))):
        wooded = rng.random() < by_region(page, x, {"pass": 0.3, "glacier": 0.0}, elsewhere=0.9)
        model, (y, scale) = (
            built(flora.fir if wooded else flora.boulder, rng),
            (-0.9, 0.7) if wooded else (-0.15, 1.1),
        )
        for stuff in stuffs:
            model.draw(page, stuff, x, y, scale)


def treetops(page: Page) -> None:
    _foreground(page, Stuff.DARK, Stuff.ROCK)


def treetop_snow(page: Page) -> None:
    _foreground(page, Stuff.SNOW, Stuff.SHADED_SNOW)
