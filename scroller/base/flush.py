"""Making a renamed file outlast a power cut."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path


def flush_folder(folder: Path) -> None:
    """Write the folder's list of files to the disk. Windows has no way to, so there it does nothing."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
