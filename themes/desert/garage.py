"""The vehicles and drivers that this world adds to the garage."""

from scroller.theme import ForHire, ForSale
from scroller_themes.vehicles.buggy import BUGGY
from scroller_themes.vehicles.dirt_bike import DIRT_BIKE
from scroller_themes.vehicles.drivers.bolt import BOLT
from scroller_themes.vehicles.drivers.gran import GRAN
from scroller_themes.vehicles.drivers.nomad import NOMAD
from scroller_themes.vehicles.monster_truck import MONSTER_TRUCK

OFFERS: tuple[ForSale | ForHire, ...] = (
    ForSale(BUGGY, 0, "Long springs that shrug off a hard landing.", "big drops"),
    ForSale(DIRT_BIKE, 1500, "Light and lively. Lives to flip.", "stunts"),
    ForSale(MONSTER_TRUCK, 21000, "Rolls over stones that break the rest.", "stones"),
    ForHire("Nomad", NOMAD),
    ForHire("Gran", GRAN, 300),
    ForHire("Bolt", BOLT, rank=4),
)
