"""`scroller export`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from scroller.cli.values import At, Hour, Seed, ThemeName, WeatherName, WindowSize, number
from scroller.sim.kinds import Mode

_DEFAULT_SECONDS, _LONGEST = 10.0, 7200


def export(
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="A .gif, .webp or .mp4.")],
    seconds: Annotated[
        float | None, number("--seconds", "S", 0.01, _LONGEST, "By default 10, or all of a replay.")
    ] = None,
    size: WindowSize = None,
    fps: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="By default 30, or 25 for a GIF.")
    ] = None,
    mode: Annotated[Mode, typer.Option(help="The rules.")] = "cruise",
    theme: ThemeName = None,
    seed: Seed = None,
    at: At = 0.0,
    hour: Hour = None,
    weather: WeatherName = None,
    no_hud: Annotated[bool, typer.Option("--no-hud", help="Leave out the numbers.")] = False,
) -> None:
    """Save a clip of the autopilot or a replay as GIF, WebP or MP4.

    GIF and WebP are made in memory: their limit is 60 seconds, and 600 million pixels over all frames.
    """
    from scroller.app.export.clip import plan_clip

    clip = plan_clip(output, seconds or _DEFAULT_SECONDS, size, fps)

    from scroller.app.drive import Drive
    from scroller.app.export.film import film, save_clip
    from scroller.app.launch import art_cache
    from scroller.app.output import unwind_when_terminated
    from scroller.app.settings import load_settings
    from scroller.folders import data_folder
    from scroller.pages.bank import Bank
    from scroller.sim.drivers import DRIVERS
    from scroller.sim.world import World
    from scroller.theme.catalogue import find_theme
    from scroller.view.almanac import Pins, check_weather

    found = find_theme(theme)
    subject = Drive(found, World(found.theme, found.seed(seed), at, 7.0, mode), DRIVERS["autopilot"])
    check_weather(subject.found.theme, weather)
    bank = Bank(art_cache(load_settings(data_folder())))
    unwind_when_terminated()
    save_clip(clip, film(subject, clip, Pins(hour, weather), bank, not no_hud))
