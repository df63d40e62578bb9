"""This folder's screens, by the names that `Session.go` takes."""

from __future__ import annotations

from scroller.game.screens.versus.driving import VersusDriving
from scroller.game.screens.versus.get_ready import GetReady
from scroller.game.screens.versus.pause import VersusPause
from scroller.game.screens.versus.results import VersusResults
from scroller.game.session import ScreenMakers

SCREENS: ScreenMakers = {
    "versus": GetReady,
    "versus_driving": VersusDriving,
    "versus_pause": VersusPause,
    "versus_results": VersusResults,
}
