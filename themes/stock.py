"""Ready-made vehicles for any theme. These names are public, unlike the rest of this package."""

from scroller_themes.vehicles.buggy import VEHICLE as BUGGY
from scroller_themes.vehicles.jeep import VEHICLE as JEEP
from scroller_themes.vehicles.rally_car import VEHICLE as RALLY_CAR

__all__ = ["BUGGY", "JEEP", "RALLY_CAR"]
