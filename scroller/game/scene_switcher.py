"""The drive on show, and the unbroken change to another theme, run or window size."""

from __future__ import annotations

import copy
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple

from scroller.base.heap import return_freed_memory
from scroller.catalogue.loading import LoadedTheme
from scroller.game.destination import DestinationView, destination_of
from scroller.game.transition import Transition
from scroller.game.views import Views
from scroller.modes.registry import find_mode
from scroller.pages.bank import Bank
from scroller.pages.keys import PageKey
from scroller.render.drawlist import Command, Pane
from scroller.render.painter import Painter
from scroller.render.pane_viewport import PaneViewport, pane_tops
from scroller.render.viewport import Viewport
from scroller.scene.active_scene import ActiveScene
from scroller.scene.car import CarSprites
from scroller.scene.drive_source import DriveSource
from scroller.scene.headlights import Headlights
from scroller.scene.landscape import Landscape
from scroller.scene.scene_sprites import SceneSprites
from scroller.scene.submerged import WaterVeil
from scroller.scene.weather_clock import Overrides
from scroller.sim.state import Event
from scroller.terrain.stages import ThemeStage
from scroller.terrain.stakes import Stakes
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


def _make_sprites(specs: Sequence[SceneSpec], window: Viewport) -> list[SceneSprites]:
    """A set for each player. They share all but the car's own, so that a painter tints the rest once."""
    first, *others = specs
    viewport = PaneViewport.half_of(window) if others else window
    sets = [SceneSprites(first.loaded, viewport, first.vehicle, find_mode(first.mode).art())]
    for spec in others:
        sprites = copy.copy(sets[0])
        sprites.car = CarSprites(spec.vehicle, viewport.unit)
        sprites.headlights = Headlights(spec.vehicle.livery, viewport.unit)
        sprites.water_veil = WaterVeil(spec.loaded.theme, spec.vehicle)
        sets.append(sprites)
    return sets


def _has_strayed(chaser: ActiveScene, on_show: ActiveScene) -> bool:
    return abs(chaser.drive.state.x - on_show.drive.state.x) > _RESTART_METRES


class SceneSpec(NamedTuple):
    """All that a drive's picture depends on."""

    loaded: LoadedTheme
    seed: int
    vehicle: Vehicle
    mode: str
    stage: ThemeStage | None = None

    @property
    def stakes(self) -> Stakes:
        """What its road is laid from."""
        return self.stage.stakes if self.stage else find_mode(self.mode).stakes

    @classmethod
    def of(cls, drive: DriveSource) -> SceneSpec:
        return cls(drive.loaded, drive.seed, drive.vehicle, drive.mode, drive.stage)


@dataclass
class _Change:
    specs: Sequence[SceneSpec]
    """One for each player."""
    make: Callable[[], Sequence[DriveSource]]
    chasing: bool
    asked: float = field(default_factory=time.perf_counter)
    views: Views | None = None


