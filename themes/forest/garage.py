"""The vehicles and drivers that this world adds to the garage."""

from scroller.theme import ForHire, ForSale
from scroller_themes.vehicles.drivers.fox import FOX
from scroller_themes.vehicles.drivers.hopper import HOPPER
from scroller_themes.vehicles.drivers.ranger import RANGER
from scroller_themes.vehicles.jeep import JEEP
from scroller_themes.vehicles.log_truck import LOG_TRUCK

OFFERS: tuple[ForSale | ForHire, ...] = (
    ForSale(JEEP, 0, "Its snorkel takes it through any ford.", "deep water"),
    ForSale(LOG_TRUCK, 7000, "Slow and steady, with a huge tank.", "distance"),
    ForHire("Ranger", RANGER),
    ForHire("Fox", FOX, 500),
    ForHire("Hopper", HOPPER, rank=10),
)
