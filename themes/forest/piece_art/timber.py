"""What is made of wood: a hollow log, a fallen trunk on props, a seesaw's stump and a looping root."""

from __future__ import annotations

import math
from itertools import pairwise

from scroller.art import Point, curve, lerp
from scroller.theme import LoopTrack, MovingPart, Profile, Slab
from scroller_themes.forest.materials import ForestMaterial
from scroller_themes.forest.piece_art.sketch import PieceSketch
from scroller_themes.forest.plants.shapes import UP, arc, foliage, mass, stem
from scroller_themes.forest.plants.undergrowth import fern, mushrooms

_LOG_FLOOR = 1.05  # the thickness of the wood under the road
_LOOP_THICKNESS = 0.8


def hollow_log(sketch: PieceSketch, roof: Slab) -> None:
    """A trunk that is cut open along its length, so that its far half shows behind the car."""
    left, right, top, ceiling = roof.left, roof.right, roof.top_at, roof.underside_at
    level = sketch.page.ground((left + right) / 2)
    sketch.band(ForestMaterial.HOLLOW, left, right, lambda x: ceiling(x) + 0.2, lambda _: level - 0.2, 2)
    for low, high in ((0.0, 0.14), (0.14, 0.86), (0.86, 1.0)):  # closer where the wall curves away
        edges = [lambda x, share=share: lerp(level, ceiling(x), share) for share in (low, high)]
        sketch.grain(ForestMaterial.DIM_WOOD, left, right, edges[0], edges[1], 0.7 + low * 0.13, 0.2)
    for x, rng in sketch.spots("knots", left + 3, right - 3, 7):
        y, size = lerp(level, ceiling(x), rng.uniform(0.5, 0.75)), rng.uniform(0.3, 0.5)
        sketch.oval(ForestMaterial.DIM_WOOD, x, y, size * 2.3, size * 1.35)
        sketch.oval(ForestMaterial.WATER, x, y, size * 1.2, size * 0.8)
        sketch.add(ForestMaterial.SHADE, *mass(rng, x - size * 0.2, y - size * 0.5, size, size * 0.4, 0.2))
    for x, rng in sketch.spots("fungi", left + 1, right - 1, 5):
        sketch.glowing_fungi(rng, x, level + rng.uniform(0.6, 1.8))
    for x, outward in ((left, -1), (right, 1)):
        _end_rings(sketch, x, outward, (level - _LOG_FLOOR, top(x)), (level, ceiling(x)))
    _shell(sketch, left, right, ceiling, top)
    _shell(sketch, left, right, lambda _: level, lambda _: level - _LOG_FLOOR)
    sketch.moss(left + 0.6, right - 0.6, top, 0.36)
    _growth_on_wood(sketch, left + 1.5, right - 1.5, top)
    for x, rng in sketch.spots("snags", left + 3, right - 3, 9, 5):
        snag = arc(
            (x, top(x) - 0.4), UP - rng.uniform(0.3, 0.7), rng.uniform(2, 3.4), rng.uniform(0.2, 0.6), 5
        )
        sketch.add(ForestMaterial.SOIL, stem(snag, 1.0, 0.3))
        sketch.add(ForestMaterial.BARK, stem(snag, 1.0, 0.3, (1, 0.1)))
        sketch.add(ForestMaterial.SOIL, stem(arc(snag[3], UP + 0.4, 1.3, -0.4, 3), 0.3, 0.05))


def _shell(sketch: PieceSketch, left: float, right: float, inner: Profile, outer: Profile) -> None:
    """The cut through a log's wall: rings of pale wood inside, and bark outside."""

    def across(share: float) -> Profile:
        return lambda x: lerp(inner(x), outer(x), share)

    def strip(material: ForestMaterial, start: float, end: float) -> None:
        lower, upper = sorted((across(start), across(end)), key=lambda edge: edge(left))
        sketch.band(material, left, right, upper, lower, 1)

    strip(ForestMaterial.BARK, 0, 1)
    strip(ForestMaterial.HEARTWOOD, 0, 0.2)
    strip(ForestMaterial.HEARTWOOD, 0.27, 0.37)
    sketch.grain(ForestMaterial.HEARTWOOD, left, right, across(0.44), across(0.7), 1.3, 0.07)


def _end_rings(sketch: PieceSketch, x: float, outward: int, outside: Point, inside: Point) -> None:
    """The far half of a log's end. Each pair is the heights of its bottom and its top."""

    def half_ring(share: float) -> list[Point]:
        low, high = lerp(inside[0], outside[0], share), lerp(inside[1], outside[1], share)
        angles = (math.pi * step / 16 for step in range(17))
        bulge = outward * lerp(1.1, 1.9, share)
        return [(x + bulge * math.sin(angle), lerp(low, high, (1 - math.cos(angle)) / 2)) for angle in angles]

    sketch.add(ForestMaterial.HOLLOW, [*half_ring(0.5), (x - outward, inside[1]), (x - outward, inside[0])])
    for material, start, end in (
        (ForestMaterial.DIM_WOOD, 0, 1),
        (ForestMaterial.BARK, 0, 0.2),
        (ForestMaterial.BARK, 0.32, 0.46),
        (ForestMaterial.BARK, 0.6, 0.7),
    ):
        sketch.add(material, half_ring(start) + half_ring(end)[::-1])


