"""This folder's screens, by the names that `Session.go` takes."""

from __future__ import annotations

from scroller.game.screens.progress.achievements import Achievements
from scroller.game.screens.progress.missions import Missions
from scroller.game.screens.progress.records import Records
from scroller.game.screens.progress.results import Results
from scroller.game.session import ScreenMakers

SCREENS: ScreenMakers = {
    "results": Results,
    "records": Records,
    "achievements": Achievements,
    "missions": Missions,
}
