"""A world that is stepped at its fixed tick, and seen at any moment between ticks."""

from __future__ import annotations

from collections.abc import Callable

from scroller.art.noise import lerp
from scroller.sim.state import Controls, Event, State, Wheel
from scroller.sim.world import TICK, World
from scroller.theme.catalogue import Found


def between(before: State, after: State, share: float) -> State:
    wheels = tuple(
        Wheel(lerp(a.x, b.x, share), lerp(a.y, b.y, share), lerp(a.angle, b.angle, share), *b[3:])
        for a, b in zip(before.wheels, after.wheels, strict=True)
    )
    return after._replace(
        seconds=lerp(before.seconds, after.seconds, share),
        x=lerp(before.x, after.x, share),
        y=lerp(before.y, after.y, share),
        angle=lerp(before.angle, after.angle, share),
        wheels=wheels,
    )


class Drive:
    def __init__(self, found: Found, world: World, driver: Callable[[World], Callable[[], Controls]]) -> None:
        self.found, self.world, self.seed = found, world, world.seed
        self._controls = driver(world)
        self.state = self._before = self.world.state
        """The car as it is seen, up to a tick behind the world."""
        self._owed = 0.0

    def advance(self, seconds: float) -> list[Event]:
        """Frame times decide only how many ticks run, never what happens in one."""
        world, events = self.world, list[Event]()
        ticks, self._owed = divmod(self._owed + seconds, TICK)
        for remaining in range(int(ticks), 0, -1):
            if remaining == 1:
                self._before = world.state
            events += world.step(self._controls())
        self.state = between(self._before, world.state, self._owed / TICK)
        return events
