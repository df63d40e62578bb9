"""Endless noise whose colour may change with every block."""

from __future__ import annotations

import math

import numpy as np

from scroller.audio.blocks import BLOCK, CEILING, RATE, Samples

_HERTZ = np.fft.rfftfreq(2 * BLOCK, 1 / RATE)
_HERTZ = _HERTZ[_HERTZ < 1.25 * CEILING]
_OCTAVES = np.log2(np.maximum(_HERTZ, 1)).astype(np.float32)
# Pink, so that a band is centred where it is asked to be, and rolled off at both ends of what is useful.
_TILT = (np.sqrt(_HERTZ) / (_HERTZ + 30) * np.cos(_HERTZ / _HERTZ[-1] * np.pi / 2)).astype(np.float32)
# Squares of this window, half overlapped, sum to 1: unrelated frames join at an even loudness.
_WINDOW = np.sin((np.arange(2 * BLOCK, dtype=np.float32) + 0.5) * (np.pi / (2 * BLOCK)))


def band(hertz: float, octaves: float, level: float) -> Samples:
    """The spectrum of a hump of noise, `octaves` to either side of `hertz`, with an RMS of `level`."""
    if level < 1e-6:
        return np.zeros(len(_HERTZ), np.float32)
    distance = _OCTAVES - math.log2(hertz)
    hump: Samples = np.exp(distance * distance * (-0.5 / octaves**2)) * _TILT
    return hump * (level / math.sqrt(float(hump @ hump) + 1e-20))


class ColouredNoise:
    """Overlapping frames of random phases under a spectrum: a sweeping filter for the price of one FFT."""

    def __init__(self, rng: np.random.Generator, channels: int) -> None:
        self._rng = rng
        self._bins = np.zeros((channels, BLOCK + 1), np.complex64)
        self._tail: Samples | None = None

    def render(self, spectrum: Samples) -> Samples:
        tail = self._frame(spectrum)[:, BLOCK:] if self._tail is None else self._tail
        frame = self._frame(spectrum)
        self._tail = frame[:, BLOCK:]
        return frame[:, :BLOCK] + tail

    def _frame(self, spectrum: Samples) -> Samples:
        angles = self._rng.random((len(self._bins), len(spectrum)), np.float32) * (2 * math.pi)
        sizes = spectrum * (math.sqrt(2) * BLOCK)
        self._bins.real[:, : len(spectrum)] = np.cos(angles) * sizes
        self._bins.imag[:, : len(spectrum)] = np.sin(angles) * sizes
        frame: Samples = np.fft.irfft(self._bins).astype(np.float32, copy=False) * _WINDOW
        return frame
