"""The vehicles and drivers that each theme adds to the garage."""

from scroller.theme import ForHire, ForSale

DESERT: tuple[ForSale | ForHire, ...] = ()
ALPINE: tuple[ForSale | ForHire, ...] = ()
FOREST: tuple[ForSale | ForHire, ...] = ()
