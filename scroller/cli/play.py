"""`scroller play`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from scroller.base.errors import ScrollerError
from scroller.cli.values import (
    At,
    Fullscreen,
    Hour,
    ModeName,
    Painter,
    Record,
    Seconds,
    Seed,
    StageId,
    ThemeName,
    WeatherName,
    WindowSize,
    weather_named,
    whole_number,
)
from scroller.modes.registry import STAGED_MODE, find_mode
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
    stage: StageId = None,
    players: Annotated[
        int | None, whole_number("--players", 1, 2, "Two share a stage, on a split screen. By default, 1.")
    ] = None,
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
    ghost: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Drive against a replay, on its track.")
    ] = None,
) -> None:
    """Open a window and drive."""
    from scroller.catalogue.loading import find_theme
    from scroller.game.launch import launch
    from scroller.game.options import Options
    from scroller.modes.choice import DriveChoice, choose_drive

    if players == 2:
        mode = mode or STAGED_MODE.name
        _check_two_players(mode, ghost)
    rival = None
    if ghost:
        from scroller.game.rival import open_rival

        rival = open_rival(ghost, None if theme is None else find_theme(theme), mode, seed, at, stage)
        choice = DriveChoice(rival.loaded, find_mode(rival.mode), rival.stage, rival.seed, rival.replay.start)
        seed = rival.seed
    else:
        choice = choose_drive(theme, mode, stage, seed, at)
    loaded = choice.loaded
    weather = weather_named(loaded.theme, weather)
    if record:
        from scroller.cli.outputs import check_record_path

        check_record_path(record, loaded, seconds)
    options = Options(
        theme=loaded,
        mode=choice.mode.name,
        stage=choice.stage,
        players=players or 1,
        seed=None if choice.stage else seed,
        at=0.0 if choice.stage else choice.at,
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


def _check_two_players(mode: str, ghost: Path | None) -> None:
    if not find_mode(mode).has_stages:
        raise ScrollerError(f"--players 2 needs a mode with stages: use --mode {STAGED_MODE.name}.")
    if ghost:
        raise ScrollerError("A ghost is for one player. Leave out --ghost or --players.")
