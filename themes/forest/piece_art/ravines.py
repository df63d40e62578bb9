"""Pits, sheer walls and the floor's own surfaces."""

from __future__ import annotations

import math
from itertools import pairwise

from scroller.art import lerp, smoothstep
from scroller.theme import Feature, Pit, Surfacing
from scroller_themes.forest.materials import ForestMaterial
from scroller_themes.forest.piece_art.sketch import PieceSketch, along
from scroller_themes.forest.plants.shapes import UP, billow, mass
from scroller_themes.library.outlines import shard

_SHEER = 2.2  # metres that a floor rises or falls in one step of a wall
_LONGEST_BED = 12.0


def ravine(sketch: PieceSketch, feature: Feature, pit: Pit) -> None:
    """What is seen through a pit: a hazy far wall, and darker crags that close in lower down."""
    left, right = pit.left, pit.right
    lip = min(feature.floor_at(left), feature.floor_at(right))
    bottom = min(y for _, y in along(left, right, feature.floor_at)) - 1
    ledges = sketch.page.noise("ledges", 2.4, 2)
    is_bog = any(water.left < right and left < water.right for water in feature.waters)

    def from_side(x: float) -> float:
        return min(x - left, right - x)

    def far_rim(x: float) -> float:
        return lip - 0.9 - (1.1 + 0.6 * is_bog) * smoothstep(0, 5, from_side(x)) + 0.35 * ledges(x)

    def crags(x: float) -> float:
        fall = smoothstep(0.3, min((right - left) / 2, 5), from_side(x))
        return lerp(lip - 0.7, lip - (lip - bottom) * 0.56, fall) + 1.1 * fall * ledges(x + 50)

    sketch.band(ForestMaterial.FAR_ROCK, left, right, far_rim, lambda _: bottom)
    sketch.band(ForestMaterial.NEAR_ROCK, left, right, crags, lambda _: bottom, 0.3)
    for x, rng in sketch.spots("far bushes", left + 0.8, right - 0.8, 0.9):
        size = rng.uniform(0.4, 0.8)
        sketch.add(ForestMaterial.FAR_ROCK, billow(rng, x, far_rim(x), size * 1.2, size, 18, 0.2))
    for x, rng in sketch.spots("cracks", left + 1, right - 1, 1.5):
        start = x, far_rim(x) - rng.uniform(0.3, 1.6)
        sketch.add(ForestMaterial.NEAR_ROCK, shard(rng, start, rng.uniform(2, 4.5), 0, rng.uniform(0.1, 0.4)))
    for x, rng in sketch.spots("crag bushes", left + 1, right - 1, 1.3):
        size = rng.uniform(0.4, 0.9)
        sketch.add(ForestMaterial.NEAR_ROCK, *mass(rng, x, crags(x) - 0.1, size, size * 0.7, 0.36))
    if right - left > 6 and not is_bog:
        x = lerp(left, right, sketch.dice("waterfall", left).uniform(0.42, 0.58))
        _waterfall(sketch, x, far_rim(x) + 0.1, crags(x) - 0.3)


def _waterfall(sketch: PieceSketch, x: float, top: float, foot: float) -> None:
    rng = sketch.dice("spray", x)
    sketch.rounded(
        ForestMaterial.WATER, [(x - 0.3, top), (x + 0.3, top), (x + 0.5, foot), (x - 0.5, foot)], 0.2
    )
    for across in (-0.17, 0.02, 0.18):
        start = x + across, top - rng.uniform(0, 0.25) * (top - foot)
        sketch.add(ForestMaterial.PALE, shard(rng, start, (top - foot) * rng.uniform(0.4, 0.7), 0, 0.07))
    sketch.add(ForestMaterial.WATER, billow(rng, x, foot, 1.1, 0.6, 22, 0.05))


def sheer_walls(sketch: PieceSketch, feature: Feature) -> None:
    """Crumbling soil down each wall, with stones in it, and roots and ivy that hang from its lip."""
    floor = along(feature.left, feature.right, feature.floor_at)
    for index in range(1, len(floor) - 1):
        for outward in (-1, 1):
            (x, y), behind, beyond = floor[index], floor[index - outward], floor[index + outward]
            is_lip = y - beyond[1] > _SHEER and behind[1] - y < 0.5
            if is_lip and sketch.page.left - 8 < x < sketch.page.right + 8:
                face = [(x, y)]
                for point in floor[index + outward :: outward]:
                    if face[-1][1] - point[1] < 0.45:
                        break
                    face.append(point)
                _wall(sketch, face, outward)


