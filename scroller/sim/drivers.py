"""Stand-ins for the player. Each is called once a tick for its controls."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TypeAlias

from scroller.art.noise import dice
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


def _random(world: World) -> Driver:
    pedals = _mashing(world.seed)
    if not world.mode.has_triggers:
        return pedals.__next__
    triggers = _trigger_mashing(world.seed)

    def controls() -> Controls:
        pressed = next(pedals)
        fire, bomb = next(triggers)
        return Controls(pressed.gas, pressed.brake, fire, bomb)

    return controls


def _trigger_mashing(seed: int) -> Iterator[tuple[bool, bool]]:
    """Fire and bomb, on a stream of their own so that the pedals are the same in every mode."""
    rng = dice(seed, "random triggers")
    while True:
        yield from [(rng.random() < 0.6, rng.random() < 0.15)] * rng.randint(1, 60)


def _holding(controls: Controls) -> Driver:
    return lambda: controls


DRIVERS: dict[str, Callable[[World], Driver]] = {
    "autopilot": lambda world: world.mode.autopilot(world),
    "full-throttle": lambda world: _holding(Controls(gas=1.0)),
    "random": _random,
    "idle": lambda world: _holding(Controls()),
}
