"""One frame of a drive, made with no window by the code that the game uses."""

from __future__ import annotations

import io
from typing import BinaryIO

import pygame

from scroller.catalogue.loading import LoadedTheme
from scroller.export.panorama import frame_panorama
from scroller.modes.registry import DEFAULT_MODE
from scroller.pages.bank import Bank
from scroller.render.cpu.painter import CpuPainter
from scroller.render.drawlist import Command
from scroller.render.viewport import Viewport
from scroller.scene.active_scene import ActiveScene
from scroller.scene.arrival import advance_to, start_to_reach
from scroller.scene.drive import Drive
from scroller.scene.scene_sprites import SceneSprites
from scroller.scene.weather_clock import Overrides
from scroller.sim.drivers import DRIVERS
from scroller.sim.world import World
from scroller.terrain.ground import Ground
from scroller.ui.hud import Hud

_RUN_UP, _RUN_UP_SPEED = 12.0, 7.0


def drive_to(
    bank: Bank, scene_sprites: SceneSprites, seed: int, at: float, overrides: Overrides
) -> ActiveScene:
    """Have the autopilot drive the last few metres to `at`, so that dust hangs and the springs work.

    To a place in a set piece it drives from the start of the run-up.
    """
    loaded = scene_sprites.loaded
    start = start_to_reach(Ground(loaded.theme, seed, DEFAULT_MODE.stakes), at - _RUN_UP, at)
    drive = Drive(
        loaded,
        World(loaded.theme, seed, start, _RUN_UP_SPEED, mode=DEFAULT_MODE),
        DRIVERS["autopilot"],
    )
    if overrides.hour is None:
        overrides = overrides._replace(hour=loaded.theme.start_hour)
    active = ActiveScene.start(bank, scene_sprites, drive, overrides, calm=True)
    advance_to(active, at)
    return active


def still_commands(
    loaded: LoadedTheme,
    seed: int,
    viewport: Viewport,
    at: float = 0.0,
    overrides: Overrides = Overrides(),
    scenery_only: bool = False,
    bank: Bank | None = None,
) -> list[Command]:
    viewport = viewport.for_scenery() if scenery_only else viewport
    drive, scene = drive_to(bank or Bank(), SceneSprites(loaded, viewport), seed, at, overrides)
    frame_panorama(scene.camera, drive.ground, drive.state.x)
    commands = scene.draw(scenery_only)
    if not scenery_only:
        Hud(viewport).gauges(commands, at, drive.state.vx)
    return commands


def paint_still(commands: list[Command], viewport: Viewport) -> pygame.Surface:
    painter = CpuPainter()
    painter.paint(commands, viewport)
    return painter.read()


def write_still(commands: list[Command], viewport: Viewport, file: BinaryIO) -> None:
    """As PNG, by way of memory: pygame prints a traceback for each write that a full disk refuses."""
    pygame.image.save(paint_still(commands, viewport), packed := io.BytesIO(), "png")
    file.write(packed.getbuffer())
