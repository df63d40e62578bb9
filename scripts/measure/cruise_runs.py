"""Measured runs that show whether a vehicle and its terrain are fair and fun."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from scroller.modes.cruise.mode import CRUISE
from scroller.modes.rally.mode import RALLY
from scroller.sim.drivers import DRIVERS
from scroller.sim.pose import hull_clearance
from scroller.sim.simulate import LONG_JUMP
from scroller.sim.state import Landing
from scroller.sim.world import TICK, World
from scroller.terrain.ground import Ground
from scroller.theme.theme import Theme
from scroller.theme.vehicle import Vehicle

_SLOWEST = 2.0  # m/s; a run that averages less is given up


@dataclass
class Cruise:
    metres: float = 0.0
    seconds: float = 0.0
    seconds_aloft: float = 0.0
    rescues: int = 0
    jumps: int = 0
    backflips: int = 0


@dataclass
class Strain:
    """The worst of a run, in metres and m/s."""

    axle_error: float = 0.0
    sinking: float = 0.0
    """How deep a tyre or the hull went into plain ground."""
    breaches: int = 0
    """Ticks in which a hub or the middle of the chassis was inside a set piece's floor, roof or deck."""
    pieces: int = 0
    """How many set pieces it got past."""
    speed: float = 0.0
    rescues: int = 0


def cruise(theme: Theme, seed: int, metres: float, at: float = 0.0, vehicle: Vehicle | None = None) -> Cruise:
    """The autopilot's run over a distance."""
    world = World(theme, seed, at, mode=CRUISE, vehicle=vehicle)
    drive, car, run = DRIVERS["autopilot"](world), world.car, Cruise()
    take_off = car.angle
    while car.x - world.start < metres and world.ticks * TICK < metres / _SLOWEST:
        for event in world.step(drive()):
            if isinstance(event, Landing):
                run.seconds_aloft += event.air_time
                run.jumps += event.air_time >= LONG_JUMP
                run.backflips += car.angle - take_off > 1.5 * math.pi and abs(car.tilt) < 1
        if car.grounded:
            take_off = car.angle
    run.metres, run.seconds, run.rescues = car.x - world.start, world.ticks * TICK, world.rescues
    return run


def strain(
    theme: Theme,
    seed: int,
    seconds: float,
    at: float = 0.0,
    driver: str = "random",
    vehicle: Vehicle | None = None,
) -> Strain:
    """How near the car comes to falling apart or through anything, on a rally's road but with no end."""
    world = World(theme, seed, at, mode=replace(CRUISE, stakes=RALLY.stakes), vehicle=vehicle)
    drive, car, ground, worst = DRIVERS[driver](world), world.car, world.ground, Strain()
    for _ in range(round(seconds / TICK)):
        world.step(drive())
        worst.speed = max(worst.speed, abs(car.vx))
        if world.righting:
            continue
        if ground.feature_at(car.x - car.reach) or ground.feature_at(car.x + car.reach):
            worst.breaches += any(_is_inside_land(ground, it.x, it.y) for it in (car, *car.suspensions))
            continue
        worst.axle_error = max(worst.axle_error, car.axle_error())
        worst.sinking = max(
            worst.sinking,
            -hull_clearance(car.vehicle, ground, car.x, car.y, car.angle),
            *(each.axle.radius - ground.clearance(each.x, each.y) for each in car.suspensions),
        )
    worst.rescues, worst.pieces = world.rescues, len(ground.features(at, car.x))
    return worst


def _is_inside_land(ground: Ground, x: float, y: float) -> bool:
    feature = ground.feature_at(x)
    return y < ground.floor(x) or any(
        slab.left < x < slab.right and slab.underside_at(x) < y < slab.top_at(x)
        for slab in (feature.slabs if feature else ())
    )
