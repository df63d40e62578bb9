"""What the car's surroundings add to its sound: water thrown by the wheels, and the echo of a cave."""

from __future__ import annotations

import numpy as np

from scroller.audio.blocks import BLOCK_SECONDS, RandomGlide, Samples, approach, blend, share
from scroller.audio.messages import Moment
from scroller.audio.noise import ColouredNoise, band
from scroller.audio.reverb import Reverb

_ECHO_SECONDS, _ECHO_LEVEL = 1.7, 1.1
_UNHEARD = 0.002


class CarSurroundings:
    """On a dry road in the open it does no work."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._noise = ColouredNoise(rng, 2)
        self._slosh = RandomGlide(rng, 0.16)
        self._reverb = Reverb(_ECHO_SECONDS)
        self._wash = self._shelter = self._echo_left = 0.0

    def render(self, car: Samples, moment: Moment) -> Samples:
        pace = share(moment.speed, 0, 22)
        was_washing = self._wash > _UNHEARD
        self._wash = approach(self._wash, share(moment.wading, 0, 1) * pace**0.6, 0.08)
        if was_washing or self._wash > _UNHEARD:
            spectrum = band(1100 + 1500 * pace, 0.9, 0.03 * self._wash * pace)
            spectrum += band(260 + 300 * self._slosh.next(), 0.6, 0.035 * self._wash)
            car = car + self._noise.render(spectrum)
        before = self._shelter
        self._shelter = approach(before, share(moment.shelter, 0, 1), 0.1)
        self._echo_left = _ECHO_SECONDS if self._shelter > _UNHEARD else self._echo_left - BLOCK_SECONDS
        if self._echo_left > 0:
            sent = car * (blend(before, self._shelter) * _ECHO_LEVEL)
            car = car + self._reverb.render(sent) - sent
        return car
