"""Every achievement, a page at a time."""

from __future__ import annotations

from scroller.game.screens.menu import Item, Menu
from scroller.game.screens.parts import achievement, heading
from scroller.saves.achievements import ACHIEVEMENTS, Achievement
from scroller.sim.kinds import MODES
from scroller.ui.menu_canvas import MUTED, MenuCanvas

_PAGE = 10


def _pages() -> list[list[Achievement]]:
    """Each is of one mode, which is all that says where an achievement can be earned."""
    modes = ([each for each in ACHIEVEMENTS if each.mode == mode] for mode in MODES)
    return [rows[first : first + _PAGE] for rows in modes for first in range(0, len(rows), _PAGE)]


_PAGES = _pages()


class Achievements(Menu):
    _page = 0

    def compose(self, canvas: MenuCanvas) -> None:
        store, page = self.session.store, _PAGES[self._page]
        earned = sum(store.progress(each) >= 1 for each in ACHIEVEMENTS)
        top = heading(canvas, self.session, f"Achievements   {earned} of {len(ACHIEVEMENTS)}", 22, 15)
        canvas.text(f"These are earned in {page[0].mode}.", -10.1, top + 0.1, 0.42, colour=MUTED)
        for index, each in enumerate(page):
            left, y = -10.1 + index % 2 * 10.6, top + 1.3 + index // 2 * 1.9
            achievement(canvas, each, store.progress(each), left, y, 9.6)
        self.place(
            canvas, Item("Page", turn=self._turn, value=f"{self._page + 1} of {len(_PAGES)}"), -5.3, 6.3, 9.6
        )
        self.place(canvas, Item("Back", self.back), 5.3, 6.3, 9.6)

    def _turn(self, way: int) -> None:
        self._page = (self._page + way) % len(_PAGES)
