"""`scroller snapshot`."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from scroller.cli.values import DEFAULT_SIZE, At, Hour, Seed, ThemeName, WeatherName, size

PictureSize = Annotated[Any, size((16384, 16384))]


def snapshot(
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="A .png, .svg or .pdf.")],
    theme: ThemeName = None,
    seed: Seed = None,
    at: At = 0.0,
    hour: Hour = None,
    weather: WeatherName = None,
    size: PictureSize = DEFAULT_SIZE,
    scenery_only: Annotated[
        bool, typer.Option("--scenery-only", help="No vehicle, particles or HUD.")
    ] = False,
) -> None:
    """Save one frame as PNG, or as vector SVG or PDF, up to 16384 pixels a side."""
    from scroller.app.export.picture import save_picture
    from scroller.app.launch import art_cache
    from scroller.app.settings import load_settings
    from scroller.app.signals import unwind_when_terminated
    from scroller.app.still import still_commands
    from scroller.folders import data_folder
    from scroller.theme.catalogue import find_theme
    from scroller.view.almanac import Pins, check_weather

    found = find_theme(theme)
    check_weather(found.theme, weather)
    stage = partial(still_commands, found, found.seed(seed), size, at, Pins(hour, weather), scenery_only)
    unwind_when_terminated()
    save_picture(output, size, stage, art_cache(load_settings(data_folder())))
