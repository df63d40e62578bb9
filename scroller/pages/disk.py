"""The art cache: one file a page, in a folder of bounded size that several games may share."""

from __future__ import annotations

import contextlib
import hashlib
import os
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from scroller.base.files import replacing, safe_stem
from scroller.pages.codec import decode, encode
from scroller.pages.keys import PageKey
from scroller.pages.strip import StoredPage

MEGABYTE = 1_000_000
DEFAULT_CAP = 256 * MEGABYTE

_OWN_FILE = re.compile(r"([^ .-]+)-([0-9a-f]{12})-[0-9a-f]{24}\.scrollerpage(\.[0-9a-f]{8}\.part)?")
_RECOUNTS = 64
"""Other games write too, so the folder is measured again each time this share of the cap has been added."""


class Entry(NamedTuple):
    used: float
    size: int
    path: Path
    theme: str
    fingerprint: str


def theme_label(address: str) -> str:
    """What the names of a theme's cached pages begin with."""
    return safe_stem(Path(address).stem)


class DiskCache:
    """Reading and writing never raise: the cache only ever saves time."""

    def __init__(self, folder: Path, cap: int = DEFAULT_CAP) -> None:
        self.folder, self.cap = folder, cap
        self._room = 0

    def read(self, key: PageKey) -> StoredPage | None:
        path, page = self._path(key), None
        with contextlib.suppress(OSError):
            if path.is_file() and path.stat().st_size <= self.cap:
                page = decode(path.read_bytes(), path.name)
                os.utime(path)
        return page

    def write(self, key: PageKey, page: StoredPage) -> OSError | None:
        """What went wrong, if anything."""
        path = self._path(key)
        data = encode(page, path.name)
        try:
            if len(data) > self._room:
                self._make_room(len(data))
            if len(data) <= self._room:
                self._room -= len(data)
                with replacing(path) as file:
                    file.write(data)
        except OSError as error:
            return error
        return None

    def entries(self) -> list[Entry]:
        """The files that the game wrote, least recently used first."""
        entries = []
        with contextlib.suppress(OSError), os.scandir(self.folder) as files:
            for file in files:
                with contextlib.suppress(OSError):
                    if (name := _OWN_FILE.fullmatch(file.name)) and file.is_file(follow_symlinks=False):
                        status = file.stat()
                        label = unicodedata.normalize("NFC", name[1])  # some disks store accents apart
                        entries.append(Entry(status.st_mtime, status.st_size, Path(file), label, name[2]))
        return sorted(entries)

    def _make_room(self, size: int) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        batch = max(size, self.cap // _RECOUNTS)
        limit = self.cap - 4 * (self.cap // _RECOUNTS)  # leaves other games their own batches
        if batch > limit:
            batch = 0
        entries = self.entries()
        total = sum(entry.size for entry in entries)
        for entry in entries:
            if total + batch <= limit:
                break
            entry.path.unlink(missing_ok=True)
            total -= entry.size
        self._room = batch

    def _path(self, key: PageKey) -> Path:
        digest = hashlib.blake2b(repr(key).encode(), digest_size=12).hexdigest()
        return self.folder / f"{theme_label(key.address)}-{key.fingerprint}-{digest}.scrollerpage"
