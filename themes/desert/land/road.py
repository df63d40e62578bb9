"""The road: what stands beside it, its crust, and the ages of sediment under it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from random import Random

from scroller.art import Pen, curve
from scroller.theme import Page, Placed
from scroller_themes.desert.land.piece_solids import abutments, slabs_and_loops, stone_faces, stones
from scroller_themes.desert.land.sheer_faces import bare_beds
from scroller_themes.desert.landmarks.sites import clear_of_landmarks
from scroller_themes.desert.plants.cacti import PricklyPear
from scroller_themes.desert.plants.species import SHRUBS, TREES, stand
from scroller_themes.desert.plants.trees_and_shrubs import Agave
from scroller_themes.library.ground_cover import stone, tuft
from scroller_themes.library.outlines import lump, toward
from scroller_themes.library.placement import by_region
from scroller_themes.library.underground import (
    band,
    buried,
    buried_stones,
    cobbles,
    deep_finds,
    is_solid,
    strata,
    underground,
)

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


def _tumbleweed(pen: Pen, rng: Random) -> None:
    """A tumbleweed lying on the ground."""
    for twig in range(30):
        root, tip = (toward((0, 0.42), twig + turn, 0.5) for turn in (0, rng.uniform(1.2, 3)))
        pen.blade(root, tip, 0.035, rng.uniform(-0.3, 0.1))


def sand(page: Page) -> None:
    for x, rng in page.scatter(
        "tumbleweeds", 23, 0.7, lambda x: by_region(page, x, {"flats": 0.5, "dunes": 0.8})
    ):
        if page.is_plain(x, 20):  # near a set piece, one could be taken for a stone
            with page.at(x, page.ground(x), rng.uniform(0.7, 1.1)):
                _tumbleweed(page, rng)
    page.below(underground(page, "crust", 0.13, 0.05, 2))
    slabs_and_loops(page, 0.14)


def clay(page: Page) -> None:
    page.below(underground(page, "clay", 1.1, 0.35, 8))
    band(page, "clay seam", 0.8, 0.1, 0.25)
    slabs_and_loops(page, 0.4)


def bedrock(page: Page) -> None:
    page.below(lambda x: min(page.brim(x) - 2.52, page.ground(x)))
    slabs_and_loops(page, 2.52)


def shale(page: Page) -> None:
    """The shale. It is drawn over the bedrock, so the same layer also draws what is buried there."""
    floor = underground(page, "bedrock", 2.85, 0.3, 10)
    page.between(underground(page, "shale", 2.05, 0.4, 9), floor)
    band(page, "shale seam", 1.6, 0.13)
    bare_beds(page, 1)
    deep_finds(page, 3.4, strata, _giant_ammonite, cobbles, strata, _ribcage, cobbles, strata)


def ripples_and_stones(page: Page) -> None:
    for x, rng in page.scatter("ripples", 0.8, 1.6, lambda x: 0.6 + 0.4 * page.region("dunes", x)):
        depth = rng.uniform(0.24, 0.7)
        length = rng.uniform(0.5, 1.4)
        if not is_solid(page, x + length / 2, page.brim(x) - depth, length / 2):
            continue
        wave = [
            (x + length * step / 4, page.brim(x + length * step / 4) - depth - 0.025 * step)
            for step in range(5)
        ]
        page.polygon(wave + [(along, y - 0.05) for along, y in wave[3:0:-1]])
    buried_stones(page, "gravel", 0.5, (1.0, 2.0), (0.035, 0.12))
    buried_stones(page, "boulders", 1.7, (1.5, 2.4), (0.08, 0.34), 0.5)
    bare_beds(page, 0.25)


def _ammonite(pen: Pen, rng: Random) -> None:
    for chamber in range(rng.randint(24, 30)):
        angle, radius = -chamber * 0.43, 0.36 * 0.93**chamber
        pen.ellipse(radius * math.cos(angle), radius * math.sin(angle), radius * 0.36, radius * 0.16, angle)


def _fish(pen: Pen, rng: Random) -> None:
    spine = curve((0.4, 0), (0, rng.uniform(-0.12, 0.12)), (-0.55, 0), steps=8)
    pen.limb(spine, 0.04, 0.025)
    pen.blob([(0.4, 0.2), (0.4, -0.2), (0.66, -0.08), (0.55, 0), (0.74, 0.03)], 0.4)
    for side in (-1, 1):
        pen.blade(spine[-1], (-0.78, side * 0.19), 0.1)
        for rib, (x, y) in enumerate(spine[1:-1]):
            pen.blade((x, y), (x - 0.09, y + side * (0.26 - rib * 0.025)), 0.045, -side * 0.15)


def _thighbone(pen: Pen, rng: Random) -> None:
    half = rng.uniform(0.28, 0.45)
    pen.limb([(-half, 0), (half, 0)], 0.09)
    for end in (-half, half):
        pen.circle(end, 0.06, 0.08)
        pen.circle(end, -0.06, 0.08)


def _longhorn(pen: Pen, rng: Random) -> None:
    span = rng.uniform(0.5, 0.65)
    pen.blob([(-0.2, 0.2), (0.2, 0.2), (0.17, 0.04), (-0.17, 0.04)], 0.5)
    pen.rectangle(-0.05, -0.06, 0.1, 0.14)
    pen.blob([(-0.17, -0.04), (0.17, -0.04), (0.06, -0.38), (-0.06, -0.38)], 0.4)
    for side in (-1, 1):
        pen.limb([(side * 0.16, 0.08), (side * 0.14, -0.06)], 0.035)
        pen.blade((side * 0.12, 0.14), (side * span, 0.4), 0.1, -side * 0.22)


def _giant_ammonite(pen: Pen, rng: Random) -> None:
    with pen.at(0, 0, rng.uniform(1.5, 2.1), rng.uniform(0, math.tau)):
        _ammonite(pen, rng)


def _ribcage(pen: Pen, rng: Random) -> None:
    """The fossil ribs of a sea reptile."""
    spine = curve((-2.3, rng.uniform(-0.2, 0.3)), (-1.2, -0.3), (0, 0.8), (0.9, 0), (1.5, 0.25), steps=18)
    for step, (x, y) in enumerate(spine):
        size = 0.04 + 0.05 * math.sin(step / 7)
        pen.ellipse(x, y, size, size * 1.2)
        if 6 < step < 15:
            pen.blade((x, y - 0.1), (x - 0.15, y - 0.75 * math.sin((step - 5) * 0.28)), 0.09, 0.16)
    pen.blob([(1.6, 0.45), (2.0, 0.45), (2.5, 0.25), (1.62, 0.2)], 0.5)
    pen.blade((1.65, 0.14), (2.35, 0.02), 0.11)


def fossils(page: Page) -> None:
    abutments(page)
    for rng in buried(page, "fossils", 21, 1, (1.7, 2.6), 0.75):
        with page.at(0, 0, flip=rng.random() < 0.5):
            rng.choice((_ammonite, _fish, _thighbone, _longhorn))(page, rng)


def _veined_boulders(page: Page) -> Iterator[Random]:
    return buried(page, "veined boulders", 130, 1.2, (9, 11))


def dark_stones(page: Page) -> None:
    """The stones of set pieces, and a rare boulder of the same rock deep in the ground."""
    stones(page)
    for rng in _veined_boulders(page):
        page.blob(lump(rng, 0, 0, 0.95, 0.56), 0.5)


def pale_facets(page: Page) -> None:
    """The bright sides of those stones, and the boulder's veins of quartz."""
    stone_faces(page)
    for rng in _veined_boulders(page):
        page.blade((-0.9, -0.25), (0.8, 0.3), 0.06, rng.uniform(-0.15, 0.15))
        page.blade((0.2, -0.6), (-0.1, 0.1), 0.04, rng.uniform(-0.15, 0.15))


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
