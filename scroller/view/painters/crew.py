"""A second thread that takes a share of a frame's painting. Cairo releases the GIL while it works."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable
from queue import SimpleQueue


class Crew:
    def __init__(self) -> None:
        self._offered: deque[Callable[[], None]] = deque()
        self._calls: SimpleQueue[bool] = SimpleQueue()
        self._results: SimpleQueue[Exception | None] = SimpleQueue()
        threading.Thread(target=self._help, daemon=True).start()

    def share(self, own: Callable[[], None], offered: Callable[[], None]) -> bool:
        """Do both jobs, and say whether the helper's was the later to finish.

        The caller does both if the helper has not begun, so a busy core costs little.
        """
        self._offered.append(offered)
        self._calls.put(True)
        try:
            own()
        finally:
            self._take_offer()
            late = self._results.empty()
            if error := self._results.get():
                raise error
        return late

    def close(self) -> None:
        self._calls.put(False)

    def _help(self) -> None:
        while self._calls.get():
            self._take_offer()

    def _take_offer(self) -> None:
        try:
            job = self._offered.pop()
        except IndexError:
            return
        try:
            job()
        except Exception as error:
            self._results.put(error)
        else:
            self._results.put(None)
