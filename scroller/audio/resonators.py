"""Any number of ringing notes, summed by one small matrix product.

A note is a few modes, each the imaginary part of `a * exp(r * n)` for sample n. Writing n as
`STRIDE * row + column` splits that into a factor for the row and a factor for the column, so a whole block
of every mode is (rows x modes) @ (modes x columns), with no sine taken after the note's start.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from scroller.audio.blocks import BLOCK, CEILING, RATE, Samples, silence
from scroller.theme.sound import Instrument

STRIDE = 32
INAUDIBLE = 2e-5
_ROWS = np.arange(0, BLOCK, STRIDE)
_COLUMNS = np.arange(STRIDE)


class _Mode(NamedTuple):
    """One decaying sine wave, with its strength in each channel."""

    rate: complex
    """Decay (real) and angle (imaginary) a sample."""
    left: float
    right: float


class Resonators:
    def __init__(self) -> None:
        self._rows = np.zeros((0, 2, len(_ROWS)), np.complex64)  # mode, channel, row
        self._columns = np.zeros((0, STRIDE), np.complex64)
        self._per_block = np.zeros((0, 1, 1), np.complex64)
        self._just_struck: list[tuple[slice, int]] = []
        """The modes of each note that starts in the next block, and the row at which it starts."""

    def strike(
        self, instrument: Instrument, hertz: float, level: float, pan: float = 0.0, delay: int = 0
    ) -> None:
        """Start a note `delay` samples into the next block. `pan` runs from -1, left, to 1."""
        modes = _modes(instrument, hertz, pan)
        if not modes:
            return
        rates, lefts, rights = np.array(modes).T
        first_row = delay // STRIDE
        rows = np.exp(np.outer(rates, _ROWS - first_row * STRIDE)) * (level * instrument.level)
        both = np.stack([rows * lefts[:, None], rows * rights[:, None]], axis=1)
        self._just_struck.append((slice(len(self._rows), len(self._rows) + len(rates)), first_row))
        self._rows = np.concatenate([self._rows, both], dtype=np.complex64)
        self._columns = np.concatenate([self._columns, np.exp(np.outer(rates, _COLUMNS))], dtype=np.complex64)
        self._per_block = np.concatenate(
            [self._per_block, np.exp(rates * BLOCK)[:, None, None]], dtype=np.complex64
        )

    def render(self) -> Samples:
        if not len(self._rows):
            return silence()
        rows = self._rows
        self._rows = rows * self._per_block
        for modes, first_row in self._just_struck:
            rows[modes, :, :first_row] = 0
        self._just_struck.clear()
        block: Samples = (rows.reshape(len(rows), -1).T @ self._columns).imag.reshape(2, BLOCK)
        # Dropped at once, since a mode left to fade into denormal numbers is very slow to multiply.
        ringing = np.abs(self._rows[:, :, 0]).sum(axis=1) > INAUDIBLE
        if not ringing.all():
            self._rows = self._rows[ringing]
            self._columns = self._columns[ringing]
            self._per_block = self._per_block[ringing]
        return block


def _modes(instrument: Instrument, hertz: float, pan: float) -> list[_Mode]:
    """The modes that add up to one note."""
    detune = 2 ** (instrument.chorus / 1200)
    copies = [(1 / detune, pan - 0.5), (detune, pan + 0.5)] if instrument.chorus else [(1.0, pan)]
    decay = 1 / instrument.ring
    swell = 1 / instrument.attack
    peak = swell / (swell + decay) * (decay / (swell + decay)) ** (decay / swell)
    scale = 1 / (peak * math.hypot(*(strength for _, strength in instrument.partials)) * len(copies) ** 0.5)
    modes = []
    for multiple, strength in instrument.partials:
        if hertz * multiple > CEILING:
            continue
        fall = min(decay * multiple**instrument.damping, 300.0)
        for shift, place in copies:
            angle = (min(max(place, -1), 1) + 1) * math.pi / 4
            left = strength * scale * math.cos(angle)
            right = strength * scale * math.sin(angle)
            rate = complex(-fall, 2 * math.pi * hertz * multiple * shift)
            # The second mode cancels the first and then dies, which makes the swell.
            modes += [_Mode(rate / RATE, left, right), _Mode((rate - swell) / RATE, -left, -right)]
    return modes
