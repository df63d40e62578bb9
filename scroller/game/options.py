"""How a game was asked to start."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from scroller.catalogue.loading import LoadedTheme
from scroller.modes.registry import DEFAULT_MODE
from scroller.settings.values import PainterChoice

if TYPE_CHECKING:
    from scroller.scene.playback import Playback
    from scroller.terrain.stages import ThemeStage


@dataclass(frozen=True, kw_only=True)
class Options:
    theme: LoadedTheme | None = None
    """None takes the one last played."""
    screen: Literal["title", "driving", "watching"] = "driving"
    mode: str = DEFAULT_MODE.name
    stage: ThemeStage | None = None
    """One of the theme's, for a mode that has stages. None takes its first."""
    players: int = 1
    seed: int | None = None
    """None gives each theme its home seed."""
    at: float = 0.0
    size: tuple[int, int] | None = None
    fullscreen: bool | None = None
    painter: PainterChoice | None = None
    fps: int | None = None
    """For these four, None takes the player's setting."""
    hour: float | None = None
    weather: str | None = None
    autopilot: bool = False
    seconds: float | None = None
    record: Path | None = None
    replay: Playback | None = None
    """To watch, or to race as a ghost."""
