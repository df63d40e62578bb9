"""What takes the place of the snow under the tyres: black ice, an icefall, and stones."""

from __future__ import annotations

import math
from random import Random

from scroller.art import Figure, Point, smoothstep
from scroller.theme import Profile, Stone, Surfacing
from scroller_themes.alpine.materials import AlpineMaterial
from scroller_themes.alpine.piece_art.shapes import band, hang_icicles, icicle, places, uneven_places, zigzag
from scroller_themes.library.outlines import toward

SNOW_TAPER = 2.0
"""Metres over which the snow thins out beside bare ice."""
_ICEFALL_SLOPE = 0.6


def bare_ice(figure: Figure, rng: Random, ground: Profile, surfacing: Surfacing) -> None:
    """Ice that runs on a little under the snow at each end."""
    left, right = surfacing.left - SNOW_TAPER - 0.5, surfacing.right + SNOW_TAPER + 0.5
    rise = abs(ground(surfacing.right) - ground(surfacing.left))
    if rise > _ICEFALL_SLOPE * (surfacing.right - surfacing.left):
        _icefall(figure, rng, ground, left, right)
    else:
        _black_ice(figure, rng, ground, left, right)


def _black_ice(figure: Figure, rng: Random, ground: Profile, left: float, right: float) -> None:
    swell, seam = zigzag(rng, left, right, 2.5, 0.4), zigzag(rng, left, right, 1.6, 0.35)

    def base(x: float) -> float:
        return ground(x) - 1.2 - swell(x)

    figure.add(AlpineMaterial.BLUE_ICE, band(left, right, lambda x: ground(x) - 0.05, base))
    dark = band(left, right, lambda x: ground(x) - 0.05, lambda x: ground(x) - 0.45 - seam(x))
    figure.add(AlpineMaterial.DEEP_ICE, dark)
    sheen = zigzag(rng, left, right, 1.3, 0.2)
    figure.add(AlpineMaterial.ICE, band(left, right, ground, lambda x: ground(x) - 0.08 - sheen(x)))
    figure.add(AlpineMaterial.ICE, band(left, right, lambda x: base(x) + 0.12, base))
    hang_icicles(figure, AlpineMaterial.ICE, rng, (left, right), lambda x: base(x) + 0.05, 1.2)
    for x in uneven_places(rng, left + 4, right - 4, 1.5):
        broad, slant = rng.uniform(0.3, 1.4), rng.uniform(0.5, 1.3)
        corners = ((x, 0.05), (x + broad, 0.05), (x - slant, rng.uniform(0.8, 1.3)))
        figure.add(AlpineMaterial.GLEAM, [(across, ground(across) - down) for across, down in corners])
    for x in uneven_places(rng, left + 4, right - 4, 5):
        figure.add(AlpineMaterial.SNOW, _sparkle(x, ground(x) - 0.06, rng.uniform(0.25, 0.45)))


def _sparkle(x: float, y: float, size: float) -> list[Point]:
    """A star of four points."""
    radii = (size * 1.5, size * 0.2, size, size * 0.2) * 2
    return [toward((x, y), index * math.tau / 8, radius) for index, radius in enumerate(radii)]


def _icefall(figure: Figure, rng: Random, ground: Profile, left: float, right: float) -> None:
    """A frozen cascade, which hangs in tiers of icicles down the hill's side."""
    foot = min(ground(left), ground(right))

    def below(share: float) -> Profile:
        def edge(x: float) -> float:
            ends = smoothstep(0, 2, min(x - left, right - x))
            return ground(x) - share * (1 + ends * (1.2 + 0.42 * (ground(x) - foot)))

        return edge

    for material, share in ((AlpineMaterial.BLUE_ICE, 1.0), (AlpineMaterial.ICE, 0.36)):
        edge = below(share)
        figure.add(material, band(left, right, ground, edge, 0.25))
        for x in uneven_places(rng, left + 0.5, right - 0.5, 0.42):
            length = (ground(x) - edge(x)) * rng.uniform(0.3, 0.8) + 0.4
            figure.add(material, icicle(below(share * 0.9), x, rng.uniform(0.16, 0.36), length))
    figure.line(AlpineMaterial.SNOW, [(x + 0.04, ground(x) - 0.04) for x in places(left, right)], 0.1)
    for x in uneven_places(rng, left + 2, right - 1.5, 0.8):
        length = (ground(x) - below(1)(x)) * rng.uniform(0.7, 1.1)
        figure.add(AlpineMaterial.GLEAM, icicle(below(0.3), x, rng.uniform(0.15, 0.35), length))
        figure.add(AlpineMaterial.SNOW, icicle(below(0.05), x, 0.09, length * rng.uniform(0.15, 0.35)))


def stone(figure: Figure, rng: Random, solid: Stone) -> None:
    """A dark stone, shown whole where it lies in the snow. Its corners lie on what the tyres meet."""
    x, y, radius = solid
    turns = (-0.1, 0.5, 1.1, 1.6, 2.15, 2.7, 3.2)
    dome = [toward((x, y), turn + rng.uniform(-0.12, 0.12), radius * 1.03) for turn in turns]
    keel = x + radius * rng.uniform(-0.4, 0.4), y - radius * rng.uniform(0.25, 0.4)
    nose = x + radius * rng.uniform(-0.1, 0.25), y + radius * 0.45
    figure.add(AlpineMaterial.STONE, [*dome, keel])
    figure.add(AlpineMaterial.GLEAM, [*dome[2:6], nose])
