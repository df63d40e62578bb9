"""Ice that hangs over the road: the roof of a cave with the hill behind it, and shelves to drive on."""

from __future__ import annotations

from itertools import pairwise
from random import Random

from scroller.art import Figure, Point, curve, lerp
from scroller.theme import Feature, Profile, Slab
from scroller_themes.alpine.materials import AlpineMaterial
from scroller_themes.alpine.piece_art.shapes import band, hang_icicles, pillar, places, uneven_places, zigzag
from scroller_themes.alpine.plants.roadside import fir

HILL_REACH = 13.0
"""Metres by which the hill behind a cave spreads beyond each mouth."""


def roof(figure: Figure, rng: Random, slab: Slab) -> None:
    """A tongue of glacier under snow. A bright rim marks the underside, which is what a car must miss."""
    left, right, top, underside = slab.left, slab.right, slab.top_at, slab.underside_at
    figure.add(AlpineMaterial.BLUE_ICE, slab.outline)
    teeth = zigzag(rng, left, right, 1.4, 0.6)
    figure.add(AlpineMaterial.ICE, band(left, right, lambda x: underside(x) + 0.2 + teeth(x), underside))
    for x, inward in ((left, 1), (right, -1)):
        low, high = underside(x), top(x)
        brow = [(x + inward * 1.3, high - 0.2), (x + inward * 0.5, lerp(low, high, 0.45))]
        figure.add(
            AlpineMaterial.ICE, [(x, low), (x, high), *brow, (x + inward * 1.6, underside(x + inward * 1.6))]
        )
    for x in uneven_places(rng, left + 2, right - 4, 2.2):
        lean, half = rng.uniform(1, 3), rng.uniform(0.5, 1.4)
        tip = x + lean, lerp(underside(x + lean), top(x + lean), rng.uniform(0.35, 0.8))
        knee = lerp(x + half, tip[0], 0.5) + 0.5, lerp(underside(x + half), tip[1], 0.55)
        feet = [(x - half, underside(x - half) + 0.15), (x + half, underside(x + half) + 0.15)]
        figure.add(AlpineMaterial.GLEAM, [*feet, knee, tip])

    swell, crust = zigzag(rng, left, right, 3, 0.6), zigzag(rng, left, right, 2.4, 0.35)

    def snow_base(x: float) -> float:
        return max(top(x) - 0.8 - swell(x), underside(x))

    figure.add(AlpineMaterial.SHADED_SNOW, band(left, right, lambda x: top(x) - 0.04, snow_base))
    figure.add(AlpineMaterial.SNOW, band(left, right, top, lambda x: top(x) - 0.25 - crust(x)))
    hang_icicles(figure, AlpineMaterial.ICE, rng, (left, right), lambda x: snow_base(x) + 0.1, 1.2)


def cave(figure: Figure, rng: Random, feature: Feature, ground: Profile, slab: Slab) -> None:
    """The dark back wall, and the hill that the cave runs through. Columns and icicles are only gleams."""
    left, right, underside, floor = slab.left, slab.right, slab.underside_at, feature.floor_at
    figure.add(AlpineMaterial.DEEP_ICE, band(left, right, underside, lambda x: floor(x) - 0.2))
    for x in uneven_places(rng, left + 3, right - 4, 6.5):
        column = pillar(x, rng.uniform(0.15, 0.9), underside, floor, rng.uniform(0.9, 2.2))
        figure.add(AlpineMaterial.GLEAM, column)
    hang_icicles(figure, AlpineMaterial.GLEAM, rng, (left, right), underside, 1.8)
    spikes = zigzag(rng, left, right, 0.7, 1)
    drifts = zigzag(rng, left, right, 4, 1.3)
    figure.add(
        AlpineMaterial.GLEAM, band(left, right, lambda x: floor(x) + spikes(x) * drifts(x), floor, 0.25)
    )
    for x, outward in ((left, -1), (right, 1)):
        _far_side_of_mouth(figure, ground, (x, underside(x)), outward)
        _flank(figure, rng, ground, (x, slab.top_at(x)), outward)
    crags = zigzag(rng, left, right, 4.5, 2.6)
    figure.add(AlpineMaterial.FAR_SNOW, band(left, right, lambda x: slab.top_at(x) + crags(x), underside))
    for x in uneven_places(rng, left + 2, right - 2, 4.5):
        if rng.random() < 0.6:
            figure.place(fir(rng), x, slab.top_at(x) - 0.1, 0.55)


