"""The pause menu of two players."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from scroller.game.screens.common.menu import BUTTON, Item, Menu
from scroller.game.screens.versus.get_ready import match_of
from scroller.game.screens.versus.pane_hud import draw_divider
from scroller.game.screens.versus.score import SCORE_HEIGHT, draw_score
from scroller.ui import icons
from scroller.ui.area import GAP
from scroller.ui.menu_canvas import MenuCanvas


class VersusPause(Menu):
    def enter(self) -> None:
        super().enter()
        self.focus = 0
        match_of(self.session).save_recording()

    def compose(self, canvas: MenuCanvas) -> None:
        session, match = self.session, match_of(self.session)
        draw_divider(canvas.shades, self.game.ui)
        canvas.dim(0.55)
        body = self.header(canvas, "Paused", session.track_name, coins=False)
        items = [
            Item("Drive on", self.back, icon=icons.play, primary=True),
            Item("Restart", match.rematch, icon=icons.restart),
            Item("Vehicles", session.start, icon=icons.wrench),
            Item("Stages", match.leave_for_stages, icon=icons.flag),
            Item("Settings", partial(session.go, "settings"), icon=icons.gear),
            Item("Main menu", match.leave_for_title, icon=icons.home),
        ]
        height = SCORE_HEIGHT + 0.8 + len(items) * (BUTTON + GAP) - GAP
        score, buttons = body.at_most(9, height).cut_top(SCORE_HEIGHT, 0.8)
        draw_score(canvas, match.score, score)
        self.buttons(canvas, items, buttons)

    def act(self, action: str) -> bool:
        answers: dict[str, Callable[[], None]] = {
            "pause": self.back,
            "restart": match_of(self.session).rematch,
            "quit": self.game.quit,
        }
        if answer := answers.get(action):
            answer()
        return answer is not None
