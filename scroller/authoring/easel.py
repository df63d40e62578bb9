"""The preview's picture: a theme at one place and hour, which outlasts the theme's mistakes."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from scroller.app.drive import Drive
from scroller.authoring.colliders import outline_colliders
from scroller.authoring.solo import with_one_depth, with_one_layer
from scroller.authoring.watch import Watch
from scroller.pages.bank import Bank
from scroller.sim.drivers import DRIVERS
from scroller.sim.world import World
from scroller.theme.blame import ThemeFault, theme_fault
from scroller.theme.catalogue import Found, load_afresh, source_folders
from scroller.time_limit import time_limit
from scroller.view.almanac import CLEAR, Pins
from scroller.view.diagnostics import outline_pages
from scroller.view.drawlist import Command, Scenery
from scroller.view.kit import Kit
from scroller.view.scene import Scene
from scroller.view.viewport import Viewport


class View(NamedTuple):
    """What the author has chosen to look at. None follows the theme's own seed, or its starting hour."""

    seed: int | None = None
    at: float = 0.0
    hour: float | None = None
    weather: str = CLEAR
    solo: tuple[str, int] | None = None
    """A depth's name, and the index of one of its layers."""
    edges: bool = False
    colliders: bool = False


class Easel:
    def __init__(self, address: str, view: View, viewport: Viewport) -> None:
        self.address, self.view, self.viewport = address, view, viewport
        self.watch = Watch()
        self.found: Found | None = None
        """The theme as it last loaded."""
        self.picture: tuple[list[Command], Viewport] = [], viewport
        """The last that could be drawn."""
        self._load_fault: ThemeFault | None = None
        self._draw_fault: ThemeFault | None = None
        self._bank = Bank()
        self._kit: Kit | None = None
        self._kit_for: object = None
        self._act: tuple[Drive, Scene] | None = None
        self._staged: object = None

    @property
    def fault(self) -> ThemeFault | None:
        return self._load_fault or self._draw_fault

    @property
    def seed(self) -> int:
        return self.found.seed(self.view.seed) if self.found else self.view.seed or 0

    @property
    def hour(self) -> float:
        if self.view.hour is None:
            return self.found.theme.start_hour if self.found else 12.0
        return self.view.hour

    @property
    def layers(self) -> list[tuple[str, int]]:
        depths = self.found.theme.depths if self.found else ()
        return [(depth.name, index) for depth in depths for index in range(len(depth.layers))]

    @property
    def weathers(self) -> list[str]:
        return [CLEAR, *(weather.name for weather in (self.found.theme.weathers if self.found else ()))]

    def reload(self) -> None:
        self.watch.add(source_folders(self.address))  # first, so that a save during the load is seen
        with self._catching() as faults:
            self.found, self._bank = load_afresh(self.address), Bank()
        self._load_fault = faults[0] if faults else None
        self.watch.add(source_folders(self.address))
        if self.view.solo not in self.layers:
            self.view = self.view._replace(solo=None)
        if self.view.weather not in self.weathers:
            self.view = self.view._replace(weather=CLEAR)

    def draw(self, driving: float = 0.0) -> None:
        """Bring `picture` up to date, after the autopilot has driven for this many seconds."""
        if self.found:
            with self._catching() as faults:
                self.picture = self._commands(self.found, driving), self.viewport
            self._draw_fault = faults[0] if faults else None

    def _commands(self, found: Found, driving: float) -> list[Command]:
        view = self.view
        depths = [depth.name for depth in found.theme.depths]
        solo = view.solo and (depths.index(view.solo[0]), view.solo[1])
        weather = (solo and found.theme.depths[solo[0]].layers[solo[1]].weather) or view.weather
        pins = Pins(self.hour, weather)
        if not self._kit or self._kit_for != (found, solo, self.viewport):
            self._kit = Kit(with_one_layer(found, *solo) if solo else found, self.viewport)
            self._kit_for = found, solo, self.viewport
        if not self._act or self._staged != (self._kit, self.seed, pins, view.at):
            drive = Drive(self._kit.found, World(found.theme, self.seed, view.at), DRIVERS["autopilot"])
            self._act = drive, Scene(self._bank, self._kit, drive, pins, calm=True)
        drive, scene = self._act
        if driving:
            for event in drive.advance(driving):
                scene.show(event)
            scene.follow(drive.state)
            self.view = view = view._replace(at=drive.state.x)
        self._staged = self._kit, self.seed, pins, view.at
        commands = scene.draw(scenery_only=bool(solo))
        if solo:
            commands = with_one_depth(commands, solo[0], self.viewport)
        if view.edges:
            outline_pages(
                commands, [each for each in commands if type(each) is Scenery], scene.landscape.tilers
            )
        if view.colliders:
            outline_colliders(commands, drive.world, scene.camera)
        return commands

    @contextmanager
    def _catching(self) -> Iterator[list[ThemeFault]]:
        faults: list[ThemeFault] = []
        try:
            with time_limit():
                yield faults
        except (Exception, SystemExit) as error:
            faults.append(fault := theme_fault(self.address, error))
            if fault.place:
                self.watch.add({Path(fault.place.file).parent})
            if str(fault) != str(self.fault):
                print(f"scroller: {fault}", file=sys.stderr)
