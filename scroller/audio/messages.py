"""What the game tells the synthesizer."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from scroller.audio.effects import Effect
from scroller.theme.sound import Engine, Soundscape


class SoundSetup(NamedTuple):
    soundscape: Soundscape
    engine: Engine
    seed: int
    tense: bool = False
    """Whether the music keeps up its pace, even at night."""


class Moment(NamedTuple):
    """The car and the weather just now. Speeds are m/s; the rest run from 0 to 1."""

    revs: float = 0.0
    load: float = 0.0
    speed: float = 0.0
    contact: float = 1.0
    """The share of the wheels that are on the ground."""
    slip: float = 0.0
    wind: float = 0.0
    rain: float = 0.0
    dark: float = 0.0
    shelter: float = 0.0
    """How far into a cave the car is."""
    wading: float = 0.0
    """The share of the wheels that are in water."""


class Play(NamedTuple):
    effect: Effect
    strength: float = 1.0


class Volume(NamedTuple):
    level: float
    music: float = 1.0
    """The music's share of `level`."""


class Pause(NamedTuple):
    paused: bool


Message: TypeAlias = SoundSetup | Moment | Play | Volume | Pause
