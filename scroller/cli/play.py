"""`scroller play`."""

from __future__ import annotations

from typing import Annotated, Literal

import typer

from scroller.cli.values import DEFAULT_SIZE, At, Hour, Seed, ThemeName, WeatherName, WindowSize, number


def play(
    mode: Annotated[Literal["cruise"], typer.Option(help="The rules.")] = "cruise",
    theme: ThemeName = None,
    seed: Seed = None,
    at: At = 0.0,
    size: WindowSize = DEFAULT_SIZE,
    fullscreen: Annotated[bool, typer.Option("--fullscreen", help="Fill the screen.")] = False,
    painter: Annotated[Literal["auto", "gpu", "cpu"], typer.Option(help="auto takes the faster.")] = "auto",
    fps: Annotated[
        int | None,
        typer.Option(min=0, max=1000, metavar="N", help="0 is uncapped. By default, the screen's."),
    ] = None,
    hour: Hour = None,
    weather: WeatherName = None,
    autopilot: Annotated[bool, typer.Option("--autopilot", help="Let the car drive itself.")] = False,
    seconds: Annotated[float | None, number("--seconds", "S", 0, 1e9, "Quit after this long.")] = None,
) -> None:
    """Open a window and drive."""
    from scroller.app.launch import launch
    from scroller.app.options import Options
    from scroller.theme.catalogue import find_theme
    from scroller.view.almanac import check_weather

    found = find_theme(theme)
    check_weather(found.theme, weather)
    options = Options(
        theme=found,
        seed=seed,
        at=at,
        size=size,
        fullscreen=fullscreen,
        painter=painter,
        fps=fps,
        hour=hour,
        weather=weather,
        autopilot=autopilot,
        seconds=seconds,
    )
    with launch(options) as game:
        game.run()
