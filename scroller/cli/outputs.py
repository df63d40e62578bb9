"""Checks on where a command is to write, made before its work and not after."""

from __future__ import annotations

import contextlib
from pathlib import Path
from typing import TYPE_CHECKING

from scroller.base.errors import ScrollerError
from scroller.base.files import output_file

if TYPE_CHECKING:
    from scroller.catalogue.loading import LoadedTheme


class _DiscardDraft(Exception):
    """Raised inside `output_file`, to learn whether a path can be written without writing it."""


def check_record_path(path: Path, loaded: LoadedTheme, seconds: float | None = None) -> None:
    """Refuse a recording that could not be kept. Leaves nothing behind."""
    from scroller.replay.record_file import check_replaceable
    from scroller.replay.recorder import longest_seconds

    longest = longest_seconds(len(loaded.theme.vehicle.axles))
    if seconds is not None and seconds > longest:
        raise ScrollerError(
            f"A replay holds at most {longest} seconds. Lower --seconds, or leave out --record."
        )
    # A theme's address is a full path if it has a file of its own.
    if (theme := Path(loaded.address)).is_absolute():
        check_apart(path, theme, "theme")
    with contextlib.suppress(_DiscardDraft), output_file(path):
        raise _DiscardDraft
    check_replaceable(path)


def check_apart(output: Path, source: Path, kind: str) -> None:
    """Refuse to write over the file that the command reads. `kind` names that file in the message."""
    with contextlib.suppress(OSError):
        if output.samefile(source):
            raise ScrollerError(f"Cannot write {output}: it is the {kind} itself. Choose another name.")
