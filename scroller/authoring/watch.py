"""Notices when a theme's files are saved."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from pathlib import Path

import watchfiles


class FileWatch:
    """Watches whole folders, and so also sees editors that save by renaming."""

    def __init__(self) -> None:
        self._wanted: set[Path] = set()
        self._watched: set[Path] = set()
        """Those of the wanted folders that existed when the watch began."""
        self._batches: Iterator[set[tuple[watchfiles.Change, str]]] = iter(())
        self._changed = False
        """Whether anything has changed since the last call of `saved`."""
        self._settling = False

    def add(self, folders: set[Path]) -> None:
        """Watch the Python files directly in these folders too."""
        # A change to a linked file is reported only in the folder that really holds it.
        files = [file for folder in folders for file in folder.glob("*.[pP][yY]")]
        self._wanted |= {Path(os.path.realpath(folder)) for folder in folders}
        self._wanted |= {Path(os.path.realpath(file)).parent for file in files}
        if self._existing() != self._watched:
            self._restart()

    def saved(self) -> bool:
        """True once the files have changed and then stood still from one call to the next."""
        paths = self._collect()
        # The system's watch on a folder ends if the folder is removed, even if it is then made again.
        if paths & self._watched or self._existing() != self._watched:
            self._restart()
            self._changed = True
        has_settled = self._settling and not self._changed
        self._settling = self._changed
        self._changed = False
        return has_settled

    def _existing(self) -> set[Path]:
        return set(filter(os.path.isdir, self._wanted))

    def _collect(self) -> set[Path]:
        """The paths that have changed since the last call. Notes whether any is a Python file."""
        try:
            paths = {Path(path) for _, path in next(self._batches, ())}
        except RuntimeError:  # a file name that is not UTF-8 ends the watch, so anything may have changed
            paths = set(self._watched)
        except (OSError, UnicodeError) as error:
            print(f"scroller: The theme's folder cannot be watched for saves: {error}", file=sys.stderr)
            paths = set()
        self._changed |= any(path.suffix.lower() == ".py" for path in paths)
        return paths

    def _restart(self) -> None:
        self._collect()
        self._watched = self._existing()
        self._batches = watchfiles.watch(
            *self._watched,
            watch_filter=None,
            recursive=False,
            ignore_permission_denied=True,
            # In milliseconds: as short as can be, since the preview's frame waits for each batch.
            debounce=1,
            step=1,
            rust_timeout=1,
            yield_on_timeout=True,
        )
        self._collect()  # the watch begins when its first batch is asked for
