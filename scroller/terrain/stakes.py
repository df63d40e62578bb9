"""How a mode wants the road's set pieces: which kinds, and how hard."""

from __future__ import annotations

from dataclasses import dataclass, field

from scroller.theme.piece import Piece

HARDEST_AT = 15_000.0
"""Metres from the start at which set pieces stop getting harder."""


def hardness_at(x: float) -> float:
    """From 0 to 1. It rises quickly at first, so that the road asks something of a player within minutes."""
    return float(min(abs(x) / HARDEST_AT, 1) ** 0.6)


@dataclass(frozen=True)
class Stakes:
    name: str
    """Tells its pages from those of other stakes."""
    ceiling: float
    """The most hardness that any piece has, up to 1."""
    pieces: tuple[Piece, ...] = field(default=(), hash=False)
    """To lay in place of the theme's own. A theme that has none gets none of these either."""
    top_speed: float | None = None
    """The speed to size pieces for, in a mode that holds cars below their own."""
    stage: int = 0
    """The number of the theme's stage to lay in place of the endless road. Nothing else then counts."""


EASY = Stakes("easy", ceiling=0.18)
"""Any built-in vehicle can pass all of it. It is the road of a cruise, of stills and of `Scenery`."""
