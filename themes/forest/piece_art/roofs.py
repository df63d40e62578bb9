"""Roofs of earth and stone: a cave under a wooded mound, and a boulder that juts from a crag."""

from __future__ import annotations

import math
from itertools import pairwise

from scroller.art import curve, lerp
from scroller.theme import Slab
from scroller_themes.forest.materials import ForestMaterial
from scroller_themes.forest.piece_art.sketch import PieceSketch, along
from scroller_themes.forest.plants.shapes import UP, foliage, mass, ribbon, stem
from scroller_themes.forest.plants.species import HEIGHTS, pick, region_at
from scroller_themes.forest.plants.trees import SPREAD, spruce
from scroller_themes.forest.plants.undergrowth import fern
from scroller_themes.library.outlines import shard

_FLANK = 5.5  # how far the mound spreads beyond a mouth, behind the road
_LEAF = 0.36


def cave(sketch: PieceSketch, roof: Slab) -> None:
    for x, outward in ((roof.left, -1), (roof.right, 1)):
        _mouth(sketch, roof, x, outward)
    _back_wall(sketch, roof)
    _mound(sketch, roof)


def _mouth(sketch: PieceSketch, roof: Slab, x: float, outward: int) -> None:
    """The hillside that carries the roof, with an arch in it and roots around that."""
    rng, ground = sketch.dice("mouth", x), sketch.page.ground
    top, lintel, far = roof.top_at(x), roof.underside_at(x), x + outward * _FLANK
    low = min(ground(x), ground(far)) - 1
    flank = curve((x, top - 0.2), (x + outward * 3.4, top - 0.8), (far - outward * 1.5, low + 3), (far, low))
    sketch.add(ForestMaterial.NEAR_ROCK, [(x - outward, top - 0.5), *flank, (x - outward, low)])
    for u, v in flank[1:-1]:
        size = rng.uniform(0.8, 1.2)
        sketch.add(ForestMaterial.SHADE, *mass(rng, u, v, size, size * 0.85, 0.3))
    jamb = x + outward * 2.1
    arch = curve((x, lintel + 0.3), (jamb, lintel), (jamb, lintel - 2), (jamb + outward * 0.2, low), steps=10)
    sketch.add(ForestMaterial.HOLLOW, [(x - outward, lintel + 0.3), *arch, (x - outward, low)])
    sketch.add(ForestMaterial.DIM_WOOD, ribbon(arch, lambda share: 0.3 - 0.4 * share + 0.55 * share**3))
    foliage(sketch, rng, (x - outward * 0.7, top), 1.1, 0.75, 0.28, 0.9)
    for share in (0.22, 0.55):
        sketch.pebble(ForestMaterial.STONE, rng, x - outward * 0.65, lerp(lintel, top, share), 0.48)
    for material in (ForestMaterial.LEAF, ForestMaterial.LEAF, ForestMaterial.SUNLIT):
        sketch.ivy(
            material, rng, (x - outward * rng.uniform(0, 0.7), top), (top - lintel) * rng.uniform(0.5, 1)
        )


def _back_wall(sketch: PieceSketch, roof: Slab) -> None:
    left, right, ceiling, ground = roof.left, roof.right, roof.underside_at, sketch.page.ground
    sketch.band(ForestMaterial.HOLLOW, left, right, lambda x: ceiling(x) + 0.4, lambda x: ground(x) - 0.4, 1)
    for x, rng in sketch.spots("great roots", left + 2, right - 2, 6.5, 4):
        top, foot, width = ceiling(x) + 0.6, x + rng.uniform(-1.5, 1.5), rng.uniform(0.14, 0.3)
        bends = [(x + rng.uniform(-1.3, 1.3), lerp(top, ground(foot), share)) for share in (0.35, 0.7)]
        spine = curve((x, top), *bends, (foot, ground(foot) - 0.6), steps=10)
        sketch.add(ForestMaterial.DIM_WOOD, stem(spine, width * 3.4, width))
        for fork, side in ((3, -1), (5, 1)):
            sketch.root(ForestMaterial.DIM_WOOD, rng, spine[fork], -UP + side, 2.6, width * 1.2)
    for x, rng in sketch.spots("hanging roots", left, right, 0.9):
        length = rng.uniform(0.8, 2.2)
        sketch.root(ForestMaterial.DIM_WOOD, rng, (x, ceiling(x) + 0.2), -UP, length, length * 0.058)
    for x, rng in sketch.spots("fungi", left + 1, right - 1, 3.6):
        sketch.glowing_fungi(rng, x, ground(x) + rng.uniform(0.5, 2.6))
    sketch.band(ForestMaterial.BARK, left, right, ground, lambda x: ground(x) - 0.2)


