"""`scroller snapshot`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from scroller.cli.values import DEFAULT_SIZE, At, Hour, Seed, ThemeName, WeatherName, WindowSize


def snapshot(
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The PNG to write.")],
    theme: ThemeName = None,
    seed: Seed = None,
    at: At = 0.0,
    hour: Hour = None,
    weather: WeatherName = None,
    size: WindowSize = DEFAULT_SIZE,
    scenery_only: Annotated[
        bool, typer.Option("--scenery-only", help="No vehicle, particles or HUD.")
    ] = False,
) -> None:
    """Save one frame as a picture."""
    import pygame

    from scroller.app.launch import art_cache
    from scroller.app.output import output_file
    from scroller.app.settings import load_settings
    from scroller.app.still import paint_still, still_commands
    from scroller.folders import data_folder
    from scroller.pages.bank import Bank
    from scroller.theme.catalogue import find_theme
    from scroller.view.almanac import Pins, check_weather

    found = find_theme(theme)
    check_weather(found.theme, weather)
    bank = Bank(art_cache(load_settings(data_folder())))
    with output_file(output, [".png"]) as file:
        commands = still_commands(found, found.seed(seed), size, at, Pins(hour, weather), scenery_only, bank)
        pygame.image.save(paint_still(commands, size), file, "png")
