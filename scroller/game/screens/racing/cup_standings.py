"""A cup's table between its stages, and its trophy after the last."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from scroller.game.cup import RETRY_POINTS, Cup, CupRow
from scroller.game.screens.common.menu import Item, Menu
from scroller.game.screens.racing.ceremony import Ceremony
from scroller.game.screens.racing.stage_view import stage_view
from scroller.game.screens.racing.table import Line, draw_table
from scroller.game.screens.racing.toasts import toast_clearance
from scroller.game.session import Session
from scroller.game.stage_progress import CUP_COINS
from scroller.render.drawlist import Command
from scroller.sim.state import Event
from scroller.terrain.stages import ThemeStage
from scroller.ui import icons, numbers
from scroller.ui.area import Area
from scroller.ui.medals import trophy_picture
from scroller.ui.menu_canvas import BODY, GOLD, HEADING, MUTED, SMALL, TITLE, MenuCanvas

_LEAVE = "Leave the cup"
_HEIGHT = 5.8
"""Of the table, and of the picture beside it."""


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
        self.bar_height = toast_clearance(canvas, buttons.top, self.game.ui)
        headline, body = body.cut_top(1.4, 0.6)
        canvas.text(self._headline(), headline.x, headline.y, TITLE, 0.5, room=headline.width)
        if canvas.portrait:
            prize, rest = body.cut_top(_HEIGHT, 0.8)
            table, _ = rest.cut_top(_HEIGHT)
        else:
            row, _ = body.at_most(25).cut_top(_HEIGHT)
            prize, table = row.cut_left(row.width * 0.42, 0.8)
        if cup.next_stage:
            self._coming_stage(canvas, cup.next_stage, prize)
        else:
            self._trophy(canvas, prize)
        draw_table(canvas, [self._line(row) for row in cup.table()], table, HEADING)

    def act(self, action: str) -> bool:
        if action != "restart":
            return False
        if self._cup.next_stage:
            self.session.start()
        else:
            self.session.start_cup(self._cup.stages)
        return True

    def back(self) -> None:
        """A cup is not left by a slip: Esc first only goes to the button, and the arrow to the results."""
        focused = self.placed[self.focus].item.label
        if not self._cup.next_stage or focused == _LEAVE:
            self.session.show_stages()
        elif focused == "Back":
            self.session.back()
        else:
            self.focus_on(_LEAVE)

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

    def _coming_stage(self, canvas: MenuCanvas, stage: ThemeStage, area: Area) -> None:
        picture = area.at_most(area.height * 16 / 9)
        self.world_picture(canvas, stage_view(self.session.loaded, stage), picture)
        left, room = picture.left + 0.4, picture.width - 0.8
        canvas.text(f"Next: {stage.name}", left, picture.bottom - 1.25, HEADING, room=room)
        canvas.text(stage.idea, left, picture.bottom - 0.52, SMALL, colour=MUTED, room=room)

    def _trophy(self, canvas: MenuCanvas, area: Area) -> None:
        place, radius = self._cup.place, area.height / 2 - 0.6
        y, note_y = area.top + radius, area.bottom - 0.4
        if place in CUP_COINS:
            self._ceremony.place(canvas, trophy_picture(place), GOLD, area.x, y, radius)
            canvas.labelled(icons.coin, numbers.gain(CUP_COINS[place]), area.x, note_y, HEADING, 0.5, GOLD)
        else:
            canvas.icon(trophy_picture(place), area.x, y, size=radius)
            canvas.text("The first three get a trophy", area.x, note_y, BODY, 0.5, room=area.width)

    def _headline(self) -> str:
        cup = self._cup
        if cup.next_stage:
            return "You lead" if cup.place == 1 else f"You are {numbers.place(cup.place)}"
        return "You won the cup!" if cup.place == 1 else f"You came {numbers.place(cup.place)}"
