"""How a stage went, and the way to the next."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from scroller.game.cup import RETRY_POINTS
from scroller.game.ghost_files import save_best_ghost
from scroller.game.run import Run
from scroller.game.screens.common.guarded import GuardedMenu
from scroller.game.screens.common.menu import BUTTON, Item
from scroller.game.screens.common.parts import control_label
from scroller.game.screens.progress.widgets import MISSIONS_HEIGHT, CoinCount, mission_list
from scroller.game.screens.racing.ceremony import Ceremony
from scroller.game.screens.racing.table import Line, draw_table
from scroller.game.screens.racing.toasts import toast_clearance
from scroller.game.session import Session
from scroller.game.stage_progress import stage_after
from scroller.modes.replays import playback_of
from scroller.render.drawlist import Command
from scroller.saves.stage_records import MEDALS, StageRecord, medal_level
from scroller.sim.state import Event
from scroller.terrain.stages import ThemeStage
from scroller.ui import icons, numbers
from scroller.ui.area import GAP, Area
from scroller.ui.medals import METALS, medal_picture
from scroller.ui.menu_canvas import BODY, GOLD, GOOD, HEADING, HERO, MUTED, TITLE, WHITE, MenuCanvas

_SUMMARY_HEIGHT, _TABLE_HEIGHT, _COLUMN_WIDTH = 6.4, 3.7, 9.6


class StageResults(GuardedMenu):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._ceremony = Ceremony(self.game)
        self._coins = CoinCount(session)
        self._shown: Run | None = None

    def enter(self) -> None:
        super().enter()
        run = self.session.run
        assert run and run.stage
        if run is self._shown:  # back from its replay
            return
        self._shown, self._stage = run, run.stage
        self._standings = run.world.standings()
        if self.session.cup:
            self.session.cup.score(run.stage, self._standings)
        self._coins.start(run.tally)
        self._ceremony.clear()
        if medal := run.state.status.medal:
            self._ceremony.begin(has_confetti=medal_level(medal) > medal_level(self._before.medal))

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        super().update(seconds, events)
        self._ceremony.update(seconds)
        if self._coins.update(seconds):
            self.refresh()
        self.restless |= self._coins.is_counting or self._ceremony.is_moving

    def draw(self, out: list[Command]) -> None:
        super().draw(out)
        self._ceremony.draw(out)

    def compose(self, canvas: MenuCanvas) -> None:
        items = self._items()
        if canvas.portrait:
            canvas.dim(0.5)
            others, body = canvas.safe.cut_bottom(BUTTON * 2 + GAP)
            first, body = body.cut_bottom(1.5)
            self.button(canvas, items[0], first)
            for row, pair in zip(others.rows(2), (items[1:3], items[3:]), strict=True):
                self.buttons(canvas, pair, row, columns=len(pair))
            summary, column = body.cut_top(_SUMMARY_HEIGHT)
        else:
            canvas.scrim("top", 15, 0.8)
            canvas.scrim("right", _COLUMN_WIDTH + 6, 0.6)
            row, body = canvas.safe.cut_bottom(1.3, 0.5)
            self.buttons(canvas, items, row, columns=len(items))
            column, summary = body.cut_right(_COLUMN_WIDTH, 0.8)
        self.bar_height = toast_clearance(canvas, body.bottom, self.game.ui)
        self._summary(canvas, summary)
        self._details(canvas, column)

    def act(self, action: str) -> bool:
        if action == "restart":
            self.session.start()
        return action == "restart"

    def back(self) -> None:
        if self.session.cup:
            self.session.go("cup_standings")
        else:
            self.session.show_stages()

    @property
    def _run(self) -> Run:
        assert self._shown
        return self._shown

    @property
    def _before(self) -> StageRecord:
        return self._run.record_before or StageRecord()

    def _items(self) -> list[Item]:
        session, run = self.session, self._run
        cost = f"{numbers.gain(-RETRY_POINTS)} points" if session.cup else control_label(session, "restart")
        retry = Item("Retry", session.start, value=cost, icon=icons.restart)
        items = [
            retry,
            Item(
                "Save ghost",
                partial(save_best_ghost, session.run_saver, run.loaded, self._stage),
                icon=icons.save,
            ),
            Item(
                "Watch",
                lambda: session.watch(playback_of(run.recorder.finish(), run.loaded)),
                icon=icons.film,
            ),
        ]
        if session.cup:
            items.insert(0, Item("Standings", self.back, icon=icons.trophy))
        else:
            if following := session.next_stage:
                items.insert(0, Item("Next stage", partial(session.start_stage, following), icon=icons.play))
            items.append(Item("Stages", self.back, icon=icons.flag))
        return [items[0]._replace(primary=True), *items[1:]]

    def _summary(self, canvas: MenuCanvas, area: Area) -> None:
        """The medal, and beside it the place and the time. Below them is what to aim for next."""
        status, stage = self._run.state.status, self._stage
        seconds, radius = status.splits[-1], 1.7 if area.width < 15 else 2.1
        x, y = area.left + radius * 0.9, area.top + 2.2
        if status.medal:
            self._ceremony.place(canvas, medal_picture(status.medal), METALS[status.medal].base, x, y, radius)
        else:
            canvas.icon(medal_picture(None), x, y, "#ffffff70", radius)
        left = x + radius + 0.5
        room = area.right - left
        canvas.text(stage.name, left, area.top + 0.4, HEADING, colour=MUTED, room=room)
        place = f"{numbers.place(status.place)} place"
        canvas.text(
            place, left, area.top + 1.55, TITLE, colour=GOLD if status.place == 1 else WHITE, room=room
        )
        canvas.text(numbers.lap_time(seconds), left, area.top + 3.3, HERO, room=room)
        if area.width < 15:
            left, room = area.left, area.width
        for index, (words, colour) in enumerate(self._remarks(stage, seconds)):
            canvas.text(words, left, area.top + 4.85 + index * 0.72, BODY, colour=colour, room=room)

    def _remarks(self, stage: ThemeStage, seconds: float) -> list[tuple[str, str]]:
        """Up to three lines, each with its colour."""
        before, ghost = self._before, self._run.ghost_seconds
        gap, best = numbers.time_gap(seconds - before.seconds), numbers.lap_time(before.seconds)
        remarks = []
        if ghost is not None:
            outcome = "You beat the ghost" if seconds < ghost else "The ghost is unbeaten"
            remarks.append(
                (f"{outcome}: {numbers.time_gap(seconds - ghost)}", GOOD if seconds < ghost else WHITE)
            )
        if seconds < before.seconds:
            remarks.append((f"New best time: {gap}", GOOD))
        elif before.seconds:
            remarks.append((f"{gap} on your best of {best}", WHITE))
        level = max(medal_level(self._run.state.status.medal), medal_level(before.medal))
        if level < len(MEDALS):
            medal, needed = MEDALS[level], stage.medals[level]
            opens = " opens the next stage" if not level and self._is_next_locked else ""
            remarks.append((f"{medal.title()} at {numbers.lap_time(needed)}{opens}", METALS[medal].light))
        else:
            remarks.append(("Gold is yours on this stage", GOLD))
        return remarks

    @property
    def _is_next_locked(self) -> bool:
        return stage_after(self._stage) is not None and self.session.next_stage is None

    def _details(self, canvas: MenuCanvas, area: Area) -> None:
        table, rest = area.cut_top(_TABLE_HEIGHT)
        winner = self._standings[0].seconds or 0.0
        lines = []
        for standing in self._standings:
            if standing.seconds is None:
                lines.append(Line(standing, "", "Retired"))
            else:
                gap = numbers.time_gap(standing.seconds - winner) if lines else ""
                lines.append(Line(standing, gap, numbers.lap_time(standing.seconds)))
        draw_table(canvas, lines, table)
        coins, rest = rest.cut_top(self._coins.height_at(rest.width))
        self._coins.draw(canvas, coins.left, coins.top, coins.width)
        if rest.height >= MISSIONS_HEIGHT:
            mission_list(canvas, self.session, rest.left, rest.top, rest.width, self._run.tally)
