"""Frame times of the real game loop."""

from __future__ import annotations

import gc
import math
import statistics
import time
from collections.abc import Iterator, Sequence
from typing import Any

import pygame

from measure.references import Yardsticks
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
from scroller.catalogue.loading import find_theme
from scroller.game.loop import Game
from scroller.game.window.pacer import Pacer
from scroller.modes.invasion.tables import WAVES
from scroller.render.drawlist import Fill
from scroller.settings.actions import SCANCODES

_START = 600.0
"""Past the gentle opening."""
_ROUND = 50
_RACE_START_FRAMES = 360
HEAVIEST = "forest"


def _conditions(theme: str) -> dict[str, dict[str, Any]]:
    """By day the clock runs from the theme's start, around which the light changes fastest."""
    worst = max(find_theme(theme).theme.weathers, key=lambda weather: weather.thickness)
    return {"day": {"weather": "clear"}, "night storm": {"weather": worst.name, "hour": 0}}


def _cases(theme: str, size: str) -> dict[str, dict[str, Any]]:
    cases = _conditions(theme)
    if (theme, size) == (HEAVIEST, "1080p"):
        cases |= {mode: {"weather": "clear", "mode": mode} for mode in ("rally", "invasion", "race")}
        cases["race, two players"] = cases["race"] | {"players": 2}
    return cases


def _skip_to_the_thickest_wave(game: Game) -> None:
    rules = game.switcher.active.drive.world.rules
    rules.waves.number, rules.spare_cars = len(WAVES) - 1, 9
    rules.waves.ends_at = math.inf  # so that no boss follows
    for _ in range(80):
        game.advance(0.25)


def _skip_the_start(game: Game) -> None:
    """By then the cars are at speed, and two players are no longer in one place."""
    while game.switcher.changing:
        frame_ms(game)
    for _ in range(_RACE_START_FRAMES):
        game.advance(FRAME)


class _Sample:
    """Milliseconds: each paced frame, and the yardsticks between rounds of them."""

    def __init__(self, game: Game, yardsticks: Yardsticks, frames: int) -> None:
        if game.options.mode == "invasion":
            _skip_to_the_thickest_wave(game)
        elif game.options.mode == "race":
            _skip_the_start(game)
        game.pacer.restart()
        for _ in range(frames // 4):
            frame_ms(game)
        self.frames: list[float] = []
        plain, copy, processor = [], [], 0.0
        while len(self.frames) < frames:
            plain += yardsticks.plain_bank_ms()
            copy += yardsticks.copy_ms()
            game.pacer.restart()
            frame_ms(game)
            start = time.process_time()
            self.frames += [frame_ms(game) for _ in range(min(frames, _ROUND))]
            processor += time.process_time() - start
        self.median, self.plain, self.copy = map(statistics.median, (self.frames, plain, copy))
        self.all_threads = processor * 1000 / len(self.frames)


def _uncapped_ms(game: Game, frames: int) -> float:
    """The median with no rest between frames, as under `--fps 0`."""
    pacer = Pacer(0)
    times = [pacer.wait()]
    for _ in range(frames):
        game.frame(times[-1])
        times.append(pacer.wait())
    return statistics.median(times) * 1000


def cpu_rows(frames: int, sizes: Sequence[str]) -> Iterator[Sequence[object]]:
    for theme in THEMES:
        for size in sizes:
            with scratch_folders():
                yardsticks = Yardsticks(theme, SIZES[size])
                for name, options in _cases(theme, size).items():
                    with autopilot(theme, size, at=_START, painter="cpu", **options) as game:
                        sample = _Sample(game, yardsticks, frames)
                        uncapped = _uncapped_ms(game, frames // 2)
                    median, slow, plain = sample.median, percentile(sample.frames, 99), sample.plain
                    figures = median, slow, uncapped, sample.all_threads, plain, sample.copy
                    yield theme, size, name, *figures, median / plain, slow / plain


def gpu_rows(frames: int, sizes: Sequence[str]) -> Iterator[Sequence[object]]:
    for theme in THEMES:
        with scratch_folders(), screen():
            yardsticks = Yardsticks(theme, SIZES["1080p"])
            for size in sizes:
                for name, options in _cases(theme, size).items():
                    with autopilot(theme, size, at=_START, painter="gpu", **options) as game:
                        sample = _Sample(game, yardsticks, frames // 8)
                    yield theme, size, name, sample.median, sample.plain, sample.median / sample.plain


def _press(key: str) -> None:
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, scancode=SCANCODES[key]))


def _switch_ms(game: Game, key: str = "t") -> tuple[float, float]:
    """From the key to the end of the first frame with the haze, and of the new world's first."""
    before, start, answered = game.switcher.active, time.perf_counter(), None
    _press(key)
    while game.switcher.active is before:
        frame_ms(game)
        elapsed = (time.perf_counter() - start) * 1000
        if answered is None and isinstance(haze := game.switcher.draw()[-1], Fill) and haze.tint[3]:
            answered = elapsed
    return answered or elapsed, elapsed


def switch_rows() -> Iterator[Sequence[object]]:
    """A cold switch comes right after the first frame, with an empty cache; a warm one, later in play."""
    for index, theme in enumerate(THEMES):
        with scratch_folders(), autopilot(THEMES[index - 1], painter="cpu") as game:
            cold, warm = _switch_ms(game), []
            for _ in range(9):
                for _ in range(100):
                    frame_ms(game)
                milliseconds = _switch_ms(game)
                if game.switcher.coming.theme.name == theme:
                    warm.append(milliseconds)
        with scratch_folders(), autopilot(theme, painter="cpu", mode="rally") as game:
            restarts = []
            for _ in range(3):
                for _ in range(240):
                    frame_ms(game)
                restarts.append(_switch_ms(game, "r")[1])
        figures = *cold, *map(statistics.median, zip(*warm, strict=True)), statistics.median(restarts)
        yield theme, *map(round, figures)


def marathon_rows(seconds: float) -> Iterator[Sequence[object]]:
    """From a cold cache, with a theme switch every six seconds."""
    pauses: list[float] = []

    def time_collector(phase: str, _: object) -> None:
        """In processor time, since these calls would themselves let other threads in."""
        pauses.append(time.thread_time() if phase == "start" else (time.thread_time() - pauses.pop()) * 1000)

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
        yield "kilometres, theme switches", f"{game.switcher.active.drive.state.x / 1000:.1f}, {switches}"
        yield (
            "median, 99th percentile and worst frame, ms",
            ", ".join(
                f"{figure:.2f}" for figure in (statistics.median(times), percentile(times, 99), max(times))
            ),
        )
        yield "frames over 8 ms", f"{sum(work > 8 for work in times)} of {len(times)}"
        yield "frames too late for 60 Hz", sum(work > FRAME * 1000 for work in times)
        yield "late pages", game.bank.late
        yield "longest collector pause, ms", max(pauses, default=0.0)
        yield "most memory, all processes, MB", round(peak)
