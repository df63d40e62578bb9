"""Finds ground that the car cannot climb, by driving at the steepest hills from a standing start."""

from __future__ import annotations

import math
from itertools import groupby
from typing import NamedTuple

from scroller.authoring.findings import Finding
from scroller.sim.drivers import DRIVERS
from scroller.sim.state import Rescue
from scroller.sim.world import TICK, World
from scroller.terrain.ground import Ground
from scroller.theme.theme import Theme

_ROAD = range(0, 12_000, 2)
"""Well past where hills reach their full height."""
_TRIED = 4
_RUN_UP = 10.0
_SLOWEST = 0.5  # m/s


class Climb(NamedTuple):
    slope: float
    foot: float
    top: float


def _climbs(ground: Ground) -> list[Climb]:
    runs = [list(run) for rising, run in groupby(_ROAD, lambda x: ground.slope(x) > 0) if rising]
    return [Climb(max(map(ground.slope, run)), run[0], run[-1]) for run in runs]


def _stalls_at(theme: Theme, seed: int, climb: Climb) -> float | None:
    world = World(theme, seed, climb.foot - _RUN_UP)
    drive, farthest = DRIVERS["autopilot"](world), world.car.x
    for _ in range(round((climb.top - world.car.x) / _SLOWEST / TICK)):
        if any(isinstance(event, Rescue) and not event.overturned for event in world.step(drive())):
            break
        farthest = max(farthest, world.car.x)
        if farthest >= climb.top:
            return None
    return farthest


def unclimbable(theme: Theme, seed: int) -> list[Finding]:
    terrain, vehicle = theme.terrain, theme.vehicle
    climbs = _climbs(Ground(terrain, seed))
    ground = Ground(terrain, seed).height
    tallest = sorted(climbs, key=lambda climb: (ground(climb.top) - ground(climb.foot)) * climb.slope)
    for climb in sorted({*sorted(climbs)[-_TRIED:], *tallest[-_TRIED:]}, reverse=True):
        if (x := _stalls_at(theme, seed, climb)) is not None:
            pull = terrain.gravity * math.sin(math.atan(climb.slope))
            grip = terrain.grip * max(axle.grip for axle in vehicle.axles if axle.drive)
            what = (
                f"the {vehicle.name} cannot get up the hill at --seed {seed} --at {x:.0f}. It takes a pull "
                f"well over {pull:.1f} and a grip well over {climb.slope:.2f}, without tipping over "
                f"backwards; the car has {vehicle.pull:g} and {grip:.2f}."
            )
            return [Finding("climb", what)]
    return []
