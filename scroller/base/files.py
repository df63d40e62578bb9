"""Naming a file safely, and writing it so that readers see all of it or none."""

from __future__ import annotations

import itertools
import os
import re
import secrets
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from scroller.base.errors import ScrollerError

_LONGEST_STEM = 200
"""Bytes of a file's name that its draft keeps, so that any legal name leaves room for the suffix."""
_SAFE_CHARACTERS = 40
_SAFE_BYTES = 120
"""The most in a safe stem. Windows limits a path's characters, and other systems a name's bytes."""
_WINDOWS_DEVICE = re.compile(r"CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]", re.IGNORECASE)


def safe_stem(name: str) -> str:
    """A short file name, without an ending, that every system takes.

    Letters, accents and digits of any alphabet are kept, and all else becomes `_`.
    """
    encoding = sys.getfilesystemencoding()
    composed = unicodedata.normalize("NFC", name)[:_SAFE_CHARACTERS]
    storable = composed.encode(encoding, "replace")[:_SAFE_BYTES].decode(encoding, "ignore")
    stem = "".join(each if unicodedata.category(each)[0] in "LMN" else "_" for each in storable)
    return f"{stem}_" if not stem or _WINDOWS_DEVICE.fullmatch(stem) else stem


@contextmanager
def replacing(path: Path, durable: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once it is whole. `durable` also outlasts a power cut."""
    stem = os.fsencode(path.name)[:_LONGEST_STEM].decode(errors="ignore")
    draft = path.with_name(f"{stem}.{secrets.token_hex(4)}.part")
    try:
        with draft.open("xb") as file:
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


@contextmanager
def output_file(path: Path, suffixes: Sequence[str] = (), durable: bool = False) -> Iterator[BinaryIO]:
    """A file to write at a path that the user gave. A failure is a `ScrollerError`, and harms no file.

    Open it before the slow work, so that a bad path is reported at once.
    """
    try:
        with suppress(FileNotFoundError):
            path.stat()  # reports a loop of links, which `exists` hides
        if path.exists() and not path.is_file():
            raise ScrollerError(f"Cannot write {path}: it is not a plain file.")
        if suffixes and path.suffix.lower() not in suffixes:
            raise ScrollerError(f"Cannot write {path}: the name must end in {_any_of(suffixes)}.")
        if path.exists():
            path.open("ab").close()  # replacing it would otherwise get round its being read-only
        with replacing(path.resolve(), durable) as file:
            yield file
    except OSError as error:
        raise ScrollerError(f"Cannot write {path}: {error.strerror or error}.") from error


@contextmanager
def new_file(folder: Path, stem: str, suffix: str) -> Iterator[tuple[Path, BinaryIO]]:
    """A file to write under a name that no other has, numbered if need be. A failure is a `ScrollerError`."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = _reserve_name(folder, stem, suffix)
    except OSError as error:
        raise ScrollerError(f"Cannot write in {folder}: {error.strerror or error}.") from error
    try:
        with output_file(path) as file:
            yield path, file
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def _reserve_name(folder: Path, stem: str, suffix: str) -> Path:
    """Make an empty file, so that not even another game can take its name."""
    path, numbers = folder / f"{stem}{suffix}", itertools.count(2)
    while True:
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            path = folder / f"{stem}-{next(numbers)}{suffix}"
        else:
            return path


def _any_of(names: Sequence[str]) -> str:
    """The names as a phrase, such as `a, b or c`."""
    return " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))
