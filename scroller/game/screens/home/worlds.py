"""Choosing a world from pictures of them."""

from __future__ import annotations

from functools import partial

from scroller.catalogue.loading import LoadedTheme
from scroller.game.screens.common.menu import PAGER_HEIGHT, Item, Menu
from scroller.game.screens.common.world_pictures import WorldView
from scroller.ui import numbers
from scroller.ui.area import GAP
from scroller.ui.menu_canvas import MenuCanvas

_CARD_SHAPE = 0.6
"""Height over width."""


def opening_view(loaded: LoadedTheme) -> WorldView:
    return WorldView(loaded, loaded.theme.home_seed)


class Worlds(Menu):
    def enter(self) -> None:
        super().enter()
        self.focus_on(self.session.loaded.theme.name.title())

    def compose(self, canvas: MenuCanvas) -> None:
        session, themes = self.session, self.session.roster.themes
        room = self.header(canvas, "Worlds")
        if canvas.portrait:
            columns, most_rows = (1, 3) if len(themes) <= 3 else (2, 4)
        else:
            columns, most_rows = (3 if len(themes) in (1, 2, 3, 5, 6) else 4), 2
        rows = min(-(-len(themes) // columns), most_rows)
        if len(themes) > rows * columns:
            room = room.cut_bottom(PAGER_HEIGHT, 0)[1]
        height = min(rows * (room.width / columns * _CARD_SHAPE + GAP), room.height)
        canvas.scrim("bottom", min(height + 6, canvas.window.height), 0.6)
        area, current = room.cut_bottom(height)[0], themes.index(session.loaded)
        for index, cell in self.grid(canvas, "worlds", len(themes), area, columns, rows, show=current):
            loaded = themes[index]
            item = Item(loaded.theme.name.title(), partial(self._choose, loaded))
            self.world_card(canvas, item, opening_view(loaded), cell, index == current, self._medals(loaded))

    def _medals(self, loaded: LoadedTheme) -> str:
        return f"{numbers.out_of(*self.session.progress.medals(loaded))} medals"

    def _choose(self, loaded: LoadedTheme) -> None:
        self.session.loaded = loaded
        self.back()
