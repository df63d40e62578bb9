"""The drive on show, and the unbroken change to another theme, run or window size."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple

from scroller.base.heap import return_freed_memory
from scroller.catalogue.loading import LoadedTheme
from scroller.game.transition import Transition
from scroller.modes.registry import find_mode
from scroller.pages.bank import Bank
from scroller.pages.keys import PageKey
from scroller.render.drawlist import Command
from scroller.render.painter import Painter
from scroller.render.viewport import Viewport
from scroller.scene.active_scene import ActiveScene
from scroller.scene.drive_source import DriveSource
from scroller.scene.landscape import Landscape
from scroller.scene.scene_sprites import SceneSprites
from scroller.scene.weather_clock import Overrides
from scroller.sim.state import Event
from scroller.theme.vehicle import Vehicle

_REQUEST_SECONDS = 0.25
_LONGEST_WAIT_SECONDS = 3.0
"""After this long, a change goes ahead and makes what it lacks on the frame's thread."""
_RESTART_METRES = 1.5
"""A chasing drive that strays this far from the one on show is started again."""
_TRIM_SECONDS = 1.0
"""By this long after a change, the painter has let go of the old world."""
_TRIM_AGAIN_SECONDS = 15.0
_SPRITE_SETS_KEPT = 5


def _make_sprites(loaded: LoadedTheme, viewport: Viewport, vehicle: Vehicle, mode: str) -> SceneSprites:
    return SceneSprites(loaded, viewport, vehicle, find_mode(mode).art())


def _has_strayed(chaser: ActiveScene, on_show: ActiveScene) -> bool:
    return abs(chaser.drive.state.x - on_show.drive.state.x) > _RESTART_METRES


class SceneSpec(NamedTuple):
    """All that a drive's picture depends on."""

    loaded: LoadedTheme
    seed: int
    vehicle: Vehicle
    mode: str

    @classmethod
    def of(cls, drive: DriveSource) -> SceneSpec:
        return cls(drive.loaded, drive.seed, drive.vehicle, drive.mode)


@dataclass
class _Change:
    spec: SceneSpec
    make: Callable[[], DriveSource]
    chasing: bool
    asked: float = field(default_factory=time.perf_counter)
    active: ActiveScene | None = None


