"""The texture bank: pages made ahead of need, within a bounded size."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Sequence
from contextlib import nullcontext

from scroller.base.child_process import MOST_RESTARTS, Child
from scroller.base.time_limit import time_limit
from scroller.catalogue.loading import LoadedTheme
from scroller.pages.disk import DiskCache
from scroller.pages.keys import PageKey
from scroller.pages.source import fetch_page
from scroller.pages.strip import StoredPage, stored_bytes

POLITE = "--polite"
"""Tells the worker to use only time that nothing else wants."""
_RESPAWN_SECONDS, _STARVED_SECONDS = 0.5, 1.0


class Bank:
    """Holds pages. With `background`, a worker makes the wanted ones; any other is made when it is taken."""

    def __init__(
        self, cache: DiskCache | None = None, background: bool = False, cap: int = 10_000_000
    ) -> None:
        self.size = 0
        self.late = 0
        """How many pages had to be made on the caller's thread."""
        self._cache, self._cap = cache, cap
        self._pages: dict[PageKey, StoredPage] = {}
        self._wanted: Sequence[PageKey] = ()
        self._declined: set[PageKey] = set()
        self._arrivals: deque[tuple[PageKey, StoredPage | None]] = deque()
        self._polite = True
        self._heard = 0
        """How many replies have been taken in from the present worker."""
        self._started = 0.0
        self._busy_since = 0.0
        self._in_play = background
        self._restarts_left = MOST_RESTARTS
        self.worker: Child | None = None
        if background:
            self._start_worker()

    def want(self, keys: Sequence[PageKey]) -> None:
        """Name all the pages to have ready, most urgent first. Others may be dropped."""
        if not any(map(self.pending, self._wanted)):
            self._busy_since = max(self._busy_since, time.monotonic())
        self._wanted = keys
        self._declined.intersection_update(keys)
        self._order()

    def collect(self) -> None:
        """Once a frame: take in what the worker has finished, and replace it if it has died."""
        now = time.monotonic()
        while self._arrivals:
            key, page = self._arrivals.popleft()
            self._heard += 1
            self._busy_since = now
            if page is None:
                self._declined.add(key)
            else:
                self._store(key, page)
        if self.worker and not self.worker.alive and now > self._started + _RESPAWN_SECONDS:
            self._replace_dead_worker()
        elif self.worker and self._polite and now > self._busy_since + _STARVED_SECONDS:
            self._busy_since = now
            if any(map(self.pending, self._wanted)):
                # Other programs leave no idle time, and a process cannot give up being polite.
                self._polite = False
                self.worker.close()
                self._start_worker()
                self._order()

    def pending(self, key: PageKey) -> bool:
        """Whether it is worth waiting for the worker to bring this page."""
        waiting = key not in self._pages and key not in self._declined
        return waiting and self.worker is not None and self.worker.alive

    def peek(self, key: PageKey) -> StoredPage | None:
        return self._pages.get(key)

    def take(self, loaded: LoadedTheme, key: PageKey) -> StoredPage:
        if (page := self._pages.get(key)) is not None:
            return page
        self.collect()
        if key not in self._pages:
            self.late += 1
        return self.make(loaded, key)

    def make(self, loaded: LoadedTheme, key: PageKey) -> StoredPage:
        """Get a page on this thread, unless the worker has brought it."""
        self.collect()
        if (page := self._pages.get(key)) is None:
            with time_limit() if self._in_play else nullcontext():
                page = fetch_page(loaded, key, self._cache)
            self._store(key, page)
            self._order()
        return page

    def close(self) -> None:
        if self.worker:
            self.worker.close()
            self.worker = None

    def _replace_dead_worker(self) -> None:
        self.worker = None
        if self._restarts_left:
            self._restarts_left -= 1
            self._start_worker()
            self._order()

    def _start_worker(self) -> None:
        self._arrivals = deque()
        self._heard = 0
        self._started = time.monotonic()
        self._busy_since = self._started + _STARVED_SECONDS  # time to start up
        self.worker = Child("scroller.pages.worker", self._arrivals.append, *[POLITE] * self._polite)

    def _order(self) -> None:
        if self.worker:
            self.worker.send((self._cache, [key for key in self._wanted if self.pending(key)], self._heard))

    def _store(self, key: PageKey, page: StoredPage) -> None:
        if key in self._pages:
            return
        self._pages[key] = page
        self.size += stored_bytes(page)
        if self.size > self._cap:
            keep = {key, *self._wanted}
            for old in [old for old in self._pages if old not in keep]:
                self.size -= stored_bytes(self._pages.pop(old))
                if self.size <= self._cap:
                    break
