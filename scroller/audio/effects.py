"""The table of one-shot sounds. To add one, add a row and call `Speaker.play` with its name."""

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


def _tune(
    hertz: float, semitones: tuple[int, ...], gap: float, ring: float, level: float = 0.11
) -> tuple[EffectPart, ...]:
    """One note after another. The last rings longest."""
    pitches = [hertz * 2 ** (step / 12) for step in semitones]
    return tuple(
        EffectPart((pitch, pitch), level, ring * (2 if index == len(pitches) - 1 else 1), delay=index * gap)
        for index, pitch in enumerate(pitches)
    )


def _boom(hertz: float, level: float, ring: float) -> tuple[EffectPart, ...]:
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
    "achievement": Effect(_tune(523, (0, 4, 7, 12, 16), 0.085, 0.13), interface=True),
    "purchase": Effect(
        (EffectPart((2600, 1800), 0.03, 0.02, octaves=0.6), *_tune(784, (0, 7, 12), 0.06, 0.08)),
        interface=True,
    ),
    "refused": Effect(
        _tune(220, (0, -3), 0.11, 0.04, 0.13) + _tune(660, (0, -3), 0.11, 0.03, 0.03), interface=True
    ),
    "coin": Effect(_tune(988, (0, 5), 0.045, 0.025, 0.1), minor=True),
    "fuel": Effect(
        tuple(EffectPart((190 + 70 * n, 380 + 130 * n), 0.13, 0.045, delay=0.075 * n) for n in range(4))
    ),
    "power": Effect((EffectPart((260, 1040), 0.05, 0.12, attack=0.03), *_tune(659, (0, 5, 12), 0.06, 0.07))),
    "boost": Effect(
        (
            EffectPart((300, 2200), 0.08, 0.3, attack=0.08, octaves=0.7),
            EffectPart((90, 330), 0.12, 0.25, attack=0.04),
        )
    ),
    "fanfare": Effect(_tune(392, (0, 7, 12, 16, 19), 0.07, 0.09)),
    "stunt": Effect(_tune(587, (0, 7), 0.07, 0.07)),
    "flip": Effect(
        (
            EffectPart((500, 2000), 0.04, 0.1, attack=0.04, octaves=0.5),
            *_tune(587, (0, 4, 7, 12), 0.055, 0.07),
        )
    ),
    "combo": Effect(
        (EffectPart((700, 784), 0.11, 0.12, delay=0.16), EffectPart((1400, 1568), 0.025, 0.08, delay=0.16))
    ),
    "low_fuel": Effect(_tune(740, (0, -4, 0, -4), 0.17, 0.06, 0.14)),
    "knock": Effect(
        (EffectPart((210, 95), 0.26, 0.045), EffectPart((900, 420), 0.08, 0.035, octaves=0.8)),
        vary=0.25,
        minor=True,
    ),
    "shatter": Effect(
        (EffectPart((3200, 1500), 0.04, 0.14, octaves=0.6), *_tune(1568, (0, -5, -9, -12), 0.045, 0.06, 0.1))
    ),
    # The results may pause the world at once.
    "ended": Effect(
        (EffectPart((130, 55), 0.16, 0.2), *_tune(392, (0, -2, -5, -9), 0.2, 0.17, 0.09)), interface=True
    ),
    "shot": Effect((EffectPart((1700, 380), 0.11, 0.04),), vary=0.08, minor=True),
    "drop": Effect(
        (EffectPart((620, 170), 0.11, 0.06), EffectPart((1500, 1200), 0.02, 0.012, octaves=0.5)), vary=0.06
    ),
    "blast": Effect(_boom(120, 0.36, 0.26), vary=0.2),
    "splinter": Effect(
        (EffectPart((1300, 600), 0.09, 0.05, octaves=0.9), EffectPart((330, 210), 0.12, 0.03, delay=0.03)),
        vary=0.25,
    ),
    "warning": Effect(
        tuple(EffectPart((620, 1240), 0.15, 0.06, attack=0.015, delay=0.13 * n) for n in range(2))
    ),
    "zap": Effect(
        (EffectPart((900, 140), 0.07, 0.08), EffectPart((960, 165), 0.05, 0.08)), vary=0.15, minor=True
    ),
    "pop": Effect(_boom(190, 0.17, 0.08)[:2], vary=0.25, minor=True),
    "saucer_down": Effect((*_boom(170, 0.22, 0.13), EffectPart((1300, 180), 0.05, 0.16)), vary=0.15),
    "squelch": Effect(
        (EffectPart((180, 620), 0.13, 0.05), EffectPart((1100, 300), 0.06, 0.07, octaves=0.6)), vary=0.2
    ),
    "wreck": Effect((*_boom(100, 0.38, 0.38), EffectPart((700, 90), 0.07, 0.35))),
    "wave": Effect(_tune(220, (0, 7, 13), 0.2, 0.18, 0.11) + _tune(442, (0, 7, 13), 0.2, 0.14, 0.04)),
}
