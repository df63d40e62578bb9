"""The preview's picture: a theme at one place and hour, which outlasts the theme's mistakes."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from scroller.authoring.colliders import outline_colliders
from scroller.authoring.solo import with_one_depth, with_one_layer
from scroller.authoring.watch import FileWatch
from scroller.base.theme_faults import ThemeFault, theme_fault
from scroller.base.time_limit import time_limit
from scroller.catalogue.loading import LoadedTheme, load_afresh, source_folders
from scroller.modes.registry import DEFAULT_MODE
from scroller.pages.bank import Bank
from scroller.render.drawlist import Command, DepthStrips
from scroller.render.viewport import Viewport
from scroller.scene.active_scene import ActiveScene
from scroller.scene.arrival import advance_to, start_to_reach
from scroller.scene.drive import Drive
from scroller.scene.scene_sprites import SceneSprites
from scroller.scene.weather_clock import CLEAR, Overrides
from scroller.sim.drivers import DRIVERS
from scroller.sim.world import World
from scroller.terrain.ground import Ground
from scroller.ui.diagnostics import outline_pages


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


class PreviewState:
    def __init__(self, address: str, view: View, viewport: Viewport) -> None:
        self.address, self.view, self.viewport = address, view, viewport
        self.watch = FileWatch()
        self.loaded: LoadedTheme | None = None
        """The theme as it last loaded."""
        self.picture: tuple[list[Command], Viewport] = [], viewport
        """The last that could be drawn."""
        self._load_fault: ThemeFault | None = None
        self._draw_fault: ThemeFault | None = None
        self._bank = Bank()
        self._scene_sprites: SceneSprites | None = None
        self._sprites_made_for: object = None
        self._active: ActiveScene | None = None
        self._world: World
        self._scene_made_for: tuple[object, ...] = ()

    @property
    def fault(self) -> ThemeFault | None:
        return self._load_fault or self._draw_fault

    @property
    def seed(self) -> int:
        return self.loaded.seed(self.view.seed) if self.loaded else self.view.seed or 0

    @property
    def hour(self) -> float:
        if self.view.hour is None:
            return self.loaded.theme.start_hour if self.loaded else 12.0
        return self.view.hour

    @property
    def layers(self) -> list[tuple[str, int]]:
        depths = self.loaded.theme.depths if self.loaded else ()
        return [(depth.name, index) for depth in depths for index in range(len(depth.layers))]

    @property
    def weathers(self) -> list[str]:
        return [CLEAR, *(weather.name for weather in (self.loaded.theme.weathers if self.loaded else ()))]

    def reload(self) -> None:
        self.watch.add(source_folders(self.address))  # first, so that a save during the load is seen
        with self._catching() as faults:
            self.loaded, self._bank = load_afresh(self.address), Bank()
        self._load_fault = faults[0] if faults else None
        self.watch.add(source_folders(self.address))
        if self.view.solo not in self.layers:
            self.view = self.view._replace(solo=None)
        if self.view.weather not in self.weathers:
            self.view = self.view._replace(weather=CLEAR)

    def draw(self, driving: float = 0.0) -> None:
        """Bring `picture` up to date, after the autopilot has driven for this many seconds."""
        if self.loaded:
            with self._catching() as faults:
                self.picture = self._commands(self.loaded, driving), self.viewport
            self._draw_fault = faults[0] if faults else None

    def _commands(self, loaded: LoadedTheme, driving: float) -> list[Command]:
        view = self.view
        depths = [depth.name for depth in loaded.theme.depths]
        solo = view.solo and (depths.index(view.solo[0]), view.solo[1])
        weather = (solo and loaded.theme.depths[solo[0]].layers[solo[1]].weather) or view.weather
        overrides = Overrides(self.hour, weather)
        if not self._scene_sprites or self._sprites_made_for != (loaded, solo, self.viewport):
            self._scene_sprites = SceneSprites(
                with_one_layer(loaded, *solo) if solo else loaded, self.viewport
            )
            self._sprites_made_for = loaded, solo, self.viewport
        if not self._active or self._scene_made_for != (self._scene_sprites, self.seed, overrides, view.at):
            self._active = self._bring_car(self._scene_sprites, overrides)
        scene = self._active.scene
        if driving:
            self._active.advance(driving)
            self.view = view = view._replace(at=scene.state.x)
        self._scene_made_for = self._scene_sprites, self.seed, overrides, view.at
        commands = scene.draw(scenery_only=bool(solo))
        if solo:
            commands = with_one_depth(commands, solo[0], self.viewport)
        if view.edges:
            outline_pages(
                commands, [each for each in commands if type(each) is DepthStrips], scene.landscape.tilers
            )
        if view.colliders:
            outline_colliders(commands, self._world, scene.camera)
        return commands

    def _bring_car(self, sprites: SceneSprites, overrides: Overrides) -> ActiveScene:
        """Park it at the view's place. Where no car can stand, have the autopilot drive there."""
        theme, at, active = sprites.loaded.theme, self.view.at, self._active
        start = start_to_reach(Ground(theme, self.seed, DEFAULT_MODE.stakes), at, at)
        # Moving on through a piece need not drive all of its run-up again.
        is_on_the_way = active and self._world.start <= start < active.scene.state.x < at
        is_same_scene = self._scene_made_for[:-1] == (sprites, self.seed, overrides)
        if not (active and is_on_the_way and is_same_scene):
            self._world = World(theme, self.seed, start, mode=DEFAULT_MODE)
            drive = Drive(sprites.loaded, self._world, DRIVERS["autopilot"])
            active = ActiveScene.start(self._bank, sprites, drive, overrides, calm=True)
        if start < at:
            advance_to(active, at)
        return active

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
