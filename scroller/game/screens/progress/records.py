"""The best distance and score for each mode and theme, on today's roads and earlier ones, with replays."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import LoadedTheme
from scroller.game.screens.common.menu import ROW, Item, Menu
from scroller.game.screens.common.parts import heading, turned
from scroller.modes.interface import GameMode
from scroller.modes.registry import MODES
from scroller.modes.replays import playback_of, read_playable_replay
from scroller.replay.header import is_from_file, theme_name
from scroller.ui.menu_canvas import MUTED, MenuCanvas

_WIDTH, _ROWS = 16.2, 6


class Records(Menu):
    _played: GameMode | None = None
    _page = 0

    def enter(self) -> None:
        super().enter()
        if self._played != self.session.mode:  # otherwise, as it was before a replay
            self._played = self._mode = self.session.mode
            self._page = 0

    def compose(self, canvas: MenuCanvas) -> None:
        session, replays = self.session, self.session.run_saver.replays
        items = [Item("Mode", turn=self._turn, value=self._mode.name.title())]
        rows = self._rows()
        if len(rows) > _ROWS:
            pages = [rows[first : first + _ROWS - 1] for first in range(0, len(rows), _ROWS - 1)]
            self._page %= len(pages)
            items.append(Item("Page", turn=self._turn_page, value=f"{self._page + 1} of {len(pages)}"))
            rows = pages[self._page]
        items += rows
        items += [
            Item("Watch the last run", partial(self._watch, lambda: replays.last, None)),
            Item("Achievements", partial(session.go, "achievements")),
            Item("Back", self.back),
        ]
        top = heading(canvas, session, "Records", _WIDTH + 1.8, 3.7 + len(items) * ROW)
        canvas.text("Choose a theme to watch its best run.", -_WIDTH / 2, top, 0.42, colour=MUTED)
        self.column(canvas, items, 0, top + 1.1, _WIDTH)

    def _rows(self) -> list[Item]:
        """A row for each theme, and under it those of its earlier roads. Themes never driven come last."""
        driven: list[Item] = []
        undriven: list[Item] = []
        for loaded in self.session.roster.themes:
            name = self._label(loaded)
            today, *earlier = self.session.run_saver.record_keys(self._mode, loaded)
            earlier = list(filter(self._figures, earlier))
            rows = driven if earlier or self._figures(today) else undriven
            rows.append(self._row(name, loaded, today))
            rows += [self._row(f"{name}, earlier roads", loaded, key) for key in earlier]
        return driven + undriven

    def _row(self, label: str, loaded: LoadedTheme, key: str) -> Item:
        find = partial(self.session.run_saver.replays.best, self._mode.name, key)
        return Item(label, partial(self._watch, find, loaded), value=self._figures(key) or "No run yet")

    def _figures(self, key: str) -> str:
        """Empty if no record has been set."""
        record = self.session.store.profile.record(self._mode.name, key)
        if not (record.distance or record.score):
            return ""
        score = f"{record.score:,} points      " if self._mode.has_score else ""
        by_score = record.decider(self._mode.ranked_by) == "score"
        seed = record.score_seed if by_score else record.distance_seed
        return f"{record.distance:,.0f} m      {score}seed {seed}"

    def _label(self, loaded: LoadedTheme) -> str:
        name = loaded.theme.name.title()
        namesakes = sum(each.theme.name.title() == name for each in self.session.roster.themes)
        return f"{name} (file)" if namesakes > 1 and is_from_file(loaded) else name

    def _turn(self, way: int) -> None:
        self._mode = turned(list(MODES.values()), self._mode, way)
        self._page = 0

    def _turn_page(self, way: int) -> None:
        self._page += way

    def _watch(self, find: Callable[[], Path | None], loaded: LoadedTheme | None) -> None:
        if (path := self.session.run_saver.writer.after_saves(find).result()) is None:
            self.game.toast.say("There is no such replay yet.", urgent=True)
            return
        try:
            replay = read_playable_replay(path)
            wanted = replay.theme, replay.header.theme_from_file
            named = (
                each
                for each in self.session.roster.themes
                if (theme_name(each), is_from_file(each)) == wanted
            )
            self.session.watch(playback_of(replay, loaded or next(named, None)))
        except ScrollerError as error:
            self.game.toast.say(str(error), urgent=True)
