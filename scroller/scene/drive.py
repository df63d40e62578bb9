"""A world that is stepped at its fixed tick, and seen at any moment between ticks."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from scroller.catalogue.loading import LoadedTheme
from scroller.sim.between import between
from scroller.sim.state import Controls, Event
from scroller.sim.world import TICK, World
from scroller.terrain.road import Road


class Drive:
    def __init__(
        self, loaded: LoadedTheme, world: World, driver: Callable[[World], Callable[[], Controls]]
    ) -> None:
        self.loaded = loaded
        self.world = world
        self.seed = world.seed
        self.mode = world.mode.name
        self.stage = world.stage
        self.vehicle = world.car.vehicle
        self.ground: Road = world.ground
        self._controls = driver(world)
        self.state = self._before = self.world.state
        """The car as it is seen, up to a tick behind the world."""
        self._owed = 0.0

    def advance(self, seconds: float) -> Sequence[Event]:
        """Frame times decide only how many ticks run, never what happens in one."""
        world, events = self.world, list[Event]()
        ticks, self._owed = divmod(self._owed + seconds, TICK)
        for remaining in range(int(ticks), 0, -1):
            if remaining == 1:
                self._before = world.state
            events += self._tick()
        self.state = between(self._before, world.state, self._owed / TICK)
        return events

    def _tick(self) -> Sequence[Event]:
        return self.world.step(self._controls())
