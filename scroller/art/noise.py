"""Keyed randomness: the same key and place always give the same value, in any order of asking."""

from __future__ import annotations

import math
import zlib
from operator import index
from random import Random

_MASK = (1 << 64) - 1


def _scramble(value: int) -> int:
    # Multiply-xorshift rounds with the SplitMix64 constants.
    value = (value + 0x9E3779B97F4A7C15) & _MASK
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    value = (value ^ value >> 27) * 0x94D049BB133111EB & _MASK
    return value ^ value >> 31


def key(*parts: int | str) -> int:
    """Fold names and whole numbers into one key that is the same in every process."""
    folded = 0
    for part in parts:
        folded = _scramble(folded ^ (zlib.crc32(part.encode()) if isinstance(part, str) else index(part)))
    return folded


def chance(seed: int, cell: int) -> float:
    """An even draw from 0 up to 1 for one cell."""
    return (_scramble(index(seed) + index(cell) * 0xD1342543DE82EF95) >> 11) / (1 << 53)


def dice(*parts: int | str) -> Random:
    """A private random stream for one thing, such as one tree."""
    return Random(key(*parts))


class Noise:
    """A smooth endless curve between -1 and 1, with about one bump or dip per `wavelength`."""

    def __init__(self, seed: int, wavelength: float, octaves: int = 1, roughness: float = 0.5) -> None:
        wavelength, roughness = float(wavelength), float(roughness)
        weights = [roughness**octave for octave in range(octaves)]
        # An uneven ratio and a phase keep the octaves' knots from lining up.
        self._octaves = [
            (key(seed, octave), 2.13**octave / wavelength, chance(seed, octave), weight / sum(weights))
            for octave, weight in enumerate(weights)
        ]
        self._knots = [(math.inf, 0.0, 0.0)] * octaves

    def __call__(self, x: float) -> float:
        x, total = float(x), 0.0
        for octave, (seed, frequency, phase, weight) in enumerate(self._octaves):
            place = x * frequency + phase
            # Callers walk along x, so the last pair of knots nearly always serves again.
            cell, left, right = self._knots[octave]
            if not 0 <= place - cell < 1:
                cell = math.floor(place)
                left, right = chance(seed, cell), chance(seed, cell + 1)
                self._knots[octave] = cell, left, right
            share = place - cell
            total += weight * (left + (right - left) * share * share * (3 - 2 * share))
        return 2 * total - 1
