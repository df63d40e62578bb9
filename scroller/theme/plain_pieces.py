"""Draws set pieces in plain colours, for a theme that does not draw them itself. Nothing solid is unseen."""

from __future__ import annotations

import math
from dataclasses import replace
from itertools import pairwise

from scroller.art.colour import mix
from scroller.theme.course import Course
from scroller.theme.layers import Depth, Layer
from scroller.theme.page import Page

_LOOP_THICKNESS = 0.8
_REACH = 2.0


def _cave_walls(page: Page) -> None:
    for feature in page.features(reach=_REACH):
        for slab in feature.slabs:
            if slab.dark:
                floor = [(x, page.ground(x) - 1) for x, _ in reversed(slab.underside)]
                page.polygon([*((x, y + 0.5) for x, y in slab.underside), *floor])


def _water(page: Page) -> None:
    for feature in page.features(reach=_REACH):
        for water in feature.waters:
            bottom = min(feature.floor) - 1
            page.rectangle(water.left, bottom, water.right - water.left, water.level - bottom)


def _solids(page: Page) -> None:
    for feature in page.features(reach=_REACH):
        for slab in feature.slabs:
            page.polygon(slab.outline)
        for stone in feature.stones:
            page.circle(*stone)
        for loop in feature.loops:
            middles = []
            for (x, y), (next_x, next_y) in pairwise(loop.points):
                out = _LOOP_THICKNESS / 2 / math.hypot(next_x - x, next_y - y)
                middles.append((x + (next_y - y) * out, y - (next_x - x) * out))
            page.limb(middles, _LOOP_THICKNESS)
        for part in feature.moving_parts:
            if part.kind == "seesaw":
                foot = page.ground(part.x) - 0.2
                page.polygon([(part.x - 1, foot), (part.x, part.y - 0.1), (part.x + 1, foot)])


def with_plain_pieces(depth: Depth, course: Course | None) -> Depth:
    """The depth, with plain layers in this course's colours behind the road's own, or with none."""
    if not depth.is_road:
        return depth
    layers = tuple(layer for layer in depth.layers if layer.provider not in (_cave_walls, _water, _solids))
    if course:
        layers = (
            Layer(_cave_walls, mix(course.stone, "#100818", 0.6)),
            Layer(_water, course.water, lit=0.7),
            Layer(_solids, course.stone, lit=0.5),
            *layers,
        )
    return depth if layers == depth.layers else replace(depth, layers=layers)
