"""Starts a game, and makes sure that it leaves nothing behind."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from scroller.app.options import Options
from scroller.app.settings import Settings, load_settings
from scroller.folders import cache_folder, data_folder
from scroller.pages.bank import Bank
from scroller.pages.disk import MEGABYTE, DiskCache

if TYPE_CHECKING:
    from scroller.app.session import Session


def art_cache(settings: Settings) -> DiskCache:
    return DiskCache(cache_folder(), round(settings.cache_megabytes * MEGABYTE))


@contextmanager
def launch(options: Options) -> Iterator[Session]:
    settings = load_settings(data_folder())
    with ExitStack() as cleanup:
        bank = Bank(art_cache(settings), background=True)
        cleanup.callback(bank.close)
        cleanup.callback(settings.close)
        # Imported only now, so that the rasterizer's process starts while they load.
        from scroller.app.game import Game
        from scroller.app.screens.directory import SCREENS
        from scroller.app.session import Session

        session = Session(Game(options, settings, bank, cleanup), SCREENS, cleanup)
        session.open()
        yield session