def _far_side_of_mouth(figure: Figure, ground: Profile, corner: Point, outward: int) -> None:
    """An arch that curves down from the roof's corner, behind the car."""
    x, y = corner
    for material, reach in ((AlpineMaterial.BLUE_ICE, 3.6), (AlpineMaterial.DEEP_ICE, 2.2)):
        foot = x + outward * reach
        start = x, y + (reach - 2.2) * 0.8
        arch = curve(start, (x + outward * reach * 0.85, start[1] - 0.5), (foot, ground(foot) - 0.3))
        inner = x - outward * 0.1
        figure.add(material, [(inner, start[1]), *arch, (inner, ground(x) - 0.3)])


def _flank(figure: Figure, rng: Random, ground: Profile, summit: Point, outward: int) -> None:
    """The hill's side, which falls in steps from the end of the roof to the land behind the road."""
    x, y = summit
    ridge = [(x - outward, y)]
    for share, stature in ((0.06, 1), (0.25, 0.88), (0.42, 0.52), (0.56, 0.44), (0.78, 0.14), (1, -0.04)):
        across = x + outward * HILL_REACH * share
        ridge.append((across, lerp(ground(across), y, stature * rng.uniform(0.94, 1.06))))
    foot = [(across, ground(across) - 0.4) for across in places(*sorted((ridge[-1][0], x - outward)), 1)]
    figure.add(AlpineMaterial.FAR_SNOW, [*ridge, *foot[::-outward]])
    for (high_x, high), (low_x, low) in pairwise(ridge[1:-1]):
        tip = low_x + outward * 0.2, max(low - rng.uniform(0.9, 1.5), ground(low_x) + 0.3)
        figure.add(AlpineMaterial.SHADED_SNOW, [(high_x, high), (low_x, low), tip])


def props(figure: Figure, rng: Random, feature: Feature, slab: Slab) -> None:
    """Pale columns behind the road, which hold up a slab that no hill does."""
    inset = min(4, (slab.right - slab.left) / 2)
    for x in places(slab.left + inset, slab.right - inset, 10):
        x += rng.uniform(-0.15, 0.15) * inset
        waist = rng.uniform(0.7, 1.3)
        for material, shift, share in ((AlpineMaterial.FAR_SNOW, 0, 1), (AlpineMaterial.GLEAM, -0.2, 0.4)):
            column = pillar(
                x + shift, waist * share, slab.underside_at, feature.floor_at, inset * 0.65 * share
            )
            figure.add(material, column)


def shelf(figure: Figure, rng: Random, slab: Slab) -> None:
    """A second road of blue ice, with snow on top."""
    left, right, top, underside = slab.left, slab.right, slab.top_at, slab.underside_at
    crust, seam = zigzag(rng, left, right, 1.6, 0.22), zigzag(rng, left, right, 1.1, 0.3)
    figure.add(AlpineMaterial.BLUE_ICE, slab.outline)
    figure.add(AlpineMaterial.DEEP_ICE, band(left, right, lambda x: underside(x) + 0.05 + seam(x), underside))
    figure.add(
        AlpineMaterial.SNOW, band(left, right, lambda x: top(x) + 0.02, lambda x: top(x) - 0.14 - crust(x))
    )
    hang_icicles(figure, AlpineMaterial.ICE, rng, (left, right), lambda x: underside(x) + 0.02, 0.9)
