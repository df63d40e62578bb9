"""The engine's sound: the cylinders' pulses, through an exhaust pipe that resonates at a fixed pitch."""

from __future__ import annotations

import math

import numpy as np

from scroller.audio.blocks import RATE, RISE, RandomGlide, Samples, approach, blend, share
from scroller.audio.gearbox import Gearbox
from scroller.audio.messages import Moment
from scroller.audio.noise import ColouredNoise, band
from scroller.theme.sound import Engine

LEVEL = 0.06
CYCLE_SAMPLES = 4096  # a cycle is two turns of the crank
_HARMONICS = np.arange(1, 129)
_TAPER = np.cos(_HARMONICS / len(_HARMONICS) * np.pi / 2)


class Motor:
    def __init__(self, engine: Engine, rng: np.random.Generator) -> None:
        self._engine = engine
        self._rng = rng
        self._gearbox = Gearbox(engine)
        self._noise = ColouredNoise(rng, 1)
        self._wander = RandomGlide(rng, 0.5)
        # Alternate cylinders fire late and weak, as through headers of unequal length, and no two are alike.
        cylinders = np.arange(engine.cylinders)
        unevenness = engine.burble * (cylinders % 2 + rng.uniform(-0.5, 0.5, len(cylinders)))
        self._strengths = 1 - 0.35 * unevenness
        self._firings = np.exp(
            -2j * np.pi * np.outer(_HARMONICS, (cylinders + 0.1 * unevenness) / len(cylinders))
        )
        self._wave: Samples = np.zeros(CYCLE_SAMPLES + 1, np.float32)
        self._cycles_a_second = engine.idle_rpm / 120
        self._phase = self._whistle_phase = 0.0
        self._boost = self._usual_boost = self._blow_off = self._rasp = 0.0
        self._usual_effort = 0.0

    def render(self, moment: Moment) -> Samples:
        engine, gearbox = self._engine, self._gearbox
        gearbox.advance(moment)
        cycles = gearbox.rpm / 120 * (0.985 + 0.03 * self._wander.next())
        # A note that is held sinks back into the mix; any change brings it forward again.
        effort = 0.55 * gearbox.load + 0.45 * gearbox.pace
        self._usual_effort = approach(self._usual_effort, effort, 4.0 if effort > self._usual_effort else 1.0)
        level = LEVEL * engine.level * (0.38 + 0.95 * effort - 0.5 * min(self._usual_effort, effort))

        speeds = RISE * (cycles - self._cycles_a_second) + self._cycles_a_second
        phases = self._phase + np.cumsum(speeds, dtype=float) / RATE
        wave = self._cycle(cycles) * level
        places = (phases - np.floor(phases)) * CYCLE_SAMPLES
        whole = places.astype(np.intp)
        fraction = (places - whole).astype(np.float32)
        before, after = (
            each[whole] + (each[whole + 1] - each[whole]) * fraction for each in (self._wave, wave)
        )
        pulses = blend(before, after)
        self._wave = wave
        self._cycles_a_second = cycles
        self._phase = float(phases[-1] % 1)

        rasp = engine.rasp * (0.08 + 0.3 * gearbox.load)
        hiss = self._noise.render(band(engine.exhaust * (3 + 2 * gearbox.pace), 0.8, 1))[0]
        sound: Samples = pulses + hiss * pulses * blend(self._rasp, rasp)
        self._rasp = rasp
        if engine.turbo:
            sound += self._turbo(hiss) * (LEVEL * engine.level * engine.turbo)
        return sound

    def _cycle(self, cycles: float) -> Samples:
        """One cycle's wave at this speed, with an RMS of 1. Every firing is a little different."""
        engine, load = self._engine, self._gearbox.load
        hertz = _HARMONICS * cycles
        response = np.ones(len(_HARMONICS), complex)
        for overtone, strength in ((1.0, 1.1), (2.7, 0.4 + engine.rasp)):
            ratio = hertz / (engine.exhaust * overtone)
            response += strength / (1 + 2.5j * (ratio - 1 / ratio))
        muffler = engine.exhaust * (0.7 + (0.5 + 1.1 * engine.rasp) * load + 0.4 * self._gearbox.pace)
        response *= _TAPER * hertz / (hertz - 45j) / (1 + 1j * hertz / muffler) ** 2 / (1 + 1j * hertz / 1800)
        unsteady = 0.03 + engine.burble * (0.25 - 0.12 * load)
        strengths = self._strengths * self._rng.normal(1, unsteady, engine.cylinders)
        spectrum = np.zeros(CYCLE_SAMPLES // 2 + 1, np.complex64)
        spectrum[1 : len(_HARMONICS) + 1] = response * (self._firings @ strengths)
        wave = np.fft.irfft(spectrum)
        wave /= math.sqrt(float(wave @ wave) / CYCLE_SAMPLES)
        return np.concatenate([wave, wave[:1]], dtype=np.float32)

    def _turbo(self, hiss: Samples) -> Samples:
        """A whistle that spools up under load, and a hiss as its pressure is let go."""
        wanted = self._gearbox.load * share(self._gearbox.pace, 0.1, 0.9)
        boost = approach(self._boost, wanted, 0.6)
        blow_off = approach(self._blow_off, max(0.0, boost - wanted - 0.15), 0.08)
        usual_boost = approach(self._usual_boost, boost, 2.5)
        spool = blend(self._boost, boost)
        phases = self._whistle_phase + np.cumsum(900 + 1500 * spool, dtype=float) * (2 * math.pi / RATE)
        # A steady whistle would be tiresome, so it fades while the boost is held.
        recent_boost = blend(self._boost - 0.8 * self._usual_boost, boost - 0.8 * usual_boost)
        whistle = np.sin(phases.astype(np.float32)) * spool * recent_boost * (0.06 + 0.02 * hiss)
        sound: Samples = whistle + hiss * blend(self._blow_off, blow_off) * 0.35
        self._boost = boost
        self._usual_boost = usual_boost
        self._blow_off = blow_off
        self._whistle_phase = float(phases[-1] % (2 * math.pi))
        return sound
