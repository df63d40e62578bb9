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
