"""What a theme puts on the road in a rally."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from scroller.art.colour import ColourLike


@dataclass(frozen=True, kw_only=True)
class Course:
    obstacles: tuple[str, ...] = ("boulder", "crate", "ramp")
    """Any of boulder, log, crate, ramp and bridge. One that is named twice comes twice as often."""
    patch: Literal["ice", "mud", "sand"] | None = None
    stone: ColourLike = "#9890a0"
    wood: ColourLike = "#c08850"
