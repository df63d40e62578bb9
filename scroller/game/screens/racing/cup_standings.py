"""A cup's table between its stages, and its trophy after the last."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from scroller.game.cup import RETRY_POINTS, Cup, CupRow
from scroller.game.screens.common.menu import Item, Menu
from scroller.game.screens.racing.ceremony import Ceremony
from scroller.game.screens.racing.table import Line, draw_table
from scroller.game.session import Session
from scroller.game.stage_progress import CUP_COINS
from scroller.render.drawlist import Command
from scroller.sim.state import Event
from scroller.ui import icons, numbers
from scroller.ui.area import Area
from scroller.ui.medals import trophy_picture
from scroller.ui.menu_canvas import BODY, GOLD, HEADING, MUTED, TITLE, MenuCanvas

_LEAVE = "Leave the cup"
_TROPHY_RADIUS = 2.4


class CupStandings(Menu):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._ceremony = Ceremony(self.game)

    def enter(self) -> None:
        super().enter()
        self.focus = 0
        cup = self._cup
        if cup.next_stage:
            self._ceremony.clear()
        elif not cup.is_awarded:
            self.session.award_cup()
            self.session.settle_run()
            self._ceremony.clear()
            if cup.place in CUP_COINS:
                self._ceremony.begin(has_confetti=cup.place == 1)

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        super().update(seconds, events)
        self._ceremony.update(seconds)
        self.restless = self._ceremony.is_moving

    def draw(self, out: list[Command]) -> None:
        super().draw(out)
        self._ceremony.draw(out)

    def compose(self, canvas: MenuCanvas) -> None:
        cup = self._cup
        canvas.dim(0.5)
        done = cup.next_stage.number - cup.stages[0].number if cup.next_stage else 0
        note = f"After stage {done} of {len(cup.stages)}" if done else "Final standings"
        body = self.header(canvas, cup.name, note)
        buttons, body = body.cut_bottom(3 if canvas.portrait else 1.4, 0.8)
        self.buttons(canvas, self._items(), buttons.at_most(15), columns=1 if canvas.portrait else 2)
        if canvas.portrait:
            prize, table = body.at_most(body.width, 15).cut_top(8.4)
        else:
            prize, table = body.at_most(26, 8.4).cut_left(9.5, 0.8)
        self._prize(canvas, prize)
        draw_table(canvas, [self._line(row) for row in cup.table()], table.at_most(table.width, 6), HEADING)

    def act(self, action: str) -> bool:
        if action != "restart":
            return False
        if self._cup.next_stage:
            self.session.start()
        else:
            self.session.start_cup(self._cup.stages)
        return True

    def back(self) -> None:
        """A cup is not left by a slip: the first press only goes to the button."""
        if self._cup.next_stage and self.placed[self.focus].item.label not in (_LEAVE, "Back"):
            self.focus_on(_LEAVE)
        else:
            self.session.show_stages()

    @property
    def _cup(self) -> Cup:
        assert self.session.cup
        return self.session.cup

    def _items(self) -> list[Item]:
        session, cup = self.session, self._cup
        if cup.next_stage:
            return [
                Item(
                    "Next stage", partial(session.start_stage, cup.next_stage), icon=icons.play, primary=True
                ),
                Item(_LEAVE, session.show_stages, icon=icons.cross),
            ]
        return [
            Item("Stages", session.show_stages, icon=icons.flag, primary=True),
            Item("Drive it again", partial(session.start_cup, cup.stages), icon=icons.restart),
        ]

    def _line(self, row: CupRow) -> Line:
        note, paid = numbers.gain(row.gained), self._cup.retries * RETRY_POINTS
        if row.standing.is_player and paid:
            note = f"{numbers.gain(-paid)} for retries   {note}"
        return Line(row.standing, note, numbers.whole(row.points))

    def _prize(self, canvas: MenuCanvas, area: Area) -> None:
        cup, y = self._cup, area.top + _TROPHY_RADIUS + 0.4
        place, words_y = cup.place, area.top + 2 * _TROPHY_RADIUS + 1.6
        if not cup.next_stage and place in CUP_COINS:
            self._ceremony.place(canvas, trophy_picture(place), GOLD, area.x, y, _TROPHY_RADIUS)
            coins = numbers.gain(CUP_COINS[place])
            canvas.labelled(icons.coin, coins, area.x, words_y + 1.3, HEADING, 0.5, GOLD)
        else:
            canvas.icon(trophy_picture(0), area.x, y, "#ffffff80", _TROPHY_RADIUS)
            note = f"Next is {cup.next_stage.name}" if cup.next_stage else "The first three get a trophy"
            canvas.text(note, area.x, words_y + 1.2, BODY, 0.5, MUTED, area.width)
        if cup.next_stage:
            headline = "You lead" if place == 1 else f"You are {numbers.place(place)}"
        else:
            headline = "You won the cup!" if place == 1 else f"{numbers.place(place)} place"
        canvas.text(headline, area.x, words_y, TITLE, 0.5, room=area.width)
