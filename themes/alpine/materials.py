"""What the figures in the mountains are made of."""

from enum import Enum, auto


class AlpineMaterial(Enum):
    """What a part of a figure is made of. Each has a layer of its own, in the depths that use it."""

    ROCK = auto()
    FACET = auto()
    """Masonry, and the faces of rock that catch the light."""
    TIMBER = auto()
    DARK = auto()
    """Needles, ironwork and openings."""
    ICE = auto()
    SHADED_SNOW = auto()
    SNOW = auto()
    """Also whitewash, birch bark and steam."""
    LAMP = auto()
    FAR_SNOW = auto()
    """What stands just behind the road, and is not solid."""
    WATER = auto()
    BLUE_ICE = auto()
    DEEP_ICE = auto()
    STONE = auto()
    """The stones that break a wheel. Nothing else on the snow is as dark."""
    GLEAM = auto()
    """Light in ice or water. It is see-through, and lies over all the rest."""
