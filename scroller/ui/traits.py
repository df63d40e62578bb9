"""A vehicle's character in bars, and what each upgrade changes in plain figures."""

from __future__ import annotations

from statistics import fmean

from scroller.base.maths import clamp
from scroller.sim.tolerances import hardest_landing
from scroller.theme.vehicle import SPEED_LIMIT, Vehicle
from scroller.ui import numbers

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
        "Fuel": _bar(vehicle.tank, 0.4, 2.8),
    }


def figures(part: str, vehicle: Vehicle, standard: Vehicle) -> dict[str, str]:
    """What an upgrade of this part changes, most telling first. Percentages are of the standard vehicle's."""

    def grip(each: Vehicle) -> float:
        return fmean(axle.grip for axle in each.axles)

    return {
        "engine": {
            "Top speed": numbers.speed(vehicle.top_speed),
            "Power": f"{vehicle.power / standard.power:.0%}",
        },
        "springs": {"Safe landing": numbers.speed(hardest_landing(vehicle))},
        "tyres": {
            "Grip": f"{grip(vehicle) / grip(standard):.0%}",
            "Braking": f"{vehicle.braking / standard.braking:.0%}",
        },
        "tank": {"Fuel": f"{vehicle.tank / standard.tank:.0%}"},
    }[part]


def change_in(part: str, before: Vehicle, after: Vehicle, standard: Vehicle) -> tuple[str, str, str]:
    """A figure's name, and its values before and after: the first that is not already at its limit."""
    old, new = figures(part, before, standard), figures(part, after, standard)
    name = next((name for name in old if old[name] != new[name]), next(iter(old)))
    return name, old[name], new[name]


def _bar(value: float, empty: float, full: float) -> float:
    return clamp((value - empty) / (full - empty), _SHORTEST_BAR, 1)
