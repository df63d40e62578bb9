"""The C library's heap."""

from __future__ import annotations

import ctypes
import platform
import sys


def return_freed_memory() -> None:
    """Give freed memory back to the system. glibc would keep the tens of megabytes that pictures took."""
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
