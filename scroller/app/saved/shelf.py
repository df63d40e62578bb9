"""The replays that are kept without asking: the last run, and the best ones."""

from __future__ import annotations

import hashlib
import re
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from scroller.app.saved.vault import locked, sweep
from scroller.errors import ScrollerError
from scroller.files import replacing
from scroller.replay.file import SUFFIX, encode_replay, read_replay
from scroller.replay.recent import Recent
from scroller.replay.replay import Replay

MOST_BESTS = 60
MOST_TRACKS = 40
"""Beyond these, the files that were written longest ago go."""
_GHOSTS_KEPT = 4
_START_LINE = 5.0
"""A run that began further than this from x = 0 is nobody's ghost."""


def _merit(replay: Replay) -> tuple[float, ...]:
    return (replay.score, replay.distance) if replay.mode == "invasion" else (replay.distance, replay.score)


def _is_from_line(run: Replay) -> bool:
    return abs(run.start) <= _START_LINE


def _better(ghost: Replay | None, run: Replay) -> Replay | None:
    """A ghost from before the terrain was retuned gives way to any run."""
    if not _is_from_line(run):
        return ghost
    if ghost is None or _merit(run) > _merit(ghost):
        return run
    road = run.survey
    return ghost if ghost.was_driven_on(road.height, road.start, road.end) else run


def _file_name(theme: str) -> str:
    """Readable where it can be. The digest keeps apart names that differ only in what is left out."""
    readable = re.sub(r"[^a-z0-9]+", "_", theme.lower())[:32]
    return f"{readable}-{hashlib.sha256(theme.encode(errors='backslashreplace')).hexdigest()[:8]}"


def _read(path: Path) -> Replay | None:
    try:
        return read_replay(path)
    except ScrollerError:
        return None


class ReplayShelf:
    """Its files lie in `folder` itself. Themes go by `scroller.replay.header.theme_name`."""

    def __init__(self, folder: Path) -> None:
        self.notices: deque[str] = deque(maxlen=1)
        self._folder, self._last = folder, folder / f"last{SUFFIX}"
        self._writer = ThreadPoolExecutor(1, "replays")
        self._writing: Future[None] | None = None
        self._unwritten = deque[tuple[Path, Replay]]()
        self._ghosts = Recent[Path, Replay | None](_GHOSTS_KEPT)
        """Of the tracks that were driven last, so that a restart reads no file."""

    def keep(self, replay: Replay, best: bool) -> None:
        """As the last run; with `best`, as its mode and theme's; and as its track's if it beats the ghost."""
        track = self._track_path(replay.mode, replay.theme, replay.seed)
        self._unwritten.append((track, replay))
        self._writing = self._writer.submit(self._write, replay, best, track)

    @property
    def last(self) -> Path | None:
        return self._written(self._last)

    def best(self, mode: str, theme: str) -> Path | None:
        return self._written(self._best_path(mode, theme))

    def ghost(self, mode: str, theme: str, seed: int) -> Replay | None:
        track = self._track_path(mode, theme, seed)
        # Taken first: a run leaves this list only after it has reached the disk and `_ghosts`.
        unwritten = [run for path, run in self._unwritten.copy() if path == track and _is_from_line(run)]
        ghost = self._ghosts.get(track) or self._find_ghost(mode, theme, seed)
        return max(filter(None, [ghost, *unwritten]), key=_merit, default=None)

    def close(self) -> None:
        self._writer.shutdown()

    def _find_ghost(self, mode: str, theme: str, seed: int) -> Replay | None:
        replay = _read(self._track_path(mode, theme, seed))
        return replay if replay and (replay.mode, replay.theme, replay.seed) == (mode, theme, seed) else None

    def _best_path(self, mode: str, theme: str) -> Path:
        return self._folder / f"best-{mode}-{_file_name(theme)}{SUFFIX}"

    def _track_path(self, mode: str, theme: str, seed: int) -> Path:
        return self._folder / f"track-{mode}-{_file_name(theme)}-{seed}{SUFFIX}"

    def _written(self, path: Path) -> Path | None:
        """Waits for a run that is still being written, so that the file is never the one before."""
        if self._writing:
            self._writing.result()
        return path if path.is_file() else None

    def _write(self, replay: Replay, best: bool, track: Path) -> None:
        data = encode_replay(replay)
        try:
            with locked(self._folder):
                sweep(self._folder, f"*{SUFFIX}")
                paths = [self._last, self._best_path(replay.mode, replay.theme)] if best else [self._last]
                ghost = self._find_ghost(replay.mode, replay.theme, replay.seed)
                ghost = self._ghosts.keep(track, _better(ghost, replay))
                if ghost is replay:
                    paths.append(track)
                elif ghost:
                    track.touch()  # a track that is still driven keeps its ghost
                for path in paths:
                    with replacing(path, durable=True) as file:
                        file.write(data)
                self._trim("best", MOST_BESTS)
                self._trim("track", MOST_TRACKS)
        except OSError as error:
            self.notices.append(f"The replay cannot be saved: {error.strerror or error}")
        finally:
            self._unwritten.popleft()

    def _trim(self, prefix: str, most: int) -> None:
        paths = sorted(self._folder.glob(f"{prefix}-*{SUFFIX}"), key=lambda path: path.stat().st_mtime_ns)
        for path in paths[:-most]:
            path.unlink()
