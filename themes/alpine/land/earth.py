"""What lies under the snow: the layers of the folded beds, and where each cave and relic is buried."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import TypeAlias

from scroller.art import Figure, dice
from scroller.theme import Page, Placed
from scroller_themes.alpine.land.caves import bear_den, crystal_vein, ice_cave, marmot_burrow, mine
from scroller_themes.alpine.land.crust import Crust
from scroller_themes.alpine.land.relics import ammonites, frozen_mammoth, frozen_shoal, sea_reptile
from scroller_themes.alpine.land.strata import Strata

Find: TypeAlias = Callable[[Random], Figure]

FIND_REACH = 4.8
FIND_HALF_HEIGHT = 1.6
_LEAST_COVER = 1.5
_NEAR_THE_TOP: Mapping[str, Sequence[Find]] = {
    "woods": (bear_den, crystal_vein, marmot_burrow, ammonites, ice_cave),
    "pass": (mine, crystal_vein, ice_cave, sea_reptile, marmot_burrow),
    "glacier": (ice_cave, frozen_mammoth, crystal_vein, ice_cave, frozen_shoal),
    "pasture": (marmot_burrow, ammonites, mine, frozen_shoal, crystal_vein),
}
_MIDWAY = (crystal_vein, ice_cave, sea_reptile, mine, ammonites, frozen_mammoth)
_DEEP = (ammonites, sea_reptile)
"""These use only the two layers of rock that reach so deep anyway, which keeps the other masks small."""
_ROWS = ((3.9, 19.0), (8.4, 23.0), (13.5, 31.0))
"""The depth and the spacing of each row of finds."""


def pale_beds(page: Page) -> None:
    strata = Strata(page)
    for outline in (*strata.beds("pale", 0, 1.15), *strata.beds("thin", 1.32, 0.14)):
        page.polygon(outline)


def dark_beds(page: Page) -> None:
    for outline in Strata(page).beds("dark", 1.62, 0.4):
        page.polygon(outline)


def _choices(page: Page, row: int, x: float) -> Sequence[Find]:
    if row:
        return _MIDWAY if row == 1 else _DEEP
    return _NEAR_THE_TOP[max(_NEAR_THE_TOP, key=lambda region: page.region(region, x))]


def finds(page: Page) -> Iterator[Placed]:
    """Each lies level, under the lowest land above it. One that a gap would lay bare is left out."""
    top = Crust(page).top
    for row, (depth, spacing) in enumerate(_ROWS):
        first = math.floor((page.left - FIND_REACH) / spacing)
        for cell in range(first, math.ceil((page.right + FIND_REACH) / spacing)):
            rng = dice(page.seed, "finds", row, cell)
            x = (cell + rng.uniform(0.26, 0.74)) * spacing
            y = min(page.brim(x - 2.5), page.brim(x + 2.5)) - depth - rng.uniform(0, 0.6)
            if all(
                top(x + side) > y + FIND_HALF_HEIGHT + _LEAST_COVER * (abs(side) < 4) for side in range(-6, 7)
            ):
                choices = _choices(page, row, x)
                yield Placed(choices[cell % len(choices)](rng), x, y, rng.uniform(0.85, 1))
