"""How a game was asked to start."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from scroller.theme.catalogue import Found

PainterChoice: TypeAlias = Literal["auto", "gpu", "cpu"]


@dataclass(frozen=True, kw_only=True)
class Options:
    theme: Found
    size: tuple[int, int]
    seed: int | None = None
    """None gives each theme its home seed."""
    at: float = 0.0
    fullscreen: bool = False
    painter: PainterChoice = "auto"
    fps: int | None = None
    hour: float | None = None
    weather: str | None = None
    autopilot: bool = False
    seconds: float | None = None
