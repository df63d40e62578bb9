"""What a moving run's strips carry besides their masks: its line of roots, or its pools."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

import cairo

from scroller.base.theme_faults import drawing_for
from scroller.pages.cover import PageMaker
from scroller.pages.keys import PageLayout
from scroller.pages.strip import Pool, StoredPage, Strip
from scroller.theme.features import Water
from scroller.theme.layer_motion import Ripple, Sway
from scroller.theme.layers import Depth
from scroller.theme.page import Page

_POST_METRES = 3.0


def posts_a_strip(cut: PageLayout, spacing: float = _POST_METRES) -> int:
    """How many of a warp's columns, each about `spacing` metres wide, make up a strip."""
    return max(round(cut.strip_width / cut.pixels_per_metre / spacing), 1)


def joined_runs(
    runs: Sequence[StoredPage], depth: Depth, cut: PageLayout, number: int, make_page: PageMaker
) -> StoredPage:
    """One page from the strips of each of the depth's runs."""
    metres = cut.strip_width / cut.pixels_per_metre
    places = range(number * cut.strips, (number + 1) * cut.strips)
    context: cairo.Context[cairo.Surface] = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
    page = make_page(context, places.start * metres, places.stop * metres)
    marked: list[Sequence[Strip]] = []
    for run, strips in zip(depth.runs, runs, strict=True):
        if isinstance(run.motion, Sway):
            count = posts_a_strip(cut)
            posts = (post * metres / count for post in range(places.start * count, places.stop * count + 1))
            roots = _roots(run.motion, depth, page, posts)
            strips = tuple(
                replace(strip, roots=roots[index * count : (index + 1) * count + 1])
                for index, strip in enumerate(strips)
            )
        elif isinstance(run.motion, Ripple):
            pools = _pools(run.motion, depth, page)
            strips = tuple(
                replace(strip, pools=_between(pools, place * metres, (place + 1) * metres))
                for place, strip in zip(places, strips, strict=True)
            )
        marked.append(strips)
    return tuple(replace(first, later_runs=tuple(later)) for first, *later in zip(*marked, strict=True))


def _roots(sway: Sway, depth: Depth, page: Page, posts: Iterable[float]) -> tuple[float, ...]:
    if callable(sway.ground):
        with drawing_for(sway.ground):
            curve = sway.ground(page)
            if not callable(curve):
                raise ValueError(f"Sway.ground must return a function of x, not {curve!r}")
            return tuple(_finite(curve(x), "Sway.ground") for x in posts)
    if sway.ground is None and depth.is_road:
        return tuple(map(page.brim, posts))
    return tuple(float(sway.ground or 0) for _ in posts)


def _pools(ripple: Ripple, depth: Depth, page: Page) -> list[Pool]:
    if callable(ripple.level):
        with drawing_for(ripple.level):
            return [_checked_pool(water) for water in ripple.level(page)]
    if ripple.level is None and depth.is_road:
        return [_checked_pool(water) for feature in page.features() for water in feature.waters]
    return [Pool(-math.inf, math.inf, float(ripple.level or 0))]


def _checked_pool(water: Water) -> Pool:
    if not isinstance(water, Water):
        raise ValueError(f"Ripple.level must give a Water(left, right, level) for each pool, not {water!r}")
    return Pool(*(_finite(value, "Ripple.level") for value in (water.left, water.right, water.level)))


def _finite(value: float, what: str) -> float:
    if not math.isfinite(value):
        raise ValueError(f"{what} must give finite numbers, not {value!r}")
    return float(value)


def _between(pools: Iterable[Pool], left: float, right: float) -> tuple[Pool, ...]:
    return tuple(pool for pool in pools if pool.left < right and left < pool.right)
