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
    from scroller.app.launch import launch
    from scroller.app.options import Options
    from scroller.app.playback import Playback
    from scroller.replay.file import read_replay
    from scroller.theme.catalogue import find_theme

    playback = Playback(read_replay(file), None if theme is None else find_theme(theme))
    options = Options(
        screen="watching",
        replay=playback,
        theme=playback.found,
        size=size,
        fullscreen=fullscreen,
        painter=painter,
        seconds=seconds,
    )
    with launch(options) as session:
        session.game.run()
