"""Water: a clear stream, or a bog if it is thick."""

from __future__ import annotations

from random import Random

from scroller.theme import Feature, Water
from scroller_themes.forest.materials import ForestMaterial
from scroller_themes.forest.piece_art.sketch import PieceSketch, along
from scroller_themes.forest.plants.shapes import UP, arc, billow, frond, leaf, stem

_BOG_THICKNESS = 2.0


def stream(sketch: PieceSketch, feature: Feature, water: Water) -> None:
    left, right, level, bed = water.left, water.right, water.level, feature.floor_at
    bottom = min(y for _, y in along(left, right, bed)) - 0.5
    sway = sketch.page.noise("currents", 3, 2)
    is_bog = water.thickness >= _BOG_THICKNESS
    clear = 0.3 if is_bog else min((level - bottom) * 0.45, 1.3)  # the depth to which light reaches

    def murk(x: float) -> float:
        return level - clear * (1 + 0.35 * sway(x))

    sketch.band(ForestMaterial.NEAR_ROCK, left, right, lambda _: level - 0.05, lambda _: bottom, 100)
    sketch.band(ForestMaterial.WATER, left, right, lambda _: level, murk)
    sketch.grain(ForestMaterial.WATER, left, right, lambda x: murk(x) - clear, murk, 0.9, 0.2)
    sketch.grain(ForestMaterial.PALE, left, right, lambda _: level - clear * 0.35, lambda _: level, 1.7, 0.07)
    for x, rng in sketch.spots("reeds", left, right, 0.45):
        is_shore = min(x - left, right - x) < 3.5
        if (is_shore or (is_bog and sway(x) > 0.1)) and bed(x) < level:
            _reed(sketch, rng, x, level, rng.uniform(0.8, 1.7))
    for x, rng in sketch.spots("lilies", left + 3, right - 3, 4.5):
        sketch.oval(ForestMaterial.LEAF, x, level, rng.uniform(0.35, 0.6), 0.07)
        if rng.random() < 0.45:
            petals = (leaf(x - turn * 0.16, level + 0.15, UP + turn, 0.3) for turn in (-0.9, 0, 0.9))
            sketch.add(ForestMaterial.BLOOM, *petals)
    if not is_bog:
        _bed_and_far_bank(sketch, feature, water)


def _bed_and_far_bank(sketch: PieceSketch, feature: Feature, water: Water) -> None:
    left, right, level, bed = water.left, water.right, water.level, feature.floor_at
    sketch.band(ForestMaterial.SOIL, left, right, bed, lambda x: bed(x) - 0.55)
    for x, rng in sketch.spots("cobbles", left, right, 0.6):
        radius = rng.uniform(0.1, 0.3)
        sketch.pebble(ForestMaterial.STONE, rng, x, bed(x) - radius * 0.8, radius)
    for x, rng in sketch.spots("weeds", left, right, 1.9):
        if (depth := level - bed(x)) > 0.7:
            spine = arc((x, bed(x) - 0.1), UP, depth * rng.uniform(0.3, 0.75), rng.uniform(0.2, 0.9), 7)
            sketch.add(ForestMaterial.SHADE, frond(rng, spine, 0.15, 0.15))
    for x, rng in sketch.spots("far bank", left, right, 0.8):
        high = rng.uniform(0.3, 0.85)
        sketch.add(ForestMaterial.FAR_ROCK, billow(rng, x, level, 1.0, high, 20, 0.2))


def _reed(sketch: PieceSketch, rng: Random, x: float, level: float, height: float) -> None:
    for material in (ForestMaterial.SHADE, ForestMaterial.LEAF):
        lean = rng.uniform(-0.5, 0.5)
        sketch.add(material, stem(arc((x, level - 0.2), UP, height * 0.85, lean * 2, 4), 0.09, 0.01))
    if rng.random() < 0.6:
        stalk = arc((x, level - 0.2), UP, height + 0.2, rng.uniform(-0.2, 0.2), 3)
        sketch.add(ForestMaterial.SHADE, stem(stalk, 0.05, 0.03))
        sketch.oval(ForestMaterial.BARK, *stalk[-1], 0.07, 0.2)
