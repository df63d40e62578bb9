"""The raw shape of the land: waves of difficulty, and the rows of hills that follow them."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from scroller.art.noise import Noise, chance, key
from scroller.base.maths import lerp, smoothstep
from scroller.theme.terrain import Terrain

OPENING = 580.0
"""The road is at its easiest this far to either side of the start."""
_WAVE_LENGTH = 760.0
_CEILING_AT = 3000.0
_SWELL_LENGTH = 420.0
_LUMP_STEEPNESS = 0.12
_KICKER_SHARPNESS = 0.85
_CALM_SHARPNESS = 0.2
_GOLDEN = (math.sqrt(5) - 1) / 2


class _Shape(NamedTuple):
    height: float
    length: float
    steepness: float
    crests: float = 0.0
    sharpness: float = 0.0
    lean: float = 0.0


class _Rise(NamedTuple):
    """From one foot, over a top, to the next."""

    start: float
    top: float
    end: float
    start_y: float
    top_y: float
    end_y: float
    sharpness: float


class Relief:
    """The swell, hills, bumps and lumps, added up. Its crests are corners."""

    def __init__(self, terrain: Terrain, seed: int, difficulty: float | None = None) -> None:
        """With a `difficulty`, the land is as hard as that everywhere, and has no waves."""
        self._swell, self._swell_height = Noise(key(seed, "swell"), _SWELL_LENGTH), terrain.swell
        self.difficulty: Callable[[float], float] = (
            partial(_difficulty, key(seed, "waves")) if difficulty is None else lambda x: difficulty
        )
        shapes = (
            _Shape(
                terrain.hill_height,
                terrain.hill_length,
                terrain.hill_steepness,
                terrain.crests,
                terrain.sharpness,
                terrain.lean,
            ),
            _Shape(
                terrain.bump_height,
                terrain.bump_length,
                terrain.bump_steepness,
                terrain.kickers,
                _KICKER_SHARPNESS,
                terrain.lean,
            ),
            _Shape(terrain.lump_height, terrain.lump_length, _LUMP_STEEPNESS),
        )
        self._rows = [
            _Row(shape, terrain.calm, key(seed, index), self.difficulty) for index, shape in enumerate(shapes)
        ]

    def height(self, x: float) -> float:
        height = self._swell_height / 2 * self._swell(x)
        for row in self._rows:
            height += row.height(x)
        return height


def _difficulty(seed: int, x: float) -> float:
    """From 0 to 1: nothing in the opening, then waves that grow to a ceiling, with rests between."""
    beyond = abs(x) - OPENING
    if beyond <= 0:
        return 0.0
    wave, phase = divmod(beyond / _WAVE_LENGTH, 1)
    ceiling = lerp(0.8, 1, smoothstep(OPENING, _CEILING_AT, abs(x)))
    peak = lerp(0.8, 1, chance(seed, int(math.copysign(wave + 1, x))))
    return ceiling * peak * smoothstep(0, 0.3, phase) * smoothstep(0.97, 0.75, phase)


class _Row:
    """One row of rises as a curve: a foot near each multiple of its length, and a top between."""

    def __init__(self, shape: _Shape, calm: float, seed: int, difficulty: Callable[[float], float]) -> None:
        self._shape, self._calm, self._difficulty = shape, calm, difficulty
        self._places, self._depths, self._tops, self._heights, self._crests = (
            key(seed, name) for name in ("places", "depths", "tops", "heights", "crests")
        )
        self._crest_phase = chance(seed, 0)
        self._current = self._rise(0)

    def height(self, x: float) -> float:
        if not self._current.start <= x < self._current.end:
            number = math.floor(x / self._shape.length)
            number += (x >= self._foot_place(number + 1)) - (x < self._foot_place(number))
            self._current = self._rise(number)
        start, top, end, start_y, top_y, end_y, sharpness = self._current
        foot, foot_y = (start, start_y) if x < top else (end, end_y)
        up = (x - foot) / (top - foot)
        # A blend of an S-curve, which is level on top, and a parabola, which is steepest there.
        return foot_y + (top_y - foot_y) * up * up * lerp(3 - 2 * up, 1, sharpness)

    def _foot_place(self, number: int) -> float:
        # Foot 0 stays put, so that the car starts on level ground.
        shift = 0.5 * (chance(self._places, number) - 0.5) if number else 0.0
        return (number + shift) * self._shape.length

    def _scale(self, x: float) -> float:
        return lerp(self._calm, 1, self._difficulty(x))

    def _foot(self, number: int) -> tuple[float, float]:
        shape = self._shape
        x = self._foot_place(number)
        # Feet are kept within reach of each other, so that the top between two stands above both.
        deepest = self._scale(x) * min(shape.height / 2, shape.steepness * shape.length / 6)
        return x, -deepest * lerp(0.55, 1, chance(self._depths, number))

    def _rise(self, number: int) -> _Rise:
        shape = self._shape
        (start, start_y), (end, end_y) = self._foot(number), self._foot(number + 1)
        top = lerp(start, end, 0.5 + 0.17 * shape.lean + 0.16 * (chance(self._tops, number) - 0.5))
        hardness = self._difficulty(top)
        # Steps of the golden ratio spread the crests out, with no long wait and no long run of them.
        is_crest = (
            number * _GOLDEN + self._crest_phase + 0.2 * chance(self._crests, number)
        ) % 1 < shape.crests
        sharpness = shape.sharpness * lerp(_CALM_SHARPNESS, 1, hardness) * is_crest
        tallness = lerp(0.35 if is_crest else -0.15, 0.5, chance(self._heights, number))
        # A flank's steepest slope, over its mean slope.
        peak = 2 * sharpness if sharpness > 0.75 else (3 - 2 * sharpness) ** 2 / (6 - 6 * sharpness)
        scale = self._scale(top)
        mean_slope = scale * shape.steepness / peak
        top_y = min(
            scale * shape.height * tallness,
            start_y + mean_slope * (top - start),
            end_y + mean_slope * (end - top),
        )
        return _Rise(start, top, end, start_y, top_y, end_y, sharpness)
