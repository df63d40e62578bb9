"""The ripples and the glitter on one pool."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from scroller.art.noise import dice
from scroller.base.maths import lerp, smoothstep
from scroller.render.drawlist import Tint
from scroller.render.viewport import Viewport
from scroller.render.warps import Glint, Mirror, MirrorBand
from scroller.scene.run_motion import CALM
from scroller.theme.layer_motion import Ripple

_FIRST_BAND, _BAND_GROWTH, _MOST_BANDS = 0.035, 0.06, 32
"""Metres, and metres more for each metre below the shore: ripples that are nearer look larger."""
_GLINTS = 44


class Shine(NamedTuple):
    """The sun or moon, as water takes it up."""

    x: float
    tint: Tint


class _Band(NamedTuple):
    top: float
    bottom: float
    swing: float
    opacity: float
    slow_phase: float
    quick_phase: float


class _Spark(NamedTuple):
    across: float
    down: float
    length: float
    rate: float
    phase: float
    opacity: float


def mirror(
    ripple: Ripple,
    sides: tuple[float, float],
    level: float,
    scale: float,
    viewport: Viewport,
    shine: Shine,
    seconds: float,
    calm: bool,
) -> Mirror | None:
    """None if it is out of view. `sides` and `level` are in the view's pixels, at `scale` a metre."""
    left, right = round(max(sides[0], 0)), round(min(sides[1], viewport.width))
    first = round(level)
    if left >= right or not 0 < first < viewport.height:
        return None
    seconds *= CALM if calm else 1
    reach = ripple.reach * scale * (CALM if calm else 1)
    last = min(viewport.height, first + first // ripple.squash)
    slow, quick, sin = seconds * 1.5, seconds * 2.6, math.sin
    bands: list[MirrorBand] = []
    row = first
    for _, bottom, swing, opacity, slow_phase, quick_phase in _bands(ripple) if ripple.mirror else ():
        if (end := min(first + round(bottom * scale), last)) > row:
            shift = reach * swing * (0.6 * sin(slow_phase - slow) + 0.4 * sin(quick_phase + quick))
            bands.append((row, end - row, shift, opacity))
            row = end
    glints: list[Glint] = []
    if shine.tint[3] and ripple.glitter:
        thickness = max(0.03 * scale, 1)
        for across, down, length, rate, phase, opacity in _sparks(ripple):
            if (flash := sin(rate * seconds + phase)) > 0:
                width = length * scale * flash
                x = shine.x + (across + 0.1 * sin(slow + phase)) * scale - width / 2
                if left - width < x < right:
                    glints.append((x, first + round(down * scale), width, thickness, opacity * flash))
    return Mirror(left, right, first, ripple.squash, bands, glints, shine.tint)


@lru_cache(maxsize=32)
def _bands(ripple: Ripple) -> list[_Band]:
    """In metres below the level."""
    edges = [0.0]
    while edges[-1] < ripple.depth and len(edges) <= _MOST_BANDS:
        edges.append(edges[-1] + _FIRST_BAND + _BAND_GROWTH * edges[-1])
    stretch = ripple.depth / edges[-1]
    return [
        _Band(
            top=top * stretch,
            bottom=edges[index + 1] * stretch,
            swing=lerp(0.2, 1, smoothstep(0, 12, index)),
            opacity=ripple.mirror * smoothstep(1, 0.15, top / edges[-1]),
            slow_phase=index * 0.9,
            quick_phase=index * 2.3,
        )
        for index, top in enumerate(edges[:-1])
    ]


@lru_cache(maxsize=32)
def _sparks(ripple: Ripple) -> list[_Spark]:
    """A path of light that widens towards the viewer, in metres from the level under the sun."""
    rng, sparks = dice("glitter"), []
    for index in range(_GLINTS):
        near, aside = ((index + 0.5) / _GLINTS) ** 1.5, rng.triangular(-1, 1)
        sparks.append(
            _Spark(
                across=aside * lerp(1.2, 2.6, near),
                down=0.03 + near * ripple.depth * 0.8,
                length=rng.uniform(0.35, 1.1) * lerp(0.8, 1.4, near) * (1 - 0.6 * abs(aside)),
                rate=rng.uniform(1.4, 3.2),
                phase=rng.uniform(0, math.tau),
                opacity=ripple.glitter * lerp(1, 0.45, near),
            )
        )
    return sparks
