"""Plays what the composer writes."""

from __future__ import annotations

import random

from scroller.audio.blocks import BLOCK_SECONDS, RATE, Samples
from scroller.audio.composer import Composer, Note
from scroller.audio.messages import Moment
from scroller.audio.resonators import Resonators
from scroller.audio.reverb import Reverb
from scroller.theme.sound import Music

LEVEL = 0.085
COUNT_IN_SECONDS = 0.4


class Musicians:
    def __init__(self, music: Music, rng: random.Random, tense: bool = False) -> None:
        self._composer = Composer(music, rng, driving=tense)
        self._resonators = Resonators()
        self._reverb = Reverb(music.echo)
        self._now = 0.0
        self._next_bar = COUNT_IN_SECONDS
        self._due: list[tuple[float, Note]] = []

    def render(self, moment: Moment) -> Samples:
        end = self._now + BLOCK_SECONDS
        if self._next_bar < end:
            bar = self._composer.next_bar(moment.dark)
            self._due += [(self._next_bar + note.seconds, note) for note in bar.notes]
            self._next_bar += bar.seconds
        while self._due and self._due[0][0] < end:
            seconds, note = self._due.pop(0)
            hertz = 440 * 2 ** ((note.pitch - 69) / 12)
            delay = max(0, int((seconds - self._now) * RATE))
            self._resonators.strike(note.instrument, hertz, note.level * LEVEL, note.pan, delay)
        self._now = end
        return self._reverb.render(self._resonators.render())
