"""Films a drive, live or replayed."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import pygame

from scroller.export.clip import ClipPlan, Frames
from scroller.modes.registry import find_mode
from scroller.pages.bank import Bank
from scroller.render.cpu.painter import CpuPainter
from scroller.render.drawlist import Command
from scroller.render.pixels import new_surface
from scroller.scene.active_scene import ActiveScene
from scroller.scene.drive_source import DriveSource
from scroller.scene.scene_sprites import SceneSprites
from scroller.scene.weather_clock import Overrides
from scroller.ui.gauges import Gauges
from scroller.ui.ui_sprites import UiSprites


def film(
    source: DriveSource,
    clip: ClipPlan,
    overrides: Overrides,
    bank: Bank,
    hud: bool = True,
    reduced_motion: bool = False,
) -> Frames:
    """A second thread paints each frame while this one encodes the last and draws the next."""
    painter, canvases = CpuPainter(), cycle([new_surface(clip.size), new_surface(clip.size)])

    def paint(commands: list[Command]) -> pygame.Surface:
        painter.paint_on(commands, picture := next(canvases))
        return picture

    draw_lists = _draw_lists(source, clip, overrides, bank, hud, reduced_motion)
    with ThreadPoolExecutor(1) as paint_thread:
        painting = paint_thread.submit(paint, next(draw_lists))
        for commands in draw_lists:
            last, painting = painting, paint_thread.submit(paint, commands)
            yield last.result()
        yield painting.result()


def _draw_lists(
    source: DriveSource, clip: ClipPlan, overrides: Overrides, bank: Bank, hud: bool, reduced_motion: bool
) -> Iterator[list[Command]]:
    mode = find_mode(source.mode)
    scene_sprites = SceneSprites(source.loaded, clip.size, source.vehicle, mode.art())
    active = ActiveScene.start(bank, scene_sprites, source, overrides, calm=reduced_motion)
    gauges, ui = Gauges(), UiSprites(clip.size)
    for _ in range(clip.frames):
        commands = active.scene.draw()
        if hud:
            gauges.draw(commands, ui, source.state, active.scene.camera, mode.hud)
        yield commands
        gauges.update(1 / clip.fps, active.advance(1 / clip.fps))
