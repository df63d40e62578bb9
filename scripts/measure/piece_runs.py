"""Measured runs over one set piece, which show what each vehicle is best at."""

from __future__ import annotations

import math
from dataclasses import replace

from scroller.modes.cruise.mode import CRUISE
from scroller.modes.rally.mode import RALLY
from scroller.sim.drivers import DRIVERS
from scroller.sim.world import TICK, World
from scroller.terrain.ground import Ground
from scroller.theme import Piece, Site, Theme, Vehicle

ENTRY_SPEEDS = 8.0, 14.0
"""In m/s: after a piece that has to be crawled, and after plain road."""
_LONGEST_SECONDS = 40


def at_hardness(piece: Piece, hardness: float) -> Piece:
    """The piece, as hard as this wherever it is laid."""

    def build(site: Site) -> None:
        site.hardness = hardness
        piece.build(site)

    return replace(piece, build=build)


def seconds_through(
    theme: Theme, piece: Piece, hardness: float, vehicle: Vehicle, seed: int, speed: float
) -> float:
    """The autopilot's time, from this speed, to the piece's end. It is infinite after any mishap."""
    theme = replace(theme, terrain=replace(theme.terrain, pieces=(at_hardness(piece, hardness),)))
    feature = Ground(theme, seed).features(0, 1000)[1]
    # Cruise's rules, so that no pickup or stunt helps, with a rally's crashes counted here.
    world = World(
        theme, seed, feature.left, speed, mode=replace(CRUISE, stakes=RALLY.stakes), vehicle=vehicle
    )
    crashes: list[str] = []
    world.rules.crashed = crashes.append
    drive = DRIVERS["autopilot"](world)
    while world.car.x < feature.right:
        world.step(drive())
        if crashes or world.rescues or world.ticks * TICK > _LONGEST_SECONDS:
            return math.inf
    return world.ticks * TICK


def mastery(theme: Theme, piece: Piece, vehicle: Vehicle, seed: int, speed: float) -> tuple[float, float]:
    """The hardness up to which it passes the piece, in tenths, and minus its time at that. More is better."""
    best = -1.0, 0.0
    for tenths in range(2, 11):
        if (seconds := seconds_through(theme, piece, tenths / 10, vehicle, seed, speed)) == math.inf:
            break
        best = tenths / 10, -seconds
    return best
