"""Draws one page of one depth."""

from __future__ import annotations

from functools import partial

from scroller.art.noise import key
from scroller.base.theme_faults import drawing_for
from scroller.pages.cover import (
    MAX_ROWS,
    Cover,
    LayerCover,
    PageMaker,
    Window,
    clipped,
    draw_layer,
    faded,
    thin_shared_edge,
    united,
)
from scroller.pages.keys import GUTTER, PageLayout
from scroller.pages.slicer import slice_page
from scroller.pages.strip import StoredPage
from scroller.terrain.road import RoadPlan, road_from
from scroller.terrain.stakes import EASY
from scroller.theme.layers import ContentProvider, Depth
from scroller.theme.page import Page
from scroller.theme.route import Route
from scroller.theme.theme import Theme


def page_maker(theme: Theme, seed: int, depth: Depth, plan: RoadPlan = EASY) -> PageMaker:
    """Makes what this depth's providers are handed, given a context and the page's two ends."""
    road = road_from(plan, theme, seed)
    return partial(
        Page,
        seed=key(seed, "art", depth.name),
        parallax=depth.parallax,
        ground=road.floor,
        features=road.features if depth.is_road else lambda left, right: [],
        route=Route(theme.regions, theme.landmarks, seed),
    )


def draw_covers(
    theme: Theme, seed: int, depth: Depth, window: Window, plan: RoadPlan = EASY
) -> list[Cover | None]:
    """One cover a layer, and last the depth's mist: the outline of the rest, fading upwards."""
    make_page = page_maker(theme, seed, depth, plan)
    covers: list[Cover | None] = []
    outlines: dict[ContentProvider, Cover | None] = {}
    for layer in depth.layers:
        within = outlines[layer.within] if layer.within else None
        cover = None if layer.within and not within else draw_layer(layer, window, make_page)
        if cover and within:
            cover = clipped(cover, within)
        outlines.setdefault(layer.provider, cover)
        covers.append(faded(cover, *layer.fade, window.pixels_per_metre) if cover and layer.fade else cover)
    drawn = [(layer, cover) for layer, cover in zip(depth.layers, covers, strict=True) if cover]
    if drawn and max(cover.bottom for _, cover in drawn) - min(cover.top for _, cover in drawn) > MAX_ROWS:
        with drawing_for(depth.layers[-1].provider):
            raise ValueError(f"the layers of the depth {depth.name!r} lie too far above one another to store")
    misted = [cover for layer, cover in drawn if layer.opaque and not layer.within]
    mist = None
    if depth.mist and misted:
        mist = faded(united(misted), *depth.mist_between, window.pixels_per_metre)
    for layer, cover in drawn:
        if layer.within and layer.opaque and not layer.blur and (outline := outlines[layer.within]):
            thin_shared_edge(outline, cover)
    return [*covers, mist]


def draw_page(
    theme: Theme, seed: int, depth: Depth, cut: PageLayout, number: int, plan: RoadPlan = EASY
) -> StoredPage:
    window = Window(number * cut.page_width - GUTTER, cut.page_width + 2 * GUTTER, cut.pixels_per_metre)
    opaque = [*(layer.opaque for layer in depth.layers), False]
    covers = enumerate(draw_covers(theme, seed, depth, window, plan))
    return slice_page([LayerCover(index, cover, opaque[index]) for index, cover in covers if cover], cut)
