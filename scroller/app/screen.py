"""What lies over the stage and takes the player's input."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.app.inputs import Input
from scroller.sim.state import Event
from scroller.view.drawlist import Command
from scroller.view.ink import Ink


class Screen:
    """Made once and shown many times."""

    running = True
    """Whether the world moves behind it. If not, the game draws only when something happens."""

    def lay_out(self, ink: Ink) -> None:
        """Called before it is first drawn at each window size."""

    def handle(self, happening: Input) -> None:
        """A press or a pointer."""

    def interrupt(self) -> None:
        """The window has lost focus, or has been minimized."""

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        """Once a frame, with what happened in the world."""

    def draw(self, out: list[Command]) -> None:
        """Add to the stage's picture."""
