"""The work of `scroller cache`: filling the art cache ahead of play, reporting on it, and emptying it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import LoadedTheme
from scroller.pages.bank import Bank
from scroller.pages.disk import DiskCache, Entry, theme_label
from scroller.pages.keys import PageKey
from scroller.pages.source import fresh_page
from scroller.render.viewport import Viewport
from scroller.scene.landscape import Landscape

OPENING_METRES = 500
_STEP_METRES = 20


def opening_pages(loaded: LoadedTheme, seed: int, viewport: Viewport) -> list[PageKey]:
    landscape = Landscape(Bank(), loaded, seed, viewport)
    places = range(0, OPENING_METRES + 1, _STEP_METRES)
    return list(
        dict.fromkeys(key for x in places for key in landscape.pages(x, viewport.smallest_scale, 0, 1))
    )


def build_page(cache: DiskCache, loaded: LoadedTheme, key: PageKey, force: bool) -> bool:
    """Whether it had to be drawn."""
    if not force and cache.read(key):
        return False
    if error := cache.write(key, fresh_page(loaded, key)):
        raise ScrollerError(f"Cannot write to the art cache {cache.folder}: {error.strerror}.")
    return True


def stale_entries(cache: DiskCache, themes: Sequence[LoadedTheme]) -> list[Entry]:
    """Pages of these themes that were drawn by other code than today's."""
    current = {(theme_label(loaded.address), loaded.fingerprint) for loaded in themes}
    labels = {label for label, _ in current}
    return [
        each
        for each in cache.entries()
        if each.theme in labels and (each.theme, each.fingerprint) not in current
    ]


def remove(entries: Iterable[Entry]) -> None:
    for entry in entries:
        try:
            entry.path.unlink(missing_ok=True)
        except OSError as error:
            raise ScrollerError(f"Cannot remove {entry.path}: {error.strerror}.") from error


@dataclass
class _Tally:
    pages: int = 0
    bytes: int = 0


@dataclass
class CacheReport:
    folder: str
    cap_bytes: int
    pages: int
    bytes: int
    stale_pages: int
    themes: dict[str, dict[str, int]]


def report(cache: DiskCache, themes: Sequence[LoadedTheme]) -> CacheReport:
    entries, tallies = cache.entries(), dict[str, _Tally]()
    for entry in entries:
        tally = tallies.setdefault(entry.theme, _Tally())
        tally.pages += 1
        tally.bytes += entry.size
    return CacheReport(
        folder=str(cache.folder),
        cap_bytes=cache.cap,
        pages=len(entries),
        bytes=sum(entry.size for entry in entries),
        stale_pages=len(stale_entries(cache, themes)),
        themes={name: asdict(tallies[name]) for name in sorted(tallies)},
    )
