"""Keeps the helper processes off the core that the frames are made on."""

from __future__ import annotations

import ctypes
import os
import sys
from concurrent.futures import ThreadPoolExecutor

from scroller.base.child_process import Child


class CoreAffinity:
    """Moves helpers to the other cores, on Linux.

    It gives even an idle-class process a whole 4 ms turn now and then, though another core is free.
    """

    def __init__(self) -> None:
        self._mover = ThreadPoolExecutor(1)  # moving a running process takes milliseconds
        self._cores: set[int] = set()
        self._arranged_for: object = None
        if sys.platform == "linux":
            self._cores = os.sched_getaffinity(0)
            self._own_core = ctypes.PyDLL(None).sched_getcpu

    def clear_core(self, *helpers: Child | None) -> None:
        """Move the helpers off this thread's core. Call it once a frame, since the thread may move."""
        if len(self._cores) < 2:
            return
        core = self._own_core()
        if (core, helpers) != self._arranged_for:
            self._arranged_for = core, helpers
            for helper in filter(None, helpers):
                self._mover.submit(helper.keep_to, self._cores - {core})

    def close(self) -> None:
        self._mover.shutdown()
