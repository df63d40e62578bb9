"""Draws set pieces in plain colours, for a theme that does not draw them itself. Nothing solid is unseen."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from scroller.art.colour import mix
from scroller.art.noise import dice
from scroller.art.pen import Point
from scroller.base.maths import lerp
from scroller.theme.course import Course
from scroller.theme.features import Feature, LoopTrack, Slab
from scroller.theme.layers import Depth, Layer
from scroller.theme.page import Page

_REACH = 2.0
_LOOP_THICKNESS = 0.8
_TREAD = 0.25  # the pale edge of a deck or a loop, on which the tyres run
_POST_SPACING, _POST_WIDTH = 6.0, 0.32
_SHADOW = "#100818"


def _places(left: float, right: float, spacing: float) -> list[float]:
    count = max(round((right - left) / spacing), 1)
    return [lerp(left, right, index / count) for index in range(count + 1)]


def _pit_walls(page: Page, sunk: float) -> None:
    """The far side of each pit, from `sunk` below its lower lip. That keeps it from looking like a bridge."""
    for feature in page.features(reach=_REACH):
        for pit in feature.pits:
            left, right = pit.left, pit.right
            level = min(feature.floor_at(left), feature.floor_at(right)) - sunk
            crags = page.noise(f"pit wall {sunk}", 2.5, octaves=3)
            top = [(x, level + 0.7 * crags(x)) for x in _places(left, right, 0.4)]
            bottom = min(level, *feature.floor) - 2
            page.polygon([*top, (right, bottom), (left, bottom)])


def _far_walls(page: Page) -> None:
    _pit_walls(page, sunk=1.8)


def _dark_walls(page: Page) -> None:
    _pit_walls(page, sunk=4.5)
    for feature in page.features(reach=_REACH):
        for slab in feature.slabs:
            if slab.dark:
                bottom = min(feature.floor) - 1
                ceiling = [(x, lerp(y, slab.top_at(x), 0.1)) for x, y in slab.underside]
                page.polygon([*ceiling, (slab.right, bottom), (slab.left, bottom)])


def _supports(page: Page) -> None:
    """They stand behind the road, in a dimmer colour, so that a car seems to pass in front of them."""
    for feature in page.features(reach=_REACH):
        for slab in feature.slabs:
            if slab.kind == "deck":
                _trestle(page, feature, slab)
            elif not slab.dark:
                _pillar(page, feature, slab)
        for loop in feature.loops:
            for x, y in (loop.points[len(loop.points) * eighth // 8] for eighth in (2, 3, 5, 6)):
                foot = x + 0.25 * (x - loop.apex[0])
                page.limb([(x, y), (foot, feature.floor_at(foot) - 0.3)], _POST_WIDTH)


def _trestle(page: Page, feature: Feature, deck: Slab) -> None:
    for x in _places(deck.left + 1, deck.right - 1, _POST_SPACING):
        top, foot = deck.underside_at(x) + 0.2, feature.floor_at(x) - 0.3
        page.limb([(x, top), (x, foot)], _POST_WIDTH)
        for end in (x - 1.6, x + 1.6):
            if deck.left < end < deck.right:
                page.limb([(x, max(top - 1.8, foot)), (end, deck.underside_at(end) + 0.2)], _POST_WIDTH / 2)


def _pillar(page: Page, feature: Feature, roof: Slab) -> None:
    x, half = (roof.left + roof.right) / 2, (roof.right - roof.left) / 2
    top, foot = roof.underside_at(x) + 0.5, feature.floor_at(x) - 1
    side = [(0.8 * half, top), (0.3 * half, lerp(top, foot, 0.35)), (0.3 * half, lerp(top, foot, 0.6))]
    side.append((0.7 * half, foot))
    page.polygon([*((x + out, y) for out, y in side), *((x - out, y) for out, y in reversed(side))])


def _water(page: Page, sunk: float = 0.0) -> None:
    for feature in page.features(reach=_REACH):
        for water in feature.waters:
            bottom = min(water.level - sunk, *feature.floor) - 1
            page.rectangle(water.left, bottom, water.right - water.left, water.level - sunk - bottom)


def _deep_water(page: Page) -> None:
    _water(page, sunk=0.2)


def _track(loop: LoopTrack, thickness: float) -> list[Point]:
    """The middle of a band of this thickness, just outside the surface that the tyres follow."""
    middles = []
    for (x, y), (next_x, next_y) in pairwise(loop.points):
        out = thickness / 2 / math.hypot(next_x - x, next_y - y)
        middles.append((x + (next_y - y) * out, y - (next_x - x) * out))
    return middles


def _solids(page: Page) -> None:
    for feature in page.features(reach=_REACH):
        for slab in feature.slabs:
            page.polygon(slab.outline)
        for loop in feature.loops:
            page.limb(_track(loop, _LOOP_THICKNESS), _LOOP_THICKNESS)
        for part in feature.moving_parts:
            if part.kind == "seesaw":
                foot = page.ground(part.x) - 0.2
                page.polygon([(part.x - 1, foot), (part.x, part.y - 0.1), (part.x + 1, foot)])


def _highlights(page: Page) -> None:
    for feature in page.features(reach=_REACH):
        for slab in feature.slabs:
            page.polygon([*slab.top, *((x, y - _TREAD) for x, y in reversed(slab.top))])
            if slab.kind == "roof":
                _flecks(page, slab)
        for loop in feature.loops:
            page.limb(_track(loop, _TREAD), _TREAD)
        for surfacing in feature.surfacings:
            if surfacing.bounce:
                _arrows(page, feature.floor_at, surfacing.left, surfacing.right)


def _flecks(page: Page, roof: Slab) -> None:
    rng = dice(page.seed, "flecks", round(roof.left))
    for x in _places(roof.left, roof.right, 1.3)[1:-1]:
        y = lerp(roof.underside_at(x), roof.top_at(x), rng.uniform(0.15, 0.8))
        page.ellipse(x, y, rng.uniform(0.15, 0.6), rng.uniform(0.05, 0.12))


def _arrows(page: Page, floor: Callable[[float], float], left: float, right: float) -> None:
    """Upward arrowheads over floor that throws a car."""
    for near, far in pairwise(_places(left, right, 1.3)):
        x = (near + far) / 2
        for y in (floor(x) + 0.15, floor(x) + 0.6):
            page.limb([(x - 0.4, y), (x, y + 0.35), (x + 0.4, y)], 0.14)


def _stones(page: Page) -> None:
    for feature in page.features(reach=_REACH):
        for stone in feature.stones:
            page.circle(*stone)


_PROVIDERS = _far_walls, _dark_walls, _supports, _water, _deep_water, _solids, _highlights, _stones


def is_plain_layer(layer: Layer) -> bool:
    """Whether it is one that `with_plain_pieces` adds."""
    return layer.provider in _PROVIDERS


def layer_name(depth: Depth, index: int) -> str:
    """Such as `layer 2`, counted as its author wrote them."""
    if is_plain_layer(depth.layers[index]):
        return "a plain layer for pieces"
    return f"layer {sum(not is_plain_layer(layer) for layer in depth.layers[: index + 1])}"


def with_plain_pieces(depth: Depth, course: Course | None) -> Depth:
    """The depth, with plain layers in this course's colours around the road's own, or with none."""
    if not depth.is_road:
        return depth
    layers = tuple(layer for layer in depth.layers if not is_plain_layer(layer))
    if course:
        layers = (
            Layer(_far_walls, mix(course.stone, _SHADOW, 0.42)),
            Layer(_dark_walls, mix(course.stone, _SHADOW, 0.62)),
            Layer(_supports, mix(course.stone, _SHADOW, 0.35), lit=0.2),
            Layer(_water, mix(course.water, "#ffffff", 0.55), lit=0.9),
            Layer(_deep_water, course.water, lit=0.7),
            Layer(_solids, course.stone, lit=0.5),
            Layer(_highlights, mix(course.stone, "#ffffff", 0.4), lit=0.9),
            *layers,
            Layer(_stones, course.stone, lit=0.7),  # in front, or grass would hide the little that shows
        )
    return depth if layers == depth.layers else replace(depth, layers=layers)
