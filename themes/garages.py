"""The vehicles and drivers that each theme adds to the garage."""

from scroller.theme import ForHire, ForSale
from scroller_themes.liveries.drivers import ACE, NOMAD, RANGER
from scroller_themes.liveries.guests import FOX, GRAN, YETI
from scroller_themes.vehicles import dirt_bike, log_truck, monster_truck, racer

DESERT: tuple[ForSale | ForHire, ...] = (
    ForSale(dirt_bike.VEHICLE, 600, "Light and lively. Lives to flip."),
    ForSale(monster_truck.VEHICLE, 3000, "Bounces over anything."),
    ForHire("Nomad", NOMAD),
    ForHire("Gran", GRAN, 300),
)
ALPINE: tuple[ForSale | ForHire, ...] = (
    ForSale(racer.VEHICLE, 2000, "Very fast. Brakes optional."),
    ForHire("Ace", ACE),
    ForHire("Yeti", YETI, 800),
)
FOREST: tuple[ForSale | ForHire, ...] = (
    ForSale(log_truck.VEHICLE, 1200, "Slow and steady, with a huge tank."),
    ForHire("Ranger", RANGER),
    ForHire("Fox", FOX, 500),
)
