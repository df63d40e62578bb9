"""This folder's screens, by the names that `Session.go` takes."""

from __future__ import annotations

from scroller.game.screens.racing.cup_standings import CupStandings
from scroller.game.screens.racing.dropped import Dropped
from scroller.game.screens.racing.stage_picker import StagePicker
from scroller.game.session import ScreenMakers

SCREENS: ScreenMakers = {
    "stages": StagePicker,
    "cup_standings": CupStandings,
    "dropped": Dropped,
}
