"""The simulation with no window, for drivers of your own. It imports neither pygame nor numpy."""

from __future__ import annotations

import os

from scroller.base.errors import ScrollerError
from scroller.base.limits import checked_number, checked_seed
from scroller.catalogue.loading import find_theme
from scroller.sim.drivers import DRIVERS
from scroller.sim.kinds import MODES, Mode
from scroller.sim.state import Controls, Event, Happening, Landing, Rescue, State, Status, Thing, Wheel
from scroller.sim.world import TICK, World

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
    theme: str | os.PathLike[str] | None = None,
    seed: int | None = None,
    at: float = 0.0,
    mode: Mode = "cruise",
) -> World:
    """A car parked at `at`, in an installed theme or that of a .py file. By default, on its home seed."""
    at = checked_number("at", at)
    if mode not in MODES:
        raise ScrollerError(f"Unknown mode {mode!r}. Modes: {', '.join(MODES)}.")
    loaded = find_theme(None if theme is None else os.fspath(theme))
    return World(loaded.theme, loaded.seed(checked_seed(seed)), at, mode=mode)
