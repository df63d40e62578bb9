"""Every screen by name, so that they can lead to one another without importing one another."""

from __future__ import annotations

from collections.abc import Callable

from scroller.game.screen import Screen
from scroller.game.screens.achievements import Achievements
from scroller.game.screens.driving import Driving
from scroller.game.screens.garage import Garage
from scroller.game.screens.keys import Keys
from scroller.game.screens.pause import PauseMenu
from scroller.game.screens.photo import Photo
from scroller.game.screens.preferences import Preferences
from scroller.game.screens.records import Records
from scroller.game.screens.results import Results
from scroller.game.screens.switch import Switch
from scroller.game.screens.title import Title
from scroller.game.screens.watching import Watching
from scroller.game.session import Session

SCREENS: dict[str, Callable[[Session], Screen]] = {
    "title": Title,
    "driving": Driving,
    "pause": PauseMenu,
    "switch": Switch,
    "results": Results,
    "garage": Garage,
    "records": Records,
    "achievements": Achievements,
    "settings": Preferences,
    "keys": Keys,
    "photo": Photo,
    "watching": Watching,
}
