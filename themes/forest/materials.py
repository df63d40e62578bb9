"""What the forest's figures are made of."""

from enum import Enum, auto


class ForestMaterial(Enum):
    SHADE = auto()
    """Leaves behind the boughs."""
    LEAF = auto()
    SUNLIT = auto()
    WOOD = auto()
    BARK = auto()
    """The lit side of wood."""
    PALE = auto()
    STONE = auto()
    BLOOM = auto()
    GLOW = auto()
    HALO = auto()
    SOIL = auto()
    HEARTWOOD = auto()
    """Wood that is cut or broken, and a toadstool's gills."""
    CAP = auto()
    """The red of a toadstool that bounces."""
    WATER = auto()
    FAR_ROCK = auto()
    """The far wall of a ravine. It and those below are behind the road, and are never solid."""
    NEAR_ROCK = auto()
    HOLLOW = auto()
    """The back of a cave or of a hollow log."""
    DIM_WOOD = auto()
    """Roots and props."""
