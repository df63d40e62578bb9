"""`scroller theme list | new | check | preview`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from scroller.cli.groups import group
from scroller.cli.values import At, Hour, Painter, Seconds, Seed, WindowSize

commands = group(help="Write a theme of your own.")

NameOrPath = Annotated[
    str, typer.Argument(metavar="THEME", help="An installed theme, or a theme's .py file.")
]


@commands.command("list")
def list_themes() -> None:
    """Name the installed themes.

    One that does not load is listed with its error.
    """
    from scroller.catalogue.loading import broken_themes, installed_themes

    for loaded in installed_themes():
        theme = loaded.theme
        weathers = ", ".join(weather.name for weather in theme.weathers) or "always clear"
        print(f"{loaded.address:11} {theme.vehicle.name}; home seed {theme.home_seed}; {weathers}")
    for name, error in broken_themes().items():
        print(f"{name:11} BROKEN. {error}")


@commands.command()
def new(path: Annotated[Path, typer.Argument(metavar="PATH", help="The .py file to write.")]) -> None:
    """Write a short theme to start from. It never replaces a file."""
    from scroller.authoring.starter import write_starter
    from scroller.base.shell import scroller_command

    write_starter(path)
    print(f"Wrote {path}. Next:")
    for step in ("theme preview", "theme check", "play --theme"):
        print(" ", scroller_command(*step.split(), str(path)))


@commands.command()
def check(theme: NameOrPath, seed: Seed = None) -> None:
    """Look for faults, and say how to mend them. The exit status is 1 if there are any."""
    from scroller.authoring.check import check
    from scroller.base.time_limit import time_limit
    from scroller.catalogue.loading import find_theme

    with time_limit():
        loaded = find_theme(theme)
    findings = check(loaded, seed)
    for finding in findings:
        print(finding)
    faults = sum(finding.fault != "note" for finding in findings)
    print(f"{loaded.theme.name}: {faults or 'no'} fault{'' if faults == 1 else 's'} found.")
    raise typer.Exit(1 if faults else 0)


@commands.command()
def preview(
    theme: NameOrPath,
    seed: Seed = None,
    at: At = None,
    hour: Hour = None,
    size: WindowSize = None,
    painter: Painter = None,
    seconds: Seconds = None,
) -> None:
    """Show a theme in a window, and draw it again at each save."""
    from contextlib import closing

    from scroller.authoring.preview import Preview
    from scroller.authoring.preview_state import View
    from scroller.base.folders import data_folder
    from scroller.catalogue.loading import address_of
    from scroller.game.window.display import Display, desktop_fit
    from scroller.render.viewport import USUAL_WINDOW
    from scroller.settings.settings import load_settings

    address = address_of(theme)
    choice = painter or load_settings(data_folder()).painter
    display = Display(size or desktop_fit(USUAL_WINDOW), False, choice, gpu_required=painter == "gpu")
    with closing(display):
        Preview(display, address, View(seed=seed, at=at or 0.0, hour=hour)).run(seconds)
