"""A friend's replay, to race as a ghost."""

from __future__ import annotations

from pathlib import Path

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import LoadedTheme
from scroller.modes.replays import playback_of, read_playable_replay
from scroller.scene.playback import Playback
from scroller.terrain.ground import Ground
from scroller.terrain.stages import stage_in

SAME_START = 0.5
"""Metres within which two runs began at one place."""


def open_rival(
    path: Path,
    loaded: LoadedTheme | None,
    mode: str | None,
    seed: int | None,
    at: float | None = None,
    stage: str | None = None,
) -> Playback:
    """Read a replay to race. Any mode, seed, place or stage that is also given must be its own."""
    rival = playback_of(read_playable_replay(path), loaded)
    if mode not in (None, rival.mode) or seed not in (None, rival.seed):
        raise ScrollerError(
            f"{path} is a {rival.mode} run on seed {rival.seed}.\n"
            "Leave out --mode and --seed to drive against it."
        )
    if not isinstance(rival.ground, Ground):
        raise ScrollerError(
            f"{path} was driven on an earlier road or in another theme, so it can be watched but not raced.\n"
            "Watch it with `scroller replay`."
        )
    if stage is not None and (rival.stage is None or stage_in(rival.loaded.theme, stage) != rival.stage):
        raise ScrollerError(
            f"{path} was not driven on the stage {stage!r}. Leave out --stage to drive against it."
        )
    start = rival.replay.start
    if at is not None and abs(rival.ground.parking_place(at) - start) > SAME_START:
        raise ScrollerError(f"{path} starts at {start:.10g} m. Leave out --at to drive against it.")
    return rival
