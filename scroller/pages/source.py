"""Gets a page the quickest way: from the disk cache, or else by drawing it."""

from __future__ import annotations

import sys
import time
from contextlib import suppress

from scroller.base.theme_faults import theme_fault
from scroller.catalogue.loading import LoadedTheme
from scroller.pages.disk import DiskCache
from scroller.pages.keys import PageKey
from scroller.pages.raster import draw_page
from scroller.pages.strip import StoredPage
from scroller.terrain.survey import Survey

_SUSPECT_SECONDS = 1.0
"""A command that is stopped this long into one page says where the theme had got to."""
_KEPT_ROAD = 5000.0
"""Every drive begins at 0, so pages far beyond this would only push out ones that are seen again."""


def fresh_page(loaded: LoadedTheme, key: PageKey) -> StoredPage:
    theme, started = loaded.theme, time.monotonic()
    try:
        return draw_page(theme, key.seed, theme.depths[key.depth], key.cut, key.number, key.plan)
    except Exception as error:
        raise theme_fault(loaded.address, error) from error
    except KeyboardInterrupt as interrupt:
        if (seconds := time.monotonic() - started) > _SUSPECT_SECONDS:
            error_there = TimeoutError(f"stopped after {seconds:.0f} s. Is there an endless loop?")
            error_there.__cause__ = interrupt
            fault = theme_fault(loaded.address, error_there.with_traceback(interrupt.__traceback__))
            with suppress(OSError):  # the terminal may have been closed
                print(f"scroller: {fault}", file=sys.stderr)
        raise


def fetch_page(loaded: LoadedTheme, key: PageKey, cache: DiskCache | None) -> StoredPage:
    cache = None if isinstance(key.plan, Survey) else cache
    if cache and (page := cache.read(key)):
        return page
    page = fresh_page(loaded, key)
    metres = (abs(key.number) - 2) * key.cut.page_width / key.cut.pixels_per_metre
    if cache and metres <= _KEPT_ROAD * loaded.theme.depths[key.depth].parallax:
        cache.write(key, page)
    return page
