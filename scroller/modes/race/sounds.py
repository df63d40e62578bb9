"""A race's one-shot sounds."""

from __future__ import annotations

from scroller.audio.effects import Effect, EffectPart, tune

COUNT = Effect((EffectPart((440, 440), 0.15, 0.1), EffectPart((880, 880), 0.03, 0.06)))
GO = Effect((EffectPart((880, 880), 0.14, 0.3), EffectPart((1320, 1320), 0.04, 0.22)))
CHECKPOINT = Effect(tune(784, (0, 7), 0.07, 0.08))
OVERTAKE = Effect(
    (EffectPart((500, 1500), 0.035, 0.1, attack=0.05, octaves=0.6), EffectPart((587, 784), 0.06, 0.06)),
    minor=True,
)
PUT_BACK = Effect((EffectPart((240, 720), 0.09, 0.09, attack=0.03),))
_CROWD = EffectPart((900, 1300), 0.035, 0.8, attack=0.25, octaves=1.3, roll=0.4)
# These two are heard even once the results have paused the world.
FINISH = Effect((_CROWD, *tune(392, (0, 4, 7, 12), 0.1, 0.14)), interface=True)
WON = Effect(
    (_CROWD, *tune(523, (0, 4, 7, 12, 7, 12, 16), 0.1, 0.15), *tune(262, (0, 7, 12), 0.3, 0.25, 0.07)),
    interface=True,
)
