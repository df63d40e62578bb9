"""`scroller play`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from scroller.cli.values import (
    At,
    Fullscreen,
    Hour,
    ModeName,
    Painter,
    Record,
    Seconds,
    Seed,
    ThemeName,
    WeatherName,
    WindowSize,
    weather_named,
    whole_number,
)
from scroller.modes.registry import DEFAULT_MODE
from scroller.settings.values import HIGHEST_FPS


def title() -> None:
    """What `scroller` alone does."""
    from scroller.game.launch import launch
    from scroller.game.options import Options

    with launch(Options(screen="title")) as session:
        session.game.run()


def play(
    mode: ModeName = None,
    theme: ThemeName = None,
    seed: Seed = None,
    at: At = None,
    size: WindowSize = None,
    fullscreen: Fullscreen = None,
    painter: Painter = None,
    fps: Annotated[
        int | None, whole_number("--fps", 0, HIGHEST_FPS, "0 is uncapped. By default, as in the settings.")
    ] = None,
    hour: Hour = None,
    weather: WeatherName = None,
    autopilot: Annotated[bool, typer.Option("--autopilot", help="Let the car drive itself.")] = False,
    seconds: Seconds = None,
    record: Record = None,
    ghost: Annotated[Path | None, typer.Option(metavar="FILE", help="Race a replay, on its track.")] = None,
) -> None:
    """Open a window and drive."""
    from scroller.catalogue.loading import find_theme
    from scroller.game.launch import launch
    from scroller.game.options import Options

    loaded, rival = find_theme(theme), None
    if ghost:
        from scroller.game.rival import open_rival

        rival = open_rival(ghost, None if theme is None else loaded, mode, seed, at)
        loaded, mode, seed, at = rival.loaded, rival.mode, rival.seed, rival.replay.start
    weather = weather_named(loaded.theme, weather)
    if record:
        from scroller.cli.outputs import check_record_path

        check_record_path(record, loaded, seconds)
    options = Options(
        theme=loaded,
        mode=mode or DEFAULT_MODE.name,
        seed=seed,
        at=at or 0.0,
        size=size,
        fullscreen=fullscreen,
        painter=painter,
        fps=fps,
        hour=hour,
        weather=weather,
        autopilot=autopilot,
        seconds=seconds,
        record=record,
        replay=rival,
    )
    with launch(options) as session:
        session.game.run()
