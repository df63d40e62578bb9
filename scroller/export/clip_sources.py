"""What a clip can be of: the autopilot, or a replay."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from scroller.catalogue.loading import find_theme
from scroller.modes.choice import DriveChoice
from scroller.modes.replays import playback_of, read_playable_replay
from scroller.scene.drive import Drive
from scroller.scene.drive_source import DriveSource
from scroller.scene.weather_clock import Overrides
from scroller.sim.drivers import DRIVERS
from scroller.sim.world import World

_USUAL_SECONDS = 10.0
_FLYING_START = 10.0
"""Metres a second, so that a short clip is not spent pulling away."""


class ClipSource(NamedTuple):
    source: DriveSource
    overrides: Overrides
    seconds: float


def autopilot(choice: DriveChoice, overrides: Overrides, seconds: float | None) -> ClipSource:
    loaded = choice.loaded
    world = World(loaded.theme, choice.seed, choice.at, _FLYING_START, mode=choice.mode, stage=choice.stage)
    return ClipSource(Drive(loaded, world, DRIVERS["autopilot"]), overrides, seconds or _USUAL_SECONDS)


def replayed(path: Path, theme: str | None, overrides: Overrides, seconds: float | None) -> ClipSource:
    """In the hour and weather that it was driven in, but for what `overrides` gives."""
    replay = read_playable_replay(path)
    playback = playback_of(replay, None if theme is None else find_theme(theme))
    overrides = Overrides(
        replay.hour if overrides.hour is None else overrides.hour, overrides.weather or replay.weather
    )
    return ClipSource(playback, overrides, min(seconds or replay.seconds, replay.seconds))
