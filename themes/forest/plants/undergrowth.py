"""What grows and lies under the trees. Each takes a size, which is about its height."""

from __future__ import annotations

import math
from random import Random

from scroller.art import Figure, curve
from scroller_themes.forest.materials import ForestMaterial
from scroller_themes.forest.plants.shapes import UP, arc, foliage, frond, leaf, mass, stem
from scroller_themes.library.outlines import lump, oval


def fern(rng: Random, size: float, barbs: int = 9) -> Figure:
    plant = Figure()
    fronds = rng.randint(6, 8)
    for index in range(fronds):
        side = (index + rng.random()) / fronds * 2 - 1
        length = size * rng.uniform(0.85, 1.3)
        spine = arc(
            (side * size * 0.1, -0.1),
            UP - side * 0.55,
            length,
            -math.copysign(0.7 + abs(side), side) * rng.uniform(0.9, 1.3),
            barbs,
        )
        tone = ForestMaterial.LEAF if index % 2 else rng.choice((ForestMaterial.SHADE, ForestMaterial.SUNLIT))
        plant.add(tone, frond(rng, spine, length * 0.14, length * 0.14, rib=0.12))
    return plant


def bush(rng: Random, size: float) -> Figure:
    plant = Figure()
    flowering = rng.random() < 0.3
    for x, y in ((-0.6, 0.15), (0.1, 0.5), (0.7, 0.12)):
        wide = size * rng.uniform(0.5, 0.75)
        foliage(plant, rng, (x * size, y * size), wide, wide * 0.85, 0.26, rng.uniform(0.3, 0.9))
        for _ in range(5 * flowering):
            plant.add(
                ForestMaterial.BLOOM,
                lump(
                    rng,
                    x * size + rng.uniform(-0.7, 0.7) * wide,
                    y * size + rng.uniform(0.1, 0.8) * wide,
                    0.06,
                    0.055,
                ),
            )
    return plant


def foxglove(rng: Random, size: float) -> Figure:
    plant = Figure()
    for _ in range(rng.randint(2, 4)):
        x = rng.uniform(-0.3, 0.3)
        spine = arc((x, -0.25), UP - x * 0.4, size * rng.uniform(0.75, 1.2), rng.uniform(-0.3, 0.3), 20)
        plant.add(ForestMaterial.LEAF, stem(spine[::4], 0.045, 0.02))
        for side in (-1, 1):
            plant.add(
                ForestMaterial.LEAF, leaf(x + side * 0.14, 0.15, UP - side * rng.uniform(0.6, 1), 0.42, 0.17)
            )
        for index, (u, v) in enumerate(spine[10:]):
            side = (-1) ** index
            bell = size * (0.125 - 0.007 * index)
            plant.add(ForestMaterial.BLOOM, leaf(u + side * bell * 0.3, v, -UP + side * 0.9, bell, 0.32))
    return plant


def daisies(rng: Random, size: float) -> Figure:
    plant = Figure()
    tone = rng.choice((ForestMaterial.PALE, ForestMaterial.PALE, ForestMaterial.BLOOM))
    for _ in range(rng.randint(3, 6)):
        x = rng.uniform(-0.45, 0.45)
        spine = arc((x, -0.2), UP, 0.3 + size * rng.uniform(0.4, 1), rng.uniform(-0.6, 0.6), 3)
        plant.add(ForestMaterial.SHADE, stem(spine, 0.03, 0.02))
        plant.add(tone, *(leaf(*spine[-1], petal * math.pi / 3 + x, 0.19, 0.16) for petal in range(3)))
    return plant


def mushrooms(rng: Random, size: float) -> Figure:
    ring = Figure()
    for index in range(rng.randint(2, 3)):
        height = size * rng.uniform(0.8, 1) / (1 + 0.5 * index)
        spine = arc(((0, 0.7, -0.6)[index] * size, -0.2), UP, height + 0.2, rng.uniform(-0.4, 0.4), 3)
        ring.add(ForestMaterial.PALE, stem(spine, height * 0.3, height * 0.18))
        ring.add(ForestMaterial.BLOOM, oval(*spine[-1], height * 0.5, height * 0.36, math.pi, 8))
    return ring


def stump(rng: Random, size: float) -> Figure:
    """A sawn stump, with moss and shelf fungus."""
    wood = Figure()
    half = size * rng.uniform(0.36, 0.46)
    flank = curve((half * 1.7, -0.25), (half, 0), (half, size))
    wood.add(ForestMaterial.BARK, [*flank, *((-x, y * 0.9) for x, y in reversed(flank))])
    wood.add(ForestMaterial.LEAF, *mass(rng, 0, size * 0.92, half * 1.1, half * 0.45, 0.14))
    wood.add(ForestMaterial.SUNLIT, *mass(rng, -half * 0.3, size, half * 0.6, half * 0.25, 0.14))
    wood.add(
        ForestMaterial.BLOOM, *(oval(half, size * y, half * 0.55, 0.08, math.pi, 6) for y in (0.3, 0.55))
    )
    return wood
