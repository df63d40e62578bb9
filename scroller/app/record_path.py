"""Where `--record` is to write."""

from __future__ import annotations

import contextlib
from pathlib import Path

from scroller.files import output_file


class _Rehearsed(Exception):
    pass


def check_record_path(path: Path) -> None:
    """Refuse a path that cannot be written now, not after the run. Leaves nothing behind."""
    with contextlib.suppress(_Rehearsed), output_file(path):
        raise _Rehearsed
