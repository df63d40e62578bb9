"""The vehicles and drivers that this world adds to the garage."""

from scroller.theme import ForHire, ForSale
from scroller_themes.vehicles.drivers.ace import ACE
from scroller_themes.vehicles.drivers.yeti import YETI
from scroller_themes.vehicles.racer import RACER

OFFERS: tuple[ForSale | ForHire, ...] = (
    ForSale(RACER, 13500, "Very fast. Brakes optional."),
    ForHire("Ace", ACE),
    ForHire("Yeti", YETI, 800),
)
