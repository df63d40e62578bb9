"""What is kept of a run: its coins and records, its achievements, and its replay."""

from __future__ import annotations

from collections import deque
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from scroller.app.run import Run
from scroller.app.saved.shelf import ReplayShelf
from scroller.app.saved.store import ProfileStore
from scroller.errors import ScrollerError
from scroller.replay.file import write_replay
from scroller.replay.replay import Replay

_WORTH_KEEPING = 5.0
"""Metres; a shorter run never takes the place of the one before."""


class Ledger:
    def __init__(self, store: ProfileStore, folder: Path, record: Path | None) -> None:
        self.shelf = ReplayShelf(folder / "replays")
        self.notices: deque[str] = deque()
        self._store, self._record = store, record
        self._scribe = ThreadPoolExecutor(1)
        self._recorded, self._failure = False, ""

    def settle(self, run: Run, earns: bool) -> None:
        """Safe to call again for the same run. Nothing here waits for the disk."""
        replay, worthy = run.recorder.finish(), run.tally.distance >= _WORTH_KEEPING or run.tally.score > 0
        if self._record and (worthy or not self._recorded):
            self._recorded = True
            self._scribe.submit(self._write, replay, self._record)
        if earns and worthy:
            self.award(run)
            broken = self._store.bank(run.tally)
            # Against the blank that stands in for a newer profile, any run would replace its best replay.
            if self._store.may_save:
                record = self._store.profile.record(run.mode, run.tally.theme)
                self.shelf.keep(replay, best=record.decider(run.mode) in broken)

    def award(self, run: Run) -> bool:
        """Whether anything was newly achieved."""
        earned = self._store.award(run.tally)
        self.notices += (f"{each.title}: {each.description}   +{each.reward} coins" for each in earned)
        return bool(earned)

    def close(self) -> None:
        self._scribe.shutdown()
        self.shelf.close()
        if self._failure:
            raise ScrollerError(self._failure)

    def _write(self, replay: Replay, path: Path) -> None:
        try:
            write_replay(replay, path)
            self._failure = ""
        except ScrollerError as error:
            self._failure = str(error)
            self.notices.append(self._failure)
