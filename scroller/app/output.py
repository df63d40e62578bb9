"""Files that the user asks a command to write."""

from __future__ import annotations

import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from scroller.errors import ScrollerError
from scroller.files import replacing


def _any_of(names: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def unwind_when_terminated() -> None:
    """From now on a polite kill, or a closed terminal, tidies up as Ctrl-C does."""
    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)


@contextmanager
def output_file(path: Path, suffixes: Sequence[str] = ()) -> Iterator[BinaryIO]:
    """Opened before the slow work, so that a bad path is reported at once. A failure harms no file."""
    try:
        if path.exists() and not path.is_file():
            raise ScrollerError(f"Cannot write {path}: it is not a plain file.")
        if suffixes and path.suffix.lower() not in suffixes:
            raise ScrollerError(f"Cannot write {path}: the name must end in {_any_of(suffixes)}.")
        if path.exists():
            path.open("ab").close()  # replacing it would otherwise get round its being read-only
        with replacing(path.resolve()) as file:
            yield file
    except OSError as error:
        raise ScrollerError(f"Cannot write {path}: {error.strerror or error}.") from error
