"""Options that several commands share, and their limits."""

from __future__ import annotations

import math
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from scroller.limits import FARTHEST
from scroller.sim.kinds import Mode
from scroller.view.viewport import LARGEST_WINDOW, SMALLEST_WINDOW, USUAL_WINDOW, Viewport

DEFAULT_SIZE = "x".join(map(str, USUAL_WINDOW))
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
        match = re.fullmatch(r"\s*(\d{1,9})\s*[x\u00d7]\s*(\d{1,9})\s*", text, re.IGNORECASE)
        if not match:
            raise typer.BadParameter(f"{text!r} is not a size; write it like 1280x720.")
        viewport = Viewport(int(match[1]), int(match[2]))
        sides = zip(SMALLEST_WINDOW, sorted(viewport, reverse=True), largest, strict=True)
        if not all(low <= side <= high for low, side, high in sides):
            limits = " to ".join(f"{width}x{height}" for width, height in (SMALLEST_WINDOW, largest))
            raise typer.BadParameter(f"{text!r} is not a size from {limits}, either way up.")
        return viewport

    return typer.Option("--size", parser=parse, metavar="WxH", help="Width and height in pixels.")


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
Rules = Annotated[Mode | None, typer.Option("--mode", help="The rules. By default, cruise.")]
Hour = Annotated[float | None, number("--hour", "H", 0, 24, "Pin the time of day, from 0 to 24.")]
WeatherName = Annotated[
    str | None,
    typer.Option("--weather", metavar="NAME", help="Pin the weather: clear, or one of the theme's."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Fullscreen = Annotated[bool, typer.Option("--fullscreen", help="Fill the screen.")]
Painter = Annotated[Literal["auto", "gpu", "cpu"], typer.Option("--painter", help="auto takes the faster.")]
Seconds = Annotated[float | None, number("--seconds", "S", 0, 1e9, "Quit after this long.")]
Record = Annotated[Path | None, typer.Option("--record", metavar="FILE", help="Save the run as a replay.")]