def _mound(sketch: PieceSketch, roof: Slab) -> None:
    left, right, top, ceiling = roof.left, roof.right, roof.top_at, roof.underside_at
    page = sketch.page
    crumbs = page.noise("crumbs", 1.6, 2)
    sketch.add(ForestMaterial.WOOD, roof.outline)
    sketch.band(
        ForestMaterial.SOIL, left, right, top, lambda x: max(top(x) - 1 + 0.3 * crumbs(x), ceiling(x))
    )
    sketch.band(ForestMaterial.SOIL, left, right, lambda x: ceiling(x) + 0.4 + 0.2 * crumbs(x + 9), ceiling)
    sketch.band(ForestMaterial.BARK, left, right, lambda x: ceiling(x) + 0.12, ceiling)
    sketch.grain(
        ForestMaterial.SOIL, left, right, lambda x: ceiling(x) + 0.7, lambda x: top(x) - 1.2, 2.6, 0.2
    )
    sketch.moss(left, right, top, 0.5)
    for x, rng in sketch.spots("mound stones", left + 1, right - 1, 1.9):
        y = lerp(ceiling(x) + 0.45, top(x) - 0.8, rng.random() ** 2)
        sketch.pebble(ForestMaterial.STONE, rng, x, y, lerp(0.08, 0.36, rng.random() ** 2))
    for x, rng in sketch.spots("mound ferns", left + 1, right - 1, 2.1):
        sketch.place(fern(rng, rng.uniform(0.6, 1.2)), x, top(x))
    for x, rng in sketch.spots("mound trees", left + 2, right - 2, 6.5, SPREAD):
        species = pick(rng, region_at(page, x, rng).trees)
        sketch.place(species(rng, rng.uniform(*HEIGHTS[species]) * 0.8, _LEAF), x, top(x))
        for turn in (-0.9, 0, 0.9):
            length = (top(x) - ceiling(x)) * rng.uniform(0.55, 0.85)
            sketch.root(ForestMaterial.BARK, rng, (x + turn * 0.2, top(x) - 0.25), turn - UP, length, 0.22)


def overhang(sketch: PieceSketch, roof: Slab) -> None:
    """A mossy boulder, on a crag that stands behind the road."""
    left, right, top, ceiling = roof.left, roof.right, roof.top_at, roof.underside_at
    rng, ground = sketch.dice("overhang", left), sketch.page.ground
    low = min(y for _, y in along(left - 3, right + 5, ground)) - 0.5
    near = [
        (left - 1.2, low),
        (left + 0.7, low + 1.7),
        (left + 1.1, ceiling(left) - 1),
        (left + 0.2, ceiling(left) + 0.4),
    ]
    far = [
        (right - 0.5, top(right) + 0.2),
        (right + 1.6, top(right) - 1.1),
        (right + 2.1, ceiling(right) - 0.6),
    ]
    far += [(right + 3.3, ceiling(right) - 1.5), (right + 4.6, low)]
    sketch.rounded(ForestMaterial.NEAR_ROCK, near + far, 0.25)
    for x, each in sketch.spots("crag cracks", left + 1.4, right + 1.6, 1.1):
        start = x, ceiling(x) + 0.3
        sketch.add(ForestMaterial.SHADE, shard(each, start, each.uniform(2, 4.4), each.uniform(0, 0.1), 0.4))
    for x, y in (near[0], far[1], far[3], far[4]):
        sketch.add(ForestMaterial.SHADE, *mass(rng, x, max(y, ground(x) + 0.2), 1.1, 0.8, 0.3))
    # Dark joints show between the blocks.
    sketch.add(ForestMaterial.WOOD, roof.outline)
    columns = max(round((right - left) / 2.8), 1)
    for low_share, high_share in ((0, 0.36), (0.36, 0.7), (0.7, 1)):
        joints = [
            left,
            *(lerp(left, right, (n + rng.uniform(-0.4, 0.4)) / columns) for n in range(1, columns)),
            right,
        ]
        for start, end in pairwise(joints):

            def bed(x: float, share: float) -> float:
                return lerp(ceiling(x), top(x), share) + 0.3 * math.sin(math.pi * share) * math.sin(x * 1.3)

            places = [x for x, _ in along(start + 0.03, end - 0.03, top, 1.1)]
            under = [(x, bed(x, low_share) + 0.04) for x in places]
            over = [(x, bed(x, high_share) - 0.04) for x in reversed(places)]
            sketch.rounded(ForestMaterial.STONE, under + over, 0.45)
    sketch.moss(left, right, top, 0.8)
    for x, each in sketch.spots("boulder ivy", left, right, 0.8):
        sketch.ivy(
            ForestMaterial.LEAF, each, (x, top(x) - 0.2), (top(x) - ceiling(x)) * each.uniform(0.2, 0.6)
        )
    middle = lerp(left, right, rng.uniform(0.45, 0.6))
    sketch.place(spruce(rng, rng.uniform(3.5, 4.5), _LEAF), middle, top(middle))
    sketch.place(fern(rng, 1.0), middle - 1.3, top(middle - 1.3))
