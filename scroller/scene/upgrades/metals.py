"""The finishes that the upgrades share."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.art.brush import Brush
from scroller.art.colour import Colour, ColourLike, mix
from scroller.art.pen import Point

BLACK, IRON, CHROME, GOLD, RED = "#1f1c2b", "#3b3b4d", "#b9c2d4", "#ffc531", "#e8402f"
_ANODISED = ("#7fdc3c", "#2fd0f0", "#5b7cff", "#f04fd0", GOLD)


def anodised(level: int) -> str:
    """The colour that tells a part's level."""
    return _ANODISED[min(level, len(_ANODISED)) - 1]


def shaded(colour: ColourLike) -> Colour:
    return mix(colour, "#2a1838", 0.42)


def lit(colour: ColourLike) -> Colour:
    return mix(colour, "#ffffff", 0.6)


def pipe(brush: Brush, points: Sequence[Point], width: float, colour: ColourLike, flare: float = 1) -> None:
    """A tube that is lit from above, and is `flare` times as wide at its far end."""
    for rise, share, tone in ((0, 1, shaded(colour)), (0.1, 0.72, colour), (0.26, 0.24, lit(colour))):
        with brush.at(0, width * rise):
            brush.limb(points, width * share, width * share * flare)
        brush.fill(tone)


def block(brush: Brush, left: float, bottom: float, right: float, top: float, colour: ColourLike) -> None:
    """A casting with eased corners, lit from above."""
    brush.blob([(left, bottom), (right, bottom), (right, top), (left, top)], 0.3)
    brush.fill_linear((0, top), (0, bottom), lit(colour), colour, colour, shaded(colour))
