"""Finding a vehicle by its name."""

from __future__ import annotations

import re

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import installed_themes
from scroller.theme.theme import Theme
from scroller.theme.vehicle import Vehicle


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]+", " ", name).strip().casefold()


def find_vehicle(name: str, theme: Theme) -> Vehicle:
    """One of this theme's, or else of an installed theme's. A hyphen or underscore may stand for a space."""
    vehicles = [*theme.vehicles, *(each for loaded in installed_themes() for each in loaded.theme.vehicles)]
    for vehicle in vehicles:
        if _plain(vehicle.name) == _plain(name):
            return vehicle
    names = sorted({vehicle.name for vehicle in vehicles})
    raise ScrollerError(f"Unknown vehicle {name!r}. Vehicles: {', '.join(names)}.")
