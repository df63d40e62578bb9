"""A vehicle's character in five bars."""

from __future__ import annotations

from statistics import fmean

from scroller.base.maths import clamp
from scroller.sim.tolerances import hardest_landing
from scroller.theme.vehicle import SPEED_LIMIT, Vehicle

_SHORTEST_BAR = 0.05


def traits(vehicle: Vehicle) -> dict[str, float]:
    """Bars from 0 to 1, on scales that leave room for upgrades."""
    # Only the weight on driven wheels gives traction, but every tyre brakes.
    shares = zip(vehicle.axles, vehicle.load_shares(vehicle.centre_of_mass[0]), strict=True)
    traction = sum(axle.grip * share for axle, share in shares if axle.drive)
    return {
        "Speed": _bar(vehicle.top_speed, 10, SPEED_LIMIT),
        "Power": _bar(vehicle.pull * vehicle.power, 200, 2900),
        "Grip": _bar(fmean([traction, *(axle.grip for axle in vehicle.axles)]), 0.6, 3),
        "Agility": _bar(vehicle.air_control * vehicle.air_spin, 2, 90),
        "Toughness": _bar(hardest_landing(vehicle), 11, 28),
    }


def _bar(value: float, empty: float, full: float) -> float:
    return clamp((value - empty) / (full - empty), _SHORTEST_BAR, 1)
