"""The background rasterizer. It is a process, since drawing beside the frame's thread would hold the GIL."""

from __future__ import annotations

import contextlib
import os
import sys
from collections import deque
from queue import SimpleQueue

from scroller.base.child_process import serve
from scroller.base.errors import ScrollerError
from scroller.base.heap import return_freed_memory
from scroller.base.time_limit import time_limit
from scroller.catalogue.loading import find_theme
from scroller.pages.bank import POLITE
from scroller.pages.disk import DiskCache
from scroller.pages.keys import PageKey
from scroller.pages.source import fetch_page
from scroller.pages.strip import StoredPage


def try_page(key: PageKey, cache: DiskCache | None, hung: set[str]) -> StoredPage | None:
    """None leaves the page to the game, which can show a theme's error and has the theme as first loaded.

    A theme that runs out of time joins `hung`, and is not run again to hold up the other themes' pages.
    """
    if key.address in hung:
        return None
    try:
        with time_limit():
            loaded = find_theme(key.address)
            return fetch_page(loaded, key, cache) if loaded.fingerprint == key.fingerprint else None
    except (ScrollerError, SystemExit, TimeoutError) as error:
        if isinstance(error.__cause__ or error, TimeoutError):
            hung.add(key.address)
        return None


def main() -> None:
    """Each order is a cache and a list of pages, most urgent first. It replaces the order before."""
    orders: SimpleQueue[tuple[DiskCache | None, list[PageKey], int]] = SimpleQueue()
    reply = serve(orders.put)
    if sys.platform == "linux" and POLITE in sys.argv:
        # Even at the lowest `nice`, it would keep a core for milliseconds after a frame asked for it.
        with contextlib.suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    cache: DiskCache | None = None
    keys: deque[PageKey] = deque()
    sent: deque[PageKey] = deque(maxlen=64)
    hung: set[str] = set()
    replies = 0
    while True:
        while not keys or not orders.empty():
            offered, wanted, heard = orders.get()
            cache = cache or offered
            in_transit = list(sent)[len(sent) - min(replies - heard, len(sent)) :]
            keys = deque(key for key in wanted if key not in in_transit)
        key = keys.popleft()
        reply((key, try_page(key, cache, hung)))
        sent.append(key)
        replies += 1
        if not keys:
            return_freed_memory()


if __name__ == "__main__":
    main()
