"""A player's best in each mode and world, on today's roads and earlier ones, with replays and totals."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import LoadedTheme
from scroller.game.screens.common.menu import BUTTON, PAGER_HEIGHT, Item, Menu
from scroller.game.screens.common.parts import turned
from scroller.game.screens.common.world_pictures import WorldView
from scroller.game.screens.progress.totals import draw_totals, totals_height
from scroller.modes.interface import GameMode
from scroller.modes.registry import MODES
from scroller.modes.replays import playback_of, read_playable_replay
from scroller.replay.header import is_from_file, theme_name
from scroller.replay.replay import Replay
from scroller.terrain.stages import ThemeStage, stages_of
from scroller.ui import icons, numbers
from scroller.ui.area import GAP, Area
from scroller.ui.menu_canvas import BRONZE, FAINT, GOLD, PANEL, SILVER, MenuCanvas

_MEDAL_COLOURS = {"gold": GOLD, "silver": SILVER, "bronze": BRONZE}
_NIGHT = 23.0
"""The hour at which an earlier road is pictured, to tell it from today's."""


class _Card(NamedTuple):
    item: Item
    """Its value is the record, or empty if there is none."""
    view: WorldView
    medals: tuple[str | None, ...] = ()


class Records(Menu):
    _played: GameMode | None = None
    _opened: LoadedTheme | None = None
    """The world whose stages are on show."""

    def enter(self) -> None:
        pages = dict(self.pagers)
        super().enter()
        if self._played == self.session.mode:  # as it was before a replay
            self.pagers.update(pages)
        else:
            self._played, self._mode = self.session.mode, self._mode_to_open()
            self._opened = None

    def compose(self, canvas: MenuCanvas) -> None:
        session, replays = self.session, self.session.run_saver.replays
        canvas.dim(0.3)
        title = f"Records: {self._label(self._opened)}" if self._opened else "Records"
        body = self.header(canvas, title)
        links = [
            Item(
                "Watch the last run",
                partial(self._watch, partial(_read, lambda: replays.last), None),
                icon=icons.film,
            ),
            Item("Achievements", partial(session.go, "achievements"), icon=icons.trophy),
        ]
        chooser, body = body.cut_top(BUTTON)
        if canvas.portrait:
            row, body = body.cut_bottom(BUTTON)
        else:
            chooser, row = chooser.cut_left(chooser.width * 0.36)
        self.button(canvas, Item("Mode", turn=self._turn, value=self._mode.name.title()), chooser)
        totals, body = body.cut_bottom(totals_height(canvas), PAGER_HEIGHT + 0.1)
        self._draw_cards(canvas, body)
        self.buttons(canvas, links, row, len(links))
        draw_totals(canvas, session.store.profile, self._mode, totals)

    def back(self) -> None:
        if opened := self._opened:
            self._opened = None
            self.focus_on(self._label(opened))
        else:
            super().back()

    def _mode_to_open(self) -> GameMode:
        """The chosen one, unless it has never been driven: an empty page would look as if all was lost."""
        profile, chosen = self.session.store.profile, self.session.mode
        if profile.total(chosen.name, "distance"):
            return chosen
        return max((chosen, *MODES.values()), key=lambda mode: profile.total(mode.name, "distance"))

    def _draw_cards(self, canvas: MenuCanvas, area: Area) -> None:
        if self._opened:
            cards = [self._stage_card(self._opened, stage) for stage in stages_of(self._opened.theme)]
        else:
            cards = self._world_cards()
        if canvas.portrait:
            columns, rows = (1 if len(cards) <= 3 else 2), (2 if len(cards) == 4 else 3)
        else:
            columns, rows = (2 if len(cards) == 4 else 3), (1 if len(cards) <= 3 else 2)
        name = self._opened.address if self._opened else self._mode.name
        for index, cell in self.grid(canvas, name, len(cards), area, columns, rows):
            item, view, medals = cards[index]
            self.world_card(canvas, item, view, cell, note=item.value or "No run yet")
            if medals:
                _draw_medals(canvas, medals, cell)

    def _world_cards(self) -> list[_Card]:
        """One for each world, followed by those of its earlier roads. Worlds never driven come last."""
        driven: list[_Card] = []
        undriven: list[_Card] = []
        for loaded in self.session.roster.themes:
            cards = [self._medals_card(loaded)] if self._mode.has_stages else self._record_cards(loaded)
            (driven if any(card.item.value for card in cards) else undriven).extend(cards)
        return driven + undriven

    def _record_cards(self, loaded: LoadedTheme) -> list[_Card]:
        name, view = self._label(loaded), WorldView(loaded, loaded.seed(None))
        today, *earlier = self.session.run_saver.record_keys(self._mode, loaded)
        return [
            _Card(self._record_item(name, loaded, today), view),
            *(
                _Card(self._record_item(f"{name}, earlier roads", loaded, key), view._replace(hour=_NIGHT))
                for key in filter(self._figures, earlier)
            ),
        ]

    def _record_item(self, label: str, loaded: LoadedTheme, key: str) -> Item:
        read = partial(_read, partial(self.session.run_saver.replays.best, self._mode.name, key))
        return Item(label, partial(self._watch, read, loaded), value=self._figures(key))

    def _medals_card(self, loaded: LoadedTheme) -> _Card:
        progress = self.session.progress
        records = [progress.record(loaded, stage) for stage in stages_of(loaded.theme)]
        has_finished = any(record.seconds for record in records)
        count = f"{numbers.out_of(*progress.medals(loaded))} medals" if has_finished else ""
        item = Item(self._label(loaded), partial(self._open, loaded), value=count)
        return _Card(item, WorldView(loaded, loaded.seed(None)), tuple(record.medal for record in records))

    def _stage_card(self, loaded: LoadedTheme, stage: ThemeStage) -> _Card:
        saver, record = self.session.run_saver, self.session.progress.record(loaded, stage)
        key = saver.record_key(self._mode, loaded)
        read = partial(saver.replays.ghost, self._mode.name, key, stage.seed, stage.id)
        figures = [numbers.lap_time(record.seconds)] if record.seconds else []
        figures += [numbers.place(record.place)] if record.place else []
        item = Item(stage.name, partial(self._watch, read, loaded), value="  ·  ".join(figures))
        view = WorldView(loaded, stage.seed, stage.stakes, hour=stage.hour, weather=stage.weather)
        return _Card(item, view, (record.medal,))

    def _figures(self, key: str) -> str:
        """Empty if no record has been set."""
        record = self.session.store.profile.record(self._mode.name, key)
        if not (record.distance or record.score):
            return ""
        score = f"  ·  {numbers.counted(record.score, 'point')}" if self._mode.has_score else ""
        return numbers.distance(record.distance) + score

    def _label(self, loaded: LoadedTheme) -> str:
        name = loaded.theme.name.title()
        namesakes = sum(each.theme.name.title() == name for each in self.session.roster.themes)
        return f"{name} (file)" if namesakes > 1 and is_from_file(loaded) else name

    def _turn(self, way: int) -> None:
        self._mode = turned(list(MODES.values()), self._mode, way)
        self._opened = None

    def _open(self, loaded: LoadedTheme) -> None:
        self._opened = loaded
        self.focus_on(stages_of(loaded.theme)[0].name)

    def _watch(self, read: Callable[[], Replay | None], loaded: LoadedTheme | None) -> None:
        try:
            if (replay := self.session.run_saver.writer.after_saves(read).result()) is None:
                self.game.toast.say("There is no such replay yet.", urgent=True)
                return
            wanted = replay.theme, replay.header.theme_from_file
            named = (
                each
                for each in self.session.roster.themes
                if (theme_name(each), is_from_file(each)) == wanted
            )
            self.session.watch(playback_of(replay, loaded or next(named, None)))
        except ScrollerError as error:
            self.game.toast.say(str(error), urgent=True)


def _read(find: Callable[[], Path | None]) -> Replay | None:
    return read_playable_replay(path) if (path := find()) else None


def _draw_medals(canvas: MenuCanvas, medals: tuple[str | None, ...], card: Area) -> None:
    """In a row at the card's top left, with a faint one for each that is still to be won."""
    step = min((card.width - 2 * GAP) / len(medals), 0.8)
    plate = Area(card.left + 0.25, card.top + 0.25, step * len(medals) + 0.3, 1.1)
    canvas.pill(plate, PANEL)
    for medal, cell in zip(medals, plate.inset(0.15, 0).columns(len(medals), 0), strict=True):
        canvas.icon(icons.medal, cell.x, cell.y, _MEDAL_COLOURS.get(medal or "", FAINT), round(step * 1.6, 1))
