"""`scroller snapshot`."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from scroller.cli.cache import users_cache
from scroller.cli.values import DEFAULT_SIZE, At, Hour, Seed, ThemeName, WeatherName, size, weather_named

PictureSize = Annotated[Any, size((16384, 16384))]


def snapshot(
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="A .png, .svg or .pdf.")],
    theme: ThemeName = None,
    seed: Seed = None,
    at: At = None,
    hour: Hour = None,
    weather: WeatherName = None,
    size: PictureSize = DEFAULT_SIZE,
    scenery_only: Annotated[
        bool, typer.Option("--scenery-only", help="No vehicle, particles or HUD.")
    ] = False,
) -> None:
    """Save one frame as PNG, or as vector SVG or PDF.

    It may be up to 16384 pixels a side.
    """
    from scroller.catalogue.loading import find_theme
    from scroller.export.picture import save_picture
    from scroller.export.still import still_commands
    from scroller.scene.weather_clock import Overrides

    loaded = find_theme(theme)
    weather = weather_named(loaded.theme, weather)
    overrides = Overrides(hour, weather)
    draw = partial(still_commands, loaded, loaded.seed(seed), size, at or 0.0, overrides, scenery_only)
    save_picture(output, size, draw, users_cache())
