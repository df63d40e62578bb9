"""What takes the place of the snow under the tyres: black ice, an icefall, and stones."""

from __future__ import annotations

import math
from random import Random

from scroller.art import Figure, smoothstep
from scroller.theme import Profile, Stone, Surfacing
from scroller_themes.alpine.materials import AlpineMaterial
from scroller_themes.alpine.piece_art.shapes import band, hang_icicles, icicle, places, uneven_places, zigzag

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
    dark = band(left, right, lambda x: ground(x) - 0.05, lambda x: ground(x) - 0.65 - seam(x))
    figure.add(AlpineMaterial.DEEP_ICE, dark)
    figure.add(AlpineMaterial.ICE, band(left, right, ground, lambda x: ground(x) - 0.09))
    hang_icicles(figure, AlpineMaterial.BLUE_ICE, rng, (left, right), lambda x: base(x) + 0.1, 1.5)
    for x in uneven_places(rng, left + 4, right - 4, 2.8):
        # Slanting streaks, a broad one beside a fine one, as on polished glass.
        broad = rng.uniform(0.35, 0.9)
        for material, start, width in (
            (AlpineMaterial.GLEAM, x, broad),
            (AlpineMaterial.ICE, x + broad + 0.2, 0.1),
        ):
            corners = ((start, 0.05), (start + width, 0.05), (start + width * 0.7 - 0.9, 1), (start - 0.9, 1))
            figure.add(material, [(across, ground(across) - down) for across, down in corners])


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
    for x in uneven_places(rng, left + 2, right - 1.5, 0.8):
        length = (ground(x) - below(1)(x)) * rng.uniform(0.7, 1.1)
        figure.add(AlpineMaterial.GLEAM, icicle(below(0.3), x, rng.uniform(0.15, 0.35), length))
        figure.add(AlpineMaterial.SNOW, icicle(below(0.05), x, 0.09, length * rng.uniform(0.15, 0.35)))


def stone(figure: Figure, rng: Random, solid: Stone) -> None:
    """A dark stone, shown whole where it lies in the snow. Its top is round, like what the tyres meet."""
    x, y, radius = solid
    dome = [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in places(0.3, 2.84, 0.42)]
    keel = x + radius * rng.uniform(-0.4, 0.4), y - radius * rng.uniform(0.05, 0.25)
    figure.add(AlpineMaterial.STONE, [*dome, (x - radius * 0.7, y), keel, (x + radius * 0.75, y + 0.05)])
    figure.add(AlpineMaterial.GLEAM, [*dome[3:], (x - radius * 0.3, y + radius * 0.3), (x, y + radius * 0.6)])
