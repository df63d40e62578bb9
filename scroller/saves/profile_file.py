"""The profile's files: the profile, a spare copy, and the lock that games take turns with."""

from __future__ import annotations

import contextlib
import json
import secrets
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from scroller.base.files import replacing
from scroller.base.flush import flush_folder
from scroller.saves.profile import Document, checked, new_document

LARGEST_PROFILE = 4_000_000
_LOCK_SECONDS = 3.0


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold the lock on a folder of saved files. The system frees the lock of a game that is killed."""
    from filelock import FileLock

    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock", timeout=_LOCK_SECONDS):
        yield


def sweep(folder: Path, pattern: str) -> None:
    """Remove the drafts that killed games left. Only for the holder of the lock."""
    for draft in folder.glob(f"{pattern}.*.part"):
        draft.unlink(missing_ok=True)


class ProfileFile:
    """Reads and writes the profile. A damaged one is set aside, and the spare copy takes its place."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._folder = folder
        self._tell = tell
        self._main = folder / "profile.json"
        self._spare = folder / "profile.spare.json"

    def peek(self) -> Document:
        """The profile, read without the lock unless it needs mending."""
        with contextlib.suppress(ValueError, FileNotFoundError):
            return _read(self._main)
        if not self._main.exists() and not self._spare.exists():
            return new_document()
        try:
            with self.opened() as document:
                self.write(document)
        except OSError:
            return self._read_spare()
        return document

    @contextlib.contextmanager
    def opened(self) -> Iterator[Document]:
        """The last good profile, which no other game can change meanwhile."""
        with locked(self._folder):
            sweep(self._folder, "profile*.json")
            yield self._recover()

    def write(self, document: Document) -> None:
        """Replace the profile and its spare. If this raises, the profile on disk is as it was."""
        data = json.dumps(document, indent=1).encode()
        if len(data) > LARGEST_PROFILE:
            raise OSError("the profile is too large")
        with replacing(self._main, durable=True) as file:
            file.write(data)
        with contextlib.suppress(OSError), replacing(self._spare, durable=True) as file:
            file.write(data)
        flush_folder(self._folder)

    def _recover(self) -> Document:
        """The profile, or else the spare, or else a new one. Only for the holder of the lock."""
        fault = None
        for path in (self._main, self._spare):
            try:
                document = _read(path)
            except FileNotFoundError:
                continue
            except ValueError:
                aside = f"{path.stem}.damaged-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}.json"
                path.rename(path.with_name(aside))
                fault = fault or f"Your profile was damaged, and is kept as {aside}."
                continue
            if path == self._spare:
                self._tell(f"{fault or 'Your profile was missing.'} The last good one has been loaded.")
            return document
        if fault:
            self._tell(f"{fault} There was no good copy, so a new one has begun.")
        return new_document()

    def _read_spare(self) -> Document:
        self._tell("Your profile cannot be read or mended, so progress may not be saved.")
        try:
            return _read(self._spare)
        except (ValueError, OSError):
            return new_document()


def _read(path: Path) -> Document:
    """The checked document in a file. Raises `ValueError` if it is damaged."""
    if path.exists() and not path.is_file():
        raise ValueError("it is not a plain file")
    with path.open("rb") as file:
        data = file.read(LARGEST_PROFILE + 1)
    if len(data) > LARGEST_PROFILE:
        raise ValueError("it is too large")
    try:
        return checked(json.loads(data))  # msgspec's parser would refuse a BOM, or a path that is not UTF-8
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
