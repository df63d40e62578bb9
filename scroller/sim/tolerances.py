"""What a vehicle can take without breaking, and so how fast it may pass a set piece."""

from __future__ import annotations

import math

from scroller.sim.contacts import Blow, Material
from scroller.sim.pose import bounds
from scroller.theme.features import Pace
from scroller.theme.vehicle import Vehicle

_HARDEST_WALL, _HARDEST_ROOF = 11.0, 1.5  # m/s
_STONE_SHARE = 0.45  # of the hardest landing: a stone strikes a wheel from the front, where it has no spring
_STONE_RADIUS = 0.6
_BOUNCE_ALLOWANCE = 0.82  # among stones a wheel is also falling when it strikes
_USUAL_HEADROOM, _PITCH_ALLOWANCE = 1.8, 0.5


def hardest_landing(vehicle: Vehicle) -> float:
    """The speed into the ground, in m/s, that its springs can take. Travel and damping both add to it."""
    springs = math.fsum(17 * axle.bump + 2 * min(axle.damping, 1) for axle in vehicle.axles)
    return (11.5 + springs / len(vehicle.axles)) * vehicle.toughness


def harm_from(blow: Blow, vehicle: Vehicle) -> str | None:
    """The cause of the crash, if this blow is one."""
    if blow.material == Material.STONE:
        return "stones" if blow.speed > _STONE_SHARE * hardest_landing(vehicle) else None
    if blow.material == Material.ROOF and blow.upward < 0.3:
        return "roof" if blow.speed > _HARDEST_ROOF else None
    if blow.upward < 0.3:
        return "wall" if blow.speed > _HARDEST_WALL else None
    return None


def fastest_for(pace: Pace, vehicle: Vehicle) -> float:
    """The pace's upper limit for this vehicle, whose height and wheels may differ from the usual."""
    fastest = pace.fastest
    if pace.clearance:
        _, bottom, _, top = bounds(vehicle)
        fastest *= math.sqrt(max(pace.clearance - (top - bottom) - _PITCH_ALLOWANCE, 0.3) / _USUAL_HEADROOM)
    if pace.stone_height:
        # A wheel meets a stone at an angle whose cosine is 1 - height / (the two radii).
        radii = min(axle.radius for axle in vehicle.axles) + _STONE_RADIUS
        head_on = math.sqrt(1 - max(1 - pace.stone_height / radii, 0) ** 2)
        fastest = min(fastest, _BOUNCE_ALLOWANCE * _STONE_SHARE * hardest_landing(vehicle) / head_on)
    return max(fastest, pace.slowest + 1)
