"""Timed runs of a stage, and the search for a good line through it."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from measure.drivers import CarefulDriver
from scroller.modes.race.line import LinePlanner
from scroller.modes.registry import STAGED_MODE
from scroller.sim.drivers import Driver
from scroller.sim.world import World
from scroller.terrain.stages import ThemeStage
from scroller.theme.vehicle import SPEED_LIMIT

Line = tuple[float, ...]
"""For each piece of a stage, how fast to take it, as a multiple of a careful driver's speed."""

_NERVES = (1.1, 1.2, 1.35, 1.5, 3.0)


class Run(NamedTuple):
    seconds: float
    """Infinite if it was given up."""
    crashes: int


def timed(stage: ThemeStage, driver: Callable[[World], Driver], within: float, clean: bool = False) -> Run:
    """A run in the theme's standard vehicle on an empty track.

    It is given up once it cannot finish `within` that many seconds or, if it is to be `clean`, at a crash.
    """
    world = World(stage.theme, stage.seed, mode=STAGED_MODE, stage=stage, rivals=False)
    controls, finish = driver(world), stage.road.finish
    while not world.ended:
        world.step(controls())
        if clean and world.rescues:
            return Run(math.inf, world.rescues)
        if not world.ticks % 30 and world.state.status.clock + (finish - world.car.x) / SPEED_LIMIT > within:
            return Run(math.inf, world.rescues)
    return Run(world.state.status.clock, world.rescues)


class PractisedDriver(CarefulDriver):
    """Has the careful driver's on-or-off pedals and late hands, but has learnt a line."""

    def __init__(self, world: World, line: Line) -> None:
        super().__init__(world)
        self._speeds = LinePlanner(world, line)


def best_line(stage: ThemeStage, within: float) -> tuple[Line, float]:
    """A quick line with no crash, and its time. Each piece in turn is taken faster while that gains time."""

    def seconds_on(line: Line, limit: float) -> float:
        return timed(stage, partial(PractisedDriver, line=line), limit, clean=True).seconds

    line = (1.0,) * len(stage.road.features)
    best = seconds_on(line, within)
    for index, feature in enumerate(stage.road.features):
        if not any(pace.fastest < math.inf for pace in feature.paces if not pace.daring):
            continue
        for nerve in _NERVES:
            bolder = (*line[:index], nerve, *line[index + 1 :])
            if (seconds := seconds_on(bolder, min(best + 1, within))) < best:
                line, best = bolder, seconds
            elif seconds == best < math.inf:  # it was flat out already
                break
    return line, best
