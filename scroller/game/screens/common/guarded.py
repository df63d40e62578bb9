"""A menu that opens while the player's hands are on the controls."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.game.input.inputs import Input, Pointer, Press
from scroller.game.screens.common.menu import Menu
from scroller.sim.state import Event


class GuardedMenu(Menu):
    """Until the tapping has stopped, a driving control may move the focus but chooses nothing."""

    def enter(self) -> None:
        super().enter()
        self.focus, self.restless = 0, True

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        self.session.tap_guard.update(seconds)
        self.restless = self.session.tap_guard.is_up

    def handle(self, happening: Input) -> None:
        guard = self.session.tap_guard
        if guard.is_up and guard.note(happening):
            if isinstance(happening, Pointer):
                return
            if isinstance(happening, Press) and happening.menu in ("confirm", "back"):
                other = "Start" if self.game.inputs.on_gamepad else "Enter"
                self.game.toast.say(f"Let go for a moment, or choose with {other}.", urgent=True)
                return
        super().handle(happening)
