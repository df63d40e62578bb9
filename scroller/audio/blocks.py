"""The block of samples that sound is made in, and smooth changes from one block to the next."""

from __future__ import annotations

import math
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 44100
BLOCK = 1024
BLOCK_SECONDS = BLOCK / RATE
CEILING = 9000.0
"""No tone is made above this many Hz: it keeps the sound soft, and a click stands out above it."""

Samples: TypeAlias = NDArray[np.float32]
"""Shaped (BLOCK,) for mono or (2, BLOCK) for stereo, with full scale at 1."""

RISE: Samples = np.linspace(1 / BLOCK, 1, BLOCK, dtype=np.float32)
"""A ramp across one block, from just above 0 to 1."""
_EASE: Samples = RISE * RISE * (3 - 2 * RISE)


def silence() -> Samples:
    return np.zeros((2, BLOCK), np.float32)


def blend(start: Samples | float, end: Samples | float) -> Samples:
    """Go from one to the other across a block, with no corner at either end."""
    between: Samples = np.add(_EASE * (end - start), start)
    return between


def approach(value: float, target: float, seconds: float) -> float:
    """One block's step of a lag with this time constant."""
    return target + (value - target) * math.exp(-BLOCK_SECONDS / seconds)


def share(value: float, low: float, high: float) -> float:
    """How far `value` is from `low` to `high`, held between 0 and 1."""
    return min(max(0.0, (value - low) / (high - low)), 1.0)


class Fader:
    """A gain that takes `seconds` to travel between 0 and 1."""

    def __init__(self, seconds: float, level: float = 0.0) -> None:
        self.level = self.target = level
        self._step = BLOCK_SECONDS / seconds

    @property
    def shut(self) -> bool:
        return self.level == self.target == 0

    def next(self, speed: float = 1.0) -> Samples | float:
        """Move one block towards the target. Gives each sample's gain, or one number if it is steady."""
        before = self.level
        step = self._step * speed
        if before == self.target:
            return before
        self.level = min(max(self.target, before - step), before + step)
        return RISE * (self.level - before) + before


class RandomGlide:
    """Wanders smoothly between 0 and 1, turning about every `seconds`."""

    def __init__(self, rng: np.random.Generator, seconds: float) -> None:
        self._rng, self._seconds = rng, seconds
        self._value = self._lagged = self._target = 0.5

    def next(self) -> float:
        if self._rng.random() < BLOCK_SECONDS / self._seconds:
            self._target = self._rng.random()
        self._lagged = approach(self._lagged, self._target, self._seconds / 3)
        self._value = approach(self._value, self._lagged, self._seconds / 3)
        return self._value
