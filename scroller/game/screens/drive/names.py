"""This folder's screens, by the names that `Session.go` takes. Each is imported when it is asked for."""

from __future__ import annotations

from scroller.game.session import ScreenImporters, ScreenMaker


def _driving() -> ScreenMaker:
    from scroller.game.screens.drive.driving import Driving

    return Driving


def _lesson() -> ScreenMaker:
    from scroller.game.screens.drive.lesson import Lesson

    return Lesson


def _photo() -> ScreenMaker:
    from scroller.game.screens.drive.photo import Photo

    return Photo


def _watching() -> ScreenMaker:
    from scroller.game.screens.drive.watching import Watching

    return Watching


SCREENS: ScreenImporters = {
    "driving": _driving,
    "lesson": _lesson,
    "photo": _photo,
    "watching": _watching,
}
