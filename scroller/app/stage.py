"""The drive on show, and the unbroken change to another theme, run or window size."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple

from scroller.app.transition import Transition
from scroller.heap import return_freed_memory
from scroller.pages.bank import Bank
from scroller.pages.keys import PageKey
from scroller.sim.kinds import Mode
from scroller.sim.state import Event
from scroller.theme.catalogue import Found
from scroller.theme.vehicle import Vehicle
from scroller.view.act import Act
from scroller.view.almanac import Pins
from scroller.view.drawlist import Command
from scroller.view.kit import Kit
from scroller.view.landscape import Landscape
from scroller.view.scene import Scene
from scroller.view.subject import Subject
from scroller.view.viewport import Viewport

_STOCKTAKE_SECONDS = 0.25
_PATIENCE_SECONDS = 3.0
"""After this long, a change goes ahead and makes what it lacks on the frame's thread."""
_RESTAGE_METRES = 1.5
_TRIM_SECONDS = 1.0
"""By this long after a change, the painter has let go of the old world."""
_TRIM_AGAIN_SECONDS = 15.0
_KITS_KEPT = 5


class Cast(NamedTuple):
    """All that a drive's picture depends on."""

    found: Found
    seed: int
    vehicle: Vehicle
    mode: Mode

    @classmethod
    def of(cls, drive: Subject) -> Cast:
        return cls(drive.found, drive.seed, drive.vehicle, drive.mode)


@dataclass
class _Change:
    cast: Cast
    make: Callable[[], Subject]
    chasing: bool
    asked: float = field(default_factory=time.perf_counter)
    act: Act | None = None


