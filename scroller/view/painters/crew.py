"""A second thread that takes a share of a frame's painting. Cairo releases the GIL while it works."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Sequence
from queue import SimpleQueue


class Crew:
    def __init__(self) -> None:
        self._jobs: deque[Callable[[], None]] = deque()
        self._calls: SimpleQueue[bool] = SimpleQueue()
        self._results: SimpleQueue[Exception | None] = SimpleQueue()
        threading.Thread(target=self._help, daemon=True).start()

    def share(self, jobs: Sequence[Callable[[], None]]) -> None:
        """Do them all. The caller takes any that the helper has not reached, so a busy core costs little."""
        self._jobs.extend(jobs)
        self._calls.put(True)
        self._work(self._jobs.popleft)
        for error in [self._results.get() for _ in jobs]:
            if error:
                raise error

    def close(self) -> None:
        self._calls.put(False)

    def _help(self) -> None:
        while self._calls.get():
            self._work(self._jobs.pop)

    def _work(self, next_job: Callable[[], Callable[[], None]]) -> None:
        while True:
            try:
                job = next_job()
            except IndexError:
                return
            try:
                job()
            except Exception as error:
                self._results.put(error)
            else:
                self._results.put(None)
