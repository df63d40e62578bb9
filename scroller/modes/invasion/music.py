"""A theme's music, made fit for an invasion."""

from __future__ import annotations

from dataclasses import replace

from scroller.base.maths import clamp
from scroller.theme.sound import Instrument, Music

_PHRYGIAN = (0, 1, 3, 5, 7, 8, 10)
_CHORDS = ((0, 3, 7), (1, 5, 8), (10, 1, 5), (8, 0, 3))
_PULSE = Instrument(partials=((1, 1.0), (2, 0.6), (3, 0.45), (4, 0.25), (5, 0.15)), octave=2, ring=0.16)


def _clipped(instrument: Instrument | None) -> Instrument | None:
    return instrument and replace(
        instrument, attack=min(instrument.attack, 0.02), ring=min(instrument.ring, 0.4)
    )


def tightened(music: Music) -> Music:
    """The same key, metre and players, but faster, drier and in a darker mode, over a pulsing bass."""
    return replace(
        music,
        scale=_PHRYGIAN,
        chords=_CHORDS,
        tempo=clamp(music.tempo * 1.7, 116.0, 180.0),
        swing=0.0,
        busy=max(music.busy, 0.8),
        echo=min(music.echo, 1.6),
        melody=_clipped(music.melody),
        ripple=_clipped(music.ripple),
        bass=_PULSE,
    )
