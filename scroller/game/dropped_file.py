"""Reading a file that a player has dropped on the window."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import LoadedTheme
from scroller.modes.replays import playback_of, read_playable_replay
from scroller.replay.header import is_from_file, plain_name, theme_name
from scroller.scene.playback import Playback


class DroppedFile(NamedTuple):
    playback: Playback | None
    """None if it cannot even be watched."""
    problem: str = ""
    """Why it cannot be driven against, in a player's words."""


def read_dropped(path: Path, themes: Sequence[LoadedTheme], on_show: LoadedTheme) -> DroppedFile:
    """It is slow, so call it on another thread. No theme is loaded for it: it gets one of `themes`."""
    name = f'"{plain_name(path.name)}"'
    if os.path.isdir(path):  # noqa: PTH112 (Path's own can raise)
        return DroppedFile(None, f"{name} is a folder. Drop a file that ends in .replay.")
    try:
        replay = read_playable_replay(path)
        wanted = replay.theme, replay.header.theme_from_file
        own = next((each for each in themes if (theme_name(each), is_from_file(each)) == wanted), None)
        playback = playback_of(replay, own or on_show)
    except ScrollerError as error:
        return DroppedFile(None, str(error).replace(str(path), name))
    if own is None:
        missing = f"It was driven in a world that you do not have, {replay.theme.title()}."
        return DroppedFile(playback, f"{missing} You can watch it in {on_show.theme.name.title()}.")
    if playback.survey:
        return DroppedFile(playback, "Its road has changed since it was driven, so it can only be watched.")
    return DroppedFile(playback)
