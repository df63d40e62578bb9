"""Ready-made vehicles and drivers for any theme. These names are public, unlike the rest of this package."""

from scroller_themes.vehicles.buggy import BUGGY
from scroller_themes.vehicles.dirt_bike import DIRT_BIKE
from scroller_themes.vehicles.drivers.ace import ACE
from scroller_themes.vehicles.drivers.bolt import BOLT
from scroller_themes.vehicles.drivers.comet import COMET
from scroller_themes.vehicles.drivers.fox import FOX
from scroller_themes.vehicles.drivers.gran import GRAN
from scroller_themes.vehicles.drivers.hopper import HOPPER
from scroller_themes.vehicles.drivers.nomad import NOMAD
from scroller_themes.vehicles.drivers.pip import PIP
from scroller_themes.vehicles.drivers.ranger import RANGER
from scroller_themes.vehicles.drivers.yeti import YETI
from scroller_themes.vehicles.jeep import JEEP
from scroller_themes.vehicles.log_truck import LOG_TRUCK
from scroller_themes.vehicles.monster_truck import MONSTER_TRUCK
from scroller_themes.vehicles.racer import RACER
from scroller_themes.vehicles.rally_car import RALLY_CAR

__all__ = [
    "ACE",
    "BOLT",
    "BUGGY",
    "COMET",
    "DIRT_BIKE",
    "FOX",
    "GRAN",
    "HOPPER",
    "JEEP",
    "LOG_TRUCK",
    "MONSTER_TRUCK",
    "NOMAD",
    "PIP",
    "RACER",
    "RALLY_CAR",
    "RANGER",
    "YETI",
]
