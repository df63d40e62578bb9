"""Asks before a change of theme ends a run."""

from __future__ import annotations

from scroller.game.screens.common.guarded import GuardedMenu
from scroller.game.screens.common.menu import Item
from scroller.game.screens.common.parts import heading
from scroller.ui.menu_canvas import MUTED, MenuCanvas

_WIDTH = 12.2


class Switch(GuardedMenu):
    def enter(self) -> None:
        super().enter()
        self.session.tap_guard.put_up()  # the key that opened it may have been a slip

    def compose(self, canvas: MenuCanvas) -> None:
        canvas.dim()
        top = heading(canvas, self.session, "End this run?", _WIDTH + 1.8, 6.1)
        note = "Another theme starts a new run. Your coins and records are kept."
        canvas.text(note, -_WIDTH / 2, top, 0.42, colour=MUTED, room=_WIDTH)
        items = [
            Item("Drive on", self.back),
            Item(f"Start again in {self.session.asked_theme.theme.name.title()}", self._switch),
        ]
        self.column(canvas, items, 0, top + 1.2, _WIDTH)

    def _switch(self) -> None:
        self.session.loaded = self.session.asked_theme
        self.session.start()
