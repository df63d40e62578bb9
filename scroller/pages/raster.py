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
from scroller.pages.runs import joined_runs
from scroller.pages.slicer import slice_page
from scroller.pages.strip import StoredPage
from scroller.terrain.road import RoadPlan, road_from
from scroller.terrain.stakes import EASY
from scroller.theme.layers import ContentProvider, Depth, Layer, LayerRun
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
    """One cover a layer, and last each run's mist: the outline of its layers, fading upwards."""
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
    drawn = [cover for cover in covers if cover]
    if drawn and max(cover.bottom for cover in drawn) - min(cover.top for cover in drawn) > MAX_ROWS:
        with drawing_for(depth.layers[-1].provider):
            raise ValueError(f"the layers of the depth {depth.name!r} lie too far above one another to store")
    mists = []
    for run in depth.runs:
        misted = [cover for index in misted_layers(depth, run) if (cover := covers[index])]
        mists.append(faded(united(misted), *depth.mist_between, window.pixels_per_metre) if misted else None)
        for index in range(run.start, run.stop):
            layer, cover = depth.layers[index], covers[index]
            if cover and layer.within and layer.opaque and not layer.blur and _is_inlaid(depth, run, layer):
                outline = outlines[layer.within]
                assert outline
                thin_shared_edge(outline, cover)
    return [*covers, *mists]


def misted_layers(depth: Depth, run: LayerRun) -> list[int]:
    """The numbers of the layers whose outlines make up a run's mist."""
    layers = enumerate(depth.layers[run.start : run.stop], run.start) if depth.mist else ()
    return [index for index, layer in layers if layer.opaque and not _is_inlaid(depth, run, layer)]


def _is_inlaid(depth: Depth, run: LayerRun, layer: Layer) -> bool:
    """Whether it lies within another layer of its own run."""
    return bool(layer.within) and all(each.provider != layer.within for each in depth.layers[: run.start])


def draw_page(
    theme: Theme, seed: int, depth: Depth, cut: PageLayout, number: int, plan: RoadPlan = EASY
) -> StoredPage:
    window = Window(number * cut.page_width - GUTTER, cut.page_width + 2 * GUTTER, cut.pixels_per_metre)
    covers = draw_covers(theme, seed, depth, window, plan)
    runs = []
    for (start, stop, _), mist in zip(depth.runs, covers[len(depth.layers) :], strict=True):
        opaque = [*(layer.opaque for layer in depth.layers[start:stop]), False]
        own = enumerate([*covers[start:stop], mist])
        runs.append(slice_page([LayerCover(index, each, opaque[index]) for index, each in own if each], cut))
    return joined_runs(runs, depth, cut, number, page_maker(theme, seed, depth, plan))
