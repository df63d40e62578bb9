"""How a run went, and the way to the next."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from scroller.game.input.inputs import Input, Press
from scroller.game.run import Run
from scroller.game.screens.common.guarded import GuardedMenu
from scroller.game.screens.common.menu import Item
from scroller.game.screens.common.parts import control_label
from scroller.game.screens.progress.clear_of_car import car_area, stack
from scroller.game.screens.progress.summary import Summary
from scroller.game.screens.progress.widgets import (
    MISSIONS_HEIGHT,
    RANK_HEIGHT,
    CoinCount,
    mission_list,
    rank_strip,
)
from scroller.game.session import Session
from scroller.modes.replays import playback_of
from scroller.sim.state import Event
from scroller.ui import icons
from scroller.ui.area import GAP, Area
from scroller.ui.menu_canvas import BODY, MenuCanvas

REVIVE_PRICE = 100
_BUTTON, _COLUMN = 1.3, 10.0
_DEAF_SECONDS = 0.4
"""For this long, only the restart key does anything."""


class Results(GuardedMenu):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.count = CoinCount(session)
        self._was_changing = False
        self._age = 0.0

    def enter(self) -> None:
        super().enter()
        self._age = 0.0
        if self.session.run:
            self.count.start(self.session.run.tally)

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        super().update(seconds, events)
        self._age += seconds
        # The car that it keeps clear of is not the one on show until a replay has faded out.
        if self.count.update(seconds) or self._was_changing:
            self.refresh()
        self._was_changing = self.game.switcher.changing
        self.restless |= self._age <= _DEAF_SECONDS or self.count.is_counting

    def handle(self, happening: Input) -> None:
        if self._age > _DEAF_SECONDS or (
            isinstance(happening, Press) and self.action_of(happening) == "restart"
        ):
            super().handle(happening)
        else:
            self.session.tap_guard.note(happening)

    def compose(self, canvas: MenuCanvas) -> None:
        session, run = self.session, self.session.run
        assert run
        car, room = car_area(self.game, canvas), self._lay_buttons(canvas, run)
        summary = Summary(run, session.track_name)
        if canvas.portrait:
            heights = [summary.height, self.count.height_at(room.width), MISSIONS_HEIGHT, RANK_HEIGHT]
            words, coins, missions, rank = stack(room, heights, car)
        else:
            width = min(_COLUMN, room.width * 0.39)
            column, room = room.cut_right(width, 0.8) if car.x < 0 else room.cut_left(width, 0.8)
            coins, missions, rank = stack(column, [self.count.height, MISSIONS_HEIGHT, RANK_HEIGHT], car)
            (words,) = stack(room, [summary.height], car)
        summary.draw(canvas, words or room)
        if coins:
            self.count.draw(canvas, coins.left, coins.top, coins.width)
        if missions:
            mission_list(canvas, session, missions.left, missions.top, missions.width, run.tally)
        if rank:
            rank_strip(canvas, session, rank.left, rank.top, rank.width, run.tally)

    def act(self, action: str) -> bool:
        if action == "restart":
            self.session.start()
        elif loaded := self.session.theme_for(action):
            self.session.loaded = loaded
            self.session.start()
        else:
            return False
        return True

    def back(self) -> None:
        self.session.go("title", afresh=True)

    def _revive(self) -> None:
        run = self.session.run
        if run and self.paid(self.session.store.spend_on_run(run.tally, "Revive", REVIVE_PRICE)):
            run.world.revive()
            self.session.back()

    def _lay_buttons(self, canvas: MenuCanvas, run: Run) -> Area:
        """Along the bottom. Gives the room above them."""
        session = self.session
        key = control_label(session, "restart")
        driving = [Item("Again", session.start, value=key, icon=icons.restart, primary=True)]
        if run.world.can_revive:
            driving.append(Item("Revive", self._revive, price=REVIVE_PRICE))
        leaving = [
            Item("Watch the replay", partial(self._watch, run), icon=icons.film),
            Item("Garage", partial(session.go, "garage"), icon=icons.wrench),
            Item("Main menu", self.back, icon=icons.home),
        ]
        lines = [driving, leaving] if canvas.portrait else [driving + leaving]
        foot, room = canvas.safe.cut_bottom(len(lines) * (_BUTTON + GAP) - GAP, 0.3)
        canvas.scrim("bottom", foot.height + 2.5, 0.5)
        self.bar_height = (canvas.bottom - foot.top) * canvas.ui.unit / self.game.ui.unit
        for items, row in zip(lines, foot.rows(len(lines)), strict=True):
            for item, width in zip(items, _button_widths(canvas, items, row.width), strict=True):
                area, row = row.cut_left(width)
                self.button(canvas, item, area)
        return room

    def _watch(self, run: Run) -> None:
        self.session.watch(playback_of(run.recorder.finish(), run.loaded))


def _button_widths(canvas: MenuCanvas, items: Sequence[Item], room: float) -> list[float]:
    """What each one's words need, and a share of what is left. If short of room, the last is only an icon."""
    room -= GAP * (len(items) - 1)
    needs = [
        canvas.ui.width(item.label + item.value, BODY) + 2.0 + 1.0 * bool(item.value) + 1.8 * bool(item.price)
        for item in items
    ]
    icon_only = [_BUTTON] if sum(needs) > room else []
    needs = needs[: len(needs) - len(icon_only)]
    spare = (room - sum(needs + icon_only)) / len(needs)
    return [need + spare for need in needs] + icon_only
