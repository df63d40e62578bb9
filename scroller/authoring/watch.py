"""Notices when a theme's files are saved.

It compares folder listings, so it also sees editors that save by renaming, and works on network drives.
"""

from __future__ import annotations

import contextlib
from pathlib import Path


class FileWatch:
    def __init__(self) -> None:
        self._folders: set[Path] = set()
        self._stamps: dict[Path, tuple[int, ...]] = {}
        self._unsettled = False

    def add(self, folders: set[Path]) -> None:
        """Watch the Python files directly in these too."""
        for folder in folders - self._folders:
            self._folders.add(folder)
            self._stamps |= _stamps(folder)

    def saved(self) -> bool:
        """True once the files have changed and then stood still from one call to the next."""
        stamps = {file: stamp for folder in self._folders for file, stamp in _stamps(folder).items()}
        was_unsettled, self._unsettled, self._stamps = self._unsettled, stamps != self._stamps, stamps
        return was_unsettled and not self._unsettled


def _stamps(folder: Path) -> dict[Path, tuple[int, ...]]:
    stamps: dict[Path, tuple[int, ...]] = {}
    with contextlib.suppress(OSError):
        for file in folder.glob("*.[pP][yY]"):
            with contextlib.suppress(OSError):
                status = file.stat()
                stamps[file] = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return stamps
