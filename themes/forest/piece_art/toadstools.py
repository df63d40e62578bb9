"""Giant toadstools, whose caps are springy decks."""

from __future__ import annotations

from scroller.art import curve, lerp
from scroller.theme import Slab
from scroller_themes.forest.materials import ForestMaterial
from scroller_themes.forest.piece_art.sketch import PieceSketch
from scroller_themes.forest.plants.shapes import ribbon, stem


def toadstool(sketch: PieceSketch, cap: Slab) -> None:
    left, right, top, under = cap.left, cap.right, cap.top_at, cap.underside_at
    middle, radius = (left + right) / 2, (right - left) / 2
    rng = sketch.dice("toadstool", middle)
    rim = min(under(left), under(right))
    neck, girth = rim - 0.35 - radius * 0.08, 0.3 + radius * 0.1
    foot = middle + rng.uniform(-1, 1), sketch.page.ground(middle) - 1

    stalk = curve((middle, neck + 0.2), (middle + rng.uniform(-0.7, 0.7), (neck + foot[1]) / 2), foot)

    def half_width(share: float) -> float:
        return girth * (0.85 + 0.7 * share**2)

    sketch.add(ForestMaterial.PALE, ribbon(stalk, half_width))
    # The cap's shadow tapers down one side, and ends above the ground, which would not hide it.
    edge = ribbon(stalk, half_width)[:6]
    shadow = [
        *edge,
        (middle, neck - 0.7),
        (middle - half_width(0), neck - 0.3),
        (middle - half_width(0), neck + 0.2),
    ]
    sketch.add(ForestMaterial.HEARTWOOD, shadow)

    # The gills fan out from the neck, with the dark between them.
    fan = curve((left + 0.3, rim + 0.1), (middle, 2 * neck - rim - 0.2), (right - 0.3, rim + 0.1), steps=14)
    sketch.add(ForestMaterial.DIM_WOOD, [*fan, (middle, top(middle) - 0.3)])
    gills = round(radius * 4.5)
    for index in range(gills + 1):
        x = lerp(left + 0.5, right - 0.5, index / gills)
        root = lerp(middle, x, girth / radius * 0.8), neck
        sketch.add(
            ForestMaterial.HEARTWOOD,
            stem(curve(root, (lerp(middle, x, 0.6), neck + 0.1), (x, rim + 0.06), steps=4), 0.1, 0.1),
        )

    sketch.rounded(ForestMaterial.CAP, [(left, rim), *cap.top, (right, rim), (middle, rim + 0.2)], 0.55)
    for x, each in sketch.spots("warts", left + 0.5, right - 0.5, 0.75):
        size = each.uniform(0.1, 0.24)
        y = lerp(rim + 0.25 + size, top(x) - size - 0.08, each.random())
        for material in (ForestMaterial.PALE, ForestMaterial.GLOW):
            sketch.oval(material, x, y, size * 1.4, size * 0.85)
