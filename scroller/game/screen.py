"""What lies over the stage and takes the player's input."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.game.input.inputs import Input, Press
from scroller.render.drawlist import Command
from scroller.sim.state import Event
from scroller.ui.ui_sprites import UiSprites


class Screen:
    """Made once and shown many times."""

    pace = 1.0
    """How fast the world moves behind it. At 0, the game draws only when something happens."""
    restless = False
    """Whether it needs frames even at a pace of 0."""
    shows_cars = True
    """If not, only the scenery is drawn behind it."""
    bar_height = 0.0
    """View metres at the bottom that messages must leave clear."""

    def claims(self, press: Press) -> bool:
        """Whether it takes this key even if it is bound to something that works on every screen."""
        return False

    def lay_out(self, ui: UiSprites) -> None:
        """Called before it is first drawn at each window size."""

    def refresh(self) -> None:
        """Something that it may be showing has changed."""

    def enter(self) -> None:
        """Called each time it comes on show."""

    def handle(self, happening: Input) -> None:
        """A press or a pointer."""

    def interrupt(self) -> None:
        """The window has lost focus or been minimized, or the gamepad in use has been unplugged."""

    def unplug(self, was_in_use: bool) -> None:
        """A gamepad has gone. `was_in_use` says whether a gamepad was the device pressed last."""
        if was_in_use:
            self.interrupt()

    def steer(self) -> None:
        """Once a frame, between reading input and moving the world."""

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        """Once a frame, with what happened in the world."""

    def draw(self, out: list[Command]) -> None:
        """Add to the stage's picture."""
