"""Wind that gusts and howls, the air rushing past the car, and rain."""

from __future__ import annotations

import numpy as np

from scroller.audio.blocks import BLOCK, BLOCK_SECONDS, RandomGlide, Samples, approach, share
from scroller.audio.messages import Moment
from scroller.audio.noise import ColouredNoise, band
from scroller.audio.resonators import Resonators
from scroller.theme.sound import Instrument, Soundscape

GALE = 20.0  # m/s
DROPS_A_SECOND = 22
_DROP = Instrument(partials=((1, 1.0), (1.63, 0.6)), attack=0.002, ring=0.01, damping=1.0)


class WeatherSounds:
    def __init__(self, soundscape: Soundscape, rng: np.random.Generator) -> None:
        self._soundscape, self._rng = soundscape, rng
        self._noise = ColouredNoise(rng, 2)
        self._drops = Resonators()
        self._gust = RandomGlide(rng, 2.2)
        self._whistle = RandomGlide(rng, 1.4)
        self._wind = self._rush = self._rain = 0.0

    def render(self, moment: Moment) -> Samples:
        self._wind = approach(self._wind, share(moment.wind, 0, GALE), 0.5)
        self._rush = approach(self._rush, share(moment.speed, 4, 30) * (1 - 0.55 * moment.contact), 0.25)
        self._rain = approach(self._rain, share(moment.rain, 0, 1), 0.5)
        gust = self._gust.next()
        pitch = self._soundscape.wind_pitch
        force = (0.1 + 0.9 * self._wind) * (0.35 + 1.1 * gust)
        spectrum = band(pitch * (0.65 + 0.7 * force), 1.1, 0.034 * force)
        howl = 0.025 * self._soundscape.howl * force * self._wind
        spectrum += band(pitch * (0.9 + 0.7 * force + 0.6 * self._whistle.next()), 0.05, howl)
        spectrum += band(500 + 600 * self._rush, 0.9, 0.012 * self._rush)
        if self._rain > 0.001:
            spectrum += band(2600, 1.3, 0.017 * self._rain * (0.8 + 0.4 * gust))
            self._let_drops_fall()
        return self._noise.render(spectrum) + self._drops.render()

    def _let_drops_fall(self) -> None:
        rng = self._rng
        if rng.random() < DROPS_A_SECOND * BLOCK_SECONDS * self._rain:
            nearness = rng.random() ** 3
            hertz = 800 * 2 ** rng.uniform(0, 2)
            pan = rng.uniform(-1, 1)
            delay = int(rng.integers(BLOCK))
            self._drops.strike(_DROP, hertz, 0.008 + 0.03 * nearness, pan, delay)
