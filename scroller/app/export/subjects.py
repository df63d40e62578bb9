"""What a clip can be of: the autopilot, or a replay."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from scroller.app.drive import Drive
from scroller.app.playback import Playback
from scroller.replay.file import read_replay
from scroller.sim.drivers import DRIVERS
from scroller.sim.kinds import Mode
from scroller.sim.world import World
from scroller.theme.catalogue import find_theme
from scroller.view.almanac import Pins
from scroller.view.subject import Subject

_USUAL_SECONDS = 10.0
_FLYING_START = 10.0
"""Metres a second, so that a short clip is not spent pulling away."""


class Shoot(NamedTuple):
    subject: Subject
    pins: Pins
    seconds: float


def autopilot(
    theme: str | None, seed: int | None, at: float, mode: Mode, pins: Pins, seconds: float | None
) -> Shoot:
    found = find_theme(theme)
    world = World(found.theme, found.seed(seed), at, _FLYING_START, mode)
    return Shoot(Drive(found, world, DRIVERS["autopilot"]), pins, seconds or _USUAL_SECONDS)


def replayed(path: Path, theme: str | None, pins: Pins, seconds: float | None) -> Shoot:
    """In the hour and weather that it was driven in, but for what `pins` gives."""
    replay = read_replay(path)
    playback = Playback(replay, None if theme is None else find_theme(theme))
    pins = Pins(replay.hour if pins.hour is None else pins.hour, pins.weather or replay.weather)
    return Shoot(playback, pins, min(seconds or replay.seconds, replay.seconds))