class SceneSwitcher:
    """Holds the scene on show, and gets the next one's sprites, pages and painter ready before it changes."""

    def __init__(self, bank: Bank, painter: Painter, viewport: Viewport, overrides: Overrides) -> None:
        self._transition = Transition()
        self.overrides = overrides
        self.calm = False
        self.active: ActiveScene
        """Set by `open`."""
        self.on_change: Callable[[], None] = lambda: None
        """Called when a new drive, or the same one at a new size, comes on show."""
        self._bank = bank
        self._painter = painter
        self._viewport = viewport
        self.background = ThreadPoolExecutor(1)
        """A thread for slow work, such as making sprites."""
        self._sprite_sets: dict[object, Future[SceneSprites]] = {}
        self._standby: list[tuple[SceneSpec, float | None, Landscape]] = []
        self._change: _Change | None = None
        self._since_request = 0.0
        self._sprites_due = False
        self._until_trim = _TRIM_SECONDS
        self._wanted: list[PageKey] = []

    @property
    def viewport(self) -> Viewport:
        """The size of the picture on show, which trails the window's during a resize."""
        return self.active.scene.scene_sprites.viewport

    @property
    def coming(self) -> LoadedTheme:
        """The theme on show, or the one on its way."""
        return self._change.spec.loaded if self._change else self.active.drive.loaded

    @property
    def pending(self) -> bool:
        """Whether a change has been asked for and has not yet begun to show."""
        return self._change is not None

    @property
    def changing(self) -> bool:
        return self._change is not None or self._transition.fading

    def open(self, drive: DriveSource) -> None:
        """Show the first drive. This thread makes pages from one end, and the worker from the other."""
        self.active = self._start_scene(drive)
        self._request_pages()
        for key in reversed(self.active.scene.pages(due=True)):
            self._bank.make(drive.loaded, key)
        self._painter.prepare(self.active.scene.draw(), self._viewport)
        self.on_change()

    def stand_by(self, specs: Sequence[tuple[SceneSpec, float | None]]) -> None:
        """Keep these ready to be changed to, each at a place on the road, or wherever the car is."""
        self._standby = [
            (
                spec,
                at,
                Landscape(self._bank, spec.loaded, spec.seed, self._viewport, find_mode(spec.mode).stakes),
            )
            for spec, at in specs
        ]
        self._sprites_due = True

    def change(self, spec: SceneSpec, make: Callable[[], DriveSource], chasing: bool = False) -> None:
        """Cross-fade to `make()` once its picture is ready, while the present drive goes on.

        With `chasing`, it starts wherever the car is, and keeps abreast of it until then.
        """
        self._change = _Change(spec, make, chasing)
        if spec.loaded is not self.active.drive.loaded:
            self._transition.announce(spec.loaded.theme, self.overrides.hour)

    def resize(self, viewport: Viewport) -> None:
        if viewport == self._viewport:
            return
        self._viewport = viewport
        for scene_sprites in self._sprite_sets.values():
            scene_sprites.cancel()
        self._sprite_sets.clear()
        drive = self.active.drive
        self._change = change = self._change or _Change(SceneSpec.of(drive), lambda: drive, chasing=True)
        change.active, change.asked = None, time.perf_counter()
        self._scene_sprites(change.spec)
        self.stand_by([(spec, at) for spec, at, _ in self._standby])

    def advance(self, seconds: float, pace: float = 1) -> Sequence[Event]:
        """`pace` is the drive's speed against the clock. Changes go on even when it is 0."""
        self._bank.collect()
        events = self.active.advance(seconds * pace) if pace else ()
        self._transition.advance(seconds, pace)
        if self._change:
            self._prepare_change(self._change, seconds * pace)
        self._until_trim -= seconds
        if self._until_trim <= 0:
            self._until_trim = _TRIM_AGAIN_SECONDS
            self.background.submit(return_freed_memory)
        self._since_request += seconds
        if self._since_request >= _REQUEST_SECONDS:
            self._request_pages()
        return events

    def draw(self) -> list[Command]:
        self.active.scene.calm = self.calm
        commands = self.active.scene.draw()
        self._transition.draw(commands, self.viewport)
        return commands

    def close(self) -> None:
        for scene_sprites in self._sprite_sets.values():
            scene_sprites.cancel()
        self.background.shutdown()

    def _prepare_change(self, change: _Change, seconds: float) -> None:
        if not self._scene_sprites(change.spec).done():
            return
        old, active = self.active, change.active
        if active and active.drive is old.drive:
            active.scene.follow(old.drive.state)
        elif active and change.chasing:
            active.advance(seconds)  # unseen, beside the car that it will take over from
        if active is None or (change.chasing and _has_strayed(active, old)):
            change.active = active = self._start_scene(change.make())
            if change.chasing:
                active.scene.camera.take_over(old.scene.camera, active.drive.state)
                # One that starts elsewhere, to be clear of a set piece, could never come abreast. It waits.
                change.chasing = not _has_strayed(active, old)
            self._request_pages()
        if time.perf_counter() < change.asked + _LONGEST_WAIT_SECONDS and (
            any(map(self._bank.pending, active.scene.pages(0.1, due=True)))
            or not self._painter.prepare(active.scene.draw(), self._viewport)
        ):
            return
        self.active, self._change = active, None
        fades = old.drive is not active.drive and old.scene.scene_sprites.viewport == self._viewport
        self._transition.fade_from(old if fades else None)
        self._until_trim = _TRIM_SECONDS
        self.on_change()

    def _start_scene(self, drive: DriveSource) -> ActiveScene:
        scene_sprites = self._scene_sprites(SceneSpec.of(drive)).result()
        return ActiveScene.start(self._bank, scene_sprites, drive, self.overrides, self.calm)

    def _scene_sprites(self, spec: SceneSpec) -> Future[SceneSprites]:
        loaded, _, vehicle, mode = spec
        look = loaded, vehicle.livery, mode  # upgrades change a vehicle, but not its sprites
        scene_sprites = self._sprite_sets.pop(look, None) or self.background.submit(
            _make_sprites, loaded, self._viewport, vehicle, mode
        )
        self._sprite_sets[look] = scene_sprites
        if len(self._sprite_sets) > _SPRITE_SETS_KEPT:
            self._sprite_sets.pop(next(iter(self._sprite_sets))).cancel()
        return scene_sprites

    def _request_pages(self) -> None:
        self._since_request = 0.0
        if self._sprites_due and not self._change:  # not sooner, when they would hold up what is awaited
            self._sprites_due = False
            for spec, _, _ in self._standby:
                self._scene_sprites(spec)
        scene, camera = self.active.scene, self.active.scene.camera
        coming = (
            self._change.active.scene.pages(0.1, due=True) if self._change and self._change.active else []
        )
        keys = [*scene.pages(0.1, due=True), *coming, *scene.pages(0.3), *scene.pages(1.0)]
        for _, at, landscape in self._standby:
            keys += landscape.pages(camera.x if at is None else at, self._viewport.smallest_scale, 0, 0.25)
        wanted = list(dict.fromkeys(keys))
        if wanted != self._wanted:
            self._wanted = wanted
            self._bank.want(wanted)
