"""The base of every mode's rules: things, a score, timed powers, and an end."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Protocol

import pymunk

from scroller.sim.car import Car
from scroller.sim.physics import TICK
from scroller.sim.rescue import Destination
from scroller.sim.rivals import Standing
from scroller.sim.state import Controls, Event, Happening, Rescue, RivalState, Status, Thing
from scroller.terrain.ground import Ground
from scroller.theme.theme import Theme

_NO_CONTROLS = Controls()


class RulesWorld(Protocol):
    """The part of a `World` that rules may use."""

    seed: int
    car: Car
    ground: Ground
    space: pymunk.Space
    ticks: int
    rescues: int
    air_time: float

    @property
    def righting(self) -> bool: ...

    def set_right(self, x: float | None = None) -> None: ...


class Powers:
    """The timed powers that are working, each with the ticks that it has left and began with."""

    def __init__(self) -> None:
        self._timers: dict[str, tuple[int, int]] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._timers

    def grant(self, name: str, seconds: float) -> None:
        """Start one afresh, unless it already has longer to run."""
        ticks = max(1, round(seconds / TICK))
        if ticks > self._timers.get(name, (0, 0))[0]:
            self._timers[name] = ticks, ticks

    def spend(self, name: str) -> bool:
        """End one now, and say whether it was working."""
        return self._timers.pop(name, None) is not None

    def run_down(self) -> None:
        if self._timers:
            self._timers = {name: (left - 1, full) for name, (left, full) in self._timers.items() if left > 1}

    def shares(self) -> tuple[tuple[str, float], ...]:
        return tuple([(name, left / full) for name, (left, full) in self._timers.items()])


class Rules:
    """The rules of one run. A mode overrides `play`, and whichever of the methods after it that it needs.

    Each tick the world calls `filter`, moves the car, and calls `play`. It goes on doing so after the end.
    """

    def __init__(self, world: RulesWorld, theme: Theme) -> None:
        self.world = world
        self.car = world.car
        self.ground = world.ground
        self.space = world.space
        self.powers = Powers()
        self.score = self.coins = 0
        self.ended: str | None = None
        self._events: list[Event] = []
        self._last_id = 0

    def tick(self, controls: Controls, events: Sequence[Event]) -> Sequence[Event]:
        """The car's own events, followed by all that the rules have announced since the last tick."""
        self.powers.run_down()
        self.play(controls)
        if not self._events:
            return events
        announced, self._events = self._events, []
        return [*events, *announced]

    def announce(self, kind: str, x: float, y: float, value: float = 0.0) -> None:
        self._events.append(Happening(kind, x, y, value))

    def new_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def end(self, why: str) -> None:
        if self.ended is None:
            self.ended = why
            self.announce("ended", self.car.x, self.car.y)

    def play(self, controls: Controls) -> None:
        """One tick of the mode, after the car has moved with these controls."""
        raise NotImplementedError

    @property
    def destination(self) -> Destination | None:
        """Set while the car waits to be put down somewhere else."""
        return None

    def filter(self, controls: Controls) -> Controls:
        """What the car gets of what the player asks for."""
        return _NO_CONTROLS if self.ended else controls

    def crashed(self, cause: str) -> None:
        """The car has crashed. If it is in a pit or has sunk, `allows` is asked next for its rescue."""

    def allows(self, rescue: Rescue) -> bool:
        """Whether a car found overturned or stuck is to be set right. If not, it is found again later."""
        return self.ended is None

    def clear_place(self, x: float) -> float:
        """Where to set down a car that would otherwise come down at `x`."""
        return x

    def things(self) -> tuple[Thing, ...]:
        """What there is to see near the car. It is asked for only when the world's state is read."""
        return ()

    def rivals(self) -> tuple[RivalState, ...]:
        """Where the other cars are now."""
        return ()

    def standings(self) -> tuple[Standing, ...]:
        """Every car's result, best first."""
        return ()

    def status(self) -> Status:
        return Status(self.score, self.coins, powers=self.powers.shares(), ended=self.ended)

    def numbers(self) -> Iterator[float]:
        """What the mode adds to the state's hash."""
        status = self.status()
        yield from (status.score, status.coins, status.fuel, status.combo, status.spare_cars, status.wave)
        yield status.ended is not None
        yield from (share for _, share in status.powers)
        for thing in self.things():
            yield from (thing.x, thing.y, thing.angle, thing.size, thing.mood)

    @property
    def can_revive(self) -> bool:
        return False

    def revive(self) -> None:
        """Let the run go on after its end. It is called only while `can_revive`."""
        raise NotImplementedError
