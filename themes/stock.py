"""Ready-made vehicles and drivers for any theme. These names are public, unlike the rest of this package."""

from scroller_themes.liveries.drivers import ACE, NOMAD, RANGER
from scroller_themes.liveries.guests import FOX, GRAN, YETI
from scroller_themes.vehicles.buggy import VEHICLE as BUGGY
from scroller_themes.vehicles.dirt_bike import VEHICLE as DIRT_BIKE
from scroller_themes.vehicles.jeep import VEHICLE as JEEP
from scroller_themes.vehicles.log_truck import VEHICLE as LOG_TRUCK
from scroller_themes.vehicles.monster_truck import VEHICLE as MONSTER_TRUCK
from scroller_themes.vehicles.racer import VEHICLE as RACER
from scroller_themes.vehicles.rally_car import VEHICLE as RALLY_CAR

__all__ = [
    "ACE",
    "BUGGY",
    "DIRT_BIKE",
    "FOX",
    "GRAN",
    "JEEP",
    "LOG_TRUCK",
    "MONSTER_TRUCK",
    "NOMAD",
    "RACER",
    "RALLY_CAR",
    "RANGER",
    "YETI",
]
