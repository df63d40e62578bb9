"""`scroller theme list | new | check | preview`."""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import Annotated, Literal

import typer

from scroller.cli.values import DEFAULT_SIZE, At, Hour, Seed, WindowSize, number

commands = typer.Typer(help="Write a theme of your own.", rich_markup_mode=None)

NameOrPath = Annotated[
    str, typer.Argument(metavar="THEME", help="An installed theme, or a theme's .py file.")
]


@commands.command("list")
def list_themes() -> None:
    """Name the installed themes, and say what is wrong with any that do not load."""
    from scroller.theme.catalogue import broken_themes, installed_themes

    for found in installed_themes():
        theme = found.theme
        weathers = ", ".join(weather.name for weather in theme.weathers) or "always clear"
        print(f"{found.address:11} {theme.vehicle.name}; home seed {theme.home_seed}; {weathers}")
    for name, error in broken_themes().items():
        print(f"{name:11} BROKEN. {error}")


@commands.command()
def new(path: Annotated[Path, typer.Argument(metavar="PATH", help="The .py file to write.")]) -> None:
    """Write a short theme to start from. It never replaces a file."""
    from scroller.authoring.starter import write_starter

    write_starter(path)
    quoted = shlex.quote(str(path))
    print(f"Wrote {path}. Next:")
    print(f"  scroller theme preview {quoted}\n  scroller theme check {quoted}")
    print(f"  scroller play --theme {quoted}")


@commands.command()
def check(theme: NameOrPath, seed: Seed = None) -> None:
    """Look for faults, and say how to mend them. The exit status is 1 if there are any."""
    from scroller.authoring.check import check
    from scroller.authoring.patience import patience
    from scroller.theme.catalogue import find_theme

    with patience():
        found = find_theme(theme)
    findings = check(found, seed)
    for finding in findings:
        print(finding)
    print(f"{found.theme.name}: {len(findings) or 'no'} fault{'' if len(findings) == 1 else 's'} found.")
    raise typer.Exit(1 if findings else 0)


@commands.command()
def preview(
    theme: NameOrPath,
    seed: Seed = None,
    at: At = 0.0,
    hour: Hour = None,
    size: WindowSize = DEFAULT_SIZE,
    painter: Annotated[Literal["auto", "gpu", "cpu"], typer.Option(help="auto takes the faster.")] = "auto",
    seconds: Annotated[float | None, number("--seconds", "S", 0, 1e9, "Quit after this long.")] = None,
) -> None:
    """Show a theme in a window, and draw it again each time it is saved."""
    from contextlib import closing

    from scroller.app.display import Display
    from scroller.authoring.easel import View
    from scroller.authoring.preview import Preview
    from scroller.theme.catalogue import address_of

    address = address_of(theme)
    with closing(Display(size, False, painter, None)) as display:
        Preview(display, address, View(seed=seed, at=at, hour=hour)).run(seconds)
