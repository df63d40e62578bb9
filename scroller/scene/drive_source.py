"""What a scene needs to know of a drive, live or replayed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from scroller.catalogue.loading import LoadedTheme
from scroller.sim.state import Event, State
from scroller.terrain.road import Road
from scroller.terrain.stages import ThemeStage
from scroller.theme.vehicle import Vehicle


class DriveSource(Protocol):
    loaded: LoadedTheme
    seed: int
    mode: str
    """The name of its mode."""
    stage: ThemeStage | None
    vehicle: Vehicle
    ground: Road
    state: State

    def advance(self, seconds: float) -> Sequence[Event]:
        """Move `state` on by this long, and say what happened."""
        ...
