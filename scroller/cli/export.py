"""`scroller export`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from scroller.cli.values import (
    At,
    Hour,
    ModeName,
    Seed,
    StageId,
    ThemeName,
    WeatherName,
    WindowSize,
    number,
    weather_named,
    whole_number,
)

_LONGEST = 7200


def export(
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="A .gif, .webp or .mp4.")],
    replay: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Film this replay, not the autopilot.")
    ] = None,
    seconds: Annotated[
        float | None, number("--seconds", "S", 0.01, _LONGEST, "By default 10, or all of a replay.")
    ] = None,
    size: WindowSize = None,
    fps: Annotated[int | None, whole_number("--fps", 1, 120, "By default 30, or 25 for a GIF.")] = None,
    quality: Annotated[
        int | None, whole_number("--quality", 1, 100, "For WebP, from 1 to 100; by default 80.")
    ] = None,
    mode: ModeName = None,
    stage: StageId = None,
    theme: ThemeName = None,
    seed: Seed = None,
    at: At = None,
    hour: Hour = None,
    weather: WeatherName = None,
    no_hud: Annotated[bool, typer.Option("--no-hud", help="Leave out the numbers.")] = False,
) -> None:
    """Save a clip of the autopilot or a replay as GIF, WebP or MP4.

    GIF and WebP are made in memory: their limit is 60 seconds, and 600 million pixels over all frames.
    """
    from scroller.base.folders import data_folder
    from scroller.cli.outputs import check_apart
    from scroller.export.clip import plan_clip
    from scroller.export.clip_sources import autopilot, replayed
    from scroller.export.encoders import save_clip
    from scroller.export.film import film
    from scroller.game.launch import art_cache
    from scroller.modes.choice import choose_drive
    from scroller.pages.bank import Bank
    from scroller.scene.weather_clock import Overrides
    from scroller.settings.settings import load_settings

    if replay:
        if mode or seed is not None or at:
            raise typer.BadParameter("a replay has its own --mode, --seed and --at.", param_hint="--replay")
        if stage is not None:
            raise typer.BadParameter("a replay has its own --stage.", param_hint="--replay")
        check_apart(output, replay, "replay")
        clip_source = replayed(replay, theme, Overrides(hour, weather), seconds)
    else:
        clip_source = autopilot(choose_drive(theme, mode, stage, seed, at), Overrides(hour, weather), seconds)
    if weather is not None:
        overrides = clip_source.overrides._replace(
            weather=weather_named(clip_source.source.loaded.theme, weather)
        )
        clip_source = clip_source._replace(overrides=overrides)
    clip = plan_clip(output, clip_source.seconds, size, fps, quality)
    settings = load_settings(data_folder())
    bank = Bank(art_cache(settings), cap=0)  # a page that has passed is not seen again
    save_clip(
        clip, film(clip_source.source, clip, clip_source.overrides, bank, not no_hud, settings.reduced_motion)
    )
