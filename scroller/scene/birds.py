"""Flocks that cross the sky."""

from __future__ import annotations

import math
from functools import lru_cache, partial
from typing import NamedTuple

from scroller.art.brush import Brush
from scroller.art.colour import mix
from scroller.art.noise import dice
from scroller.base.maths import smoothstep
from scroller.render.drawlist import Command, Stamps, tint
from scroller.render.sprites import flipbook, sketch
from scroller.render.viewport import Viewport
from scroller.scene.atmosphere import Atmosphere
from scroller.theme.air import Birds

_BEATS = 12
_SIZES = (0.75, 1.0)
_TURN_SECONDS = 34.0
_CROSSING_SECONDS = 22.0


def _bird(beat: float, brush: Brush) -> None:
    wrist, tip = 0.1 + 0.3 * math.sin(beat), 0.05 + 0.55 * math.sin(beat - 0.8)
    for side in (-1, 1):
        brush.limb([(0, 0), (side * 0.45, wrist), (side, tip)], 0.2, 0.02)
    brush.ellipse(0, -0.03, 0.13, 0.12)
    brush.fill("#ffffff")


class _FlockMember(NamedTuple):
    delay: float
    """How far it is behind the leader."""
    height: float
    wingbeat_phase: float
    size: int
    """An index into `_SIZES`."""


@lru_cache(maxsize=8)
def _flock(seed: int, turn: int, fewest: int, most: int) -> list[_FlockMember]:
    """The birds that cross in this turn, in a V. There may be none."""
    rng = dice(seed, "flock", turn)
    height = rng.uniform(0.2, 0.45)
    count = rng.randint(fewest, most) if rng.random() < 0.7 else 0
    return [
        _FlockMember(
            delay=(bird + 1) // 2 + rng.uniform(0, 0.8),
            height=height + ((-1) ** bird * ((bird + 1) // 2) + rng.uniform(-0.6, 0.6)) * 0.022,
            wingbeat_phase=rng.random(),
            size=rng.randrange(len(_SIZES)),
        )
        for bird in range(count)
    ]


class Flocks:
    def __init__(self, birds: Birds, viewport: Viewport) -> None:
        self._birds, self._viewport = birds, viewport
        self._span = birds.wingspan * viewport.unit
        beats = [partial(_bird, math.tau * beat / _BEATS) for beat in range(_BEATS)]
        self._book = flipbook([sketch(beat, self._span / 2 * size) for size in _SIZES for beat in beats])

    def draw(self, out: list[Command], seed: int, seconds: float, air: Atmosphere) -> None:
        turn, age = divmod(seconds + 4, _TURN_SECONDS)
        opacity = smoothstep(0.7, 0.4, air.dark) * smoothstep(0.5, 0.2, air.thickness)
        if not opacity:
            return
        width, horizon = self._viewport.width, self._viewport.horizon
        span = self._span
        marks = []
        for delay, height, phase, size in _flock(seed, int(turn), *self._birds.flock):
            x = (width + 2 * span) * (1 - age / _CROSSING_SECONDS) - span + delay * span * 1.4
            if -span < x < width + span:
                gliding = math.sin(seconds * 0.8 + phase * 9) > 0.45
                beat = 2 if gliding else int((seconds * self._birds.wingbeats + phase) * _BEATS) % _BEATS
                y = horizon * (height + 0.03 * math.sin(age * 0.35)) + span * 0.2 * math.sin(age + phase * 9)
                marks.append((size * _BEATS + beat, x, y))
        if marks:
            out.append(
                Stamps(self._book, tint(mix(self._birds.colour, air.light.haze, 0.2), opacity, 4), marks)
            )
