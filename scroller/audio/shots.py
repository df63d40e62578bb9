"""Plays one-shot effects. Each is made as it is heard, so a long one costs no memory and no two are alike."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from scroller.audio.blocks import BLOCK_SECONDS, RATE, RISE, RandomGlide, Samples, blend, silence
from scroller.audio.effects import Effect, EffectPart
from scroller.audio.noise import ColouredNoise, band

MOST_PARTS = 24
MOST_PARTS_FOR_MINOR = 12
QUIETEST = 3e-5


class Shots:
    """The effects that are playing now."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self._parts: list[Iterator[Samples]] = []

    @property
    def sounding(self) -> bool:
        return bool(self._parts)

    def start(self, effect: Effect, strength: float) -> None:
        """Start an effect, unless too many are playing: cutting off an older one would click."""
        room = MOST_PARTS_FOR_MINOR if effect.minor else MOST_PARTS
        if strength > 0 and len(self._parts) + len(effect.parts) <= room:
            shift = 2 ** self._rng.uniform(-effect.vary, effect.vary)
            self._parts += [self._play(part, part.level * strength, shift) for part in effect.parts]

    def stop(self) -> None:
        self._parts.clear()

    def render(self) -> Samples:
        mix = silence()
        for part in list(self._parts):
            if (block := next(part, None)) is None:
                self._parts.remove(part)
            else:
                mix += block
        return mix

    def _play(self, part: EffectPart, level: float, shift: float) -> Iterator[Samples]:
        """Yield the blocks of one part of an effect, until it is too quiet to hear."""
        noise = ColouredNoise(self._rng, 2)
        rumble = RandomGlide(self._rng, 0.14)
        start, end = (hertz * shift for hertz in part.hertz)
        seconds = part.delay + part.attack + part.ring * math.log(level / QUIETEST)
        gain = level
        for index in range(math.ceil(seconds / BLOCK_SECONDS)):
            age = np.maximum((RISE + index) * BLOCK_SECONDS - (part.delay + 1 / RATE), 0)
            fading = np.exp(age / -part.ring)
            if part.octaves:
                wave = noise.render(band(end + (start - end) * float(fading[0]), part.octaves, 1))
            else:  # the integral of that same glide
                wave = np.sin(2 * math.pi * (end * age + (start - end) * part.ring * (1 - fading)))
            swell = np.sin(np.minimum(age / part.attack, 1) * (math.pi / 2)) ** 2
            before = gain
            gain = level * (1 + part.roll * (2 * rumble.next() - 1))
            yield wave * (swell * fading * blend(before, gain))
