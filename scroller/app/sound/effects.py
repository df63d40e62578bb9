"""The table of one-shot sounds. To add one, add a row and call `Speaker.play` with its name."""

from __future__ import annotations

from typing import NamedTuple


class Part(NamedTuple):
    """A tone or a band of noise that swells, glides and dies away. Times are seconds."""

    hertz: tuple[float, float]
    """Where its pitch starts, and where it settles."""
    level: float
    ring: float
    """How long it takes to fall to about a third."""
    attack: float = 0.004
    delay: float = 0.0
    octaves: float = 0.0
    """The width of the noise. With none, it is a pure tone."""
    roll: float = 0.0
    """How much its loudness heaves, from 0 to 1."""


class Effect(NamedTuple):
    parts: tuple[Part, ...]
    vary: float = 0.0
    """How far its pitch differs from one time to the next, in octaves."""
    interface: bool = False
    """Whether it is heard while the game is paused."""


EFFECTS = {
    "click": Effect((Part((880, 740), 0.09, 0.018), Part((1760, 1480), 0.02, 0.008)), interface=True),
    "landing": Effect(
        (
            Part((115, 48), 0.36, 0.085),
            Part((320, 130), 0.11, 0.06, octaves=0.9),
            Part((1500, 800), 0.022, 0.13, attack=0.02, delay=0.015, octaves=0.9),
        ),
        vary=0.15,
    ),
    "thunder": Effect(
        (
            Part((650, 180), 0.07, 0.4, attack=0.06, delay=0.25, octaves=1.1, roll=0.7),
            Part((140, 55), 0.17, 1.5, attack=0.4, delay=0.3, octaves=0.9, roll=0.9),
        ),
        vary=0.35,
    ),
}
