"""Ice that hangs over the road: the roof of a cave with the hill behind it, and shelves to drive on."""

from __future__ import annotations

from functools import partial
from itertools import pairwise
from random import Random

from scroller.art import Figure, Pen, Point, curve, lerp
from scroller.theme import Feature, Profile, Slab
from scroller_themes.alpine.materials import AlpineMaterial
from scroller_themes.alpine.piece_art.shapes import (
    band,
    hang_icicles,
    pillar,
    places,
    uneven_places,
    zigzag,
)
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
    _layers_of_glacier(figure, rng, slab)
    _snow_on_roof(figure, rng, slab)


def _layers_of_glacier(figure: Figure, rng: Random, slab: Slab) -> None:
    """Splinters that catch the light above the rim, and dark cracks between them."""
    top, underside = slab.top_at, slab.underside_at
    for material, spacing, broadest in (
        (AlpineMaterial.GLEAM, 1.9, 1.5),
        (AlpineMaterial.DEEP_ICE, 4.5, 0.3),
    ):
        for x in uneven_places(rng, slab.left + 2.5, slab.right - 4.5, spacing):
            lean, half = rng.uniform(1, 3), broadest * rng.uniform(0.4, 1)
            tip = x + lean, lerp(underside(x + lean), top(x + lean), rng.uniform(0.25, 0.55))
            feet = [(x - half, underside(x - half) + 0.15), (x + half, underside(x + half) + 0.15)]
            knee_x, knee_y = x + lean * rng.uniform(0.6, 0.8), lerp(underside(x), tip[1], 0.5)
            figure.add(material, [*feet, (knee_x + half / 2, knee_y), tip, (knee_x - half * 0.6, knee_y)])


def _snow_on_roof(figure: Figure, rng: Random, slab: Slab) -> None:
    """The thicker the roof, the more of it is snow."""
    left, right, top = slab.left, slab.right, slab.top_at

    def down(share: float, waves: Profile) -> Profile:
        return lambda x: top(x) - (top(x) - slab.underside_at(x)) * share * (1 + waves(x))

    base = down(0.3, zigzag(rng, left, right, 3.5, 0.4))
    figure.add(AlpineMaterial.ICE, band(left, right, top, lambda x: base(x) - 0.15))
    figure.add(AlpineMaterial.SHADED_SNOW, band(left, right, lambda x: top(x) - 0.04, base))
    for x, inward in ((left, 1), (right, -1)):  # so that the snow's ends are round
        corners = ((-0.25, 0), (2, 0.1), (2, 0.5), (-0.25, 0.9))
        figure.add(
            AlpineMaterial.SNOW,
            partial(
                Pen.blob, points=[(x + inward * run, top(x + inward * run) - drop) for run, drop in corners]
            ),
        )
    figure.add(AlpineMaterial.SNOW, band(left, right, top, down(0.07, zigzag(rng, left, right, 2.4, 1))))
    for x in uneven_places(rng, left + 1, right - 7, 4):
        end, share = x + rng.uniform(4, 7), rng.uniform(0.35, 0.65)
        drift = [(x, lerp(top(x), base(x), share)), (x + 2, top(x + 2) - 0.2), (end, top(end) - 0.2)]
        figure.add(AlpineMaterial.SNOW, drift)
    hang_icicles(figure, AlpineMaterial.ICE, rng, (left, right), base, 1.7)


def cave(figure: Figure, rng: Random, feature: Feature, ground: Profile, slab: Slab) -> None:
    """The dark back wall, and the hill that the cave runs through. Columns and icicles are only gleams."""
    left, right, underside, floor = slab.left, slab.right, slab.underside_at, feature.floor_at
    figure.add(AlpineMaterial.DEEP_ICE, band(left, right, underside, lambda x: floor(x) - 0.2))
    for x in uneven_places(rng, left + 3, right - 4, 10):
        column = pillar(x, rng.uniform(0.1, 0.7), underside, floor, rng.uniform(0.6, 1.5))
        figure.add(AlpineMaterial.GLEAM, column)
    hang_icicles(figure, AlpineMaterial.GLEAM, rng, (left, right), underside, 2.8)
    spikes = zigzag(rng, left, right, 0.7, 1)
    drifts = zigzag(rng, left, right, 4, 1.3)
    figure.add(
        AlpineMaterial.GLEAM, band(left, right, lambda x: floor(x) + spikes(x) * drifts(x), floor, 0.25)
    )
    for x, outward in ((left, -1), (right, 1)):
        _far_side_of_mouth(figure, rng, ground, (x, underside(x)), outward)
        _flank(figure, rng, ground, (x, slab.top_at(x)), outward)
    for x in uneven_places(rng, left + 5, right - 5, 9):
        _crag(figure, rng, slab.top_at, x)
    groves = zigzag(rng, left, right, 7, 1)
    for x in uneven_places(rng, left + 2, right - 2, 2.6):
        if groves(x) > 0.5:
            figure.place(fir(rng), x, slab.top_at(x) - 0.1, 0.55)


