"""The vehicles and drivers that this world adds to the garage."""

from scroller.theme import ForHire, ForSale
from scroller_themes.vehicles.dirt_bike import DIRT_BIKE
from scroller_themes.vehicles.drivers.gran import GRAN
from scroller_themes.vehicles.drivers.nomad import NOMAD
from scroller_themes.vehicles.monster_truck import MONSTER_TRUCK

OFFERS: tuple[ForSale | ForHire, ...] = (
    ForSale(DIRT_BIKE, 1500, "Light and lively. Lives to flip."),
    ForSale(MONSTER_TRUCK, 21000, "Rolls over stones that break the rest."),
    ForHire("Nomad", NOMAD),
    ForHire("Gran", GRAN, 300),
)