def _growth_on_wood(sketch: PieceSketch, left: float, right: float, top: Profile) -> None:
    for x, rng in sketch.spots("growth", left, right, 2.4):
        plant = fern(rng, rng.uniform(0.5, 1)) if rng.random() < 0.7 else mushrooms(rng, 0.35)
        sketch.place(plant, x, top(x))


def fallen_trunk(sketch: PieceSketch, deck: Slab) -> None:
    """A high road, which lies in the forks of trees that stand behind the low one."""
    left, right, top, under = deck.left, deck.right, deck.top_at, deck.underside_at
    count = max(round((right - left) / 10), 1)
    for index in range(count + 1):
        x = lerp(left + 2.2, right - 2.2, index / count)
        rng = sketch.dice("prop", x)
        sketch.prop(rng, x, under(x) + 0.4, rng.uniform(0.6, 0.85))
        foliage(sketch, rng, (x + rng.uniform(-1.5, 1.5), under(x) - 0.7), 1.4, 0.9, 0.3, 0)
    for x, rng in sketch.spots("lichen", left, right, 0.7):
        sketch.ivy(ForestMaterial.SHADE, rng, (x, under(x) + 0.2), lerp(0.4, 2.2, rng.random() ** 2))
    for x, rng in sketch.spots("boughs", left + 2, right - 4, 8, 6):
        bough = arc((x, top(x) - 0.4), UP - rng.uniform(0.4, 0.8), rng.uniform(2.6, 4), 0.5, 5)
        sketch.add(ForestMaterial.DIM_WOOD, stem(bough, 0.32, 0.05))
        foliage(sketch, rng, bough[-1], 1.2, 0.75, 0.3, 0.3)
    sketch.add(ForestMaterial.SOIL, deck.outline)
    sketch.band(ForestMaterial.BARK, left, right, top, lambda x: under(x) + 0.36)
    sketch.grain(
        ForestMaterial.BARK, left, right, lambda x: under(x) + 0.08, lambda x: under(x) + 0.3, 1, 0.12
    )
    sketch.moss(left + 0.3, right - 0.3, top, 0.28)
    for x in (left + 0.12, right - 0.12):
        sketch.oval(ForestMaterial.HEARTWOOD, x, (top(x) + under(x)) / 2, 0.22, (top(x) - under(x)) / 2)


def seesaw_stump(sketch: PieceSketch, plank: MovingPart) -> None:
    """It tapers to the plank's pivot."""
    x, top, foot = plank.x, plank.y - 0.2, sketch.page.ground(plank.x) - 0.2

    def flank(reach: float) -> list[Point]:
        return curve(
            (x + reach * 1.5, foot),
            (x + reach * 0.6, foot + 0.3),
            (x + reach * 0.7, top - 0.3),
            (x + reach * 0.3, top),
        )

    sketch.add(ForestMaterial.SOIL, flank(-1) + flank(1)[::-1])
    for start, end in ((-1, -0.45), (-0.3, -0.02), (0.25, 0.42)):
        sketch.add(ForestMaterial.BARK, flank(start) + flank(end)[::-1])
    sketch.place(mushrooms(sketch.dice("stump", x), 0.4), x + 1.5, foot + 0.25)


def looping_root(sketch: PieceSketch, loop: LoopTrack) -> None:
    """A loop's track, between two trunks that hold it up."""
    rng = sketch.dice("loop", loop.apex[0])

    def outside(distance: float) -> list[Point]:
        points = []
        for (x, y), (next_x, next_y) in pairwise(loop.points):
            out = distance / math.hypot(next_x - x, next_y - y)
            points.append(((x + next_x) / 2 + (next_y - y) * out, (y + next_y) / 2 - (next_x - x) * out))
        return points

    for side in (min, max):
        x, y = side(outside(_LOOP_THICKNESS / 2))
        sketch.prop(rng, x, y, 0.8)
        foliage(sketch, rng, (x, y), 2.2, 1.4, 0.3, 0)
    sketch.line(ForestMaterial.BARK, outside(_LOOP_THICKNESS / 2), _LOOP_THICKNESS)
    sketch.line(ForestMaterial.HEARTWOOD, outside(0.08), 0.16)
    for x, y in outside(_LOOP_THICKNESS + 0.1)[10:-10:3]:
        sketch.add(ForestMaterial.LEAF, *mass(rng, x, y, 0.5, 0.4, 0.26))
