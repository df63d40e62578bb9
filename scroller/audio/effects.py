"""What a one-shot sound is made of, and those that belong to no mode: `Speaker.play` takes their names."""

from __future__ import annotations

from typing import NamedTuple


class EffectPart(NamedTuple):
    """A tone or a band of noise that swells, glides and dies away. Times are seconds."""

    hertz: tuple[float, float]
    """Where its pitch starts, and where it settles."""
    level: float
    ring: float
    """How long it takes to fall to about a third."""
    attack: float = 0.004
    delay: float = 0.0
    octaves: float = 0.0
    """The width of the noise. With none, it is a pure tone."""
    roll: float = 0.0
    """How much its loudness heaves, from 0 to 1."""


class Effect(NamedTuple):
    parts: tuple[EffectPart, ...]
    vary: float = 0.0
    """How far its pitch differs from one time to the next, in octaves."""
    interface: bool = False
    """Whether it is heard while the game is paused."""
    minor: bool = False
    """Whether it comes so often that it must leave room for the others."""

    def raised(self, semitones: float) -> Effect:
        ratio = 2 ** (semitones / 12)
        parts = (part._replace(hertz=(part.hertz[0] * ratio, part.hertz[1] * ratio)) for part in self.parts)
        return self._replace(parts=tuple(parts))


def tune(
    hertz: float, semitones: tuple[int, ...], gap: float, ring: float, level: float = 0.11
) -> tuple[EffectPart, ...]:
    """One note after another. The last rings longest."""
    pitches = [hertz * 2 ** (step / 12) for step in semitones]
    return tuple(
        EffectPart((pitch, pitch), level, ring * (2 if index == len(pitches) - 1 else 1), delay=index * gap)
        for index, pitch in enumerate(pitches)
    )


def boom(hertz: float, level: float, ring: float) -> tuple[EffectPart, ...]:
    """A thump, a roar and a crack."""
    return (
        EffectPart((hertz, hertz * 0.35), level, ring * 0.7),
        EffectPart((hertz * 6, hertz * 1.1), level * 0.42, ring, octaves=1.1, roll=0.3),
        EffectPart((2200, 900), level * 0.12, ring * 0.3, octaves=0.8),
    )


EFFECTS = {
    "click": Effect(
        (EffectPart((880, 740), 0.09, 0.018), EffectPart((1760, 1480), 0.02, 0.008)), interface=True
    ),
    "landing": Effect(
        (
            EffectPart((115, 48), 0.36, 0.085),
            EffectPart((320, 130), 0.11, 0.06, octaves=0.9),
            EffectPart((1500, 800), 0.022, 0.13, attack=0.02, delay=0.015, octaves=0.9),
        ),
        vary=0.15,
    ),
    "thunder": Effect(
        (
            EffectPart((650, 180), 0.07, 0.4, attack=0.06, delay=0.25, octaves=1.1, roll=0.7),
            EffectPart((140, 55), 0.17, 1.5, attack=0.4, delay=0.3, octaves=0.9, roll=0.9),
        ),
        vary=0.35,
    ),
    "achievement": Effect(tune(523, (0, 4, 7, 12, 16), 0.085, 0.13), interface=True),
    "purchase": Effect(
        (EffectPart((2600, 1800), 0.03, 0.02, octaves=0.6), *tune(784, (0, 7, 12), 0.06, 0.08)),
        interface=True,
    ),
    "refused": Effect(
        tune(220, (0, -3), 0.11, 0.04, 0.13) + tune(660, (0, -3), 0.11, 0.03, 0.03), interface=True
    ),
}
