"""Every achievement, a page at a time."""

from __future__ import annotations

import math

from scroller.app.saved.achievements import ACHIEVEMENTS
from scroller.app.screens.menu import Item, Menu
from scroller.app.screens.parts import achievement, heading
from scroller.view.sheet import Sheet

_PAGE = 12
_PAGES = math.ceil(len(ACHIEVEMENTS) / _PAGE)


class Achievements(Menu):
    _page = 0

    def compose(self, sheet: Sheet) -> None:
        store = self.session.store
        title = (
            f"Achievements   {sum(store.progress(each) >= 1 for each in ACHIEVEMENTS)} of {len(ACHIEVEMENTS)}"
        )
        top = heading(sheet, self.session, title, 22, 15)
        for index, each in enumerate(ACHIEVEMENTS[self._page * _PAGE :][:_PAGE]):
            achievement(
                sheet,
                each,
                store.progress(each),
                -10.1 + index % 2 * 10.6,
                top + 0.5 + index // 2 * 1.75,
                9.6,
            )
        self.place(
            sheet, Item("Page", turn=self._turn, value=f"{self._page + 1} of {_PAGES}"), -5.3, 6.3, 9.6
        )
        self.place(sheet, Item("Back", self.back), 5.3, 6.3, 9.6)

    def _turn(self, way: int) -> None:
        self._page = (self._page + way) % _PAGES
