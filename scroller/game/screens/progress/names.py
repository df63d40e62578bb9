"""This folder's screens, by the names that `Session.go` takes. Each is imported when it is asked for."""

from __future__ import annotations

from scroller.game.session import ScreenImporters, ScreenMaker


def _results() -> ScreenMaker:
    from scroller.game.screens.progress.results import Results

    return Results


def _records() -> ScreenMaker:
    from scroller.game.screens.progress.records import Records

    return Records


def _achievements() -> ScreenMaker:
    from scroller.game.screens.progress.achievements import Achievements

    return Achievements


def _missions() -> ScreenMaker:
    from scroller.game.screens.progress.missions import Missions

    return Missions


SCREENS: ScreenImporters = {
    "results": _results,
    "records": _records,
    "achievements": _achievements,
    "missions": _missions,
}
