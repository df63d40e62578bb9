"""The simulation with no window, for drivers of your own. It imports neither pygame nor numpy."""

from __future__ import annotations

import os
from collections.abc import Mapping

from scroller.base.errors import ScrollerError
from scroller.base.limits import checked_number, checked_seed
from scroller.catalogue.loading import find_theme
from scroller.catalogue.vehicles import find_vehicle
from scroller.modes.registry import DEFAULT_MODE, Mode, find_mode
from scroller.sim.drivers import DRIVERS
from scroller.sim.state import Controls, Event, Happening, Landing, Rescue, State, Status, Thing, Wheel
from scroller.sim.upgrades import checked_levels, upgraded
from scroller.sim.world import TICK, World
from scroller.theme.theme import Theme
from scroller.theme.vehicle import Vehicle

__all__ = [
    "DRIVERS",
    "TICK",
    "Controls",
    "Event",
    "Happening",
    "Landing",
    "Mode",
    "Rescue",
    "ScrollerError",
    "State",
    "Status",
    "Thing",
    "Wheel",
    "World",
    "start",
]


def start(
    theme: Theme | str | os.PathLike[str] | None = None,
    seed: int | None = None,
    at: float = 0.0,
    mode: Mode | str = DEFAULT_MODE.name,
    vehicle: Vehicle | str | None = None,
    upgrades: int | Mapping[str, int] = 0,
) -> World:
    """A car parked at `at`, in a `Theme`, an installed theme or that of a .py file.

    By default it is the theme's own vehicle, on the theme's home seed. `upgrades` is one level for every
    part, or a level for each part that it names.
    """
    at = checked_number("at", at)
    seed = checked_seed(seed)
    game_mode = find_mode(mode)
    levels = checked_levels(upgrades)
    if not isinstance(theme, Theme):
        theme = find_theme(None if theme is None else os.fspath(theme)).theme
    if vehicle is None:
        vehicle = theme.vehicle
    elif not isinstance(vehicle, Vehicle):
        vehicle = find_vehicle(str(vehicle), theme)
    if seed is None:
        seed = theme.home_seed
    return World(theme, seed, at, mode=game_mode, vehicle=upgraded(vehicle, levels))
