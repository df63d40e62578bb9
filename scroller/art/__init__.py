"""The drawing toolkit for themes."""

from scroller.art.brush import Brush
from scroller.art.colour import Colour, ColourLike, mix, multiply, rgba, with_opacity
from scroller.art.figure import Figure, Outline
from scroller.art.noise import Noise, chance, dice, key
from scroller.art.pen import Pen, Point, curve
from scroller.base.maths import clamp, lerp, smoothstep

__all__ = [
    "Brush",
    "Colour",
    "ColourLike",
    "Figure",
    "Noise",
    "Outline",
    "Pen",
    "Point",
    "chance",
    "clamp",
    "curve",
    "dice",
    "key",
    "lerp",
    "mix",
    "multiply",
    "rgba",
    "smoothstep",
    "with_opacity",
]
