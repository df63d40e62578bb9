"""An invasion's one-shot sounds."""

from __future__ import annotations

from scroller.audio.effects import Effect, EffectPart, boom, tune

SHOT = Effect((EffectPart((1700, 380), 0.11, 0.04),), vary=0.08, minor=True)
DROP = Effect(
    (EffectPart((620, 170), 0.11, 0.06), EffectPart((1500, 1200), 0.02, 0.012, octaves=0.5)), vary=0.06
)
BLAST = Effect(boom(120, 0.36, 0.26), vary=0.2)
WARNING = Effect(tuple(EffectPart((620, 1240), 0.15, 0.06, attack=0.015, delay=0.13 * n) for n in range(2)))
ZAP = Effect((EffectPart((900, 140), 0.07, 0.08), EffectPart((960, 165), 0.05, 0.08)), vary=0.15, minor=True)
POP = Effect(boom(190, 0.17, 0.08)[:2], vary=0.25, minor=True)
SAUCER_DOWN = Effect((*boom(170, 0.22, 0.13), EffectPart((1300, 180), 0.05, 0.16)), vary=0.15)
SQUELCH = Effect(
    (EffectPart((180, 620), 0.13, 0.05), EffectPart((1100, 300), 0.06, 0.07, octaves=0.6)), vary=0.2
)
WRECK = Effect((*boom(100, 0.38, 0.38), EffectPart((700, 90), 0.07, 0.35)))
WAVE = Effect(tune(220, (0, 7, 13), 0.2, 0.18, 0.11) + tune(442, (0, 7, 13), 0.2, 0.14, 0.04))
STALLED = Effect(tune(330, (0, -1, 0, -1), 0.14, 0.06, 0.12))

BOSS = Effect(
    (
        EffectPart((46, 62), 0.24, 0.9, attack=0.4, roll=0.5),
        *(EffectPart((196, 294), 0.11, 0.25, attack=0.12, delay=0.6 * n) for n in range(3)),
    )
)
BOSS_FIRED = Effect(
    (EffectPart((340, 70), 0.2, 0.12), EffectPart((900, 300), 0.05, 0.1, octaves=0.7)), vary=0.08
)
BEAM_WARNING = Effect(
    tuple(
        EffectPart((300 + 130 * n, 480 + 170 * n), 0.11, 0.1, attack=0.03, delay=0.25 * n) for n in range(4)
    )
)
BEAM = Effect(
    (
        EffectPart((150, 98), 0.18, 0.8, attack=0.03, roll=0.6),
        EffectPart((156, 103), 0.1, 0.8, attack=0.03),
        EffectPart((2400, 1300), 0.04, 0.7, octaves=0.8, roll=0.4),
    )
)
BOSS_OPEN = Effect((EffectPart((2600, 700), 0.04, 0.15, octaves=0.9), *tune(523, (0, 7, 12), 0.08, 0.09)))
BOSS_HIT = Effect((EffectPart((520, 130), 0.17, 0.07), *boom(210, 0.13, 0.07)[:2]), vary=0.12)
DEFLECTED = Effect(
    (EffectPart((2300, 2100), 0.04, 0.03), EffectPart((3150, 3000), 0.02, 0.02)), vary=0.1, minor=True
)
BOSS_DOWN = Effect((*boom(75, 0.38, 0.7), *tune(392, (0, 4, 7, 12, 16), 0.11, 0.14, 0.08)))
