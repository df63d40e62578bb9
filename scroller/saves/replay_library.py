"""The replays that are kept without asking: the last run, and the best ones."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Mapping
from pathlib import Path

from scroller.base.errors import ScrollerError
from scroller.base.files import replacing
from scroller.base.flush import flush_folder
from scroller.replay.file import SUFFIX, BrokenReplay, NewerReplay, encode_replay, read_header, read_replay
from scroller.replay.header import Header
from scroller.replay.replay import Replay
from scroller.saves.achievements import SavedMode
from scroller.saves.profile_file import locked, sweep
from scroller.saves.replay_names import Slot
from scroller.saves.theme_keys import inherited_key

MOST_TRACKS = 40
"""Beyond these, the ghosts of the tracks that were driven longest ago go."""
_START_LINE = 5.0
"""A run that began further than this from x = 0 is nobody's ghost."""


def merit(run: Header, ranked_by: str) -> tuple[float, ...]:
    """Ranks replays. Length comes last, so that a run's later save takes the place of its earlier one."""
    if run.stage:
        return -(math.inf if run.time is None else run.time), run.ticks
    if ranked_by == "score":
        return run.score, run.distance, run.ticks
    return run.distance, run.score, run.ticks


class ReplayLibrary:
    """Its files lie in `folder` itself. Every call waits for the disk."""

    def __init__(self, folder: Path, modes: Mapping[str, SavedMode]) -> None:
        self._folder = folder
        self._modes = modes
        self._last = folder / f"last{SUFFIX}"
        self._has_renamed = False
        self._ghost: Replay | None = None
        """The one that was used last, so that a restart need not check its whole file again."""

    @property
    def last(self) -> Path | None:
        return self._last if self._last.is_file() else None

    def best(self, mode: str, record_key: str) -> Path | None:
        """A file that cannot be read is given too, so that the player learns why."""
        slot = Slot(mode, record_key)
        if found := self._find(slot):
            return found[0]
        path = self._folder / slot.file_name
        return path if path.is_file() and not _header(path) else None

    def ghost(self, mode: str, record_key: str, seed: int, stage: str | None = None) -> Replay | None:
        """The best run of a track, or the fastest finish of a stage."""
        if not (found := self._find(Slot(mode, record_key, seed, stage))):
            return None
        path, header = found
        if self._ghost is None or self._ghost.header != header:
            self._ghost = None
            with contextlib.suppress(ScrollerError):
                self._ghost = read_replay(path)
        return self._ghost

    def inherited(self) -> dict[Path, Header]:
        """The best replays and ghosts whose theme goes by its bare name, as every theme did in 0.2.0."""
        replays = {}
        for path in sorted(self._folder.glob(f"*-*{SUFFIX}")):
            if (header := _header(path)) and header.mode in self._modes:
                slot = _inherited_slot(path, header)
                if path.name in (slot.file_name, slot.old_file_name):
                    replays[path] = header
        return replays

    def keep(self, replay: Replay, record_key: str) -> None:
        """Store it as the last run, and in place of the best replay and the ghost if it beats them."""
        data = encode_replay(replay)
        best = self._folder / Slot(replay.mode, record_key).file_name
        track = self._folder / Slot(replay.mode, record_key, replay.seed, replay.stage).file_name
        try:
            with locked(self._folder):
                sweep(self._folder, f"*{SUFFIX}")
                self._rename_old_files()
                if not replay.stage and self._gives_way(best, replay.header):
                    _write(best, data)
                if self._is_new_ghost(replay, record_key, track):
                    _write(track, data)
                    self._ghost = replay
                elif track.exists():
                    track.touch()  # a track that is still driven keeps its ghost
                _write(self._last, data)
                flush_folder(self._folder)
                self._trim_tracks()
        except OSError as error:
            raise ScrollerError(f"The replay cannot be saved: {error.strerror or error}") from error

    def _gives_way(self, path: Path, run: Header) -> bool:
        """Whether this file may be replaced by this run. One that cannot be opened just now is an error."""
        ranked_by = self._modes[run.mode].ranked_by
        try:
            return not path.exists() or merit(run, ranked_by) > merit(read_header(path), ranked_by)
        except BrokenReplay:
            return True
        except NewerReplay:
            return False

    def _find(self, slot: Slot) -> tuple[Path, Header] | None:
        for name in (slot.file_name, slot.old_file_name):
            if (header := _header(self._folder / name)) and slot.fits(header):
                return self._folder / name, header
        return None

    def _is_new_ghost(self, run: Replay, record_key: str, track: Path) -> bool:
        """A ghost from before the terrain was retuned gives way to any run."""
        is_whole = run.time is not None if run.stage else abs(run.start) <= _START_LINE
        if not is_whole:
            return False
        if self._gives_way(track, run.header):
            return True
        ghost, road = self.ghost(run.mode, record_key, run.seed, run.stage), run.survey
        if run.stage and ghost is None:
            return _header(track) is not None  # it is of the stage as it was with another seed
        return ghost is not None and not ghost.was_driven_on(road, road.start, road.end)

    def _rename_old_files(self) -> None:
        """Give the files of 0.2.0 today's names, so that a theme file's are out of its namesake's way."""
        if self._has_renamed:
            return
        for path, header in self.inherited().items():
            renamed = self._folder / _inherited_slot(path, header).file_name
            if path != renamed and self._gives_way(renamed, header):
                path.replace(renamed)
        self._has_renamed = True

    def _trim_tracks(self) -> None:
        paths = sorted(self._folder.glob(f"track-*{SUFFIX}"), key=lambda path: path.stat().st_mtime_ns)
        for path in paths[:-MOST_TRACKS]:
            path.unlink()


def _inherited_slot(path: Path, header: Header) -> Slot:
    seed = header.seed if path.name.startswith("track-") else None
    return Slot(header.mode, inherited_key(header.theme, header.theme_from_file), seed)


def _header(path: Path) -> Header | None:
    try:
        return read_header(path)
    except ScrollerError:
        return None


def _write(path: Path, data: bytes) -> None:
    with replacing(path, durable=True) as file:
        file.write(data)
