"""Finds parts of set pieces that a car would meet, where a theme that draws its own has drawn nothing."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from scroller.authoring.findings import Finding
from scroller.authoring.ground_code import piece_title
from scroller.authoring.samples import Sample
from scroller.authoring.specimens import Specimen
from scroller.base.theme_faults import definition
from scroller.pages.cover import Window, draw_layer
from scroller.pages.raster import page_maker
from scroller.theme.features import Feature
from scroller.theme.theme import Theme

_SCALE = 30.0  # pixels a metre
_PROBE_PIXELS = 8


class _Probe(NamedTuple):
    """A short upright line through one part, somewhere along which there should be ink."""

    part: str
    x: float
    low: float
    high: float


def _probes(feature: Feature) -> Iterator[_Probe]:
    for slab in feature.slabs:
        x = (slab.left + slab.right) / 2
        yield _Probe(slab.kind, x, slab.underside_at(x), slab.top_at(x))
    for loop in feature.loops:
        x, y = loop.apex
        yield _Probe("loop", x, y - 0.3, y + 0.5)
    for water in feature.waters:
        yield _Probe("water", (water.left + water.right) / 2, water.level - 0.15, water.level)
    if feature.stones:
        x, y, radius = max(feature.stones, key=lambda it: it.y + it.radius - feature.floor_at(it.x))
        yield _Probe("stones", x, (feature.floor_at(x) + y + radius) / 2, y + radius)


def undrawn(theme: Theme, specimen: Specimen) -> Finding | None:
    """A finding for the first part on which no layer of the road puts any ink."""
    road = next(depth for depth in theme.depths if depth.is_road)
    make_page = page_maker(theme, specimen.seed, road, specimen.mode.stakes)
    layers = [layer for layer in road.layers if not (layer.within or layer.lamp or layer.weather)]
    for part, x, low, high in _probes(specimen.feature):
        window = Window(round(x * _SCALE) - _PROBE_PIXELS // 2, _PROBE_PIXELS, _SCALE)
        top, bottom = math.floor(-high * _SCALE), math.ceil(-low * _SCALE)
        covers = (draw_layer(layer, window, make_page) for layer in layers)
        if not any(cover and cover.rows(top, bottom).any() for cover in covers):
            sample = Sample(specimen.seed, x, specimen.mode.name)
            what = f"no layer of the road draws the {part} of {piece_title(specimen.piece)} (see {sample})"
            return Finding("undrawn", what, definition(specimen.piece.build))
    return None
