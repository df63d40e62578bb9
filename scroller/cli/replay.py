"""`scroller replay`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from scroller.cli.values import Fullscreen, Painter, Seconds, ThemeName, WindowSize


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A replay.")],
    theme: ThemeName = None,
    size: WindowSize = None,
    fullscreen: Fullscreen = None,
    painter: Painter = None,
    seconds: Seconds = None,
) -> None:
    """Watch a recorded run."""
    from scroller.catalogue.loading import find_theme
    from scroller.game.launch import launch
    from scroller.game.options import Options
    from scroller.modes.replays import playback_of, read_playable_replay

    playback = playback_of(read_playable_replay(file), None if theme is None else find_theme(theme))
    options = Options(
        screen="watching",
        replay=playback,
        theme=playback.loaded,
        size=size,
        fullscreen=fullscreen,
        painter=painter,
        seconds=seconds,
    )
    with launch(options) as session:
        session.game.run()
