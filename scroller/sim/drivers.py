"""Stand-ins for the player. Each is called once a tick for its controls."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TypeAlias

from scroller.art.noise import dice
from scroller.sim.modes import new_pilot
from scroller.sim.state import Controls
from scroller.sim.world import TICK, World

Driver: TypeAlias = Callable[[], Controls]


def _mashing(seed: int) -> Iterator[Controls]:
    """Taps and long holds of either pedal, both or neither, with enough gas to get somewhere."""
    rng = dice(seed, "random driver")
    while True:
        part_way = Controls(rng.random(), rng.random())
        choices = Controls(1, 0), Controls(0, 1), Controls(0, 0), Controls(1, 1), part_way
        (controls,) = rng.choices(choices, weights=(11, 4, 2, 1, 2))
        for _ in range(1 + int(rng.lognormvariate(-0.5, 1.4) / TICK)):
            yield controls


def _holding(controls: Controls) -> Driver:
    return lambda: controls


DRIVERS: dict[str, Callable[[World], Driver]] = {
    "autopilot": new_pilot,
    "full-throttle": lambda world: _holding(Controls(gas=1.0)),
    "random": lambda world: _mashing(world.seed).__next__,
    "idle": lambda world: _holding(Controls()),
}
