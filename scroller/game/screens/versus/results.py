"""Who won, and the score so far."""

from __future__ import annotations

from scroller.game.input.inputs import Input, Press
from scroller.game.players import COLOURS, NAMES
from scroller.game.screens.common.guarded import GuardedMenu
from scroller.game.screens.common.menu import BUTTON, Item
from scroller.game.screens.versus.get_ready import match_of
from scroller.game.screens.versus.pane_hud import draw_divider
from scroller.game.screens.versus.score import SCORE_HEIGHT, draw_score
from scroller.sim.rivals import Standing
from scroller.ui import icons, numbers
from scroller.ui.area import GAP, Area
from scroller.ui.menu_canvas import BODY, MUTED, PANEL, TITLE, WHITE, MenuCanvas

_WIDTH, _HEIGHT = 13.4, 15.8
_ROW = 0.85


class VersusResults(GuardedMenu):
    def enter(self) -> None:
        super().enter()
        self.session.tap_guard.put_up()  # a pedal may have been held, and not tapped, for a long while
        duel = match_of(self.session).duel
        assert duel, "results follow a duel"
        self._winner, self._times, self._standings = duel.winner, duel.times, duel.standings()

    def back(self) -> None:
        match_of(self.session).leave_for_stages()

    def handle(self, happening: Input) -> None:
        """A player who is still working a pedal moves and chooses nothing."""
        guard = self.session.tap_guard
        if guard.is_up and isinstance(happening, Press) and match_of(self.session).seats.pedal_of(happening):
            return
        super().handle(happening)

    def act(self, action: str) -> bool:
        if action == "restart":
            match_of(self.session).rematch()
        return action == "restart"

    def compose(self, canvas: MenuCanvas) -> None:
        draw_divider(canvas.shades, self.game.ui)
        side = canvas.safe if canvas.portrait else canvas.safe.cut_right(_WIDTH)[0]
        panel = side.at_most(_WIDTH, _HEIGHT)
        canvas.tile(panel, PANEL, 0.8)
        headline, rest = panel.inset(0.7).cut_top(2.0)
        score, rest = rest.cut_top(SCORE_HEIGHT, 0.5)
        buttons, rest = rest.cut_bottom(1.5 + GAP + BUTTON)
        self._headline(canvas, headline)
        draw_score(canvas, match_of(self.session).score, score)
        for place, standing in enumerate(self._standings, 1):
            row, rest = rest.cut_top(_ROW, 0.15)
            is_level = self._winner is None and standing.is_player
            self._standing(canvas, self._shared_place if is_level else place, standing, row)
        self._buttons(canvas, buttons)

    @property
    def _shared_place(self) -> int:
        return next(place for place, each in enumerate(self._standings, 1) if each.is_player)

    def _headline(self, canvas: MenuCanvas, area: Area) -> None:
        winner, (first, second), note = self._winner, self._times, self.session.track_name
        if winner is None:
            canvas.text("Dead heat", area.x, area.top + 0.55, TITLE, 0.5)
        else:
            canvas.text(f"{NAMES[winner]} wins", area.x, area.top + 0.55, TITLE, 0.5, COLOURS[winner])
            if first is not None and second is not None:
                note += f", by {numbers.time_gap(abs(first - second)).removeprefix('+')} s"
        canvas.text(note, area.x, area.bottom - 0.3, BODY, 0.5, MUTED, area.width)

    def _standing(self, canvas: MenuCanvas, place: int, standing: Standing, row: Area) -> None:
        colour = WHITE if standing.is_player else MUTED
        if standing.is_player:
            canvas.pill(row, f"{standing.colour}38")
        time = "Did not finish" if standing.seconds is None else numbers.lap_time(standing.seconds)
        canvas.text(numbers.place(place), row.left + 0.4, row.y, colour=colour)
        canvas.disc(row.left + 2, row.y, 0.36, standing.colour)
        canvas.text(standing.name, row.left + 2.5, row.y, colour=colour, room=row.width - 6.8)
        canvas.text(time, row.right - 0.4, row.y, BODY, 1, colour, 3.6)

    def _buttons(self, canvas: MenuCanvas, area: Area) -> None:
        session, match = self.session, match_of(self.session)
        upper, lower = area.cut_top(1.5)
        onward = [
            Item("Rematch", match.rematch, icon=icons.restart, primary=True),
            Item("Next stage" if session.next_stage else "Next world", match.go_onward, icon=icons.play),
        ]
        self.buttons(canvas, onward, upper, len(onward))
        elsewhere = [
            Item("Vehicles", session.start, icon=icons.wrench),
            Item("Stages", match.leave_for_stages, icon=icons.flag),
            Item("Main menu", match.leave_for_title, icon=icons.home),
        ]
        self.buttons(canvas, elsewhere, lower, len(elsewhere))
