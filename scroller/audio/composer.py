"""Improvises a theme's music, a bar at a time, for ever.

A phrase is eight bars. It states a motif, answers it, states it again and comes to rest. Motifs change a
little each time and are now and then replaced, and each phrase has its own energy, so that parts come and go.
"""

from __future__ import annotations

import random
from collections.abc import Iterator
from typing import NamedTuple

from scroller.theme.sound import KEYS, Instrument, Music

PHRASE_BARS = 8
CHORD_BARS = 2
MELODY_SPAN = 17  # semitones


class _PartNote(NamedTuple):
    """A note as one instrument's part gives it, before it has a time and an octave."""

    step: float
    """Half beats from the start of its bar."""
    semitones: int
    """Above the instrument's lowest C."""
    level: float
    pan: float


class Note(NamedTuple):
    seconds: float
    """From the start of its bar."""
    instrument: Instrument
    pitch: int
    """As in MIDI: 60 is middle C."""
    level: float
    pan: float


class Bar(NamedTuple):
    seconds: float
    notes: list[Note]


class Composer:
    """Makes up the notes of each bar, for the pad, bass, ripple and melody."""

    def __init__(self, music: Music, rng: random.Random, driving: bool = False) -> None:
        """`driving` music has a bass note on every step, and takes no notice of the night."""
        self._music = music
        self._rng = rng
        self._driving = driving
        self._steps = 2 * music.beats  # in a bar
        self._bar = 0
        self._chord = music.chords[0]
        self._energy = 0.7
        self._melody_playing = True
        self._motif = self._new_motif()
        self._ripple_pattern = self._new_ripple_pattern()

    def next_bar(self, dark: float) -> Bar:
        """Compose the next bar. Night slows the music, thins it and softens it."""
        music = self._music
        bar_in_phrase = self._bar % PHRASE_BARS
        dark = 0.0 if self._driving else dark
        if self._bar and bar_in_phrase == 0:
            self._begin_phrase(dark)
        if self._bar and bar_in_phrase % CHORD_BARS == 0:
            self._change_chord(bar_in_phrase)
        self._bar += 1
        step_seconds = 30 / (music.tempo * (1 - 0.16 * dark))
        density = (0.35 + 0.65 * music.busy) * (0.45 + 0.55 * self._energy) * (1 - 0.55 * dark)
        notes = []
        for instrument, played in (
            (music.pad, self._pad(bar_in_phrase)),
            (music.bass, self._bass(bar_in_phrase, density)),
            (music.ripple, self._ripple(density)),
            (music.melody, self._melody(bar_in_phrase, dark)),
        ):
            if instrument is None:
                continue
            for step, semitones, level, pan in played:
                late = music.swing / 3 * (step % 2 == 1)
                seconds = (step + late) * step_seconds + self._rng.uniform(0, 0.014)
                loudness = self._rng.uniform(0.8, 1) * (1 - 0.25 * dark)
                pitch = 12 * (instrument.octave + 1) + semitones
                notes.append(Note(seconds, instrument, pitch, level * loudness, pan))
        return Bar(self._steps * step_seconds, sorted(notes, key=lambda note: note.seconds))

    def _begin_phrase(self, dark: float) -> None:
        rng = self._rng
        self._energy = 0.35 * self._energy + 0.65 * rng.random()
        self._melody_playing = not self._melody_playing or rng.random() > 0.35 + 0.3 * dark
        if rng.random() < 0.4:
            self._motif = self._new_motif()
        if rng.random() < 0.5:
            self._ripple_pattern = self._new_ripple_pattern()

    def _change_chord(self, bar_in_phrase: int) -> None:
        home = self._music.chords[0]
        others = [chord for chord in self._music.chords if chord != self._chord]
        if not others or (bar_in_phrase == 0 and self._rng.random() < 0.7):
            self._chord = home
        else:
            self._chord = self._rng.choice(others)

    def _new_motif(self) -> dict[int, float]:
        """Heights in the melody's range, from 0 to 1, by step, over two bars that end in a rest."""
        rng = self._rng
        motif = {}
        height = rng.uniform(0.25, 0.75)
        direction = rng.choice((-1, 1))
        step = rng.choice((0, 0, 1, 2))
        while step < 1.6 * self._steps:
            motif[step] = height
            step += rng.choice((1, 1, 2) if rng.random() < self._music.busy else (2, 2, 3, 4))
            leap = rng.choice((0.14, 0.14, 0.14, 0.28))
            if rng.random() < 0.3 or not 0 <= height + direction * leap <= 1:
                direction = -direction
            height += direction * leap
        return motif

    def _new_ripple_pattern(self) -> list[tuple[int, float]]:
        """For each step of a bar: which note of the chord, and the least density at which it is played."""
        rng = self._rng
        stride = rng.choice((1, 1, 2))
        turn = rng.choice((3, 4, 5))
        return [
            (abs((step * stride + turn) % (2 * turn) - turn), rng.uniform(0, 0.5) + 0.2 * (step % 2))
            for step in range(self._steps)
        ]

    def _semitones_of(self, degrees: tuple[int, ...], span: int) -> list[int]:
        """Those notes of the key that lie within `span` semitones above a C."""
        tonic = KEYS.index(self._music.key)
        return [semitones for semitones in range(span) if (semitones - tonic) % 12 in degrees]

    def _pad(self, bar_in_phrase: int) -> Iterator[_PartNote]:
        if bar_in_phrase % CHORD_BARS == 0:
            for index, semitones in enumerate(self._semitones_of(self._chord, 12)):
                opened = semitones + 12 * (index % 2)  # neighbours an octave apart do not sound muddy
                yield _PartNote(0.2 * index, opened, 0.36, self._rng.uniform(-0.4, 0.4))

    def _bass(self, bar_in_phrase: int, density: float) -> Iterator[_PartNote]:
        (root,) = self._semitones_of(self._chord[:1], 12)
        if self._driving:
            for step in range(self._steps):
                yield _PartNote(step, root + 12 * (step % 4 == 3), 0.55 if step % 3 else 0.9, 0)
        elif bar_in_phrase % CHORD_BARS == 0:
            yield _PartNote(0, root, 0.8, 0)
        elif self._rng.random() < 1.4 * density:
            yield _PartNote(self._rng.choice((0, 0, self._steps // 2)), root, 0.55, 0)

    def _ripple(self, density: float) -> Iterator[_PartNote]:
        notes = self._semitones_of(self._chord, 24)
        for step, (index, threshold) in enumerate(self._ripple_pattern):
            if density > threshold + self._rng.uniform(-0.06, 0.06):
                yield _PartNote(
                    step, notes[index % len(notes)], 0.38 if step % 2 else 0.5, 0.22 * index - 0.55
                )

    def _melody(self, bar_in_phrase: int, dark: float) -> Iterator[_PartNote]:
        if not self._melody_playing:
            return
        line, second_bar = divmod(bar_in_phrase, 2)
        # A note a semitone from one of the chord's would grate as both ring on.
        consonant = tuple(
            degree
            for degree in self._music.scale
            if degree in self._chord or all((degree - held) % 12 not in (1, 11) for held in self._chord)
        )
        steps = list(self._motif)[: 2 if line == 3 else None]
        for step in steps:
            resting = step == steps[-1]
            if step // self._steps != second_bar or (not resting and self._rng.random() < 0.08 + 0.4 * dark):
                continue
            height = 1 - self._motif[step] if line == 1 else self._motif[step]
            aim = MELODY_SPAN * (height + self._rng.gauss(0, 0.04))
            choices = self._semitones_of(self._chord if resting or not consonant else consonant, MELODY_SPAN)
            semitones = min(choices, key=lambda choice: abs(choice - aim))
            yield _PartNote(step % self._steps, semitones, 0.8 if step % 2 else 1.0, 0.15)
