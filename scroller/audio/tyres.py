"""Tyres rolling, and scrabbling when they slip."""

from __future__ import annotations

import numpy as np

from scroller.audio.blocks import BLOCK, Samples, approach, share
from scroller.audio.messages import Moment
from scroller.audio.noise import ColouredNoise, band
from scroller.theme.sound import Surface

GRAIN = 128  # samples: about as long as one stone is heard
_ACROSS_GRAIN = (0.5 - 0.5 * np.cos(np.arange(GRAIN) * np.pi / GRAIN)).astype(np.float32)


class Tyres:
    def __init__(self, surface: Surface, rng: np.random.Generator) -> None:
        self._surface, self._rng = surface, rng
        self._noise = ColouredNoise(rng, 2)
        self._roll = self._slip = 0.0
        self._grains: Samples = np.ones((2, BLOCK // GRAIN + 1, 1), np.float32)

    def render(self, moment: Moment) -> Samples:
        surface = self._surface
        pace = share(moment.speed, 0, 28)
        dry = 1 - share(moment.wading, 0, 1)
        self._roll = approach(self._roll, dry * moment.contact * pace**0.7, 0.06)
        self._slip = approach(self._slip, dry * share(moment.slip, 1.2, 9), 0.06)
        spectrum = band(surface.pitch * (0.7 + 0.6 * pace), 1.0, 0.011 * self._roll)
        spectrum += band(70 + 40 * pace, 0.6, 0.009 * self._roll)
        spectrum += band(surface.pitch * (1.8 + self._slip), 0.6, 0.02 * self._slip)
        spectrum += band(3200, 0.7, 0.004 * self._roll * moment.rain)
        return self._noise.render(spectrum * surface.level) * self._crunch()

    def _crunch(self) -> Samples:
        """A loudness that leaps about from stone to stone."""
        grains = self._grains
        grains[:, 0] = grains[:, -1]
        stones = self._rng.random(grains[:, 1:].shape, np.float32) ** 4
        grains[:, 1:] = 1 + self._surface.crunch * (3 * stones - 0.85)
        return (grains[:, :-1] + (grains[:, 1:] - grains[:, :-1]) * _ACROSS_GRAIN).reshape(2, BLOCK)
