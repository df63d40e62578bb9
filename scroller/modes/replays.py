"""Reading a replay that is to be shown."""

from __future__ import annotations

from pathlib import Path

from scroller.base.errors import ScrollerError
from scroller.modes.registry import MODES
from scroller.replay.file import read_replay
from scroller.replay.replay import Replay


def read_playable_replay(path: Path) -> Replay:
    """Read a replay, and refuse it if its mode is not one of this release's."""
    replay = read_replay(path)
    if replay.mode not in MODES:
        raise ScrollerError(
            f"The replay {path} is of an unknown mode, {replay.mode!r}. It may be from a newer Scroller."
        )
    return replay
