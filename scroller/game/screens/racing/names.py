"""This folder's screens, by the names that `Session.go` takes. Each is imported when it is asked for."""

from __future__ import annotations

from scroller.game.session import ScreenImporters, ScreenMaker


def _stages() -> ScreenMaker:
    from scroller.game.screens.racing.stage_picker import StagePicker

    return StagePicker


def _stage_results() -> ScreenMaker:
    from scroller.game.screens.racing.stage_results import StageResults

    return StageResults


def _cup_standings() -> ScreenMaker:
    from scroller.game.screens.racing.cup_standings import CupStandings

    return CupStandings


def _dropped() -> ScreenMaker:
    from scroller.game.screens.racing.dropped import Dropped

    return Dropped


SCREENS: ScreenImporters = {
    "stages": _stages,
    "stage_results": _stage_results,
    "cup_standings": _cup_standings,
    "dropped": _dropped,
}
