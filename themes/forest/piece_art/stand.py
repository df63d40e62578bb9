"""Chooses the drawing for each part of each set piece on a page."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator

from scroller.theme import Feature, Page, Placed, Slab, Stone
from scroller_themes.forest.materials import ForestMaterial
from scroller_themes.forest.piece_art import ravines, roofs, streams, timber, toadstools
from scroller_themes.forest.piece_art.sketch import PieceSketch
from scroller_themes.forest.pieces import HOLLOW_LOG
from scroller_themes.library.outlines import oval

_REACH = 9.0
"""No drawing spreads farther than this from its part."""


def set_pieces(page: Page) -> Iterator[Placed]:
    sketch = PieceSketch(page)

    def shows(left: float, right: float) -> bool:
        return page.left - _REACH < right and left < page.right + _REACH

    for feature in page.features(reach=_REACH):
        ravines.sheer_walls(sketch, feature)
        for pit in feature.pits:
            if shows(pit.left, pit.right):
                ravines.ravine(sketch, feature, pit)
        for water in feature.waters:
            if shows(water.left, water.right):
                streams.stream(sketch, feature, water)
        for patch in feature.surfacings:
            if not any(pit.left <= patch.left and patch.right <= pit.right for pit in feature.pits):
                ravines.floor_surface(sketch, feature, patch)
        for slab in feature.slabs:
            if shows(slab.left, slab.right):
                _slab(sketch, feature, slab)
        for stone in feature.stones:
            _stone(sketch, stone)
        for loop in feature.loops:
            timber.looping_root(sketch, loop)
        for part in feature.moving_parts:
            if part.kind == "seesaw":
                timber.seesaw_stump(sketch, part)
    yield Placed(sketch, 0, 0)


def _slab(sketch: PieceSketch, feature: Feature, slab: Slab) -> None:
    draw: Callable[[PieceSketch, Slab], None]
    if slab.kind == "deck":
        middle = (slab.left + slab.right) / 2
        is_springy = any(patch.bounce and patch.left < middle < patch.right for patch in feature.surfacings)
        draw = toadstools.toadstool if is_springy else timber.fallen_trunk
    elif feature.kind == HOLLOW_LOG.kind:
        draw = timber.hollow_log
    else:
        draw = roofs.cave if slab.dark else roofs.overhang
    draw(sketch, slab)


def _stone(sketch: PieceSketch, stone: Stone) -> None:
    """It is round where it shows, and uneven where it is buried."""
    x, y, radius = stone
    rng = sketch.dice("stone", x)
    buried = [
        (x + across * radius * rng.uniform(0.8, 1.3), y - radius * rng.uniform(0.1, 0.6))
        for across in (-1, -0.3, 0.4, 1)
    ]
    sketch.add(ForestMaterial.STONE, [*oval(x, y, radius, radius, math.pi), *buried])
    sketch.oval(ForestMaterial.HEARTWOOD, x - radius * 0.1, y + radius * 0.8, radius * 0.36, radius * 0.13)
