"""One frame of a drive, made with no window by the code that the game uses."""

from __future__ import annotations

import io
from typing import BinaryIO

import pygame

from scroller.app.drive import Drive
from scroller.app.export.panorama import frame_panorama
from scroller.pages.bank import Bank
from scroller.sim.drivers import DRIVERS
from scroller.sim.world import World
from scroller.theme.catalogue import Found
from scroller.view.almanac import Pins
from scroller.view.drawlist import Command
from scroller.view.hud import Hud
from scroller.view.kit import Kit
from scroller.view.painters.cpu import CpuPainter
from scroller.view.painters.pixels import canvas
from scroller.view.scene import Scene
from scroller.view.viewport import Viewport

_RUN_UP, _RUN_UP_SPEED = 12.0, 7.0
_FRAME = 1 / 60
_LONGEST_RUN_UP = 10.0


def arrive(bank: Bank, kit: Kit, seed: int, at: float, pins: Pins) -> tuple[Drive, Scene]:
    """The autopilot drives the last few metres to `at`, so that dust hangs and the springs are working."""
    drive = Drive(kit.found, World(kit.found.theme, seed, at - _RUN_UP, _RUN_UP_SPEED), DRIVERS["autopilot"])
    pins = pins._replace(hour=kit.found.theme.start_hour) if pins.hour is None else pins
    scene = Scene(bank, kit, drive, pins, calm=True)
    while (gap := at - drive.state.x) > 0.001 and drive.state.seconds < _LONGEST_RUN_UP:
        for event in drive.advance(min(_FRAME, gap / max(drive.state.vx, 1))):
            scene.show(event)
        scene.follow(drive.state)
    return drive, scene


def still_commands(
    found: Found,
    seed: int,
    viewport: Viewport,
    at: float = 0.0,
    pins: Pins = Pins(),
    scenery_only: bool = False,
    bank: Bank | None = None,
) -> list[Command]:
    drive, scene = arrive(bank or Bank(), Kit(found, viewport), seed, at, pins)
    frame_panorama(scene.camera, drive.ground, drive.state.x)
    commands = scene.draw(scenery_only)
    if not scenery_only:
        Hud(viewport).gauges(commands, at, drive.state.vx)
    return commands


def paint_still(commands: list[Command], viewport: Viewport) -> pygame.Surface:
    picture = canvas(viewport)
    CpuPainter().paint(commands, picture)
    return picture


def write_still(commands: list[Command], viewport: Viewport, file: BinaryIO) -> None:
    """As PNG, by way of memory: pygame prints a traceback for each write that a full disk refuses."""
    pygame.image.save(paint_still(commands, viewport), packed := io.BytesIO(), "png")
    file.write(packed.getbuffer())
