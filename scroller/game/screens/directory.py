"""Every screen by name, so that they can lead to one another without importing one another."""

from __future__ import annotations

from scroller.game.screens.drive import names as drive
from scroller.game.screens.home import names as home
from scroller.game.screens.progress import names as progress
from scroller.game.screens.racing import names as racing
from scroller.game.screens.shop import names as shop
from scroller.game.screens.versus import names as versus
from scroller.game.session import ScreenImporters

SCREENS: ScreenImporters = {
    **home.SCREENS,
    **shop.SCREENS,
    **progress.SCREENS,
    **drive.SCREENS,
    **racing.SCREENS,
    **versus.SCREENS,
}
