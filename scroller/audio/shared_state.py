"""The latest `Moment`, in memory that the game and the sound's process share.

A message would wake another thread, and on a busy machine that can cost the frame milliseconds.
There is no lock: at worst a reading mixes the values of two neighbouring frames.

It uses `mmap` because, before Python 3.13, `multiprocessing.shared_memory` always starts a tracker process
on Linux and macOS, which prints a warning of leaks when the game is killed.
"""

from __future__ import annotations

import mmap
import os
import struct
import sys
from pathlib import Path

from scroller.audio.messages import Moment

_LAYOUT = struct.Struct(f"Q{len(Moment._fields)}d")  # how many were ever posted, then the latest


def new_address() -> str:
    """Make the memory, and give its name. Each of the two processes must open a `SharedState` on it."""
    if sys.platform == "win32":
        return f"scroller-sound-{os.getpid()}"
    import tempfile  # slow to import, and the game's side has no use for it

    in_memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    with tempfile.NamedTemporaryFile(prefix="scroller-sound-", dir=in_memory, delete=False) as file:
        file.write(bytes(_LAYOUT.size))
    return file.name


class SharedState:
    """One process's end of the memory: the game calls `post`, and the sound's process calls `news`."""

    def __init__(self, address: str, *, last: bool) -> None:
        """The `last` to open it removes the address, so that nothing is left however the game ends."""
        self._count = 0
        if sys.platform == "win32":
            self._memory = mmap.mmap(-1, _LAYOUT.size, tagname=address)
        else:
            with Path(address).open("r+b") as file:
                self._memory = mmap.mmap(file.fileno(), _LAYOUT.size)
            if last:
                Path(address).unlink()

    def post(self, moment: Moment) -> None:
        self._count += 1
        self._memory[:] = _LAYOUT.pack(self._count, *moment)  # pack_into would zero it first

    def news(self) -> Moment | None:
        """The latest moment, or None if nothing was posted since the last call."""
        count, *values = _LAYOUT.unpack(self._memory[:])
        if count == self._count:
            return None
        self._count = count
        return Moment(*values)
