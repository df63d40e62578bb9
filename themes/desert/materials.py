"""What the desert's figures are made of."""

from enum import Enum, auto


class DesertMaterial(Enum):
    ROCK = auto()
    """Red stone, and walls in shade."""
    WEST_FACE = auto()
    EAST_FACE = auto()
    """Of a rock, or the sunny side of a plant."""
    SEAM = auto()
    PLASTER = auto()
    """Anything pale: adobe, paint, steam and bone."""
    DARK = auto()
    """Plants, metal, timber and doorways."""
    LAMP = auto()
