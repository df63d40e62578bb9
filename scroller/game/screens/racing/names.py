"""This folder's screens, by the names that `Session.go` takes."""

from __future__ import annotations

from scroller.game.screens.racing.cup_standings import CupStandings
from scroller.game.screens.racing.dropped import Dropped
from scroller.game.screens.racing.stage_picker import StagePicker
from scroller.game.screens.racing.stage_results import StageResults
from scroller.game.session import ScreenMakers

SCREENS: ScreenMakers = {
    "stages": StagePicker,
    "stage_results": StageResults,
    "cup_standings": CupStandings,
    "dropped": Dropped,
}
