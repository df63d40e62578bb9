"""A world's stages and cups, to pick from pictures of them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from scroller.game.cup import POINTS, RETRY_POINTS, cup_name
from scroller.game.screens.common.menu import BUTTON, PAGER_HEIGHT, Item, Menu
from scroller.game.screens.racing.stage_view import stage_view
from scroller.game.screens.racing.toasts import toast_clearance
from scroller.game.stage_progress import CUP_COINS
from scroller.modes.registry import DEFAULT_MODE
from scroller.saves.stage_records import MEDALS, medal_level
from scroller.terrain.stages import STAGES_A_CUP, ThemeStage, cups_of, stages_of
from scroller.ui import icons, numbers
from scroller.ui.area import GAP, Area
from scroller.ui.medals import METALS, medal_picture, trophy_picture
from scroller.ui.menu_canvas import (
    BODY,
    CORNER,
    FAINT,
    GLASS,
    GOLD,
    LIT_GLASS,
    MUTED,
    PANEL,
    SMALL,
    WHITE,
    MenuCanvas,
)

_CUPS_A_PAGE = 2
_CARDS_A_CUP = STAGES_A_CUP + 1
_TIMES_HEIGHT = 0.72
_UPRIGHT_CUP_GAP, _PLATE_RIM = 1.0, 0.28
_LOCKED_SHADE = "#160e2838"
_CUP_RULES = (
    f"Every place scores: {', '.join(map(str, POINTS))} points. Another try at a stage costs {RETRY_POINTS}."
)

_Stages: TypeAlias = Sequence[ThemeStage]


class StagePicker(Menu):
    """Each row is a cup: its stages, and then the cup itself."""

    def enter(self) -> None:
        super().enter()
        session = self.session
        assert session.stage
        if session.players == 1 and session.progress.record(session.loaded, session.stage).medal:
            self._choose_first_without_medal()
        self.focus_on(session.stage.name)
        session.stand_by(DEFAULT_MODE)

    def compose(self, canvas: MenuCanvas) -> None:
        session, stage = self.session, self.session.stage
        assert stage
        canvas.dim(0.4)
        won, possible = session.progress.medals(session.loaded)
        title = session.loaded.theme.name.title()
        body = self.header(canvas, title, f"{numbers.out_of(won, possible)} medals")
        cups = cups_of(session.loaded.theme)
        foot, body = body.cut_bottom(BUTTON * 2 + 0.2 if canvas.portrait else BUTTON, 0.5)
        if len(cups) > _CUPS_A_PAGE:
            _, body = body.cut_bottom(PAGER_HEIGHT, 0)
        self._about = ""
        if canvas.portrait:
            _, body = body.cut_top(_PLATE_RIM, 0)
        gap = _UPRIGHT_CUP_GAP if canvas.portrait else GAP
        for index, area in self.grid(canvas, "stages", len(cups), body, 1, _CUPS_A_PAGE, stage.cup - 1, gap):
            self._cup(canvas, cups[index], area)
        self._foot(canvas, foot)
        self.bar_height = toast_clearance(canvas, foot.top, self.game.ui)

    def _cup(self, canvas: MenuCanvas, stages: _Stages, area: Area) -> None:
        """Upright, its cards take two rows, so a plate holds them together."""
        columns = 2 if canvas.portrait else _CARDS_A_CUP
        if canvas.portrait:
            canvas.tile(area.inset(-_PLATE_RIM), FAINT, CORNER + _PLATE_RIM)
        cells = area.cells(columns, _CARDS_A_CUP // columns)
        for stage, cell in zip(stages, cells, strict=False):
            self._stage_card(canvas, stage, cell)
        self._cup_card(canvas, stages, cells[len(stages)])

    def _foot(self, canvas: MenuCanvas, area: Area) -> None:
        session = self.session
        if canvas.portrait:
            buttons, words = area.cut_bottom(BUTTON)
        else:
            buttons, words = area.cut_right(11.4, 0.8)
        garage, players = buttons.cut_right(4.2)
        count = "One" if session.players == 1 else "Two"
        self.button(canvas, Item("Players", turn=self._turn_players, value=count), players)
        self.button(canvas, Item("Garage", partial(session.go, "garage"), icon=icons.wrench), garage)
        lines = len(canvas.ui.wrap(self._about, SMALL, words.width, 2))
        y = words.y - (lines - 1) * SMALL * 0.675
        canvas.paragraph(self._about, words.left, y, words.width, SMALL, most_lines=2)

    def _stage_card(self, canvas: MenuCanvas, stage: ThemeStage, cell: Area) -> None:
        session = self.session
        record = session.progress.record(session.loaded, stage)
        lock = self._lock([stage])
        times, picture = cell.cut_bottom(_TIMES_HEIGHT, 0.2)
        press = self._unless(lock, partial(session.start_stage, stage))
        item = Item(stage.name, press, on_focus=partial(self._get_ready, stage))
        if self.spot(canvas, item, picture):
            self._about = stage.idea
        self.world_picture(canvas, stage_view(session.loaded, stage), picture)
        if lock:
            canvas.tile(picture, _LOCKED_SHADE)
            canvas.badge(icons.lock, picture.right - 0.8, picture.top + 0.8, PANEL, 1.1)
        elif record.medal:
            canvas.icon(medal_picture(record.medal), picture.right - 0.85, picture.top + 0.75, size=0.75)
        note = lock or (f"Best {numbers.lap_time(record.seconds)}" if record.seconds else "")
        self._caption(canvas, stage.name, note, picture)
        self._medal_times(canvas, stage, medal_level(record.medal), times)

    def _medal_times(self, canvas: MenuCanvas, stage: ThemeStage, level: int, area: Area) -> None:
        """Each has a disc of its metal, which gets a tick once it is won."""
        canvas.pill(area, PANEL)
        for index, (medal, cell) in enumerate(zip(MEDALS, area.inset(0.17, 0).columns(3, 0.08), strict=True)):
            metal = METALS[medal]
            canvas.disc(cell.left + 0.19, cell.y, 0.38, metal.base)
            if index < level:
                canvas.icon(icons.tick, cell.left + 0.19, cell.y, "#2a1c3c", 0.5)
            time = numbers.lap_time(stage.medals[index])
            canvas.text(time, cell.left + 0.48, cell.y, SMALL, colour=metal.light, room=cell.width - 0.5)

    def _cup_card(self, canvas: MenuCanvas, stages: _Stages, cell: Area) -> None:
        session, number = self.session, stages[0].cup
        record = session.progress.cup_record(session.loaded, number)
        lock = "For one player" if session.players > 1 else self._lock(stages)
        prize, card = cell.cut_bottom(_TIMES_HEIGHT, 0.2)
        item = Item(
            cup_name(number),
            self._unless(lock, partial(session.start_cup, stages)),
            on_focus=partial(self._get_ready, stages[0]),
        )
        if self.spot(canvas, item, card):
            self._about = _CUP_RULES
        canvas.tile(card, GLASS if lock else LIT_GLASS)
        radius = min((card.height - 2) / 2, 1.5)
        shade = "#ffffff60" if lock else WHITE
        canvas.icon(trophy_picture(record.place), card.x, card.top + 0.4 + radius, shade, radius)
        if lock:
            canvas.badge(icons.lock, card.right - 0.8, card.top + 0.8, PANEL, 1.1)
        words = f"{numbers.whole(CUP_COINS[1])} for the winner"
        canvas.pill(prize, PANEL)
        canvas.labelled(icons.coin, words, prize.x, prize.y, SMALL, 0.5, GOLD, prize.width - 0.4)
        best = f"Best {numbers.place(record.place)}, {numbers.counted(record.points, 'point')}"
        note = best if record.place else f"{numbers.counted(len(stages), 'stage')} on points"
        self._caption(canvas, item.label, lock or note, card)

    def _caption(self, canvas: MenuCanvas, name: str, note: str, card: Area) -> None:
        left, room = card.left + 0.4, card.width - 0.8
        canvas.text(name, left, card.bottom - (1.15 if note else 0.6), BODY, room=room)
        if note:
            canvas.text(note, left, card.bottom - 0.52, SMALL, colour=MUTED, room=room)

    def _lock(self, stages: _Stages) -> str:
        """What opens these stages, or nothing if they are open."""
        needed = self.session.locked_by(stages)
        return f"Win a medal on {needed.name}" if needed else ""

    def _unless(self, lock: str, start: Callable[[], None]) -> Callable[[], None]:
        def refuse() -> None:
            self.game.speaker.play("refused")
            self.game.toast.say(f"{lock}.", urgent=True)

        return refuse if lock else start

    def _get_ready(self, stage: ThemeStage) -> None:
        if not self._lock([stage]):
            self.session.choose_stage(stage)
            self.session.stand_by(DEFAULT_MODE)

    def _choose_first_without_medal(self) -> None:
        session = self.session
        for stage in stages_of(session.loaded.theme):
            if not session.progress.record(session.loaded, stage).medal:
                session.choose_stage(stage)
                return

    def _turn_players(self, way: int) -> None:
        self.session.players = 2 if self.session.players == 1 else 1
