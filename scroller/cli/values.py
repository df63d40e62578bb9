"""Options that several commands share, and their limits."""

from __future__ import annotations

import math
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from scroller.base.limits import FARTHEST
from scroller.modes.registry import DEFAULT_MODE, MODES
from scroller.render.viewport import LARGEST_WINDOW, USUAL_WINDOW, Viewport
from scroller.settings.sizes import format_size, parse_size
from scroller.settings.values import PainterChoice

if TYPE_CHECKING:
    from scroller.theme.theme import Theme

DEFAULT_SIZE = format_size(USUAL_WINDOW)
_SEED_LIMIT = 2**63


def number(flag: str, metavar: str, low: float, high: float, help: str) -> Any:
    """An option for a finite number within limits. Typer's own range lets `nan` through."""

    def parse(text: str) -> float:
        try:
            value = float(text)
        except ValueError:
            value = math.nan
        if not low <= value <= high:
            raise typer.BadParameter(f"{text!r} is not a number from {low:,.10g} to {high:,.10g}.")
        return value

    return typer.Option(flag, parser=parse, metavar=metavar, help=help)


def whole_number(flag: str, low: int, high: int, help: str) -> Any:
    def parse(text: str) -> int:
        with suppress(ValueError):
            if low <= (value := int(text)) <= high:
                return value
        raise typer.BadParameter(f"{text!r} is not a whole number from {low} to {high}.")

    return typer.Option(flag, parser=parse, metavar="N", help=help)


def size(largest: tuple[int, int]) -> Any:
    """An option for a size in pixels, either way up."""

    def parse(text: str) -> Viewport:
        try:
            return parse_size(text, largest)
        except ValueError as error:
            raise typer.BadParameter(str(error)) from error

    return typer.Option("--size", parser=parse, metavar="WxH", help="Width and height in pixels.")


def weather_named(theme: Theme, typed: str | None) -> str | None:
    """The theme's own spelling of the weather given to `--weather`, in any letter case."""
    from scroller.scene.weather_clock import CLEAR, check_weather

    names = [CLEAR, *(weather.name for weather in theme.weathers)]
    if typed is not None and typed not in names:
        typed = next((name for name in names if name.casefold() == typed.strip().casefold()), typed)
    check_weather(theme, typed)
    return typed


def _mode_name(text: str) -> str:
    if (name := text.strip().lower()) not in MODES:
        raise typer.BadParameter(f"{text!r} is not one of {', '.join(map(repr, MODES))}.")
    return name


# Typer would read a `Viewport`, being a tuple, as two arguments.
WindowSize = Annotated[Any, size(LARGEST_WINDOW)]
ThemeName = Annotated[
    str | None,
    typer.Option("--theme", metavar="NAME_OR_PATH", help="An installed theme, or a theme's .py file."),
]
Seed = Annotated[
    int | None,
    whole_number("--seed", -_SEED_LIMIT, _SEED_LIMIT - 1, "The track. Each theme has a home seed."),
]
# These two are None when left out, since a replay has its own.
At = Annotated[
    float | None, number("--at", "METRES", -FARTHEST, FARTHEST, "Where along the road. By default, 0.")
]
ModeName = Annotated[
    str | None,
    typer.Option(
        "--mode",
        parser=_mode_name,
        metavar="|".join(MODES),
        help=f"The rules. By default, {DEFAULT_MODE.name}.",
    ),
]
StageId = Annotated[
    str | None,
    typer.Option(
        "--stage", metavar="ID", help="A stage, as `scroller stages` lists it. It implies the theme and mode."
    ),
]
Hour = Annotated[float | None, number("--hour", "H", 0, 24, "Pin the time of day, from 0 to 24.")]
WeatherName = Annotated[
    str | None,
    typer.Option("--weather", metavar="NAME", help="Pin the weather: clear, or one of the theme's."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
# These two are None when left out, since the player's settings then decide.
Fullscreen = Annotated[
    bool | None,
    typer.Option("--fullscreen/--windowed", help="Fill the screen, or not. By default, as last time."),
]
Painter = Annotated[
    PainterChoice | None,
    typer.Option(
        "--painter", case_sensitive=False, help="What draws the picture. By default, as in the settings."
    ),
]
Seconds = Annotated[float | None, number("--seconds", "S", 0, 1e9, "Quit after this long.")]
Record = Annotated[Path | None, typer.Option("--record", metavar="FILE", help="Save the run as a replay.")]
