"""Asks before a change of theme ends a run."""

from __future__ import annotations

from scroller.app.screens.guarded import GuardedMenu
from scroller.app.screens.menu import Item
from scroller.app.screens.parts import heading
from scroller.view.sheet import MUTED, Sheet

_WIDTH = 12.2


class Switch(GuardedMenu):
    def enter(self) -> None:
        super().enter()
        self.session.tap_guard.put_up()  # the key that opened it may have been a slip

    def compose(self, sheet: Sheet) -> None:
        sheet.dim()
        top = heading(sheet, self.session, "End this run?", _WIDTH + 1.8, 6.1)
        note = "Another theme starts a new run. Your coins and records are kept."
        sheet.text(note, -_WIDTH / 2, top, 0.42, colour=MUTED, room=_WIDTH)
        items = [
            Item("Drive on", self.back),
            Item(f"Start again in {self.session.asked_theme.theme.name.title()}", self._switch),
        ]
        self.column(sheet, items, 0, top + 1.2, _WIDTH)

    def _switch(self) -> None:
        self.session.found = self.session.asked_theme
        self.session.start()
