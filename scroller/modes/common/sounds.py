"""One-shot sounds that several modes use."""

from __future__ import annotations

from scroller.audio.effects import Effect, EffectPart, boom, tune

POWER = Effect((EffectPart((260, 1040), 0.05, 0.12, attack=0.03), *tune(659, (0, 5, 12), 0.06, 0.07)))
FANFARE = Effect(tune(392, (0, 7, 12, 16, 19), 0.07, 0.09))
KNOCK = Effect(
    (EffectPart((210, 95), 0.26, 0.045), EffectPart((900, 420), 0.08, 0.035, octaves=0.8)),
    vary=0.25,
    minor=True,
)
SPLINTER = Effect(
    (EffectPart((1300, 600), 0.09, 0.05, octaves=0.9), EffectPart((330, 210), 0.12, 0.03, delay=0.03)),
    vary=0.25,
)
CRASH = Effect(
    (
        *boom(120, 0.3, 0.28),
        EffectPart((3400, 2100), 0.03, 0.2, delay=0.05, octaves=0.5, roll=0.8),
        *(
            EffectPart((hertz, hertz * 0.96), 0.04, 0.06, delay=0.18 + 0.14 * index)
            for index, hertz in enumerate((930, 610, 1240))
        ),
    )
)
SINKING = Effect(
    tuple(
        EffectPart((hertz, hertz * 2.1), 0.12, 0.05, delay=0.13 * index)
        for index, hertz in enumerate((310, 230, 280, 190, 220, 150))
    )
)
# It is heard while paused, since the results may pause the world at once.
ENDED = Effect(
    (EffectPart((130, 55), 0.16, 0.2), *tune(392, (0, -2, -5, -9), 0.2, 0.17, 0.09)), interface=True
)
