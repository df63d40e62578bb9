"""Most tests here are of plain hills. Those of set pieces take their theme from `loaded`."""

from support.roads import plain_desert as desert
from support.roads import plain_theme as theme

__all__ = ["desert", "theme"]
