"""Every achievement, a page at a time."""

from __future__ import annotations

from scroller.game.screens.common.menu import Item, Menu
from scroller.game.screens.common.parts import achievement, heading
from scroller.modes.interface import GameMode
from scroller.modes.registry import MODES
from scroller.saves.achievements import Achievement
from scroller.ui.menu_canvas import MUTED, MenuCanvas

_PAGE = 10


def _pages() -> list[tuple[GameMode, tuple[Achievement, ...]]]:
    """The achievements in pages, each of one mode."""
    return [
        (mode, mode.achievements[first : first + _PAGE])
        for mode in MODES.values()
        for first in range(0, len(mode.achievements), _PAGE)
    ]


class Achievements(Menu):
    _page = 0

    def compose(self, canvas: MenuCanvas) -> None:
        store, pages = self.session.store, _pages()
        mode, page = pages[self._page]
        done = [store.progress(owner, each) >= 1 for owner in MODES.values() for each in owner.achievements]
        top = heading(canvas, self.session, f"Achievements   {sum(done)} of {len(done)}", 22, 15)
        canvas.text(f"These are earned in {mode.name}.", -10.1, top + 0.1, 0.42, colour=MUTED)
        for index, each in enumerate(page):
            left, y = -10.1 + index % 2 * 10.6, top + 1.3 + index // 2 * 1.9
            achievement(canvas, each, store.progress(mode, each), left, y, 9.6)
        self.place(
            canvas, Item("Page", turn=self._turn, value=f"{self._page + 1} of {len(pages)}"), -5.3, 6.3, 9.6
        )
        self.place(canvas, Item("Back", self.back), 5.3, 6.3, 9.6)

    def _turn(self, way: int) -> None:
        self._page = (self._page + way) % len(_pages())
