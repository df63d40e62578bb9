"""Films a drive, live or replayed."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import pygame

from scroller.app.export.clip import Clip, Frames
from scroller.app.screens.gauges import Gauges
from scroller.pages.bank import Bank
from scroller.view.act import Act
from scroller.view.almanac import Pins
from scroller.view.drawlist import Command
from scroller.view.ink import Ink
from scroller.view.kit import Kit
from scroller.view.painters.cpu import CpuPainter
from scroller.view.painters.pixels import canvas
from scroller.view.scene import Scene
from scroller.view.subject import Subject


def film(
    subject: Subject, clip: Clip, pins: Pins, bank: Bank, hud: bool = True, reduced_motion: bool = False
) -> Frames:
    """A second thread paints each frame while this one encodes the last and stages the next."""
    painter, canvases = CpuPainter(), cycle([canvas(clip.size), canvas(clip.size)])

    def paint(commands: list[Command]) -> pygame.Surface:
        painter.paint(commands, picture := next(canvases))
        return picture

    draw_lists = _draw_lists(subject, clip, pins, bank, hud, reduced_motion)
    with ThreadPoolExecutor(1) as easel:
        painting = easel.submit(paint, next(draw_lists))
        for commands in draw_lists:
            last, painting = painting, easel.submit(paint, commands)
            yield last.result()
        yield painting.result()


def _draw_lists(
    subject: Subject, clip: Clip, pins: Pins, bank: Bank, hud: bool, reduced_motion: bool
) -> Iterator[list[Command]]:
    kit = Kit(subject.found, clip.size, subject.vehicle, subject.mode)
    act = Act(subject, Scene(bank, kit, subject, pins, calm=reduced_motion))
    gauges, ink = Gauges(), Ink(clip.size)
    for _ in range(clip.frames):
        commands = act.scene.draw()
        if hud:
            gauges.draw(commands, ink, act)
        yield commands
        gauges.update(1 / clip.fps, act.advance(1 / clip.fps))
