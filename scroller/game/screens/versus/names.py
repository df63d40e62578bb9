"""This folder's screens, by the names that `Session.go` takes. Each is imported when it is asked for."""

from __future__ import annotations

from scroller.game.session import ScreenImporters, ScreenMaker


def _versus() -> ScreenMaker:
    from scroller.game.screens.versus.get_ready import GetReady

    return GetReady


def _versus_driving() -> ScreenMaker:
    from scroller.game.screens.versus.driving import VersusDriving

    return VersusDriving


def _versus_pause() -> ScreenMaker:
    from scroller.game.screens.versus.pause import VersusPause

    return VersusPause


def _versus_results() -> ScreenMaker:
    from scroller.game.screens.versus.results import VersusResults

    return VersusResults


SCREENS: ScreenImporters = {
    "versus": _versus,
    "versus_driving": _versus_driving,
    "versus_pause": _versus_pause,
    "versus_results": _versus_results,
}
