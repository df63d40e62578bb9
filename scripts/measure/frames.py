"""Frame times of the real game loop."""

from __future__ import annotations

import gc
import statistics
import time
from collections.abc import Iterator, Sequence
from typing import Any

import pygame

from measure.references import yardsticks
from measure.rig import (
    FRAME,
    SIZES,
    THEMES,
    autopilot,
    frame_ms,
    megabytes,
    percentile,
    scratch_folders,
    screen,
)
from scroller.app.actions import SCANCODES
from scroller.app.game import Game
from scroller.theme.catalogue import find_theme

_START = 600.0
"""Past the gentle opening."""
HEAVIEST = "forest"


def _conditions(theme: str) -> dict[str, dict[str, Any]]:
    """By day the clock runs from the theme's start, around which the light changes fastest."""
    worst = max(find_theme(theme).theme.weathers, key=lambda weather: weather.thickness)
    return {"day": {"weather": "clear"}, "night storm": {"weather": worst.name, "hour": 0}}


def _cases(theme: str, size: str) -> dict[str, dict[str, Any]]:
    cases = _conditions(theme)
    if (theme, size) == (HEAVIEST, "1080p"):
        cases |= {mode: {"weather": "clear", "mode": mode} for mode in ("rally", "invasion")}
    return cases


def _skip_to_the_thickest_wave(game: Game) -> None:
    rules = game.stage.act.drive.world.rules
    rules.waves.number, rules.score, rules.spare_cars = 3, 1000, 9
    for _ in range(80):
        game.advance(0.25)


def _sample(theme: str, size: str, frames: int, **options: Any) -> list[float]:
    with autopilot(theme, size, at=_START, **options) as game:
        if options.get("mode") == "invasion":
            _skip_to_the_thickest_wave(game)
        game.pacer.restart()
        warm_up = frames // 4
        return [frame_ms(game) for _ in range(warm_up + frames)][warm_up:]


def cpu_rows(frames: int, sizes: Sequence[str]) -> Iterator[Sequence[object]]:
    for theme in THEMES:
        for size in sizes:
            with scratch_folders():
                plain, copy = yardsticks(theme, SIZES[size])
                for name, options in _cases(theme, size).items():
                    times = _sample(theme, size, frames, painter="cpu", **options)
                    median, slow = statistics.median(times), percentile(times, 99)
                    yield theme, size, name, median, slow, plain, copy, median / plain, slow / plain


def gpu_rows(frames: int, sizes: Sequence[str]) -> Iterator[Sequence[object]]:
    for theme in THEMES:
        with scratch_folders():
            plain, _ = yardsticks(theme, SIZES["1080p"])
            with screen():
                for size in sizes:
                    for name, options in _cases(theme, size).items():
                        median = statistics.median(
                            _sample(theme, size, frames // 8, painter="gpu", **options)
                        )
                        yield theme, size, name, median, plain, median / plain


def _press(key: str) -> None:
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, scancode=SCANCODES[key]))


def _switch_ms(game: Game, key: str = "t") -> float:
    """From the key to the end of the first frame with the new world in it."""
    before, start = game.stage.act, time.perf_counter()
    _press(key)
    while game.stage.act is before:
        frame_ms(game)
    return (time.perf_counter() - start) * 1000


def switch_rows() -> Iterator[Sequence[object]]:
    """A cold switch comes right after the first frame, with an empty cache; a warm one, later in play."""
    for index, theme in enumerate(THEMES):
        with scratch_folders(), autopilot(THEMES[index - 1], painter="cpu") as game:
            cold, warm = _switch_ms(game), []
            for _ in range(9):
                for _ in range(100):
                    frame_ms(game)
                milliseconds = _switch_ms(game)
                if game.stage.coming.theme.name == theme:
                    warm.append(milliseconds)
        with scratch_folders(), autopilot(theme, painter="cpu", mode="rally") as game:
            restarts = []
            for _ in range(3):
                for _ in range(240):
                    frame_ms(game)
                restarts.append(_switch_ms(game, "r"))
        yield theme, cold, statistics.median(warm), statistics.median(restarts)


def marathon_rows(seconds: float) -> Iterator[Sequence[object]]:
    """From a cold cache, with a theme switch every six seconds."""
    pauses: list[float] = []

    def time_collector(phase: str, _: object) -> None:
        pauses.append(
            time.perf_counter() if phase == "start" else (time.perf_counter() - pauses.pop()) * 1000
        )

    with scratch_folders(), autopilot(HEAVIEST, painter="cpu") as game:
        gc.callbacks.append(time_collector)
        times, switches, peak = [], 0, 0.0
        for frame in range(round(seconds / FRAME)):
            if frame % 360 == 180:
                _press("t")
                switches += 1
            times.append(frame_ms(game))
            if frame % 60 == 20:
                peak = max(peak, megabytes())
        gc.callbacks.remove(time_collector)
        yield "kilometres, theme switches", f"{game.stage.act.drive.state.x / 1000:.1f}, {switches}"
        yield (
            "median, 99th percentile and worst frame, ms",
            ", ".join(
                f"{figure:.2f}" for figure in (statistics.median(times), percentile(times, 99), max(times))
            ),
        )
        yield "frames over 8 ms", f"{sum(work > 8 for work in times)} of {len(times)}"
        yield "late pages", game.bank.late
        yield "longest collector pause, ms", max(pauses, default=0.0)
        yield "most memory, all processes, MB", round(peak)
