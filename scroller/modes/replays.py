"""Reading a replay that is to be shown."""

from __future__ import annotations

from pathlib import Path

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import LoadedTheme
from scroller.modes.registry import MODES, find_mode
from scroller.replay.file import read_replay
from scroller.replay.replay import Replay
from scroller.scene.playback import Playback


def read_playable_replay(path: Path) -> Replay:
    """Read a replay, and refuse it if its mode is not one of this release's."""
    replay = read_replay(path)
    if replay.mode not in MODES:
        raise ScrollerError(
            f"The replay {path} is of an unknown mode, {replay.mode!r}. It may be from a newer Scroller."
        )
    return replay


def playback_of(replay: Replay, loaded: LoadedTheme | None = None) -> Playback:
    """The replay as a scene can show it: in this theme, or by default in its own."""
    return Playback(replay, loaded, find_mode(replay.mode).stakes)
