"""The pause menu."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from scroller.game.cup import RETRY_POINTS
from scroller.game.screens.common.menu import BUTTON, Item, Menu
from scroller.game.screens.home.title_layout import CLOSE_GAP
from scroller.game.screens.progress.widgets import MISSIONS_HEIGHT, RANK_HEIGHT, mission_list, rank_strip
from scroller.ui import icons, numbers
from scroller.ui.area import GAP, Area
from scroller.ui.menu_canvas import BODY, HERO, MUTED, MenuCanvas

_COLUMN = 8.4
_PROGRESS_HEIGHT = RANK_HEIGHT + CLOSE_GAP + MISSIONS_HEIGHT


class PauseMenu(Menu):
    def enter(self) -> None:
        super().enter()
        self.focus = 0

    def compose(self, canvas: MenuCanvas) -> None:
        session, items = self.session, self._items()
        canvas.dim(0.2)
        if canvas.portrait:
            canvas.scrim("top", 10, 0.5)
            name, rest = canvas.safe.cut_top(3.2, 0.6)
            progress, columns = rest.cut_top(_PROGRESS_HEIGHT)[0], 2 if session.cup else 3
        else:
            canvas.scrim("right", 14, 0.45)
            canvas.scrim("top", 8, 0.4)
            rest, left = canvas.safe.cut_right(_COLUMN, 1)
            name, below = left.cut_top(3.2, 0.6)
            progress, columns = below.cut_left(_COLUMN)[0], 1
        rows = -(-len(items) // columns)
        area = rest.cut_bottom(rows * (BUTTON + GAP) + 1.5)[0]
        resume, others = (area if canvas.portrait else rest.at_most(_COLUMN, area.height)).cut_top(1.5)
        self.button(canvas, Item("Drive on", self.back, icon=icons.play, primary=True), resume)
        self.buttons(canvas, items, others, columns)
        canvas.coins(session.store.profile.coins, canvas.safe.right, canvas.safe.top + 0.6, 0.6)
        self._name(canvas, name)
        rank_strip(canvas, session, progress.left, progress.top, progress.width)
        mission_list(canvas, session, progress.left, progress.top + RANK_HEIGHT + CLOSE_GAP, progress.width)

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

    def _items(self) -> list[Item]:
        session = self.session
        cost = f"{numbers.gain(-RETRY_POINTS)} points" if session.cup else ""
        stages = "Leave the cup" if session.cup else "Stages"
        return [
            Item("Restart", session.start, value=cost, icon=icons.restart),
            Item("Photo", partial(session.go, "photo"), icon=icons.camera),
            *([Item(stages, session.show_stages, icon=icons.flag)] if session.stage else []),
            Item("Settings", partial(session.go, "settings"), icon=icons.gear),
            Item("Main menu", partial(session.go, "title", afresh=True), icon=icons.home),
            Item("Quit", self.game.quit, icon=icons.power),
        ]

    def _name(self, canvas: MenuCanvas, area: Area) -> None:
        session = self.session
        canvas.text("Paused", area.left, area.top + 0.9, HERO, room=area.width - 3)
        parts = session.mode.name.title(), session.loaded.theme.name.title(), session.track_name
        canvas.text("  ·  ".join(parts), area.left + 0.1, area.top + 2.6, BODY, 0, MUTED, area.width)
