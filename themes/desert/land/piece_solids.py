"""The solid parts of set pieces. The road's layers draw them, so they are made of the same soil."""

from __future__ import annotations

import math

from scroller.art import Point, clamp, dice, lerp
from scroller.theme import LoopTrack, Page, Stone
from scroller_themes.library.outlines import toward

_REACH = 4.0
_TRACK_THICKNESS = 0.8
_STONE_FACETS = 5
_BLOCK_WIDTH, _BLOCK_HEIGHT, _MORTAR = 0.95, 0.48, 0.07


def _outside_of(loop: LoopTrack, distance: float) -> list[Point]:
    """A line that keeps this far outside a loop's track, but out of the ground."""
    points, foot = loop.points, loop.points[0][1]
    line = []
    for index, (x, y) in enumerate(points):
        (last_x, last_y), (next_x, next_y) = (
            points[max(index - 1, 0)],
            points[min(index + 1, len(points) - 1)],
        )
        out = distance / math.hypot(next_x - last_x, next_y - last_y)
        line.append((x + (next_y - last_y) * out, max(y - (next_x - last_x) * out, foot)))
    return line


def slabs_and_loops(page: Page, depth: float) -> None:
    """All of each slab and loop that is more than `depth` under its surface."""
    for feature in page.features(reach=_REACH):
        for slab in feature.slabs:
            top = [(x, max(y - depth, slab.underside_at(x))) for x, y in slab.top]
            page.polygon([*top, *reversed(slab.underside)])
        for loop in feature.loops if depth < _TRACK_THICKNESS else ():
            inner, outer = _outside_of(loop, depth), _outside_of(loop, _TRACK_THICKNESS)
            half = len(inner) // 2
            # In two halves, since the whole would cross itself.
            for part in (slice(half + 2), slice(half, None)):
                page.polygon(inner[part] + outer[part][::-1])


def _stone_outline(page: Page, stone: Stone) -> list[Point]:
    """Round where a tyre can meet it, and broken into corners under the ground."""
    rng, (x, y, radius) = dice(page.seed, "stone", round(stone.x * 10)), stone
    ground = page.ground(x)
    emerges = math.asin(clamp((ground - 0.06 - y) / radius, -1, 1))
    angles = [lerp(emerges, math.pi - emerges, step / _STONE_FACETS) for step in range(_STONE_FACETS + 1)]
    half, deep = radius * math.cos(emerges), rng.uniform(0.4, 0.62)
    return [
        *(toward((x, y), angle, radius) for angle in angles),
        (x - half - rng.uniform(0.1, 0.3), ground - deep * rng.uniform(0.45, 0.7)),
        (x - half * rng.uniform(0.2, 0.8), ground - deep),
        (x + half * rng.uniform(0.4, 0.9), ground - deep * rng.uniform(0.75, 1)),
        (x + half + rng.uniform(0.08, 0.25), ground - deep * rng.uniform(0.35, 0.55)),
    ]


def stones(page: Page) -> None:
    """The stones that break wheels, and the one under a seesaw."""
    for feature in page.features(reach=_REACH):
        for stone in feature.stones:
            page.polygon(_stone_outline(page, stone))
        for part in feature.moving_parts:
            if part.kind == "seesaw":
                foot = page.ground(part.x) - 0.3
                page.blob([(part.x - 1.3, foot), (part.x, part.y + 0.1), (part.x + 1.3, foot)], 0.25)


def stone_faces(page: Page) -> None:
    """A pale facet on each dark stone, so that one or the other shows at any hour."""
    for feature in page.features(reach=_REACH):
        for x, y, radius in feature.stones:
            rng, top = dice(page.seed, "facet", round(x * 10)), y + radius
            ridge = x + rng.uniform(-0.4, 0)
            corner = ridge + rng.uniform(0, 0.4), top - rng.uniform(0.26, 0.5)
            page.polygon(
                [(ridge - 0.1, top + 0.1), corner, (x + 1, top - rng.uniform(0.4, 0.8)), (x + 1, top + 0.1)]
            )
        for part in feature.moving_parts:
            if part.kind == "seesaw":
                foot = page.ground(part.x) - 0.3
                page.polygon([(part.x, part.y), (part.x + 0.6, foot), (part.x + 1.4, foot)])


def abutments(page: Page) -> None:
    """Courses of dressed blocks, set into the land at each end of a crumbling bridge."""
    for feature in page.features(reach=_REACH):
        for pit in feature.pits:
            if any(pit.left < part.x < pit.right for part in feature.moving_parts):
                _abutment(page, pit.left, inward=-1)
                _abutment(page, pit.right, inward=1)


def _abutment(page: Page, edge: float, inward: int) -> None:
    rng = dice(page.seed, "abutment", round(edge))
    with page.at(edge, page.ground(edge) - 0.16, flip=inward < 0):
        for course in range(7):
            x, y = 0.0, -(course + 1) * _BLOCK_HEIGHT
            while x < 3.2 - 0.44 * course:
                width = _BLOCK_WIDTH * rng.uniform(0.85, 1.15) * (0.55 if course % 2 and not x else 1)
                right, top = x + width - _MORTAR, y + _BLOCK_HEIGHT - _MORTAR
                page.blob([(x, y), (right, y), (right, top), (x, top)], 0.2)
                x += width
