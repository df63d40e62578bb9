"""The pause menu."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from scroller.game.screens.common.menu import Item, Menu
from scroller.game.screens.common.parts import goals, heading, track_label
from scroller.ui.menu_canvas import MUTED, MenuCanvas


class PauseMenu(Menu):
    def enter(self) -> None:
        super().enter()
        self.focus = 0

    def compose(self, canvas: MenuCanvas) -> None:
        session = self.session
        canvas.dim()
        top = heading(canvas, session, "Paused", 18, 10.3)
        items = [
            Item("Drive on", self.back),
            Item("Restart", session.start),
            Item("Photo", partial(session.go, "photo")),
            Item("Settings", partial(session.go, "settings")),
            Item("Main menu", partial(session.go, "title", afresh=True)),
            Item("Quit", self.game.quit),
        ]
        self.column(canvas, items, -4.85, top + 0.7, 6.5)
        goals(canvas, session, session.mode, -0.6, top + 0.45, 8.7)
        track = track_label(
            session.mode.name, session.loaded.theme.name, self.game.switcher.active.drive.seed
        )
        canvas.text(track, -0.6, top + 6.7, 0.42, colour=MUTED, room=8.7)

    def act(self, action: str) -> bool:
        answers: dict[str, Callable[[], None]] = {
            "pause": self.back,
            "restart": self.session.start,
            "photo": partial(self.session.go, "photo"),
            "quit": self.game.quit,
        }
        if answer := answers.get(action):
            answer()
        return answer is not None
