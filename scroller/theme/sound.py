"""What a theme and its vehicle sound like. Plain numbers: the game synthesizes the rest."""

from __future__ import annotations

from dataclasses import dataclass, field

from scroller.theme.fields import Checked
from scroller.theme.limits import require_within

KEYS = ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")


def _check_semitones(what: str, semitones: tuple[int, ...]) -> None:
    if not semitones or any(step not in range(12) for step in semitones):
        raise ValueError(
            f"{what} must be a tuple of semitones above the key, from 0 to 11, not {semitones!r}"
        )


@dataclass(frozen=True, kw_only=True)
class Engine(Checked):
    """A four-stroke engine: its note is `cylinders * rpm / 120` Hz."""

    cylinders: int = 4
    idle_rpm: float = 1000.0
    top_rpm: float = 5000.0
    gears: int = 3
    """Heard only: the car has no gearbox. With 1, the note simply rises with the wheels' speed."""
    exhaust: float = 220.0
    """The pitch in Hz at which the pipe rings, whatever the revs. Lower sounds bigger."""
    burble: float = 0.2
    """How unevenly the cylinders fire, from 0 to 1."""
    rasp: float = 0.3
    """How bright and breathy it is under load, from 0 to 1."""
    turbo: float = 0.0
    """How loud the turbo's whistle and sigh are, from 0 to 1."""
    level: float = 1.0

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, cylinders=(1, 12), idle_rpm=(300, 4000), top_rpm=(1000, 12000), gears=(1, 8))
        require_within(self, exhaust=(50, 800), burble=(0, 1), rasp=(0, 1), turbo=(0, 1), level=(0, 2))
        if self.top_rpm <= self.idle_rpm:
            raise ValueError("Engine.top_rpm must be above idle_rpm")


@dataclass(frozen=True, kw_only=True)
class Surface(Checked):
    """The ground, as the tyres hear it."""

    pitch: float = 500.0
    """The middle of the rolling noise, in Hz."""
    crunch: float = 0.4
    """From 0, an even hiss, to 1, loose stones."""
    level: float = 1.0

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, pitch=(100, 3000), crunch=(0, 1), level=(0, 2))


@dataclass(frozen=True, kw_only=True)
class Instrument(Checked):
    """Each note swells for `attack` seconds, then dies away."""

    partials: tuple[tuple[float, float], ...] = ((1, 1.0), (2, 0.3), (3, 0.1))
    """Pairs of (multiple of the note's pitch, strength)."""
    octave: int = 4
    """Where its range begins. Middle C begins octave 4."""
    attack: float = 0.005
    ring: float = 0.8
    """Seconds for a note to fall to about a third."""
    damping: float = 0.7
    """How much sooner the higher partials die, from 0, as in an organ, to 2, as in a wooden bar."""
    chorus: float = 0.0
    """Doubles each note this many cents sharp and flat, so that it shimmers."""
    level: float = 1.0

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, octave=(1, 7), attack=(0.002, 5), ring=(0.01, 6), damping=(0, 2))
        require_within(self, chorus=(0, 50), level=(0, 2))
        if not 1 <= len(self.partials) <= 12 or not all(
            0.25 <= multiple <= 32 and 0 < strength <= 1 for multiple, strength in self.partials
        ):
            raise ValueError(
                "Instrument.partials must be 1 to 12 pairs of "
                "(multiple from 0.25 to 32, strength above 0 and up to 1)"
            )


@dataclass(frozen=True, kw_only=True)
class Music(Checked):
    """The rules that the game improvises within. A part that is None is left out."""

    key: str = "C"
    scale: tuple[int, ...] = (0, 2, 4, 7, 9)
    """The melody's notes, in semitones above the key."""
    chords: tuple[tuple[int, ...], ...] = ((0, 4, 7), (9, 0, 4), (5, 9, 0), (7, 0, 2))
    """Semitones above the key, the bass note first. The first chord is home; the order is improvised."""
    tempo: float = 70.0
    """Beats a minute, by day."""
    beats: int = 4
    """In a bar. A chord lasts two bars."""
    swing: float = 0.0
    """How late the off-beats come, from 0, straight, to 1, triplets."""
    busy: float = 0.5
    """How many notes the melody and the ripple play, from 0 to 1."""
    echo: float = 3.0
    """Seconds for the reverberation to die away."""
    melody: Instrument | None = Instrument()
    ripple: Instrument | None = None
    """Plays broken chords."""
    pad: Instrument | None = Instrument(octave=3, attack=1.5, ring=3.0, damping=0.2, chorus=5.0)
    """Holds each chord."""
    bass: Instrument | None = Instrument(octave=2, attack=0.03, ring=1.6)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.key not in KEYS:
            raise ValueError(f"Music.key must be one of {' '.join(KEYS)}, not {self.key!r}")
        require_within(self, tempo=(30, 180), beats=(2, 7), swing=(0, 1), busy=(0, 1), echo=(0.2, 10))
        _check_semitones("Music.scale", self.scale)
        if not self.chords:
            raise ValueError("Music.chords needs at least one chord")
        for chord in self.chords:
            _check_semitones("each of Music.chords", chord)


@dataclass(frozen=True, kw_only=True)
class Soundscape(Checked):
    music: Music | None = field(default_factory=Music)
    surface: Surface = field(default_factory=Surface)
    wind_pitch: float = 400.0
    """The middle of a moderate wind's noise, in Hz."""
    howl: float = 0.3
    """How much a strong wind whistles, from 0 to 1."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, wind_pitch=(100, 2000), howl=(0, 1))
