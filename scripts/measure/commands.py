"""Whole commands, and the disk cache."""

from __future__ import annotations

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from functools import partial

from measure.rig import SIZES, THEMES, scratch_folders
from scroller.base.folders import cache_folder, data_folder
from scroller.catalogue.loading import find_theme
from scroller.cli.cache_tasks import opening_pages
from scroller.pages.disk import DiskCache
from scroller.pages.source import fresh_page
from scroller.render.viewport import Viewport

_SIMULATED = 1800
# The real command. It looks for gamepads as soon as the first frame is on show.
_TELL_FIRST_FRAME = """
import time
from scroller.cli.main import main
from scroller.game.input.gamepads import Gamepads
Gamepads.start = lambda self: print(time.time())
main()
"""


def run_seconds(*arguments: object) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "scroller", *map(str, arguments)], check=True, capture_output=True)
    return time.perf_counter() - start


def _arguments(command: str) -> list[str]:
    return [word.replace("OUT", str(data_folder() / "out")) for word in command.split()]


def _first_frame_seconds(*arguments: str) -> float:
    start = time.time()
    output = subprocess.check_output(
        [sys.executable, "-c", _TELL_FIRST_FRAME, "play", "--seconds", "0", *arguments]
    )
    return float(output) - start


def launch_rows() -> Iterator[Sequence[object]]:
    for theme in THEMES:
        for size in ("1280x720", "1920x1080"):
            with scratch_folders():
                cold, *warm = (_first_frame_seconds("--theme", theme, "--size", size) for _ in range(4))
                yield theme, size, cold, statistics.median(warm)


def command_rows() -> Iterator[Sequence[object]]:
    for theme in THEMES:
        for command in (
            "snapshot -o OUT.png --size 1280x720",
            "snapshot -o OUT.png --size 3840x2160",
            "snapshot -o OUT.svg --size 1920x1080",
            "cache build --size 1920x1080",
        ):
            with scratch_folders():
                data_folder().mkdir()
                cold, *warm = (run_seconds(*_arguments(command), "--theme", theme) for _ in range(3))
                yield f"`{command}`", theme, cold, statistics.median(warm)
    with scratch_folders():
        run_seconds("cache", "build")
        data_folder().mkdir()
        for command in (
            "export -o OUT.mp4 --seconds 10 --size 1280x720 --theme forest",
            "export -o OUT.gif --seconds 5 --theme forest",
            "export -o OUT.webp --seconds 5 --theme forest",
            "simulate --seconds 600 --mode rally --record OUT.replay",
            "replay OUT.replay --seconds 0",
            "theme list",
            "theme new OUT.py",
            "theme check OUT.py",
            "theme check forest",
            "cache info",
            "cache clear",
        ):
            yield f"`{command}`", "", "", run_seconds(*_arguments(command))


def simulate_rows() -> Iterator[Sequence[object]]:
    for theme in THEMES:
        seconds = run_seconds("simulate", "--theme", theme, "--seconds", _SIMULATED, "--seed", 901)
        yield theme, seconds, round(_SIMULATED / seconds)


def page_rows() -> Iterator[Sequence[object]]:
    """Both figures end with masks unpacked, ready for a painter."""
    for theme in THEMES:
        with scratch_folders():
            loaded, cache = find_theme(theme), DiskCache(cache_folder())
            drawn, read = [], []
            for key in opening_pages(loaded, 901, Viewport(*SIZES["1080p"])):
                for source, times in ((partial(fresh_page, loaded), drawn), (cache.read, read)):
                    start = time.perf_counter()
                    page = source(key)
                    for strip in page:
                        for piece in strip.masks:
                            piece.unpack()
                    times.append((time.perf_counter() - start) * 1000)
                    cache.write(key, page)
            least = min(slow / quick for slow, quick in zip(drawn, read, strict=True))
            yield theme, statistics.mean(drawn), statistics.mean(read), sum(drawn) / sum(read), least
