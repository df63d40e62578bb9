"""How a game was asked to start."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias

from scroller.sim.kinds import Mode
from scroller.theme.catalogue import Found
from scroller.view.viewport import USUAL_WINDOW

if TYPE_CHECKING:
    from scroller.app.playback import Playback

PainterChoice: TypeAlias = Literal["auto", "gpu", "cpu"]


@dataclass(frozen=True, kw_only=True)
class Options:
    theme: Found | None = None
    """None takes the one last played."""
    screen: Literal["title", "driving", "watching"] = "driving"
    mode: Mode = "cruise"
    size: tuple[int, int] = USUAL_WINDOW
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
    record: Path | None = None
    replay: Playback | None = None
    """To watch, or to race as a ghost."""
