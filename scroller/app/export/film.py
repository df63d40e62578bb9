"""Films a drive, live or replayed, and saves the clip."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from itertools import cycle
from typing import BinaryIO

import pygame
from rich.console import Console
from rich.progress import Progress

from scroller.app.export.clip import Clip, Frames
from scroller.app.screens.gauges import Gauges
from scroller.app.stage import Act
from scroller.errors import ScrollerError
from scroller.files import output_file
from scroller.pages.bank import Bank
from scroller.view.almanac import Pins
from scroller.view.drawlist import Command
from scroller.view.ink import Ink
from scroller.view.kit import Kit
from scroller.view.painters.cpu import CpuPainter
from scroller.view.painters.pixels import canvas
from scroller.view.scene import Scene
from scroller.view.subject import Subject

_REPORTS = 10
"""Lines of progress, where there is no terminal to draw a bar on."""


def film(subject: Subject, clip: Clip, pins: Pins, bank: Bank, hud: bool = True) -> Frames:
    """A second thread paints each frame while this one encodes the last and stages the next."""
    painter, canvases = CpuPainter(), cycle([canvas(clip.size), canvas(clip.size)])

    def paint(commands: list[Command]) -> pygame.Surface:
        painter.paint(commands, picture := next(canvases))
        return picture

    draw_lists = _draw_lists(subject, clip, pins, bank, hud)
    with ThreadPoolExecutor(1) as easel:
        painting = easel.submit(paint, next(draw_lists))
        for commands in draw_lists:
            last, painting = painting, easel.submit(paint, commands)
            yield last.result()
        yield painting.result()


def _draw_lists(subject: Subject, clip: Clip, pins: Pins, bank: Bank, hud: bool) -> Iterator[list[Command]]:
    kit = Kit(subject.found, clip.size, subject.vehicle, subject.mode)
    act = Act(subject, Scene(bank, kit, subject, pins))
    gauges, ink = Gauges(), Ink(clip.size)
    for _ in range(clip.frames):
        commands = act.scene.draw()
        if hud:
            gauges.draw(commands, ink, act)
        yield commands
        gauges.update(1 / clip.fps, act.advance(1 / clip.fps))


def save_clip(clip: Clip, frames: Frames) -> None:
    write, console = _writer(clip), Console(stderr=True)
    bar = Progress(console=console, transient=True, disable=not console.is_interactive)
    with output_file(clip.path) as file, bar:
        write(clip, _counted(frames, clip.frames, bar), file)


def _writer(clip: Clip) -> Callable[[Clip, Frames, BinaryIO], None]:
    suffix = clip.path.suffix.lower()
    if suffix != ".mp4":
        from scroller.app.export.animation import write_gif, write_webp

        return write_gif if suffix == ".gif" else write_webp
    if not find_spec("av"):
        raise ScrollerError(
            'MP4 needs PyAV, from the video extra: pip install "cairo-scroller[video]".\n'
            "GIF and WebP work without it."
        )
    from scroller.app.export.video import write_mp4

    return write_mp4


def _counted(frames: Frames, total: int, bar: Progress) -> Frames:
    task = bar.add_task("Filming", total=total)
    for done, frame in enumerate(frames, 1):
        bar.advance(task)
        if bar.disable and done * _REPORTS // total > (done - 1) * _REPORTS // total:
            bar.console.print(f"Filming {done / total:4.0%} ({done} of {total} frames)", highlight=False)
        yield frame
