"""What the figures in the mountains are made of."""

from enum import Enum, auto


class AlpineMaterial(Enum):
    """What a part of a figure is made of. Each has a layer of its own, in the depths that use it."""

    ROCK = auto()
    FACET = auto()
    """Masonry, and the faces of rock that catch the light."""
    TIMBER = auto()
    DARK = auto()
    """Ironwork, openings and far trees."""
    ICE = auto()
    SHADED_SNOW = auto()
    SNOW = auto()
    """Also whitewash."""
    LAMP = auto()
    FAR_SNOW = auto()
    """What stands just behind the road, and is not solid."""
    WATER = auto()
    BLUE_ICE = auto()
    DEEP_ICE = auto()
    STONE = auto()
    """The stones that break a wheel. Nothing else on the snow is as dark."""
    CAVITY = auto()
    """The dark of a mine or a burrow, and the darkest beds of rock."""
    CRYSTAL = auto()
    WEST_SIDE = auto()
    """A see-through wash over rock or ice: light in the morning, and shade in the evening."""
    EAST_SIDE = auto()
    NEEDLES = auto()
    """This and the next three are the parts of trees, which bend in the wind."""
    BARK = auto()
    WEST_BOUGH_SNOW = auto()
    EAST_BOUGH_SNOW = auto()
    CLOUD = auto()
    CLOUD_LIGHT = auto()
    GLEAM = auto()
    """Light in ice or water. It is see-through, and lies over all the rest."""
