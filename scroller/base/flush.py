"""Making a renamed file outlast a power cut."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path


def flush_folder(folder: Path) -> None:
    """A power cut can undo a rename until its folder is flushed. Windows has no way to, and refuses."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
