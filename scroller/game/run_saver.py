"""What is kept of a run: its coins and records, its achievements, and its replay."""

from __future__ import annotations

import sys
from collections import deque
from functools import partial
from pathlib import Path
from types import TracebackType

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import LoadedTheme, installed_themes
from scroller.game.run import Run
from scroller.modes.registry import MODES
from scroller.replay.header import is_from_file, theme_name
from scroller.replay.record_file import RecordFile
from scroller.replay.recorder import SHORTEST_DRIVE
from scroller.saves.achievements import SavedMode
from scroller.saves.eras import record_keys
from scroller.saves.migration import separate_theme_files
from scroller.saves.ranks import rank_name
from scroller.saves.replay_library import ReplayLibrary
from scroller.saves.store import NEWER, ProfileStore
from scroller.saves.theme_keys import theme_key
from scroller.saves.writer import BackgroundWriter

SAVE_SECONDS = 20.0
"""How often a run is saved while it lasts. With time for the disk, a kill then costs under 30 seconds."""


class RunSaver:
    """Saves runs. Leaving its `with` waits for the disk, and raises if anything could not be saved."""

    def __init__(self, folder: Path, record: Path | None) -> None:
        self.store = ProfileStore(folder, list(MODES.values()))
        self.replays = ReplayLibrary(folder / "replays", MODES)
        self.notices: deque[str] = deque()
        self.writer = BackgroundWriter(self.notices.append)
        self._record = RecordFile(record) if record else None
        self._theme_keys: dict[LoadedTheme, str] = {}
        self._migrate()

    def __enter__(self) -> RunSaver:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        failures = list(filter(None, [*self.writer.close(), self.store.close()]))
        remarks = [NEWER] if self.store.is_newer else []
        if self._record and not failures:
            remarks.append(self._record.remark)
        if error:
            remarks += failures  # raising would hide why the game ended
        for remark in filter(None, remarks):
            print(f"scroller: {remark}", file=sys.stderr)
        if failures and not error:
            raise ScrollerError("\n".join(failures))

    def theme_key(self, loaded: LoadedTheme) -> str:
        """What saved data calls this theme."""
        if loaded not in self._theme_keys:
            self._theme_keys[loaded] = theme_key(loaded, self.store.profile.theme_files)
        return self._theme_keys[loaded]

    def record_keys(self, mode: SavedMode, loaded: LoadedTheme) -> list[str]:
        """What records and best replays are stored under: today's key, then those of the earlier roads."""
        return record_keys(mode, loaded.theme, self.theme_key(loaded))

    def record_key(self, mode: SavedMode, loaded: LoadedTheme) -> str:
        return self.record_keys(mode, loaded)[0]

    def settle_if_due(self, run: Run, earns: bool) -> None:
        if run.state.seconds >= run.saved_seconds + SAVE_SECONDS:
            self.settle(run, earns)

    def settle(self, run: Run, earns: bool) -> None:
        """Save the run so far. It may go on afterwards, and nothing here waits for the disk."""
        run.saved_seconds = run.state.seconds
        counts = earns and (run.tally.distance >= SHORTEST_DRIVE or run.tally.score > 0)
        if snapshot := run.recorder.snapshot_if_changed():
            if self._record:
                self.writer.save(self._record, partial(self._record.offer, snapshot))
            if counts and not self.store.is_newer:
                key = run.tally.theme
                self.writer.save(self.replays, lambda: self.replays.keep(snapshot.replay, key))
        if counts:
            if is_from_file(run.loaded):
                self.store.note_theme_file(
                    self.theme_key(run.loaded), {"name": theme_name(run.loaded), "path": run.loaded.address}
                )
            self.award(run)
            self.store.bank(run.tally)

    def award(self, run: Run) -> bool:
        """Pay for all that the run has newly done, and tell the player. Returns whether there was any."""
        store, tally = self.store, run.tally
        rank = store.profile.rank
        news = [f"{each.title}: {each.description}   +{each.reward} coins" for each in store.award(tally)]
        news += [
            f"Mission done: {each.words}   +{each.reward} coins" for each in store.missions.follow(tally)
        ]
        if tally.day and (coins := store.award_daily(tally)):
            streak = store.profile.daily(tally.day).streak
            days = f", {streak} days in a row" if streak > 1 else ""
            news.append(f"Daily track driven{days}   +{coins} coins")
        if store.profile.rank > rank:
            news.append(f"New rank: {rank_name(store.profile.rank)}")
        self.notices += news
        return bool(news)

    def _migrate(self) -> None:
        if "theme_files" not in self.store.profile.document:
            replays = list(self.replays.inherited().values())
            self.store.migrate(partial(separate_theme_files, replays, _is_installed))


def _is_installed(name: str) -> bool:
    return any(theme_name(loaded) == name for loaded in installed_themes())
