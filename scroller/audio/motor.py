"""The engine's voice: the cylinders' pulses, ringing a pipe whose pitch stays put as the revs change."""

from __future__ import annotations

import math

import numpy as np

from scroller.audio.blocks import RATE, RISE, RandomGlide, Samples, approach, blend, share
from scroller.audio.gearbox import Gearbox
from scroller.audio.messages import Moment
from scroller.audio.noise import ColouredNoise, band
from scroller.theme.sound import Engine

LEVEL = 0.06
TABLE = 4096  # samples in one cycle, which is two turns of the crank
_ORDERS = np.arange(1, 129)
_TAPER = np.cos(_ORDERS / len(_ORDERS) * np.pi / 2)


class Motor:
    def __init__(self, engine: Engine, rng: np.random.Generator) -> None:
        self._engine, self._rng = engine, rng
        self._gearbox = Gearbox(engine)
        self._noise = ColouredNoise(rng, 1)
        self._wander = RandomGlide(rng, 0.5)
        # Alternate cylinders fire late and weak, as through headers of unequal length, and no two are alike.
        cylinders = np.arange(engine.cylinders)
        lame = engine.burble * (cylinders % 2 + rng.uniform(-0.5, 0.5, len(cylinders)))
        self._strengths = 1 - 0.35 * lame
        self._firings = np.exp(-2j * np.pi * np.outer(_ORDERS, (cylinders + 0.1 * lame) / len(cylinders)))
        self._table: Samples = np.zeros(TABLE + 1, np.float32)
        self._cycles = engine.idle_rpm / 120  # a second
        self._phase = self._whistle_phase = 0.0
        self._boost = self._stale = self._sigh = self._rasp = 0.0
        self._habit = 0.0

    def render(self, moment: Moment) -> Samples:
        engine, gearbox = self._engine, self._gearbox
        gearbox.advance(moment)
        cycles = gearbox.rpm / 120 * (0.985 + 0.03 * self._wander.next())
        # A note that is held sinks back into the mix; any change brings it forward again.
        effort = 0.55 * gearbox.load + 0.45 * gearbox.pace
        self._habit = approach(self._habit, effort, 4.0 if effort > self._habit else 1.0)
        level = LEVEL * engine.level * (0.38 + 0.95 * effort - 0.5 * min(self._habit, effort))

        phases = self._phase + np.cumsum(RISE * (cycles - self._cycles) + self._cycles, dtype=float) / RATE
        table = self._cycle(cycles) * level
        places = (phases - np.floor(phases)) * TABLE
        whole = places.astype(np.intp)
        part = (places - whole).astype(np.float32)
        before, after = (
            each[whole] + (each[whole + 1] - each[whole]) * part for each in (self._table, table)
        )
        pulses = blend(before, after)
        self._table, self._cycles, self._phase = table, cycles, float(phases[-1] % 1)

        rasp = engine.rasp * (0.08 + 0.3 * gearbox.load)
        breath = self._noise.render(band(engine.exhaust * (3 + 2 * gearbox.pace), 0.8, 1))[0]
        sound: Samples = pulses + breath * pulses * blend(self._rasp, rasp)
        self._rasp = rasp
        if engine.turbo:
            sound += self._turbo(breath) * (LEVEL * engine.level * engine.turbo)
        return sound

    def _cycle(self, cycles: float) -> Samples:
        """One cycle's wave at this speed, with an RMS of 1. Every firing is a little different."""
        engine, load = self._engine, self._gearbox.load
        hertz = _ORDERS * cycles
        response = np.ones(len(_ORDERS), complex)
        for overtone, strength in ((1.0, 1.1), (2.7, 0.4 + engine.rasp)):
            off = hertz / (engine.exhaust * overtone)
            response += strength / (1 + 2.5j * (off - 1 / off))
        muffler = engine.exhaust * (0.7 + (0.5 + 1.1 * engine.rasp) * load + 0.4 * self._gearbox.pace)
        response *= _TAPER * hertz / (hertz - 45j) / (1 + 1j * hertz / muffler) ** 2 / (1 + 1j * hertz / 1800)
        unsteady = 0.03 + engine.burble * (0.25 - 0.12 * load)
        strengths = self._strengths * self._rng.normal(1, unsteady, engine.cylinders)
        spectrum = np.zeros(TABLE // 2 + 1, np.complex64)
        spectrum[1 : len(_ORDERS) + 1] = response * (self._firings @ strengths)
        wave = np.fft.irfft(spectrum)
        wave /= math.sqrt(float(wave @ wave) / TABLE)
        return np.concatenate([wave, wave[:1]], dtype=np.float32)

    def _turbo(self, breath: Samples) -> Samples:
        """A whistle that spools up under load, and a sigh as its pressure is let go."""
        wanted = self._gearbox.load * share(self._gearbox.pace, 0.1, 0.9)
        boost = approach(self._boost, wanted, 0.6)
        sigh = approach(self._sigh, max(0.0, boost - wanted - 0.15), 0.08)
        stale = approach(self._stale, boost, 2.5)
        spool = blend(self._boost, boost)
        phases = self._whistle_phase + np.cumsum(900 + 1500 * spool, dtype=float) * (2 * math.pi / RATE)
        fresh = blend(self._boost - 0.8 * self._stale, boost - 0.8 * stale)  # a held whistle would nag
        whistle = np.sin(phases.astype(np.float32)) * spool * fresh * (0.06 + 0.02 * breath)
        sound: Samples = whistle + breath * blend(self._sigh, sigh) * 0.35
        self._boost, self._stale, self._sigh = boost, stale, sigh
        self._whistle_phase = float(phases[-1] % (2 * math.pi))
        return sound
