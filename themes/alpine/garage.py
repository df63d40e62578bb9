"""The vehicles and drivers that this world adds to the garage."""

from scroller.theme import ForHire, ForSale
from scroller_themes.vehicles.drivers.ace import ACE
from scroller_themes.vehicles.drivers.comet import COMET
from scroller_themes.vehicles.drivers.pip import PIP
from scroller_themes.vehicles.drivers.yeti import YETI
from scroller_themes.vehicles.racer import RACER
from scroller_themes.vehicles.rally_car import RALLY_CAR

OFFERS: tuple[ForSale | ForHire, ...] = (
    ForSale(RALLY_CAR, 0, "Low and planted, even on ice.", "caves and grip"),
    ForSale(RACER, 13500, "Very fast. Brakes optional.", "jumps and loops"),
    ForHire("Ace", ACE),
    ForHire("Yeti", YETI, 800),
    ForHire("Pip", PIP, rank=7),
    ForHire("Comet", COMET, rank=14),
)
