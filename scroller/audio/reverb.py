"""The space that the music plays in: eight delay lines that feed one another."""

from __future__ import annotations

import numpy as np

from scroller.audio.blocks import BLOCK, RATE, Samples

# Primes, so that echoes never line up, and all longer than a block, so that a block needs only earlier ones.
_DELAYS = np.array([1171, 1543, 1931, 2423, 2971, 3571, 4327, 5147])
_PAIR = np.array([[1, 1], [1, -1]])
_SCATTER = np.kron(_PAIR, np.kron(_PAIR, _PAIR)) / np.sqrt(8)  # loses no energy
_SIDES = (np.array([[1, 0, -1, 0, 1, 0, 1, 0], [0, 1, 0, 1, 0, -1, 0, 1]]) / 2).astype(np.float32)


class Reverb:
    def __init__(self, seconds: float) -> None:
        """Echoes fall by 60 dB in `seconds`."""
        losses = 0.001 ** (_DELAYS / RATE / seconds)
        self._feedback = (_SCATTER * losses).astype(np.float32)
        self._wet = 0.9 * float(np.sqrt(1 - np.mean(losses**2)))  # a longer echo is no louder
        self._lines = [np.zeros(delay, np.float32) for delay in _DELAYS]

    def render(self, dry: Samples) -> Samples:
        taps = np.array([line[: BLOCK + 2] for line in self._lines])
        dulled = (taps[:, :-2] + taps[:, 1:-1] + taps[:, 2:]) / 3  # air takes the treble first
        fed = self._feedback @ dulled + _SIDES.T @ dry + 1e-12  # the offset keeps clear of slow denormals
        for line, block in zip(self._lines, fed, strict=True):
            line[:-BLOCK] = line[BLOCK:]
            line[-BLOCK:] = block
        wet: Samples = _SIDES @ dulled * self._wet
        return dry + wet