class Stage:
    """`prepare` is the painter's: it readies a draw list in the background and says when it has."""

    def __init__(
        self,
        bank: Bank,
        prepare: Callable[[Sequence[Command], Viewport], bool],
        viewport: Viewport,
        pins: Pins,
        live_fades: bool,
    ) -> None:
        self._transition = Transition(live_fades)
        self.pins, self.calm = pins, False
        self.act: Act
        """Set by `open`."""
        self.on_change: Callable[[], None] = lambda: None
        """Called when a new drive, or the same one at a new size, comes on show."""
        self._bank, self._prepare, self._viewport = bank, prepare, viewport
        self.workshop = ThreadPoolExecutor(1)
        """A thread for slow work, such as making sprites."""
        self._kits: dict[object, Future[Kit]] = {}
        self._standby: list[tuple[Cast, float | None, Landscape]] = []
        self._change: _Change | None = None
        self._since_stocktake = 0.0
        self._kits_due = False
        self._until_trim = _TRIM_SECONDS
        self._wanted: list[PageKey] = []

    @property
    def viewport(self) -> Viewport:
        """The size of the picture on show, which trails the window's during a resize."""
        return self.act.scene.kit.viewport

    @property
    def coming(self) -> Found:
        """The theme on show, or the one on its way."""
        return self._change.cast.found if self._change else self.act.drive.found

    @property
    def pending(self) -> bool:
        """Whether a change has been asked for and has not yet begun to show."""
        return self._change is not None

    @property
    def changing(self) -> bool:
        return self._change is not None or self._transition.fading

    def open(self, drive: Subject) -> None:
        """Show the first drive. This thread makes pages from one end, and the worker from the other."""
        self.act = self._staged(drive)
        self._take_stock()
        for key in reversed(self.act.scene.pages(due=True)):
            self._bank.make(drive.found, key)
        self._prepare(self.act.scene.draw(), self._viewport)
        self.on_change()

    def stand_by(self, casts: Sequence[tuple[Cast, float | None]]) -> None:
        """Keep these ready to be changed to, each at a place on the road, or wherever the car is."""
        self._standby = [
            (cast, at, Landscape(self._bank, cast.found, cast.seed, self._viewport)) for cast, at in casts
        ]
        self._kits_due = True

    def change(self, cast: Cast, make: Callable[[], Subject], chasing: bool = False) -> None:
        """Cross-fade to `make()` once its picture is ready, while the present drive goes on.

        With `chasing`, it starts wherever the car is, and keeps abreast of it until then.
        """
        self._change = _Change(cast, make, chasing)
        if cast.found is not self.act.drive.found:
            self._transition.herald(cast.found.theme, self.pins.hour)

    def resize(self, viewport: Viewport) -> None:
        if viewport == self._viewport:
            return
        self._viewport = viewport
        for kit in self._kits.values():
            kit.cancel()
        self._kits.clear()
        drive = self.act.drive
        self._change = change = self._change or _Change(Cast.of(drive), lambda: drive, chasing=True)
        change.act, change.asked = None, time.perf_counter()
        self._kit(change.cast)
        self.stand_by([(cast, at) for cast, at, _ in self._standby])

    def advance(self, seconds: float, pace: float = 1) -> Sequence[Event]:
        """`pace` is the drive's speed against the clock. Changes go on even when it is 0."""
        self._bank.collect()
        events = self.act.advance(seconds * pace) if pace else ()
        self._transition.advance(seconds, pace)
        if self._change:
            self._rehearse(self._change, seconds * pace)
        self._until_trim -= seconds
        if self._until_trim <= 0:
            self._until_trim = _TRIM_AGAIN_SECONDS
            self.workshop.submit(return_freed_memory)
        self._since_stocktake += seconds
        if self._since_stocktake >= _STOCKTAKE_SECONDS:
            self._take_stock()
        return events

    def draw(self) -> list[Command]:
        self.act.scene.calm = self.calm
        commands = self.act.scene.draw()
        self._transition.draw(commands, self.viewport)
        return commands

    def close(self) -> None:
        for kit in self._kits.values():
            kit.cancel()
        self.workshop.shutdown()

    def _rehearse(self, change: _Change, seconds: float) -> None:
        if not self._kit(change.cast).done():
            return
        old, act = self.act, change.act
        if act and act.drive is old.drive:
            act.scene.follow(old.drive.state)
        elif act and change.chasing:
            act.advance(seconds)  # unseen, beside the car that it will take over from
        if act is None or (change.chasing and abs(act.drive.state.x - old.drive.state.x) > _RESTAGE_METRES):
            change.act = act = self._staged(change.make())
            if change.chasing:
                act.scene.camera.take_over(old.scene.camera, act.drive.state)
            self._take_stock()
        if time.perf_counter() < change.asked + _PATIENCE_SECONDS and (
            any(map(self._bank.pending, act.scene.pages(0.1, due=True)))
            or not self._prepare(act.scene.draw(), self._viewport)
        ):
            return
        self.act, self._change = act, None
        fades = old.drive is not act.drive and old.scene.kit.viewport == self._viewport
        self._transition.fade_from(old if fades else None)
        self._until_trim = _TRIM_SECONDS
        self.on_change()

    def _staged(self, drive: Subject) -> Act:
        kit = self._kit(Cast.of(drive)).result()
        return Act(drive, Scene(self._bank, kit, drive, self.pins, self.calm))

    def _kit(self, cast: Cast) -> Future[Kit]:
        found, _, vehicle, mode = cast
        look = found, vehicle.livery, mode  # upgrades change a vehicle, but not its sprites
        kit = self._kits.pop(look, None) or self.workshop.submit(Kit, found, self._viewport, vehicle, mode)
        self._kits[look] = kit
        if len(self._kits) > _KITS_KEPT:
            self._kits.pop(next(iter(self._kits))).cancel()
        return kit

    def _take_stock(self) -> None:
        self._since_stocktake = 0.0
        if self._kits_due and not self._change:  # not sooner, when they would hold up what is awaited
            self._kits_due = False
            for cast, _, _ in self._standby:
                self._kit(cast)
        scene, camera = self.act.scene, self.act.scene.camera
        coming = self._change.act.scene.pages(0.1, due=True) if self._change and self._change.act else []
        keys = [*scene.pages(0.1, due=True), *coming, *scene.pages(0.3), *scene.pages(1.0)]
        for _, at, landscape in self._standby:
            keys += landscape.pages(camera.x if at is None else at, self._viewport.smallest_scale, 0, 0.25)
        wanted = list(dict.fromkeys(keys))
        if wanted != self._wanted:
            self._wanted = wanted
            self._bank.want(wanted)
