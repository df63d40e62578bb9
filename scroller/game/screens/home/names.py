"""This folder's screens, by the names that `Session.go` takes."""

from __future__ import annotations

from scroller.game.screens.home.keys import Keys
from scroller.game.screens.home.pause import PauseMenu
from scroller.game.screens.home.preferences import Preferences
from scroller.game.screens.home.switch import Switch
from scroller.game.screens.home.title import Title
from scroller.game.screens.home.worlds import Worlds
from scroller.game.session import ScreenMakers

SCREENS: ScreenMakers = {
    "title": Title,
    "worlds": Worlds,
    "pause": PauseMenu,
    "switch": Switch,
    "settings": Preferences,
    "keys": Keys,
}