class SceneSwitcher:
    """Holds the scene on show, and gets the next one's sprites, pages and painter ready before it changes."""

    def __init__(self, bank: Bank, painter: Painter, viewport: Viewport, overrides: Overrides) -> None:
        self._transition = Transition()
        self.overrides = overrides
        self.calm = False
        self.views: Views
        """Set by `open`."""
        self.on_change: Callable[[], None] = lambda: None
        """Called when a new drive, or the same one at a new size, comes on show."""
        self._bank = bank
        self._painter = painter
        self._viewport = viewport
        self.background = ThreadPoolExecutor(1)
        """A thread for slow work, such as making sprites."""
        self._sprite_sets: dict[object, Future[list[SceneSprites]]] = {}
        self._standby: list[tuple[SceneSpec, float | None, Landscape]] = []
        self._standby_is_split = False
        self._change: _Change | None = None
        self._since_request = 0.0
        self._sprites_due = False
        self._until_trim = _TRIM_SECONDS
        self._wanted: list[PageKey] = []
        self._destinations: dict[ActiveScene, DestinationView] = {}

    @property
    def active(self) -> ActiveScene:
        """The drive on show and its scene. On a split screen it is player 1's."""
        return self.views.first

    @property
    def viewport(self) -> Viewport:
        """The size of the picture on show, which trails the window's during a resize."""
        return self.views.viewport

    @property
    def coming(self) -> LoadedTheme:
        """The theme on show, or the one on its way."""
        return self._change.specs[0].loaded if self._change else self.active.drive.loaded

    @property
    def pending(self) -> bool:
        """Whether a change has been asked for and has not yet begun to show."""
        return self._change is not None

    @property
    def changing(self) -> bool:
        return self._change is not None or self._transition.fading

    def open(self, drive: DriveSource) -> None:
        """Show the first drive. This thread makes pages from one end, and the worker from the other."""
        self.views = self._start_views([drive])
        self._request_pages()
        for key in reversed(self.active.scene.pages(due=True)):
            self._bank.make(drive.loaded, key)
        self._painter.prepare(self.active.scene.draw(), self._viewport)
        self.on_change()

    def stand_by(self, specs: Sequence[tuple[SceneSpec, float | None]], split: bool = False) -> None:
        """Keep these ready to be changed to, each at a place on the road, or wherever the car is."""
        self._standby_is_split = split
        self._standby = [
            (
                spec,
                at,
                Landscape(self._bank, spec.loaded, spec.seed, self._standby_viewport, spec.stakes),
            )
            for spec, at in specs
        ]
        self._sprites_due = not split  # two players keep the sprites that they have

    def change(self, spec: SceneSpec, make: Callable[[], DriveSource], chasing: bool = False) -> None:
        """Cross-fade to `make()` once its picture is ready, while the present drive goes on.

        With `chasing`, it starts wherever the car is, and keeps abreast of it until then.
        """
        self._ask_for(_Change([spec], lambda: [make()], chasing))

    def change_to_split(self, specs: Sequence[SceneSpec], make: Callable[[], Sequence[DriveSource]]) -> None:
        """As `change`, to two drives on one road, shown one above the other."""
        self._ask_for(_Change(specs, make, chasing=False))

    def resize(self, viewport: Viewport) -> None:
        if viewport == self._viewport:
            return
        self._viewport = viewport
        for scene_sprites in self._sprite_sets.values():
            scene_sprites.cancel()
        self._sprite_sets.clear()
        drives = [active.drive for active in self.views.scenes]
        specs = [SceneSpec.of(drive) for drive in drives]
        self._change = change = self._change or _Change(specs, lambda: drives, chasing=True)
        change.views, change.asked = None, time.perf_counter()
        self._scene_sprites(change.specs)
        self.stand_by([(spec, at) for spec, at, _ in self._standby], self._standby_is_split)

    def advance(self, seconds: float, pace: float = 1) -> Sequence[Event]:
        """`pace` is the drive's speed against the clock. Changes go on even when it is 0."""
        self._bank.collect()
        events = self.views.advance(seconds * pace) if pace else self.views.stand_still()
        self._transition.advance(seconds, pace)
        if self._change:
            self._prepare_change(self._change, seconds * pace)
        self._prepare_destinations()
        self._until_trim -= seconds
        if self._until_trim <= 0:
            self._until_trim = _TRIM_AGAIN_SECONDS
            self.background.submit(return_freed_memory)
        self._since_request += seconds
        if self._since_request >= _REQUEST_SECONDS:
            self._request_pages()
        return events

    def draw(self, scenery_only: bool = False) -> list[Command]:
        for active in self.views.scenes:
            active.scene.calm = self.calm
        commands = self.views.draw(scenery_only)
        self._transition.draw(commands, self.viewport)
        return commands

    def close(self) -> None:
        for scene_sprites in self._sprite_sets.values():
            scene_sprites.cancel()
        self.background.shutdown()

    @property
    def _standby_viewport(self) -> Viewport:
        return PaneViewport.half_of(self._viewport) if self._standby_is_split else self._viewport

    def _ask_for(self, change: _Change) -> None:
        self._change = change
        if (loaded := change.specs[0].loaded) is not self.active.drive.loaded:
            self._transition.announce(loaded.theme, self.overrides.hour)

    def _prepare_change(self, change: _Change, seconds: float) -> None:
        if not self._scene_sprites(change.specs).done():
            return
        old, views = self.views, change.views
        if views and views.first.drive is old.first.drive:
            views.catch_up()
        elif views and change.chasing:
            views.advance(seconds)  # unseen, beside the car that it will take over from
        if views is None or (change.chasing and _has_strayed(views.first, old.first)):
            change.views = views = self._start_views(change.make())
            if change.chasing:
                for (drive, scene), (_, old_scene) in zip(views.scenes, old.scenes, strict=False):
                    scene.camera.take_over(old_scene.camera, drive.state)
                # One that starts elsewhere, to be clear of a set piece, could never come abreast. It waits.
                change.chasing = not _has_strayed(views.first, old.first)
            self._request_pages()
        if time.perf_counter() < change.asked + _LONGEST_WAIT_SECONDS and (
            any(map(self._bank.pending, views.pages(0.1, due=True)))
            or not self._painter.prepare(views.draw(), self._viewport)
        ):
            return
        self.views, self._change = views, None
        fades = old.first.drive is not views.first.drive and old.viewport == self._viewport
        self._transition.fade_from(old if fades else None)
        self._until_trim = _TRIM_SECONDS
        self.on_change()

    def _prepare_destinations(self) -> None:
        earlier, self._destinations = self._destinations, {}
        for active, top in zip(self.views.scenes, pane_tops(self.viewport), strict=False):
            if destination := destination_of(active):
                view = earlier.get(active)
                if view is None or view.destination != destination:
                    view = DestinationView(self._bank, active, destination)
                    self._since_request = _REQUEST_SECONDS
                self._destinations[active] = view
                pane = Pane(top, active.scene.camera.viewport.height, view.commands())
                self._painter.prepare([pane], self.viewport)

    def _start_views(self, drives: Sequence[DriveSource]) -> Views:
        sprite_sets = self._scene_sprites([SceneSpec.of(drive) for drive in drives]).result()
        scenes = [
            ActiveScene.start(self._bank, sprites, drive, self.overrides, self.calm)
            for sprites, drive in zip(sprite_sets, drives, strict=True)
        ]
        return Views(self._viewport, scenes)

    def _scene_sprites(self, specs: Sequence[SceneSpec]) -> Future[list[SceneSprites]]:
        # Upgrades change a vehicle, but not its sprites.
        look = tuple((spec.loaded, spec.vehicle.livery, spec.mode) for spec in specs)
        scene_sprites = self._sprite_sets.pop(look, None) or self.background.submit(
            _make_sprites, specs, self._viewport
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
                self._scene_sprites([spec])
        views, camera = self.views, self.active.scene.camera
        coming = self._change.views.pages(0.1, due=True) if self._change and self._change.views else []
        for destination in self._destinations.values():
            coming += destination.pages()
        keys = [*views.pages(0.1, due=True), *coming, *views.pages(0.3), *views.pages(1.0)]
        smallest_scale = self._standby_viewport.smallest_scale
        for _, at, landscape in self._standby:
            keys += landscape.pages(camera.x if at is None else at, smallest_scale, 0, 0.25)
        wanted = list(dict.fromkeys(keys))
        if wanted != self._wanted:
            self._wanted = wanted
            self._bank.want(wanted)
