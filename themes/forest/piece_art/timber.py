"""What is made of wood: a hollow log, a fallen trunk on props, a seesaw's stump and a looping root."""

from __future__ import annotations

import math
from functools import partial
from itertools import pairwise

from scroller.art import Point, curve, lerp
from scroller.theme import LoopTrack, MovingPart, Profile, Slab
from scroller_themes.forest.materials import ForestMaterial
from scroller_themes.forest.piece_art.sketch import PieceSketch
from scroller_themes.forest.plants.shapes import UP, arc, foliage, mass, stem
from scroller_themes.forest.plants.undergrowth import fern, mushrooms

_LOG_FLOOR = 1.05  # the thickness of the wood under the road
_END_DEPTH = 1.3  # by which the far half of a log's end curves in, so that the end looks open
_END_RINGS = (
    (ForestMaterial.DIM_WOOD, 0.0, 0.9),
    (ForestMaterial.BARK, 0.2, 0.32),
    (ForestMaterial.BARK, 0.46, 0.58),
    (ForestMaterial.BARK, 0.74, 0.9),
)
_LOOP_THICKNESS = 0.8


def _level(y: float) -> Profile:
    return lambda _: y


def _between(one: Profile, other: Profile, share: float) -> Profile:
    return lambda x: lerp(one(x), other(x), share)


def hollow_log(sketch: PieceSketch, roof: Slab) -> None:
    """A trunk that is cut open along its length, so that its far half shows behind the car."""
    left, right, top, ceiling = roof.left, roof.right, roof.top_at, roof.underside_at
    level = sketch.page.ground((left + right) / 2)
    ends = [_end_curve(roof, level, x, inward, 0) for x, inward in ((left, 1), (right, -1))]
    sketch.add(ForestMaterial.HOLLOW, [*ends[0], *roof.top[1:-1], *reversed(ends[1])])
    start, end = left + _END_DEPTH + 0.5, right - _END_DEPTH - 0.5
    # The grain is closer where the wall curves away.
    for low, high, spacing in ((0.0, 0.16, 0.8), (0.16, 0.84, 0.7), (0.84, 1.0, 0.85)):
        lower, upper = (_between(lambda _: level, ceiling, share) for share in (low, high))
        sketch.grain(ForestMaterial.DIM_WOOD, start, end, lower, upper, spacing, 0.2)
    for x, rng in sketch.spots("knots", start + 1, end - 1, 9):
        y, size = lerp(level, ceiling(x), rng.uniform(0.45, 0.75)), rng.uniform(0.25, 0.4)
        sketch.streak(ForestMaterial.DIM_WOOD, x - 5 * size, x + 5 * size, _level(y), size * 2.6)
        sketch.oval(ForestMaterial.SOIL, x, y, size * 1.3, size * 0.75)
    for x, rng in sketch.spots("fungi", start, end, 5):
        sketch.glowing_fungi(rng, x, level + rng.uniform(0.6, 1.8))
    for x, inward in ((left, 1), (right, -1)):
        for material, near, far in _END_RINGS:
            ring = [_end_curve(roof, level, x, inward, inset) for inset in (near, far)]
            sketch.add(material, ring[0] + ring[1][::-1])
        rng = sketch.dice("splinters", x)
        for u, v in _end_curve(roof, level, x, inward, 0.1)[3:-3]:
            tip = u - inward * abs(u - x) * rng.uniform(0.2, 1), v + rng.uniform(-0.1, 0.1)
            sketch.add(ForestMaterial.DIM_WOOD, [(u, v - 0.3), tip, (u, v + 0.3)])
    _shell(sketch, left, right, ceiling, top)
    _shell(sketch, left, right, lambda _: level, lambda _: level - _LOG_FLOOR)
    sketch.moss(left + 0.6, right - 0.6, top, 0.36)
    for x, rng in sketch.spots("log ivy", start, end, 1.7):
        sketch.ivy(ForestMaterial.LEAF, rng, (x, top(x)), rng.uniform(0.4, 1.1))
    _growth_on_wood(sketch, left + 1.5, right - 1.5, top)
    for x, rng in sketch.spots("snags", left + 3, right - 3, 13, 5):
        snag = arc(
            (x, top(x) - 0.4), UP - rng.uniform(0.5, 1), rng.uniform(2.2, 4.4), rng.uniform(0.2, 0.6), 5
        )
        sketch.add(ForestMaterial.SOIL, stem(snag, 1.2, 0.15))
        sketch.add(ForestMaterial.BARK, stem(snag, 1.2, 0.15, (1, 0.1)))
        sketch.add(ForestMaterial.SOIL, stem(arc(snag[3], UP + 0.4, 1.3, -0.4, 3), 0.3, 0.05))


def _shell(sketch: PieceSketch, left: float, right: float, inner: Profile, outer: Profile) -> None:
    """The cut through a log's wall: rings of pale wood inside, and bark outside."""

    across = partial(_between, inner, outer)

    def strip(material: ForestMaterial, start: float, end: float) -> None:
        lower, upper = sorted((across(start), across(end)), key=lambda edge: edge(left))
        sketch.band(material, left, right, upper, lower, 1)

    strip(ForestMaterial.BARK, 0, 1)
    strip(ForestMaterial.HEARTWOOD, 0, 0.2)
    strip(ForestMaterial.HEARTWOOD, 0.27, 0.37)
    sketch.grain(ForestMaterial.HEARTWOOD, left, right, across(0.44), across(0.7), 1.3, 0.07)


def _end_curve(roof: Slab, level: float, x: float, inward: int, inset: float) -> list[Point]:
    """A ring on the far half of a log's end, from the floor to the roof, `inset` metres from its edge."""
    angles = (math.pi * step / 16 for step in range(17))
    ceiling = roof.underside_at(x)
    return [
        (x + inward * (inset + _END_DEPTH * math.sin(angle)), lerp(level, ceiling, (1 - math.cos(angle)) / 2))
        for angle in angles
    ]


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
    for x, rng in sketch.spots("boughs", left + 2, right - 4, 14, 6):
        bough = arc((x, top(x) - 0.4), UP - rng.uniform(0.4, 0.8), rng.uniform(2.6, 4), 0.5, 5)
        sketch.add(ForestMaterial.DIM_WOOD, stem(bough, 0.32, 0.05))
        for fork, turn in ((2, 0.5), (3, -1.0)):
            sketch.add(ForestMaterial.DIM_WOOD, stem(arc(bough[fork], UP + turn, 1.5, -0.3, 3), 0.14, 0.03))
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
