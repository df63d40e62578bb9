"""Every screen by name, so that they can lead to one another without importing one another."""

from __future__ import annotations

from collections.abc import Callable

from scroller.app.screen import Screen
from scroller.app.screens.achievements import Achievements
from scroller.app.screens.driving import Driving
from scroller.app.screens.garage import Garage
from scroller.app.screens.keys import Keys
from scroller.app.screens.pause import Pause
from scroller.app.screens.photo import Photo
from scroller.app.screens.preferences import Preferences
from scroller.app.screens.records import Records
from scroller.app.screens.results import Results
from scroller.app.screens.switch import Switch
from scroller.app.screens.title import Title
from scroller.app.screens.watching import Watching
from scroller.app.session import Session

SCREENS: dict[str, Callable[[Session], Screen]] = {
    "title": Title,
    "driving": Driving,
    "pause": Pause,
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