def _crag(figure: Figure, rng: Random, base: Profile, x: float) -> None:
    """A small peak behind the roof, with one face in the light."""
    half, height = rng.uniform(3.2, 5), rng.uniform(2, 4)
    summit = x, base(x) + height
    shoulder = x - half * 0.45, base(x - half * 0.45) + height * rng.uniform(0.5, 0.65)
    foot = [(across, base(across) - 0.1) for across in places(x - half, x + half, 1)]
    figure.add(AlpineMaterial.FAR_SNOW, [*foot, (x + half * 0.4, base(x) + height * 0.5), summit, shoulder])
    turns = ((-0.1, 0.72), (0.06, 0.55), (-0.24, 0.36), (-0.12, 0.2), (-0.45, 0.08))
    ridge = [
        (x + half * across, base(x + half * across) + height * up * rng.uniform(0.9, 1.1))
        for across, up in turns
    ]
    figure.add(AlpineMaterial.SHADED_SNOW, [foot[0], shoulder, summit, *ridge])


def _far_side_of_mouth(figure: Figure, rng: Random, ground: Profile, corner: Point, outward: int) -> None:
    """An arch of splintered ice that curves down from the roof's corner, behind the car."""
    x, y = corner

    def arch(reach: float, rise: float) -> list[Point]:
        foot = x + outward * reach
        points = curve((x, y + rise), (x + outward * reach * 0.8, y + rise - 0.6), (foot, ground(foot) - 0.3))
        return [(across + rng.uniform(-0.18, 0.18), height) for across, height in points]

    outer, inner, back = arch(4.4, 1.8), arch(2.6, 0), x - outward * 0.3
    for material, edge in ((AlpineMaterial.BLUE_ICE, outer), (AlpineMaterial.DEEP_ICE, inner)):
        figure.add(material, [(back, edge[0][1]), *edge, (back, ground(x) - 0.3)])
    for index in range(0, len(outer) - 2, 2):
        figure.add(AlpineMaterial.GLEAM, [outer[index], outer[index + 1], inner[index + 2]])
    for (across, height), (next_x, next_y) in pairwise(inner[:5]):
        tip = (across + next_x) / 2, next_y - rng.uniform(0.5, 1.2)
        figure.add(AlpineMaterial.GLEAM, [(across, height), (next_x, next_y), tip])
    figure.line(AlpineMaterial.SHADED_SNOW, outer[:7], 0.6, 0.05)


def _flank(figure: Figure, rng: Random, ground: Profile, summit: Point, outward: int) -> None:
    """The hill's side, which falls in steps from the end of the roof to the land behind the road."""
    x, y = summit
    ridge = [(x - outward, y)]
    for share, stature in ((0.06, 1), (0.25, 0.88), (0.42, 0.52), (0.56, 0.44), (0.78, 0.14), (1, -0.04)):
        across = x + outward * HILL_REACH * share
        ridge.append((across, lerp(ground(across), y, stature * rng.uniform(0.94, 1.06))))
    left, right = sorted((ridge[0][0], ridge[-1][0]))
    foot = [(across, ground(across) - 0.4) for across in places(left, right, 1)]
    figure.add(AlpineMaterial.FAR_SNOW, [*ridge, *foot[::-outward]])
    for (high_x, high), (low_x, low) in pairwise(ridge[1:-1]):
        tip = low_x + outward * 0.2, max(low - rng.uniform(0.9, 1.5), ground(low_x) + 0.3)
        figure.add(AlpineMaterial.SHADED_SNOW, [(high_x, high), (low_x, low), tip])


def props(figure: Figure, rng: Random, feature: Feature, slab: Slab) -> None:
    """Pale columns behind the road, which hold up a slab that no hill does."""
    inset, underside, floor = min(4, (slab.right - slab.left) / 2), slab.underside_at, feature.floor_at
    for x in places(slab.left + inset, slab.right - inset, 11):
        x += rng.uniform(-0.3, 0.3) * inset
        waist, flare = inset * rng.uniform(0.12, 0.4), inset * rng.uniform(0.35, 0.5)
        figure.add(AlpineMaterial.FAR_SNOW, pillar(x, waist, underside, floor, flare))
        figure.add(
            AlpineMaterial.GLEAM, pillar(x - waist * 0.25, waist * 0.35, underside, floor, flare * 0.5)
        )
    hang_icicles(figure, AlpineMaterial.FAR_SNOW, rng, (slab.left, slab.right), underside, 2.4)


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
