"""A rally's one-shot sounds."""

from __future__ import annotations

from scroller.audio.effects import Effect, EffectPart, tune

FUEL = Effect(
    tuple(EffectPart((190 + 70 * n, 380 + 130 * n), 0.13, 0.045, delay=0.075 * n) for n in range(4))
)
BOOST = Effect(
    (
        EffectPart((300, 2200), 0.08, 0.3, attack=0.08, octaves=0.7),
        EffectPart((90, 330), 0.12, 0.25, attack=0.04),
    )
)
STUNT = Effect(tune(587, (0, 7), 0.07, 0.07))
FLIP = Effect(
    (
        EffectPart((500, 2000), 0.04, 0.1, attack=0.04, octaves=0.5),
        *tune(587, (0, 4, 7, 12), 0.055, 0.07),
    )
)
COMBO = Effect(
    (EffectPart((700, 784), 0.11, 0.12, delay=0.16), EffectPart((1400, 1568), 0.025, 0.08, delay=0.16))
)
LOW_FUEL = Effect(tune(740, (0, -4, 0, -4), 0.17, 0.06, 0.14))
SHATTER = Effect(
    (EffectPart((3200, 1500), 0.04, 0.14, octaves=0.6), *tune(1568, (0, -5, -9, -12), 0.045, 0.06, 0.1))
)
# It waits for the noise of a crash to pass, and is heard even once the results have paused the world.
RUN_OVER = Effect(
    tuple(part._replace(delay=part.delay + 0.5) for part in tune(392, (0, -2, -5, -9), 0.2, 0.17, 0.09)),
    interface=True,
)
NEW_BEST = Effect((*tune(523, (0, 4, 7, 12, 7, 12), 0.11, 0.14), *tune(262, (0, 7, 12), 0.275, 0.22, 0.07)))
