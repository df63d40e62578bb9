"""Folded beds of rock. They lie as the mountains were folded, so the road and every gap cut across them."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cache
from itertools import groupby

from scroller.art import Point, chance, key, lerp, smoothstep
from scroller.theme import Page, Profile
from scroller_themes.alpine.land.crust import Crust

DEEPEST = 21.0
"""Metres under the road at which the beds have thinned to nothing."""
BED_SPACING = 2.3
_THINNING = 7.0
_STEP = 0.5
_FOLD_HEIGHT = 3.4
_SURVEY_STEP = 8.0


def _low_land(page: Page) -> Profile:
    """A smooth line under the lowest land nearby, so that the beds go on below a cliff or a crevasse."""

    @cache
    def lowest(cell: int) -> float:
        return min(page.ground((cell + side / 2) * _SURVEY_STEP) for side in (-1, 0, 1))

    def height(x: float) -> float:
        cell, share = divmod(x / _SURVEY_STEP, 1)
        return lerp(lowest(int(cell)), lowest(int(cell) + 1), share)

    return height


class Strata:
    """The beds on one page, worked out at the same places whichever page asks."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._columns = range(math.floor(page.left / _STEP) - 3, math.ceil(page.right / _STEP) + 4)
        top, low = Crust(page).top, _low_land(page)
        tops = [top(column * _STEP) for column in range(self._columns.start - 1, self._columns.stop + 1)]
        # The least of three, so that no bed juts from a sheer face between two columns.
        self._ceilings = [min(near) - 0.6 for near in zip(tops, tops[1:], tops[2:], strict=False)]
        self._floors = [low(column * _STEP) - DEEPEST for column in self._columns]
        folds = page.noise("folds", 7.5, 2, 0.22)
        self._fold = cache(lambda column: _FOLD_HEIGHT * folds(column * _STEP))

    def beds(
        self, name: str, offset: float, thickest: float, share: Profile | None = None
    ) -> Iterator[list[Point]]:
        """The outlines of one bed in each `BED_SPACING`, `offset` metres down it. `share` thins them along x."""
        seed = key(self._page.seed, name)
        shares = [share(column * _STEP) if share else 1.0 for column in self._columns]
        if not any(shares):
            return
        first = math.floor((min(self._floors) - _FOLD_HEIGHT) / BED_SPACING)
        for bed in range(first, math.ceil((max(self._ceilings) + _FOLD_HEIGHT) / BED_SPACING) + 2):
            weight = thickest * lerp(0.35, 1, chance(seed, bed))
            phase = math.tau * chance(seed + 1, bed)
            edges = []
            for column, ceiling, floor, kept in zip(
                self._columns, self._ceilings, self._floors, shares, strict=True
            ):
                # Each bed's folds lie a column on from those under it, so that the folds lean.
                upper = bed * BED_SPACING - offset + self._fold(column - bed)
                thickness = weight * kept * (0.72 + 0.4 * math.sin(column * 0.085 + phase))
                if upper < floor + _THINNING:
                    thickness *= smoothstep(floor, floor + _THINNING, upper)
                edges.append((column * _STEP, min(upper, ceiling), min(upper - thickness, ceiling)))
            yield from _outlines(edges)


def _outlines(edges: list[tuple[float, float, float]]) -> Iterator[list[Point]]:
    """An outline for each run of (x, upper, lower) that has any thickness, closed to a point at each end."""
    for is_thick, run in groupby(range(len(edges)), lambda index: edges[index][1] > edges[index][2]):
        if is_thick:
            indices = list(run)
            part = edges[max(indices[0] - 1, 0) : indices[-1] + 2]
            yield [(x, upper) for x, upper, _ in part] + [(x, lower) for x, _, lower in reversed(part)]
