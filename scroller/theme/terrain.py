"""The character of a theme's road, as plain numbers."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from scroller.theme.fields import Checked
from scroller.theme.limits import require_within
from scroller.theme.piece import Piece

HEIGHT_RANGE = 44.0
"""The most that a road may span from its lowest point to its highest, in metres."""


@dataclass(frozen=True, kw_only=True)
class Terrain(Checked):
    """How a theme's road rises and falls: lumps, on bumps, on hills, on a long swell.

    A height is the tallest from foot to top, on the hardest stretches. A length is from one top to the
    next, on average. A steepness is the greatest rise over run; those of hills and bumps add up.
    """

    hill_height: float = 26.0
    hill_length: float = 150.0
    hill_steepness: float = 0.5
    crests: float = 0.5
    """The share of hills that come to an edge to jump from. The others are round."""
    sharpness: float = 0.4
    """How pointed a crest is: at 1 its flanks are steepest at the very top."""
    lean: float = 0.0
    """Moves each top forwards (up to 1) or back (down to -1) between its feet."""
    bump_height: float = 2.5
    bump_length: float = 45.0
    bump_steepness: float = 0.2
    kickers: float = 0.0
    """The share of bumps that come to an edge."""
    lump_height: float = 0.2
    lump_length: float = 13.0
    swell: float = 12.0
    """How far the whole land rises and sinks over several hills."""
    calm: float = 0.4
    """The share of every height that is left in the opening and in rests."""
    grip: float = 1.0
    """Multiplies the tyres' own."""
    gravity: float = 11.5
    """A little more than Earth's by default, which keeps jumps snappy at this scale."""
    height: Callable[[float, int], float] | None = None
    """The land's height for an x and a seed, in place of the swell, hills, bumps and lumps."""
    pieces: tuple[Piece, ...] = ()
    """The kinds of set piece. The first three come first, in this order."""

    def __post_init__(self) -> None:
        super().__post_init__()
        height, length, share = (0, HEIGHT_RANGE), (8, 2000), (0, 1)
        require_within(
            self,
            hill_height=height,
            hill_length=length,
            hill_steepness=share,
            crests=share,
            sharpness=share,
            lean=(-1, 1),
            bump_height=height,
            bump_length=length,
            bump_steepness=share,
            kickers=share,
            lump_height=height,
            lump_length=length,
            swell=height,
            calm=share,
            grip=(0.05, 3),
            gravity=(0.5, 30),
        )
        span = self.swell + self.hill_height + self.bump_height + self.lump_height
        if span > HEIGHT_RANGE:
            raise ValueError(
                f"a terrain's heights and swell may add up to {HEIGHT_RANGE:g} m, not {span:g} m"
            )

    def piece(self, name: str) -> Piece:
        """The first of its pieces that has this name or kind, as for a stage's `Leg`."""
        for piece in self.pieces:
            if name in (piece.name, piece.kind):
                return piece
        names = ", ".join(piece.name or piece.kind for piece in self.pieces)
        raise ValueError(f"{name!r} is not one of the terrain's pieces: {names or 'it has none'}")