def _wall(sketch: PieceSketch, face: list[tuple[float, float]], outward: int) -> None:
    """`face` runs down from the lip, and `outward` is the way along the road in which the air lies."""
    (lip_x, lip_y), rng = face[0], sketch.dice("wall", face[0][0])
    edge = [
        (lerp(x, next_x, step / 5), lerp(y, next_y, step / 5))
        for (x, y), (next_x, next_y) in pairwise(face)
        for step in range(5)
    ]
    height = lip_y - face[-1][1]
    inner = [(x - outward * rng.uniform(0.6, 1.2) * (1.1 - (lip_y - y) / height), y) for x, y in edge]
    sketch.add(ForestMaterial.SOIL, [*edge, face[-1], *reversed(inner[1:]), (lip_x - outward, lip_y - 0.6)])
    for x, y in edge[2::2]:
        radius = rng.uniform(0.1, 0.3)
        sketch.pebble(ForestMaterial.STONE, rng, x - outward * (radius * 1.4 + rng.random() * 0.5), y, radius)
    for drop in (0.55, 1.1, 1.9):
        start = lip_x - outward * rng.uniform(0.5, 1.2), lip_y - drop - 0.3
        heading = -UP + outward * rng.uniform(1.2, 1.6)
        sketch.root(ForestMaterial.BARK, rng, start, heading, min(rng.uniform(2.2, 3.6), height), 0.2)
    for material, back in (
        (ForestMaterial.LEAF, 0.0),
        (ForestMaterial.LEAF, 0.3),
        (ForestMaterial.SUNLIT, 0.1),
    ):
        sketch.ivy(material, rng, (lip_x - outward * back, lip_y - 0.1), rng.uniform(0.9, 2.2))


def floor_surface(sketch: PieceSketch, feature: Feature, patch: Surfacing) -> None:
    """Wet mud where the floor's grip differs, and a toadstool's red where it bounces."""
    left, right, floor = patch.left, patch.right, feature.floor_at
    runs = sketch.page.noise("mud", 0.7)

    def under(depth: float, x: float) -> float:
        # Measured square to the floor, so that it is as thick on a bank as on the level.
        return floor(x) - depth * math.hypot(1, floor(x + 0.5) - floor(x - 0.5))

    def hem(x: float) -> float:
        return under(0.15 + (0.8 + 0.4 * runs(x)) * smoothstep(0, 1.5, min(x - left, right - x)), x)

    if patch.bounce:
        sketch.band(ForestMaterial.CAP, left, right, lambda x: floor(x) + 0.15, hem)
        return
    _beds_of_clay(sketch, left, right)
    sketch.band(ForestMaterial.BARK, left, right, floor, hem, 0.25)
    sketch.grain(
        ForestMaterial.HEARTWOOD, left, right, lambda x: under(0.4, x), lambda x: under(0.06, x), 1.1, 0.08
    )


def _beds_of_clay(sketch: PieceSketch, left: float, right: float) -> None:
    """Level seams that run into a bank from its face, with stones along them."""
    ground = sketch.page.ground
    for x, rng in sketch.spots("clay beds", left, right, 0.55, _LONGEST_BED + 1):
        y, end = ground(x) - 0.8, x + rng.uniform(0.3, 1) * _LONGEST_BED
        if min(ground(x + 2), ground(end)) > y + 2:
            thick, knee = rng.uniform(0.15, 0.55), lerp(x, end, rng.uniform(0.3, 0.6))
            bed = [(x + 0.2, y), (knee, y - 0.1), (end, y - 0.5), (knee, y - 0.1 - thick), (x, y - thick)]
            sketch.rounded(ForestMaterial.SOIL, bed)
            stone_x = lerp(x + 1, end, rng.random())
            sketch.pebble(ForestMaterial.STONE, rng, stone_x, y - 0.6, lerp(0.1, 0.45, rng.random() ** 2))
