"""Keeps the helper processes off the core that the frames are made on."""

from __future__ import annotations

import ctypes
import os
import sys
from concurrent.futures import ThreadPoolExecutor

from scroller.base.child_process import Child


class CoreAffinity:
    """Linux gives even an idle-class process a whole 4 ms turn now and then, though another core is free."""

    def __init__(self) -> None:
        self._errands = ThreadPoolExecutor(1)  # moving a running process takes milliseconds
        self._cores: set[int] = set()
        self._seated: object = None
        if sys.platform == "linux":
            self._cores, self._own_core = os.sched_getaffinity(0), ctypes.PyDLL(None).sched_getcpu

    def clear_core(self, *helpers: Child | None) -> None:
        """Once a frame. The frame's thread is left free to move, and the helpers make way when it does."""
        if len(self._cores) > 1 and (seating := (self._own_core(), helpers)) != self._seated:
            self._seated = seating
            for helper in filter(None, helpers):
                self._errands.submit(helper.keep_to, self._cores - {seating[0]})

    def close(self) -> None:
        self._errands.shutdown()
