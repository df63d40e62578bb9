"""Roofs of earth and stone: a cave under a wooded mound, and a boulder that juts from a crag."""

from __future__ import annotations

from scroller.art import Point, curve, lerp
from scroller.theme import Slab
from scroller_themes.forest.materials import ForestMaterial
from scroller_themes.forest.piece_art.sketch import PieceSketch, along
from scroller_themes.forest.plants.shapes import UP, foliage, mass, stem
from scroller_themes.forest.plants.species import HEIGHTS, pick, region_at
from scroller_themes.forest.plants.trees import SPREAD, oak
from scroller_themes.forest.plants.undergrowth import fern
from scroller_themes.library.outlines import shard

_FLANK = 6.5  # how far the mound spreads beyond a mouth, behind the road
_LEAF = 0.36


def cave(sketch: PieceSketch, roof: Slab) -> None:
    for x, outward in ((roof.left, -1), (roof.right, 1)):
        _mouth(sketch, roof, x, outward)
    _back_wall(sketch, roof)
    _mound(sketch, roof)


def _mouth(sketch: PieceSketch, roof: Slab, x: float, outward: int) -> None:
    """The hillside that carries the roof, with an arch in it that ivy hangs over."""
    rng, ground = sketch.dice("mouth", x), sketch.page.ground
    top, lintel, far = roof.top_at(x), roof.underside_at(x), x + outward * _FLANK
    low = min(ground(x), ground(far)) - 1
    flank = curve((x, top - 0.2), (x + outward * 4.4, top - 0.8), (far - outward * 1.5, low + 3), (far, low))
    sketch.add(ForestMaterial.NEAR_ROCK, [(x - outward, top - 0.5), *flank, (x - outward, low)])
    for u, v in flank[1:-1]:
        size = rng.uniform(0.8, 1.2)
        sketch.add(ForestMaterial.SHADE, *mass(rng, u, v, size, size * 0.85, 0.3))
    jamb = x + outward * 2.6
    arch = curve((x, lintel + 0.3), (jamb, lintel), (jamb, lintel - 2), (jamb + outward * 0.2, low), steps=10)
    sketch.add(ForestMaterial.HOLLOW, [(x - outward, lintel + 0.3), *arch, (x - outward, low)])
    for u, v in arch[:5]:
        sketch.ivy(ForestMaterial.SHADE, rng, (u, v + 0.3), rng.uniform(0.5, 1.3))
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
    for x, rng in sketch.spots("wall stones", left + 1, right - 1, 1.3):
        y = lerp(ground(x), ceiling(x), rng.random() ** 3)
        sketch.pebble(ForestMaterial.DIM_WOOD, rng, x, y + 0.3, rng.uniform(0.06, 0.22))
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
    # Pale sand and glow-worms show where the floor and the roof are, however dark it is.
    sketch.band(ForestMaterial.BARK, left, right, ground, lambda x: ground(x) - 0.25)
    sketch.band(ForestMaterial.HEARTWOOD, left, right, ground, lambda x: ground(x) - 0.08)
    for x, rng in sketch.spots("glow-worms", left, right, 0.5):
        size = rng.uniform(0.025, 0.06)
        sketch.oval(ForestMaterial.GLOW, x, ceiling(x) - 0.35 * rng.random() ** 2, size, size)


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
        sketch.place(species(rng, rng.uniform(*HEIGHTS[species]) * 0.7, _LEAF), x, top(x))
        for turn in (-0.9, 0, 0.9):
            length = (top(x) - ceiling(x)) * rng.uniform(0.55, 0.85)
            sketch.root(ForestMaterial.BARK, rng, (x + turn * 0.2, top(x) - 0.25), turn - UP, length, 0.22)


def overhang(sketch: PieceSketch, roof: Slab) -> None:
    """A mossy boulder, on a crag that stands behind the road."""
    _crag(sketch, roof)
    left, right, top, ceiling = roof.left, roof.right, roof.top_at, roof.underside_at
    rng = sketch.dice("overhang", left)

    def on_face(across: float, up: float) -> Point:
        x = lerp(left, right, across)
        return x, lerp(ceiling(x), top(x), up)

    # Its faces meet at two points, and the dark shows between them.
    sketch.add(ForestMaterial.WOOD, roof.outline)
    near = on_face(rng.uniform(0.25, 0.4), rng.uniform(0.25, 0.4))
    far = on_face(rng.uniform(0.62, 0.75), rng.uniform(0.42, 0.55))
    for face in (
        [on_face(0, 0), on_face(0.16, 0), near, on_face(0.3, 1), on_face(0, 1)],
        [near, far, on_face(0.68, 1), on_face(0.3, 1)],
        [far, on_face(1, 0.2), on_face(1, 1), on_face(0.68, 1)],
        [on_face(0.17, 0), on_face(1, 0), on_face(1, 0.17), (far[0], far[1] - 0.2), (near[0], near[1] - 0.2)],
    ):
        sketch.rounded(ForestMaterial.STONE, face, 0.22)
    sketch.moss(left, right, top, 1.0)
    for x, each in sketch.spots("boulder ivy", left, right, 0.55):
        length = (top(x) - ceiling(x)) * each.uniform(0.25, 0.7)
        sketch.ivy(ForestMaterial.LEAF, each, (x, top(x) - 0.2), length)
    for across in (0.08, 0.3, 0.92):
        foliage(sketch, rng, on_face(across, 0.95), 1.1, 0.8, 0.28, 0.9)
    sketch.place(oak(rng, rng.uniform(5, 6), _LEAF), *on_face(rng.uniform(0.55, 0.65), 1))


def _crag(sketch: PieceSketch, roof: Slab) -> None:
    """The rock behind the road from which a boulder juts."""
    left, right, rng = roof.left, roof.right, sketch.dice("crag", roof.left)
    low = min(y for _, y in along(left - 3, right + 7, sketch.page.ground)) - 0.5
    lintel, top = roof.underside_at(left), roof.top_at(right)
    waist = (low + lintel) / 2
    shoulders = [(right + 2.2, top - 0.2), (right + 3.2, lintel + 0.6), (right + 5, waist + 0.6)]
    skyline = [(right - 1.5, top + 1.2), *shoulders, (right + 6.5, low)]
    hollowed = [
        (left - 1.2, low),
        (left + 1.2, low + 1.3),
        (left + 1.9, waist + 0.6),
        (left + 0.3, lintel + 0.4),
    ]
    sketch.rounded(ForestMaterial.FAR_ROCK, hollowed + skyline, 0.3)
    shadow = [
        *hollowed,
        (right, lintel + 1),
        (right + 0.6, lintel - 0.8),
        (right - 1, waist),
        (right + 1, low),
    ]
    sketch.rounded(ForestMaterial.NEAR_ROCK, shadow, 0.3)
    for x, y in shoulders:
        sketch.add(ForestMaterial.NEAR_ROCK, shard(rng, (x - 0.9, y), (y - low) * 0.8, 0.1, 0.8))
        sketch.add(ForestMaterial.NEAR_ROCK, *mass(rng, x - 0.5, y - 0.1, 1.1, 0.6, 0.3))
    for x, each in sketch.spots("crag ivy", left + 1, right, 0.8):
        sketch.ivy(ForestMaterial.SHADE, each, (x, lintel + 0.2), each.uniform(0.6, 2.2))
