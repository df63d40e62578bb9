"""A friend's replay, to race as a ghost."""

from __future__ import annotations

from pathlib import Path

from scroller.app.playback import Playback
from scroller.errors import ScrollerError
from scroller.replay.file import read_replay
from scroller.sim.kinds import Mode
from scroller.theme.catalogue import Found


def open_rival(path: Path, found: Found | None, mode: Mode | None, seed: int | None) -> Playback:
    """What the user has also asked for must agree with it."""
    rival = Playback(read_replay(path), found)
    if mode not in (None, rival.mode) or seed not in (None, rival.seed):
        raise ScrollerError(
            f"{path} is a {rival.mode} run on seed {rival.seed}. Leave out --mode and --seed to race it."
        )
    if rival.survey:
        raise ScrollerError(
            f"{path} was driven on other ground than this, so it can be watched but not raced."
        )
    return rival
