"""Crevasses, and the ice that lines every sheer face."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import groupby
from random import Random

from scroller.art import Figure, Point, clamp, curve, lerp
from scroller.theme import Feature, Pit
from scroller_themes.alpine.materials import AlpineMaterial
from scroller_themes.alpine.piece_art.shapes import (
    band,
    floor_step,
    icicle,
    places,
    through,
    uneven_places,
    zigzag,
)
from scroller_themes.library.outlines import shard

_SHEER = 1.6  # rise over run


def crevasse(figure: Figure, rng: Random, feature: Feature, pit: Pit) -> None:
    """The far wall, which darkens downwards. Its rim sags, so that it does not pass for a bridge."""
    left, right, floor = pit.left, pit.right, feature.floor_at
    width = right - left
    notches = zigzag(rng, left, right, 1.7, min(0.4 + width * 0.04, 1.4))
    drips = zigzag(rng, left, right, 0.5, 0.5)
    folds = zigzag(rng, left, right, 0.9, 2.2)

    def rim(x: float) -> float:
        sag = math.sqrt(math.sin(math.pi * clamp((x - left) / width)))
        return max(feature.brim_at(x) - 0.5 - sag * min(width * 0.13, 2) - notches(x), floor(x))

    def eave(x: float) -> float:
        return max(rim(x) - 0.3 - drips(x), floor(x))

    figure.add(AlpineMaterial.FAR_SNOW, band(left, right, rim, floor, 0.25))
    figure.add(AlpineMaterial.BLUE_ICE, band(left, right, eave, floor, 0.25))
    figure.add(AlpineMaterial.DEEP_ICE, band(left, right, lambda x: rim(x) - 1.1 - folds(x), floor, 0.125))
    for x in uneven_places(rng, left + 1, right - 1, 1):
        length = min(rng.uniform(2, 7), rim(x) - floor(x) - 1)
        if length > 1:
            figure.add(
                AlpineMaterial.GLEAM, icicle(lambda x: rim(x) - 0.25, x, rng.uniform(0.2, 0.5), length)
            )
    rubble = zigzag(rng, left, right, 0.8, 0.9)
    figure.add(AlpineMaterial.BLUE_ICE, band(left, right, floor, lambda x: floor(x) - 0.3 - rubble(x)))


def sheer_faces(feature: Feature) -> Iterator[list[Point]]:
    """The corners of each stretch of floor that is a wall, from its top to its foot."""
    floor = feature.floor

    def direction(step: int) -> int:
        slope = (floor[step + 1] - floor[step]) / floor_step(feature)
        return (slope > _SHEER) - (slope < -_SHEER)

    for rises, run in groupby(range(len(floor) - 1), direction):
        if rises:
            steps = list(run)
            face = [
                (feature.left + step * floor_step(feature), floor[step]) for step in (*steps, steps[-1] + 1)
            ]
            yield face[::-1] if rises > 0 else face


def veins(figure: Figure, rng: Random, feature: Feature, face: list[Point]) -> None:
    """Facets and seams of ice in the rock behind a tall face, which would otherwise be a blank mass."""
    (top_x, top), (foot_x, foot) = face[0], face[-1]
    inward = math.copysign(1, top_x - foot_x)
    for y in uneven_places(rng, foot - 3, top - 5, 1.5):
        start, drop = (top_x + inward * rng.uniform(6, 24), y), rng.uniform(3, 7)
        if y < feature.floor_at(start[0]) - 4:
            material, width = (
                (AlpineMaterial.BLUE_ICE, 0.5) if rng.random() < 0.25 else (AlpineMaterial.FACET, 1.8)
            )
            figure.add(material, shard(rng, start, drop, 0.35 * inward, width))


def _snow_lip(figure: Figure, feature: Feature, corner: Point, inward: float, size: float) -> None:
    """A curl of snow on the brink. It overhangs by less than a tyre would notice."""
    x, y = corner

    def at(inside: float, down: float) -> Point:
        across = x + inward * inside * size
        return across, (feature.floor_at(across) if inside > 0 else y) - down * size

    nose = curve(at(0, 0), at(-0.6, 0), at(-0.6, 0.9), at(-0.2, 1.25))
    back = curve(at(-0.2, 1.25), at(0.1, 0.6), at(1.2, 0.6), at(3.2, 0.3))
    figure.add(AlpineMaterial.SNOW, [at(3.2, 0.1), at(1.5, 0.05), *nose, *back])
    figure.add(
        AlpineMaterial.SHADED_SNOW, [at(2, 0.3), at(-0.2, 0.5), at(-0.2, 1.25), at(0.1, 1.9), at(2, 1)]
    )


def line_with_ice(figure: Figure, rng: Random, feature: Feature, face: list[Point]) -> None:
    """Splintered ice on the solid side of a face: broad under the snow, and tapering to the foot."""
    (top_x, top), (foot_x, foot) = face[0], face[-1]
    inward = math.copysign(1, top_x - foot_x)
    across = through([(y, x) for x, y in reversed(face)])

    def inside(y: float, depth: float) -> Point:
        x = across(y) + inward * depth
        return x, min(y, feature.floor_at(x) - 0.4)

    for material, broadest in ((AlpineMaterial.BLUE_ICE, 3.8), (AlpineMaterial.ICE, 1.6)):
        broadest *= min((top - foot) / 8, 1)
        edge = [inside(top, broadest * 1.3)]
        for y in places(foot, top - 1, 1.7)[:0:-1]:
            depth = broadest * lerp(0.2, 1, ((y - foot) / (top - foot)) ** 1.5) * rng.uniform(0.8, 1.15)
            # Each splinter hangs like an icicle from the one above.
            edge += [inside(y - rng.uniform(1, 1.4), depth), inside(y - 0.4, depth * 0.66)]
        figure.add(material, [*reversed(face), *edge])
    _snow_lip(figure, feature, face[0], inward, min((top - foot) / 6, 1))
    for y in uneven_places(rng, foot + 2.5, top - 0.5, 2):
        glint = [
            inside(y, 0.08),
            inside(y - 0.5, rng.uniform(0.3, 0.5)),
            inside(y - rng.uniform(1.5, 2.4), 0.08),
        ]
        figure.add(AlpineMaterial.SHADED_SNOW, glint)
