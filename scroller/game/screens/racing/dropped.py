"""What a file that is dropped on the window leads to: its run, a question, or why it is of no use."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from scroller.game.dropped_file import DroppedFile, read_dropped
from scroller.game.screens.common.guarded import GuardedMenu
from scroller.game.screens.common.menu import BUTTON, Item
from scroller.game.session import Session
from scroller.scene.playback import Playback
from scroller.sim.state import Event
from scroller.ui import icons, numbers
from scroller.ui.area import GAP
from scroller.ui.menu_canvas import BODY, MUTED, PANEL, TITLE, MenuCanvas

_WIDTH, _RIM = 15.0, 0.6
_MOST_LINES = 5
_NOTICED_SECONDS = 0.3
"""A longer wait for the file is explained."""


class Dropped(GuardedMenu):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._reader = ThreadPoolExecutor(1, "dropped")
        session.cleanup.callback(self._reader.shutdown, cancel_futures=True)
        self._reading: Future[DroppedFile] | None = None
        self._file: DroppedFile | None = None
        self._waited = 0.0

    def enter(self) -> None:
        super().enter()
        session = self.session
        if self._reading:
            self._reading.cancel()
        self._file, self._waited = None, 0.0
        self._reading = self._reader.submit(
            read_dropped, session.dropped, session.roster.themes, session.loaded
        )

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        super().update(seconds, events)
        if not self._reading:
            return
        self.restless = True
        if self._waited <= _NOTICED_SECONDS < self._waited + seconds:
            self.refresh()
        self._waited += seconds
        if self._reading.done():
            self._file, self._reading = self._reading.result(), None
            self.refresh()
            if self._file.playback and not self._file.problem and not self._would_end_a_run:
                self._drive_against(self._file.playback)

    def compose(self, canvas: MenuCanvas) -> None:
        file = self._file
        if file is None:
            if self._waited > _NOTICED_SECONDS:
                self._ask(canvas, "Reading the file...", "", [Item("Cancel", self.back, icon=icons.cross)])
            return
        stay = Item("Not now", self.back, icon=icons.back)
        ending = f" Your {'cup' if self.session.cup else 'run'} would end." if self._would_end_a_run else ""
        if file.playback is None:
            self._ask(canvas, "That cannot be opened", file.problem, [Item("OK", self.back, icon=icons.tick)])
        elif file.problem:
            watch = Item("Watch it", partial(self._watch, file.playback), icon=icons.film)
            self._ask(
                canvas, "Watch this run?", file.problem + ending, [stay, watch] if ending else [watch, stay]
            )
        else:
            drive = Item("Take it on", partial(self._drive_against, file.playback), icon=icons.flag)
            self._ask(canvas, "Take on this ghost?", _summary(file.playback) + ending, [stay, drive])

    def _ask(self, canvas: MenuCanvas, title: str, words: str, items: Sequence[Item]) -> None:
        canvas.dim(0.65)
        width = min(_WIDTH, canvas.safe.width - 2 * _RIM)
        lines = len(canvas.ui.wrap(words, BODY, width, _MOST_LINES))
        area = canvas.safe.at_most(width, 2.6 + lines * BODY * 1.35 + BUTTON)
        canvas.tile(area.inset(-_RIM), PANEL)
        canvas.text(title, area.x, area.top + 0.6, TITLE, 0.5, room=width)
        canvas.paragraph(words, area.x, area.top + 2, width, BODY, 0.5, MUTED, _MOST_LINES)
        row, _ = area.cut_bottom(BUTTON)
        items = [items[0]._replace(primary=True), *items[1:]]
        self.buttons(canvas, items, row.at_most(len(items) * (5.4 + GAP)), columns=len(items))

    @property
    def _would_end_a_run(self) -> bool:
        session, run = self.session, self.session.run
        if session.first_screen_name == "versus_driving" or (session.cup and session.cup.next_stage):
            return True
        return run is not None and run.has_set_off and not run.state.status.ended

    def _drive_against(self, playback: Playback) -> None:
        self.session.leave_cup()
        self.session.choose_friend(playback)
        self.session.start()
        self.game.toast.say(f"The ghost to beat: {_summary(playback)}", urgent=True)

    def _watch(self, playback: Playback) -> None:
        self.session.go("title", afresh=True)
        self.session.watch(playback)


def _summary(playback: Playback) -> str:
    replay, world = playback.replay, playback.loaded.theme.name.title()
    where = playback.stage.name if playback.stage else f"{replay.mode.title()} in {world}"
    result = numbers.distance(replay.distance) if replay.time is None else numbers.lap_time(replay.time)
    return f"{where}, {result}."
