"""A friend's replay, to race as a ghost."""

from __future__ import annotations

from pathlib import Path

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import LoadedTheme
from scroller.modes.replays import playback_of, read_playable_replay
from scroller.scene.playback import Playback


def open_rival(path: Path, loaded: LoadedTheme | None, mode: str | None, seed: int | None) -> Playback:
    """Read a replay to race. A mode or seed that the user also gave must be the replay's own."""
    rival = playback_of(read_playable_replay(path), loaded)
    if mode not in (None, rival.mode) or seed not in (None, rival.seed):
        raise ScrollerError(
            f"{path} is a {rival.mode} run on seed {rival.seed}. Leave out --mode and --seed to race it."
        )
    if rival.survey:
        raise ScrollerError(
            f"{path} was driven on other ground than this, so it can be watched but not raced."
        )
    return rival
