"""What the desert's figures are made of."""

from collections.abc import Callable
from enum import Enum, auto

from scroller.art import Pen

WEST, EAST = -1, 1


class DesertMaterial(Enum):
    ROCK = auto()
    """Red stone, and walls in shade."""
    WEST_FACE = auto()
    """The left side of a rock or plant, which the morning sun lights."""
    EAST_FACE = auto()
    """Its right side, which the evening sun lights."""
    SEAM = auto()
    PLASTER = auto()
    """Anything pale: adobe, paint and bone."""
    DARK = auto()
    """Cacti, metal, timber and doorways."""
    LAMP = auto()
    HOLLOW = auto()
    """The air in a cave or burrow."""
    ROOT = auto()
    TURQUOISE = auto()
    """The mineral, and water underground."""


def faces(face: Callable[[Pen, int], None]) -> dict[DesertMaterial, Callable[[Pen], None]]:
    """The two parts of a figure that the sun lights in turn, from a function that draws either side."""
    return {
        DesertMaterial.WEST_FACE: lambda pen: face(pen, WEST),
        DesertMaterial.EAST_FACE: lambda pen: face(pen, EAST),
    }
