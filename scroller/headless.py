"""The simulation with no window, for drivers of your own. It imports neither pygame nor numpy."""

from __future__ import annotations

import os
from collections.abc import Mapping

from scroller.base.errors import ScrollerError
from scroller.base.limits import checked_number, checked_seed
from scroller.catalogue.loading import find_theme
from scroller.catalogue.vehicles import find_vehicle
from scroller.modes.choice import check_stage_start, chosen_mode
from scroller.modes.registry import Mode
from scroller.modes.stage_lookup import find_stage
from scroller.sim.drivers import DRIVERS
from scroller.sim.state import (
    Controls,
    Event,
    Happening,
    Landing,
    Rescue,
    RivalState,
    State,
    Status,
    Thing,
    Wheel,
)
from scroller.sim.upgrades import checked_levels, upgraded
from scroller.sim.world import TICK, World
from scroller.terrain.stages import stage_in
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
    "RivalState",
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
    mode: Mode | str | None = None,
    vehicle: Vehicle | str | None = None,
    upgrades: int | Mapping[str, int] = 0,
    stage: str | int | None = None,
) -> World:
    """A car parked at `at`, in a `Theme`, an installed theme or that of a .py file.

    By default it is the theme's own vehicle, on the theme's home seed. `upgrades` is one level for every
    part, or a level for each part that it names. `stage` is a stage's id, name or number. It implies the mode
    that has stages, and an id implies the theme.
    """
    at = checked_number("at", at)
    seed = checked_seed(seed)
    game_mode = chosen_mode(mode, stage is not None)
    levels = checked_levels(upgrades)
    if theme is None and stage is not None:
        theme = find_stage(stage)[0].theme
    elif not isinstance(theme, Theme):
        theme = find_theme(None if theme is None else os.fspath(theme)).theme
    if vehicle is None:
        vehicle = theme.vehicle
    elif not isinstance(vehicle, Vehicle):
        vehicle = find_vehicle(str(vehicle), theme)
    found = stage_in(theme, 1 if stage is None else stage) if game_mode.has_stages else None
    if found:
        check_stage_start(found, at)
    if seed is None:
        seed = theme.home_seed
    return World(theme, seed, at, mode=game_mode, vehicle=upgraded(vehicle, levels), stage=found)
