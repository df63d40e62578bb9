"""Asks before a change of world ends a run."""

from __future__ import annotations

from scroller.game.screens.common.guarded import GuardedMenu
from scroller.game.screens.common.menu import BUTTON, Item
from scroller.game.screens.home.worlds import opening_view
from scroller.ui import icons
from scroller.ui.menu_canvas import MUTED, TITLE, MenuCanvas

_WIDTH, _HEIGHT = 11.0, 12.4


class Switch(GuardedMenu):
    def enter(self) -> None:
        super().enter()
        self.session.tap_guard.put_up()  # the key that opened it may have been a slip

    def compose(self, canvas: MenuCanvas) -> None:
        asked = self.session.asked_theme
        canvas.dim(0.6)
        words, rest = canvas.safe.at_most(_WIDTH, _HEIGHT).cut_top(2.6)
        canvas.text("End this run?", words.x, words.top + 0.6, TITLE, 0.5, room=words.width)
        note = "Your coins and records are kept."
        canvas.text(note, words.x, words.top + 1.8, align=0.5, colour=MUTED, room=words.width)
        answers, picture = rest.cut_bottom(2 * BUTTON + 0.4, 0.7)
        self.world_picture(canvas, opening_view(asked), picture)
        items = [
            Item("Drive on", self.back, icon=icons.play, primary=True),
            Item(f"Start again in {asked.theme.name.title()}", self._switch, icon=icons.hills),
        ]
        self.buttons(canvas, items, answers)

    def _switch(self) -> None:
        self.session.loaded = self.session.asked_theme
        self.session.start()
