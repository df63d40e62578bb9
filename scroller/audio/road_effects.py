"""The one-shot sounds of set pieces, which every mode has."""

from __future__ import annotations

from scroller.audio.effects import Effect, EffectPart

SPLASH = Effect(
    (
        EffectPart((190, 70), 0.16, 0.09),
        EffectPart((700, 1900), 0.085, 0.2, attack=0.015, octaves=1.0, roll=0.4),
        EffectPart((3600, 2400), 0.025, 0.38, attack=0.12, delay=0.08, octaves=0.7, roll=0.8),
    ),
    vary=0.2,
)
SLAM = Effect(
    (
        EffectPart((130, 62), 0.3, 0.1),
        EffectPart((310, 285), 0.09, 0.07),
        EffectPart((900, 420), 0.06, 0.045, octaves=0.8),
        EffectPart((270, 250), 0.04, 0.05, delay=0.13),  # it rebounds once
    ),
    vary=0.12,
)
CRUMBLE = Effect(
    (
        EffectPart((1700, 700), 0.05, 0.035, octaves=0.8),
        EffectPart((260, 90), 0.085, 0.17, attack=0.02, octaves=1.0, roll=0.9),
    ),
    vary=0.3,
    minor=True,
)
BOUNCE = Effect(
    (
        EffectPart((85, 330), 0.24, 0.16, attack=0.008),
        EffectPart((170, 665), 0.06, 0.13, attack=0.008),
        EffectPart((300, 140), 0.05, 0.04, octaves=0.8),
    ),
    vary=0.12,
)
