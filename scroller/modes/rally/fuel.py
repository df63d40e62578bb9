"""How long a tank lasts."""

from __future__ import annotations

import math

from scroller.modes.rally.line import traction
from scroller.terrain.ground import Ground
from scroller.theme.vehicle import Vehicle

LOW_FUEL = 0.2
"""The share of a tank at which the player is warned."""

_STANDARD_RANGE = 600.0  # metres
_SHORTEST = 40.0
_SPARE = 1.2
_LEVEL_PACE = 0.9  # of top speed


def tank_seconds(vehicle: Vehicle, ground: Ground) -> float:
    """Enough for the standard range from a standing start, a third of it a hard climb.

    So a slow or weak vehicle, or one with little weight on its tyres, burns its fuel more slowly.
    """
    terrain = ground.terrain
    level = _LEVEL_PACE * vehicle.top_speed
    drag = terrain.gravity * math.sin(math.atan(0.7 * terrain.hill_steepness))
    climbing = min(level, vehicle.power / drag) if drag else level
    driving = _STANDARD_RANGE * (2 / level + 1 / climbing) / 3
    # Getting up to speed at a steady rate a loses v / 2a; allow for doing it twice.
    starting = level / min(vehicle.pull, traction(vehicle, ground), 2 * vehicle.power / level)
    return max(_SHORTEST, _SPARE * (driving + starting)) * vehicle.tank
