"""What coins can do to a vehicle."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any, TypeVar

from scroller.base.errors import ScrollerError
from scroller.theme.vehicle import AXLE_LIMITS, VEHICLE_LIMITS, Axle, Vehicle

_Part = TypeVar("_Part", Axle, Vehicle)

_IDEAL_DAMPING = 1.0
_DAMPING_STEP = 0.13  # of the way there, each level
_LOWERING = 0.018  # of the centre of mass, in metres a level


@dataclass(frozen=True)
class Upgrade:
    title: str
    prices: tuple[int, ...]
    """In coins, for each level in turn."""
    fit: Callable[[Vehicle, int], Vehicle]
    """Takes a standard vehicle to a level."""


def _raised(part: _Part, level: int, **gains: float) -> _Part:
    """Each named field, larger by its share for every level, as far as its limit."""
    limits = AXLE_LIMITS if isinstance(part, Axle) else VEHICLE_LIMITS
    values: dict[str, Any] = {
        name: min(getattr(part, name) * (1 + gain * level), limits[name][1]) for name, gain in gains.items()
    }
    return replace(part, **values)


def _engine(vehicle: Vehicle, level: int) -> Vehicle:
    # Pull gains least: much more of it would only tip the vehicle onto its back.
    return _raised(vehicle, level, power=0.14, top_speed=0.05, pull=0.025)


def _springs(vehicle: Vehicle, level: int) -> Vehicle:
    def sprung(axle: Axle) -> Axle:
        damping = axle.damping + max(_IDEAL_DAMPING - axle.damping, 0) * _DAMPING_STEP * level
        return _raised(replace(axle, damping=damping), level, bump=0.05)

    x, y = vehicle.centre_of_mass
    steadier = replace(
        vehicle, axles=tuple(map(sprung, vehicle.axles)), centre_of_mass=(x, y - _LOWERING * level)
    )
    return _raised(steadier, level, air_control=0.05, toughness=0.04)


def _tyres(vehicle: Vehicle, level: int) -> Vehicle:
    axles = tuple(_raised(axle, level, grip=0.1) for axle in vehicle.axles)
    return _raised(replace(vehicle, axles=axles), level, braking=0.1, top_speed=0.015)


def _tank(vehicle: Vehicle, level: int) -> Vehicle:
    return _raised(vehicle, level, tank=0.15)


UPGRADES: dict[str, Upgrade] = {
    "engine": Upgrade("Engine", (300, 700, 1200, 1800, 2500), _engine),
    "springs": Upgrade("Springs", (200, 500, 900, 1400, 2000), _springs),
    "tyres": Upgrade("Tyres", (200, 500, 900, 1400, 2000), _tyres),
    "tank": Upgrade("Tank", (250, 600, 1000, 1600, 2200), _tank),
}


def upgraded(vehicle: Vehicle, levels: Mapping[str, int]) -> Vehicle:
    """The vehicle at these levels. As they may be saved data, it passes over what is not on sale."""
    for name, upgrade in UPGRADES.items():
        if (level := min(levels.get(name, 0), len(upgrade.prices))) > 0:
            vehicle = upgrade.fit(vehicle, level)
            livery = replace(vehicle.livery, upgrades=(*vehicle.livery.upgrades, (name, level)))
            vehicle = replace(vehicle, livery=livery)
    return vehicle


def checked_levels(upgrades: int | Mapping[str, int]) -> dict[str, int]:
    """The level of each part, from one level for all or from a mapping by part."""
    levels = dict(upgrades) if isinstance(upgrades, Mapping) else dict.fromkeys(UPGRADES, upgrades)
    for part, level in levels.items():
        if part not in UPGRADES:
            raise ScrollerError(f"Unknown upgrade {part!r}. Upgrades: {', '.join(UPGRADES)}.")
        highest = len(UPGRADES[part].prices)
        if not _is_whole(level) or not 0 <= level <= highest:
            raise ScrollerError(
                f"An upgrade's level must be a whole number from 0 to {highest}, not {level!r}."
            )
    return {part: int(level) for part, level in levels.items()}


def _is_whole(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)
