"""What lies under any road: bands of soil, buried stones, and larger finds in the deep."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

from scroller.art import Pen, dice, key, lerp
from scroller.theme import Page, Profile
from scroller_themes.library.outlines import lump

_SHEER = 1.3  # a floor steeper than this is a wall
_PROBE_STEP = 0.5
_LEAST_COVER = 0.1
_FIND_REACH = 3.0


def underground(page: Page, name: str, depth: float, sway: float = 0.3, wavelength: float = 7.0) -> Profile:
    """A line that wanders `sway` metres either side of `depth` under the road. A gap cuts it off."""
    wander = page.noise(name, wavelength, 3)
    return lambda x: min(page.brim(x) - depth + sway * wander(x), page.ground(x))


def is_solid(page: Page, x: float, y: float, reach: float) -> bool:
    """Whether something buried at (x, y) that spreads `reach` to either side is clear of pits and walls."""
    if page.is_plain(x, reach):
        return True
    steps = math.ceil(reach / _PROBE_STEP)
    floor = [page.ground(x + step * _PROBE_STEP) for step in range(-steps, steps + 1)]
    if max(abs(right - left) for left, right in pairwise(floor)) > _SHEER * _PROBE_STEP:
        return y < min(floor) - reach / 2
    return y < page.ground(x) - _LEAST_COVER


def _bedding_angle(page: Page, x: float, reach: float) -> float:
    """The angle at which things lie under `x`: the land's, or level beside a wall."""
    slope = (page.brim(x + reach) - page.brim(x - reach)) / (2 * reach)
    return math.atan(slope) if abs(slope) < _SHEER else 0.0


def band(page: Page, name: str, depth: float, thickness: float, sway: float = 0.3) -> None:
    """A seam of soil whose top is about `depth` under the road. It swells, and pinches out."""
    top = underground(page, name, depth, sway)
    swell = page.noise(f"{name} swell", 9, 2)

    def bottom(x: float) -> float:
        is_cut_off = page.ground(x) < page.brim(x) - depth
        return top(x) if is_cut_off else top(x) - thickness * (0.8 + 1.3 * swell(x))

    page.between(top, bottom)


def lens(page: Page, x: float, length: float, depth: float, thickness: float, dip: float = 0) -> None:
    """A sliver that follows the road at `depth` under it, and rises by `dip` for each metre along.

    It is left out where a pit or a wall would cut it.
    """
    if not is_solid(page, x, page.brim(x) - depth, length / 2):
        return
    top, bottom = [], []
    for step in range(13):
        share = step / 12
        across = x + (share - 0.5) * length
        y = page.brim(across) - depth + (share - 0.5) * length * dip
        top.append((across, y))
        bottom.append((across, y - thickness * min(share / 0.33, (1 - share) / 0.67) ** 1.3))
    page.polygon(top + bottom[-2:0:-1])


def buried(
    page: Page,
    name: str,
    spacing: float,
    reach: float,
    depths: tuple[float, float],
    density: float | Profile = 1,
) -> Iterator[Random]:
    """Moves the origin to each of some places between two depths under the road, turned to its slope.

    Places that a pit or a wall would lay bare are left out.
    """
    for x, rng in page.scatter(name, spacing, reach, density):
        y = page.brim(x) - rng.uniform(*depths)
        if is_solid(page, x, y, max(reach, _PROBE_STEP)):
            with page.at(x, y, angle=_bedding_angle(page, x, 0.5) + rng.uniform(-0.12, 0.12)):
                yield rng


def buried_stones(
    page: Page,
    name: str,
    spacing: float,
    depths: tuple[float, float],
    radii: tuple[float, float],
    roundness: float = 0.7,
) -> None:
    """Drifts of stones, mostly small."""
    drifts = page.noise(f"{name} drifts", 6 * spacing)
    for rng in buried(page, name, spacing, 2.6 * radii[1], depths, lambda x: 0.6 + 0.6 * drifts(x)):
        radius = lerp(*radii, rng.random() ** 3)
        page.blob(lump(rng, 0, -radius, radius * 1.35, radius * 0.85), roundness)


def cobbles(pen: Pen, rng: Random, roundness: float = 0.6) -> None:
    """A boulder, with ever smaller stones trailing up to 2.5 m to either side."""
    size = rng.uniform(0.36, 0.62)
    pen.blob(lump(rng, 0, 0, size * 1.3, size * 0.8), roundness)
    for side in (-1, 1):
        edge, radius = size * 1.3, size
        for _ in range(rng.randint(1, 2)):
            radius *= rng.uniform(0.38, 0.6)
            y = rng.uniform(-0.5, 0.2) * size
            pen.blob(lump(rng, side * (edge + radius * 1.5), y, radius * 1.3, radius * 0.85), roundness)
            edge += radius * 3


def deep_finds(page: Page, top: float, *finds: Callable[[Pen, Random], None]) -> None:
    """Buries large finds from `top` metres under the road, ever fewer down to 11 m below that.

    They are sparse because the painter fills flat ground quickly, and must blend around each find.
    """
    for level, (depth, spacing) in enumerate(((0.5, 11), (2.6, 15), (5, 25), (7.5, 42), (10, 60))):
        # Spots keep to the middle of their cells, so that neither heaps nor long gaps form.
        seed = key(page.seed, "deeps", level)
        for cell in range(math.floor((page.left - 4) / spacing) - 1, math.ceil((page.right + 4) / spacing)):
            rng = dice(seed, cell)
            x = (cell + level % 2 / 2 + rng.uniform(0.2, 0.8)) * spacing
            y = page.brim(x) - top - depth - rng.uniform(0, 0.9)
            if is_solid(page, x, y, _FIND_REACH):
                with page.at(x, y, angle=_bedding_angle(page, x, 2), flip=rng.random() < 0.5):
                    finds[(cell + 2 * level) % len(finds)](page, rng)


def strata(pen: Pen, rng: Random) -> None:
    """A few thin beds that pinch out within 3 m to either side."""
    half = rng.uniform(1.7, 2.5)
    for bed in range(rng.randint(2, 3)):
        x = rng.uniform(-0.25, 0.25) * half * bed
        y = -0.27 * bed
        thick = 0.17 / (1 + 0.8 * bed)
        pen.blob(
            [(x - half, y), (x - half * 0.3, y + thick), (x + half, y), (x + half * 0.2, y - thick)], 0.7
        )
        half *= rng.uniform(0.55, 0.8)
