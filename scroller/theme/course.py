"""What a theme puts on the road in a rally, and the colours of what the engine draws there."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from scroller.art.colour import ColourLike
from scroller.theme.fields import Checked

OBSTACLES = ("boulder", "log", "crate", "ramp", "bridge")


@dataclass(frozen=True, kw_only=True)
class Course(Checked):
    obstacles: tuple[str, ...] = ("boulder", "crate", "ramp")
    """Any of boulder, log, crate, ramp and bridge. One that is named twice is tried twice as often."""
    patch: Literal["ice", "mud", "sand"] | None = None
    stone: ColourLike = "#9890a0"
    wood: ColourLike = "#c08850"
    water: ColourLike = "#3c9cd0"

    def __post_init__(self) -> None:
        super().__post_init__()
        for kind in self.obstacles:
            if kind not in OBSTACLES:
                raise ValueError(f"Course.obstacles must each be one of {', '.join(OBSTACLES)}, not {kind!r}")
