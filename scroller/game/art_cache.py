"""The art cache, as large as the settings allow."""

from __future__ import annotations

from scroller.base.folders import cache_folder
from scroller.pages.disk import MEGABYTE, DiskCache
from scroller.settings.settings import Settings


def art_cache(settings: Settings) -> DiskCache:
    return DiskCache(cache_folder(), round(settings.cache_megabytes * MEGABYTE))
