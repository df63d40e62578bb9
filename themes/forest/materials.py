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
