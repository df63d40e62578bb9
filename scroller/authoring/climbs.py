"""Finds ground that the car cannot climb, by driving at the steepest hills from a standing start."""

from __future__ import annotations

import math
from itertools import groupby
from typing import NamedTuple

from scroller.authoring.findings import Finding
from scroller.base.theme_faults import definition
from scroller.modes.registry import DEFAULT_MODE
from scroller.sim.drivers import DRIVERS
from scroller.sim.state import Rescue
from scroller.sim.world import TICK, World
from scroller.terrain.ground import Ground
from scroller.theme.theme import Theme

_SURVEYED_PLACES = range(0, 12_000, 2)
"""Metres along the road, to well past where hills reach their full height."""
_HILLS_TRIED = 4
_RUN_UP_METRES = 10.0
_SLOWEST_SPEED = 0.5  # m/s


class Climb(NamedTuple):
    """An unbroken rise of the road, from x = `foot` to x = `top`."""

    slope: float
    """At its steepest."""
    foot: float
    top: float


def _climbs(ground: Ground) -> list[Climb]:
    """Those of the plain land. A set piece may be meant to need a run-up."""

    def is_rising(x: float) -> bool:
        return ground.slope(x) > 0 and ground.feature_at(x) is None

    runs = [list(run) for rising, run in groupby(_SURVEYED_PLACES, is_rising) if rising]
    return [Climb(max(map(ground.slope, run)), run[0], run[-1]) for run in runs]


def _stalls_at(theme: Theme, seed: int, climb: Climb) -> float | None:
    """How far the autopilot gets, or None if it reaches the top."""
    world = World(theme, seed, climb.foot - _RUN_UP_METRES, mode=DEFAULT_MODE)
    drive = DRIVERS["autopilot"](world)
    farthest = world.car.x
    for _ in range(round((climb.top - world.car.x) / _SLOWEST_SPEED / TICK)):
        if any(isinstance(event, Rescue) and not event.overturned for event in world.step(drive())):
            break
        farthest = max(farthest, world.car.x)
        if farthest >= climb.top:
            return None
    return farthest


def unclimbable(theme: Theme, seed: int) -> list[Finding]:
    """A finding for the steepest hill that stops the theme's car, or an empty list."""
    terrain, vehicle = theme.terrain, theme.vehicle
    ground = Ground(theme, seed)
    climbs = _climbs(ground)
    tallest = sorted(
        climbs, key=lambda climb: (ground.height(climb.top) - ground.height(climb.foot)) * climb.slope
    )
    hardest = {*sorted(climbs)[-_HILLS_TRIED:], *tallest[-_HILLS_TRIED:]}
    for climb in sorted(hardest, reverse=True):
        if (x := _stalls_at(theme, seed, climb)) is not None:
            pull = terrain.gravity * math.sin(math.atan(climb.slope))
            grip = terrain.grip * max(axle.grip for axle in vehicle.axles if axle.drive)
            what = (
                f"the {vehicle.name} cannot get up the hill at --seed {seed} --at {x:.0f}. It takes a pull "
                f"well over {pull:.1f} and a grip well over {climb.slope:.2f}, without tipping over "
                f"backwards; the car has {vehicle.pull:g} and {grip:.2f}."
            )
            return [Finding("climb", what, definition(terrain.height) if terrain.height else None)]
    return []
