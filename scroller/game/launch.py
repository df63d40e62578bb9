"""Starts a game, and makes sure that it leaves nothing behind."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from scroller.base.errors import ScrollerError
from scroller.base.folders import data_folder
from scroller.game.art_cache import art_cache as art_cache
from scroller.game.options import Options
from scroller.pages.bank import Bank
from scroller.settings.settings import Settings, load_settings

if TYPE_CHECKING:
    from scroller.game.session import Session


@contextmanager
def _saving_at_exit(settings: Settings) -> Iterator[None]:
    """Finish saving the settings. A failure to do so never hides an error that came before it."""
    try:
        yield
    except BaseException:
        try:
            settings.close()
        except ScrollerError as error:
            print(f"scroller: {error}", file=sys.stderr)
        raise
    settings.close()


@contextmanager
def launch(options: Options) -> Iterator[Session]:
    """An open game, whose window, processes and files are closed when the block ends."""
    settings = load_settings(data_folder())
    with ExitStack() as cleanup:
        gc.disable()  # starting makes little garbage, and then the game collects on its own schedule
        cleanup.callback(gc.enable)
        bank = Bank(art_cache(settings), background=True)
        cleanup.callback(bank.close)
        cleanup.enter_context(_saving_at_exit(settings))
        # Imported only now, so that the rasterizer's process starts while they load.
        from scroller.game.loop import Game
        from scroller.game.screens.directory import SCREENS
        from scroller.game.session import Session

        session = Session(Game(options, settings, bank, cleanup), SCREENS, cleanup)
        session.open()
        yield session
