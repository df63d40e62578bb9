"""The file that `--record` names, and what may take its place."""

from __future__ import annotations

import os
from pathlib import Path

from scroller.base.errors import ScrollerError
from scroller.replay.file import read_header, write_replay
from scroller.replay.recorder import Snapshot


def check_replaceable(path: Path) -> None:
    """Refuse a file that holds anything but a sound replay that this release can read."""
    if _has_contents(path):
        try:
            read_header(path)
        except ScrollerError as error:
            raise ScrollerError(f"{error}\nIt is left as it is. Give --record another name.") from error


def _has_contents(path: Path) -> bool:
    return os.path.isfile(path) and path.stat().st_size > 0  # noqa: PTH113 (Path's own can raise)


class RecordFile:
    """Holds the last run that went somewhere. One that did not is kept only where there is no other."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._written: Snapshot | None = None

    def offer(self, snapshot: Snapshot) -> None:
        check_replaceable(self.path)  # each time, since a file may have been put there meanwhile
        is_same_run = self._written is not None and self._written.recorder is snapshot.recorder
        is_worth_keeping = snapshot.went_somewhere and not self._would_lose_a_finish(snapshot)
        if is_worth_keeping or is_same_run or not _has_contents(self.path):
            write_replay(snapshot.replay, self.path)
            self._written = snapshot

    def _would_lose_a_finish(self, snapshot: Snapshot) -> bool:
        """Whether this is an unfinished try at the stage whose finish the file holds."""
        if self._written is None:
            return False
        kept, offered = self._written.replay, snapshot.replay
        return kept.time is not None and offered.time is None and kept.header.stage == offered.header.stage

    @property
    def remark(self) -> str:
        """What the user must be told at the end, if the file does not hold a whole run."""
        if self._written is None:
            return f"Nothing was recorded, since no run went anywhere. {self.path} is left as it was."
        if self._written.is_cut_short:
            seconds = self._written.replay.seconds
            return f"{self.path} holds only the first {seconds:.0f} seconds of the run: the replay was full."
        return ""
