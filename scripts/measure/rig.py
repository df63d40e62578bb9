"""The real game, started in scratch folders and timed frame by frame."""

from __future__ import annotations

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import psutil

from scroller.catalogue.loading import built_in_themes, find_theme
from scroller.game.launch import launch
from scroller.game.loop import Game
from scroller.game.options import Options

SIZES = {"720p": (1280, 720), "1080p": (1920, 1080), "4K": (3840, 2160)}
THEMES = tuple(loaded.address for loaded in built_in_themes())
FRAME = 1 / 60


@contextmanager
def scratch_folders() -> Iterator[None]:
    """An empty cache and no saved data. Pictures and sound are made in full, but go nowhere."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SCROLLER_CACHE_DIR=f"{folder}/cache", SCROLLER_DATA_DIR=f"{folder}/data")
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")
        yield


@contextmanager
def screen() -> Iterator[None]:
    """A screen for the GPU painter: the user's, or else Xvfb."""
    del os.environ["SDL_VIDEODRIVER"]
    if os.environ.get("DISPLAY") or not psutil.LINUX:
        yield
    else:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "3840x2160x24"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            assert server.stdout
            os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
            try:
                yield
            finally:
                del os.environ["DISPLAY"]
                server.terminate()
    os.environ["SDL_VIDEODRIVER"] = "dummy"


@contextmanager
def autopilot(theme: str, size: str = "1080p", **options: Any) -> Iterator[Game]:
    with launch(
        Options(theme=find_theme(theme), size=SIZES[size], autopilot=True, fps=60, **options)
    ) as session:
        session.game.begin()
        yield session.game


def frame_ms(game: Game) -> float:
    """Wait for the next frame at 60 Hz as the game does, then time all its work.

    For the GPU painter that is this thread's CPU time, without the driver's work in `present`.
    """
    game.pacer.wait()
    clock = time.thread_time if game.display.painter_name == "GPU" else time.perf_counter
    start = clock()
    game.work(FRAME)
    work = clock() - start
    game.display.painter.present()
    return work * 1000


def percentile(values: Sequence[float], rank: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[rank - 1]


def megabytes() -> float:
    """Resident memory of this process and its helpers. On Linux, what they share is counted once."""
    own = psutil.Process()
    figures = [process.memory_full_info() for process in (own, *own.children(recursive=True))]
    return sum(each.pss if psutil.LINUX else each.rss for each in figures) / 1e6


def table(title: str, header: str, rows: Iterator[Sequence[object]]) -> None:
    """Markdown, a row at a time."""
    print(f"\n### {title}\n\n| {header} |\n|{'---|' * (header.count('|') + 1)}", flush=True)
    for row in rows:
        cells = (f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)
